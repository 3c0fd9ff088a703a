use super::*;
use crate::format::{self, Format};
use crate::gui::services::desktop::dialog::Request;
use crate::gui::transfer::{Consent, Content, Origin, Output, Product};
use crate::testing::*;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

impl Window {
    /// From now on, a dialog tells where it starts, and waits for its answer.
    fn stand_in_for_dialogs(&mut self) -> (Sender<Option<PathBuf>>, Receiver<Option<PathBuf>>) {
        let ((answer, answers), (tell, folders)) = (channel(), channel());
        let answers = Mutex::new(answers);
        self.app().files.dialog = Arc::new(move |request: &Request| {
            let _ = tell.send(request.folder.clone());
            answers.lock().unwrap().recv().unwrap_or(None)
        });
        (answer, folders)
    }

    /// A save that goes on until it is given its result.
    fn start_slow_save(&mut self, path: &Path) -> Sender<Result<Vec<u8>, String>> {
        let (finish, results) = channel::<Result<Vec<u8>, String>>();
        let results = Mutex::new(results);
        let render =
            Arc::new(move |_: &_, _: &_, _: &_| results.lock().unwrap().recv().unwrap().map(Into::into));
        let output = Output {
            what: "the list",
            product: Product::Results,
            stem: "list".to_owned(),
            extension: "txt",
            only_as: &[],
            render,
        };
        self.app().run(Command::Write(output, path.to_owned(), Consent::Nothing));
        self.wait_for("Saving");
        finish
    }

    fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }

    fn try_to_close(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.harness.step();
        !self.has_sent(&ViewportCommand::CancelClose)
    }
}

fn saved(path: &Path) -> Position {
    format::read(fs::File::open(path).unwrap()).next().unwrap().unwrap().position()
}

fn played() -> Window {
    let mut window = Window::with(EASY);
    window.type_keys("M3");
    (0..3).for_each(|_| window.press(Key::ArrowRight));
    window.type_keys("P27");
    window
}

#[test]
fn the_player_s_work_is_saved_whatever_is_painted_over_it() {
    let views: [fn(&mut Window); 3] = [
        |window| {
            window.ctrl(Key::E);
            window.wait_for("Take Over");
        },
        |window| window.click("Hint"),
        |window| {
            window.click("Solve");
            window.wait_until("it is solved", |window| window.app().game().board().has_solution());
        },
    ];
    for show in views {
        let (folder, mut window) = (tempfile::tempdir().unwrap(), played());
        let (answer, _) = window.stand_in_for_dialogs();
        let work = window.app().game().board().position.clone();
        assert!(work.has_marks() && work.entries != grid(""));
        window.app().view().settings.format = Format::Line;
        show(&mut window);
        window.ctrl(Key::S);
        answer.send(Some(folder.path().join("game"))).unwrap();
        window.wait_for("Saved the puzzle to game.sdk.");
        assert_eq!(saved(&folder.path().join("game.sdk")), work);
    }
}

#[test]
fn edits_made_while_the_dialog_is_open_are_saved_too() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::with(EASY));
    let (answer, _) = window.stand_in_for_dialogs();
    window.ctrl(Key::S);
    window.type_keys("M3");
    window.ctrl(Key::O);
    assert!(window.has("A file dialog is already open"));
    answer.send(Some(folder.path().join("Book v1.2"))).unwrap();
    window.wait_for("Saved the puzzle to Book v1.2.sdk.");
    assert_eq!(saved(&folder.path().join("Book v1.2.sdk")).entries, grid("3"));
}

#[test]
fn a_form_that_cannot_hold_the_work_says_so() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), played());
    window.app().run(Command::SaveAs(Content::Board, Format::Csv));
    window.give_path(&folder.path().join("game"));
    window.wait_for("does not keep your work apart");
}

#[test]
fn a_dialog_starts_in_a_folder_that_exists_and_without_a_file_leaves_the_keys_to_the_board() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let (answer, folders) = window.stand_in_for_dialogs();
    window.app().view().settings.recent_files = vec![folder.path().join("gone/a"), folder.path().join("b")];
    window.ctrl(Key::O);
    assert_eq!(folders.recv().unwrap().as_deref(), Some(folder.path()));
    answer.send(None).unwrap();
    window.wait_for("No file was chosen");
    window.type_keys("12");
    assert!(window.shown() == grid("12") && !window.has("No file was chosen"));
}

#[test]
fn the_export_form_stays_after_a_dialog_that_gave_no_file() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::P);
    window.click("Export…");
    window.wait_for("No file was chosen");
    window.click("Dismiss");
    assert!(window.has("Export for printing") && !window.has("No file was chosen"));
}

#[test]
fn a_stopped_save_says_so() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let finish = window.start_slow_save(&folder.path().join("list.txt"));
    window.press(Key::Escape);
    finish.send(Ok(Vec::new())).unwrap();
    window.wait_for("Stopped before saving list.txt");
    assert!(!folder.path().join("list.txt").exists());
}

