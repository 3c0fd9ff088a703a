use super::*;
use crate::testing::*;
use std::fs;

impl Window {
    pub(super) fn give_path(&mut self, path: &Path) {
        self.wait_for("No file was chosen");
        self.harness.run_steps(2);
        self.press(Key::Enter);
        self.wait_for("Type the path:");
        self.harness.run_steps(2);
        self.send([Event::Text(path.display().to_string())]);
        self.press(Key::Enter);
    }
}

#[test]
fn junk_is_refused_with_a_reason_and_the_board_stays() {
    let mut window = Window::with(EASY);
    window.paste(&INKALA[1..]);
    window.wait_for("The board is unchanged");
    assert!(window.has("80"));
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn without_a_dialog_a_path_is_asked_for_and_the_file_becomes_recent() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("monday 2.txt");
    fs::write(&path, INKALA).unwrap();
    let mut window = Window::new();
    window.ctrl(Key::O);
    window.give_path(&path);
    window.wait_until("the puzzle opens", |window| window.shown() == grid(INKALA));
    window.ctrl(Key::L);
    for label in ["File", "Open Recent", "monday 2.txt"] {
        window.click(label);
    }
    window.wait_until("it opens again", |window| window.shown() == grid(INKALA));
}

#[test]
fn a_pasted_path_opens_its_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, INKALA).unwrap();
    let mut window = Window::with(&file.path().display().to_string());
    window.wait_until("the puzzle opens", |window| window.shown() == grid(INKALA));
}

#[cfg(unix)]
#[test]
fn a_pasted_address_opens_its_file_whatever_digits_its_name_has() {
    let folder = tempfile::tempdir().unwrap();
    let name = EASY.replace('.', "0");
    fs::write(folder.path().join(format!("a {name}")), INKALA).unwrap();
    let mut window = Window::with(&format!("file://{}/a%20{name}", folder.path().display()));
    window.wait_until("the puzzle opens", |window| window.shown() == grid(INKALA));
}

#[test]
fn a_reader_s_warning_is_shown() {
    let mut window = Window::with(&format!("# Samurai Sudoku\n{EASY}"));
    assert!(window.has("mentions a variant") && window.shown() == grid(EASY));
}

#[test]
fn a_copied_file_is_pasted_though_the_clipboard_has_no_text_or_only_its_name() {
    let [press, release] = stroke(Key::V, Some(Key::V), Modifiers::COMMAND);
    for events in [
        vec![release.clone()],
        vec![Event::Paste("a name".to_owned()), release.clone()],
        vec![press, release],
    ] {
        let mut window = Window::new();
        window.app().files.clipboard.files = || vec!["no such file.png".into()];
        window.send(events);
        window.wait_for("Could not read no such file.png");
    }
}

#[test]
fn a_paste_that_brings_nothing_says_so() {
    let mut window = Window::new();
    let [_, release] = stroke(Key::V, Some(Key::V), Modifiers::COMMAND);
    window.send([release]);
    window.wait_for("Nothing came from the clipboard");
}

#[cfg(feature = "pictures")]
#[test]
fn a_picture_that_comes_with_text_is_pasted_unless_the_text_is_a_puzzle() {
    let long = "Dear Sir, ".repeat(2000);
    for (text, expected) in [
        ("https://example.org/monday.png", EASY),
        ("Monday's puzzle\nfrom the paper", EASY),
        ("file:///no/such/monday.png", EASY),
        (&long, EASY),
        (INKALA, INKALA),
    ] {
        let mut window = Window::new();
        window.app().files.clipboard.picture = || {
            let pixels = crate::picture::drawn::pixels(&classic(grid(EASY)));
            Some(egui::ColorImage::from_rgb([pixels.width, pixels.height], &pixels.rgb))
        };
        window.paste(text);
        window.wait_until("the puzzle is pasted", |window| window.shown() == grid(expected));
    }
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn dropped_files_make_one_list_in_which_a_refused_one_keeps_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    for (name, text) in [("letter.txt", "Dear Sir"), ("puzzle.dat", INKALA)] {
        fs::write(folder.path().join(name), text).unwrap();
        window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(folder.path().join(name))));
    }
    window.wait_for("From 2 files");
    assert!(window.has("letter.txt") && window.has("1 item is damaged"));
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn a_collection_is_listed_paged_solved_and_its_results_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(&[EASY, &INKALA[1..], UNSOLVABLE, TWO_SOLUTIONS].join("\n"));
    assert!(window.has("1 item is damaged"));
    window.press(Key::PageDown);
    assert!(window.has("Item 2 is damaged") && window.shown() == grid(EASY));
    window.click("Next puzzle");
    assert_eq!(window.shown(), grid(UNSOLVABLE));
    window.click("Solve All");
    window.wait_for("One solution: 1; several solutions: 1; no solution: 1; damaged: 1");
    window.click("Save Results…");
    window.give_path(&folder.path().join("results"));
    window.wait_for("Saved the results to results.txt");
    let results = fs::read_to_string(folder.path().join("results.txt")).unwrap();
    let verdicts: Vec<&str> = results.lines().map(|line| line.get(81..).unwrap_or(line)).collect();
    assert_eq!(verdicts, ["", "error", " unsolvable", " multiple"]);
}

#[test]
fn the_board_its_history_and_the_settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::keeping(Some(folder.path()));
    window.type_keys("12");
    window.ctrl(Key::Minus);
    drop(window);
    let mut window = Window::keeping(Some(folder.path()));
    assert_eq!((window.shown(), window.app().view().settings.zoom_percent), (grid("12"), 90));
    window.ctrl(Key::Z);
    assert_eq!(window.shown(), grid("1"));
}
