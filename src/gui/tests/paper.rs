//! Exporting for printing.

use super::*;
use crate::testing::*;
use egui::Shape;
use std::{fs, io};

impl Window {
    /// The texts that are painted, the preview's among them.
    fn painted(&self) -> Vec<String> {
        let text = |shape: &Shape| {
            if let Shape::Text(text) = shape { Some(text.galley.text().to_owned()) } else { None }
        };
        self.harness.output().shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect()
    }

    pub(super) fn wait_to_see(&mut self, text: &str, times: usize) {
        self.wait_until(text, |window| {
            window.painted().iter().filter(|painted| *painted == text).count() == times
        });
    }
}

#[test]
fn the_board_is_exported_as_a_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(EASY);
    window.ctrl(Key::P);
    window.press(Key::Enter);
    window.give_path(&folder.path().join("sheet"));
    window.wait_for("Saved the board to sheet.pdf");
    assert!(fs::read(folder.path().join("sheet.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn new_puzzles_fill_a_page_and_the_preview_follows_the_form() {
    let mut window = Window::with(EASY);
    window.ctrl(Key::N);
    window.click("Hard");
    window.click("Make Some for Printing");
    // Four captions and the grade's button.
    window.wait_to_see("Hard", 5);
    window.click("Next number");
    window.harness.get_by_role(egui::Role::TextInput).focus();
    window.harness.run_steps(2);
    window.send([Event::Text("Class 4b".to_owned())]);
    window.wait_to_see("Class 4b", 2);
    window.click("Next page");
    window.wait_to_see("No. 5", 1);
    assert!(window.has("Page 2 of 2") && window.clues() == grid(EASY));
}

#[test]
fn home_and_end_go_to_the_ends_of_the_preview() {
    let mut window = Window::with(&format!("{EASY}\n").repeat(12));
    window.app().view().settings.per_page = crate::print::PerPage::One;
    window.ctrl(Key::P);
    window.wait_for("Page 1 of 12");
    window.press(Key::End);
    assert!(window.has("Page 12 of 12"));
    window.press(Key::Home);
    assert!(window.has("Page 1 of 12"));
}

#[cfg(feature = "pictures")]
#[test]
fn the_saved_sheet_has_the_puzzles_of_the_preview() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let path = folder.path().join("sheet.pdf");
    window.app().view().settings.per_page = crate::print::PerPage::One;
    window.ctrl(Key::P);
    window.wait_to_see("No. 1", 1);
    let digits: String = window.painted().into_iter().take_while(|text| text != "No. 1").collect();
    window.click("Export…");
    window.give_path(&path);
    window.wait_for("Open It");
    let read = crate::intake::read_file(&path, &crate::cancel::Cancel::default(), |_, _| {}).unwrap();
    assert_eq!(read.items[0].as_ref().unwrap().clues().to_string().replace('.', ""), digits);
}

#[test]
fn the_saved_file_is_opened_on_request_and_a_failure_is_told() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::with(EASY));
    window.app().files.launcher = |path| fs::write(path, "opened").and(Err(io::ErrorKind::NotFound.into()));
    window.ctrl(Key::P);
    window.click("SVG");
    window.click("Export…");
    window.give_path(&folder.path().join("board"));
    window.wait_for("Ready to print");
    assert!(fs::read_to_string(folder.path().join("board.svg")).unwrap().contains("<svg"));
    window.click("Open It");
    window.wait_for("No program here opened board.svg");
    assert_eq!(fs::read_to_string(folder.path().join("board.svg")).unwrap(), "opened");
}

#[test]
fn a_worksheet_keeps_its_technique_and_stays_the_same_until_others_are_asked_for() {
    let mut window = Window::new();
    window.ctrl(Key::N);
    for label in ["Technique to practise", "Naked single", "Make Some for Printing"] {
        window.click(label);
    }
    window.wait_to_see("Naked single", 4);
    let page = |window: &mut Window| {
        window.ctrl(Key::P);
        window.wait_to_see("No. 4", 1);
        let digits: String = window.painted().into_iter().take_while(|text| text != "No. 1").collect();
        window.click("Close");
        digits
    };
    let first = page(&mut window);
    assert_eq!(page(&mut window), first);
    window.ctrl(Key::P);
    window.click("Different Puzzles");
    assert_ne!(page(&mut window), first);
}

#[test]
fn new_starts_from_the_board_s_kind_and_offers_the_grades_that_it_has() {
    let mut window = Window::with(r#"{"size":4,"puzzle":"1...............","diagonals":true}"#);
    window.ctrl(Key::N);
    assert!(window.has("Easy") && !window.has("Medium"));
    for label in ["Kind: Diagonal 4×4", "Killer: cages with sums", "Create"] {
        window.click(label);
    }
    window.wait_for("A new easy diagonal killer 4×4 puzzle");
    assert_eq!(window.board().rules().kind(), kind(4, "diagonal killer"));

    window.ctrl(Key::N);
    window.click("Make Some for Printing");
    window.wait_to_see("Diagonal killer 4×4", 4);
}