#[test]
fn closing_waits_for_a_save_and_is_called_off_if_that_fails() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let path = folder.path().join("list.txt");
    let finish = window.start_slow_save(&path);
    assert!(!window.try_to_close());
    finish.send(Err("the disk is full".to_owned())).unwrap();
    window.wait_until("the failure shows", |window| {
        assert!(!window.has_sent(&ViewportCommand::Close));
        window.has("the disk is full")
    });

    let finish = window.start_slow_save(&path);
    assert!(!window.try_to_close());
    finish.send(Ok(b"all".to_vec())).unwrap();
    window.wait_until("it closes", |window| window.has_sent(&ViewportCommand::Close));
    assert!(window.try_to_close() && fs::read(&path).unwrap() == b"all");
}

#[test]
fn the_export_form_stays_until_its_file_is_written() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::with(EASY));
    let (answer, _) = window.stand_in_for_dialogs();
    window.ctrl(Key::P);
    for (name, message) in
        [("gone/Book", "Could not save"), ("Book v1.2", "Saved the board to Book v1.2.pdf")]
    {
        window.click("Export…");
        answer.send(Some(folder.path().join(name))).unwrap();
        window.wait_for(message);
    }
    assert!(!window.has("Export for printing"));
}

#[test]
fn saving_one_puzzle_over_a_collection_asks_first() {
    let file = tempfile::Builder::new().suffix(".sdm").tempfile().unwrap();
    let collection = format!("{EASY}\n{INKALA}\n");
    fs::write(&file, &collection).unwrap();
    let mut window = Window::new();
    window.app().run(Command::Read(Origin::File(file.path().to_owned())));
    window.wait_for("Solve All");
    window.ctrl(Key::S);
    window.give_path(file.path());
    window.wait_for("holds several puzzles");
    assert_eq!(fs::read_to_string(&file).unwrap(), collection);
    window.click("Replace");
    window.wait_for("Saved the puzzle");
    let saved: Vec<Grid> =
        format::read(fs::File::open(&file).unwrap()).map(|item| item.unwrap().clues()).collect();
    assert_eq!(saved, [grid(EASY)]);
}

#[test]
fn a_failed_save_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(EASY);
    window.ctrl(Key::S);
    window.give_path(&folder.path().join("missing/puzzle.csv"));
    window.wait_for("Could not save puzzle.csv: ");
    assert!(window.has("Type the path:"));
}

#[test]
fn a_list_with_a_damaged_item_is_still_a_list_to_ask_about() {
    let (file, mut window) = (tempfile::NamedTempFile::new().unwrap(), Window::with(EASY));
    fs::write(&file, format!("{EASY}\n{}\n", &INKALA[1..])).unwrap();
    let (answer, _) = window.stand_in_for_dialogs();
    window.ctrl(Key::S);
    answer.send(Some(file.path().to_owned())).unwrap();
    window.wait_for("holds several puzzles");
}

#[test]
fn save_asks_for_a_name_once_and_never_writes_over_another_puzzle() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::with(EASY));
    let (heard, proposals) = channel();
    let path = folder.path().join("monday.sdk");
    let chosen = path.clone();
    window.app().files.dialog = Arc::new(move |request| {
        heard.send(request.name_to_save.clone().unwrap()).unwrap();
        Some(chosen.clone())
    });
    let save = |window: &mut Window, command| {
        window.app().run(command);
        window.wait_for("Saved the");
        window.press(Key::Escape);
        proposals.try_recv().ok()
    };
    assert_eq!(save(&mut window, Command::Save).as_deref(), Some("puzzle.sdk"));
    window.type_keys("M3");
    assert_eq!((save(&mut window, Command::Save), saved(&path).entries), (None, grid("3")));
    let only_the_clues = Command::SaveAs(Content::Clues, Format::Sdk);
    assert_eq!(save(&mut window, only_the_clues).as_deref(), Some("monday.sdk"));
    assert_eq!(save(&mut window, Command::Save).as_deref(), Some("monday.sdk"));
    window.paste(INKALA);
    assert_eq!(save(&mut window, Command::Save).as_deref(), Some("puzzle.sdk"));
}

#[test]
fn save_as_keeps_the_work_and_offers_less_or_more_where_there_is_any() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::with(EASY));
    window.click_all(&["File", "Save As"]);
    assert!(window.has("JSON") && !window.has("Only the Clues") && !window.has("With the Solution"));
    let mut window = played();
    let work = window.board().position;
    for (name, menus, expected) in [
        ("work.json", &["File", "Save As", "JSON"][..], work.clone()),
        ("clues.json", &["File", "Save As", "Only the Clues"], classic(work.clues)),
    ] {
        window.click_all(menus);
        if let Some(form) = window.harness.query_all_by_label("JSON").last() {
            form.click();
        }
        window.give_path(&folder.path().join(name));
        window.wait_for(&format!("to {name}."));
        assert_eq!(saved(&folder.path().join(name)), expected);
    }
}

#[test]
fn a_puzzle_that_follows_an_undone_one_is_not_proposed_that_one_s_file() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let path = folder.path().join("monday.sdk");
    fs::write(&path, EASY).unwrap();
    window.app().run(Command::Read(Origin::File(path)));
    window.wait_for("40 clues");
    window.ctrl(Key::Z);
    window.paste(INKALA);
    let (heard, proposals) = channel();
    window.app().files.dialog = Arc::new(move |request| {
        heard.send(request.name_to_save.clone().unwrap()).unwrap();
        None
    });
    window.ctrl(Key::S);
    assert_eq!(proposals.recv().unwrap(), "puzzle.sdk");
}
