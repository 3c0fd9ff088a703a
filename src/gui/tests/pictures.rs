use super::*;
use crate::board::{CellSet, Position, Rules};
use crate::cancel::Cancel;
use crate::gui::transfer::{Origin, Received, UnreadPicture};
use crate::intake::Contents;
use crate::picture::{self, Pixels, Scan, Unsure, drawn};
use crate::testing::*;
use egui::{ColorImage, vec2};
use std::sync::Arc;

impl Window {
    fn paste_picture(&mut self, pixels: &Pixels) {
        let image = ColorImage::from_rgb([pixels.width, pixels.height], &pixels.rgb);
        self.send([Event::PasteImage(Arc::new(image))]);
    }

    fn receive(&mut self, scans: impl IntoIterator<Item = Scan>) {
        let contents: Contents = scans.into_iter().map(Ok).collect();
        self.app().run(Command::Received(Received { origin: Origin::Stdin, contents }));
        self.harness.run_steps(2);
    }
}

fn picture_of(puzzle: &str) -> Pixels {
    drawn::pixels(&classic(grid(puzzle)))
}

/// A scan that claims `position`, with doubts on these cells.
fn scan(position: Position, unsure: &[usize]) -> Scan {
    let png = drawn::png(&classic(grid(EASY)));
    let scan = picture::read_encoded(png, &Cancel::default()).unwrap().puzzles.remove(0);
    let digits = unsure.iter().map(|&index| Size::CLASSIC.cell(index)).collect();
    Scan { position, unsure: Unsure { digits, ..Unsure::default() }, ..scan }
}

#[test]
fn a_pasted_picture_is_on_the_board_one_key_accepts_it_and_the_menu_shows_it_again() {
    let mut window = Window::new();
    window.paste_picture(&picture_of(EASY));
    window.wait_for("Looks Right");
    assert_eq!(window.copied(), EASY);
    assert_eq!(window.scene().insets.map(|(_, cells)| cells), Some(grid(EASY).filled()));
    window.press(Key::Enter);
    window.wait_until("the clues are checked", |window| !window.app().is_busy());
    assert_eq!((window.shown(), window.scene().insets), (grid(EASY), None));
    window.click_all(&["Puzzle", "Correct the Clues"]);
    window.click("Check Against the Picture");
    assert!(window.has("Looks Right"));
}

#[test]
fn undo_brings_back_the_old_board_and_puts_the_picture_away() {
    let mut window = Window::with(INKALA);
    window.receive([scan(classic(grid(EASY)), &[])]);
    window.type_keys("1");
    window.ctrl(Key::Z);
    assert!(window.has("Looks Right") && window.shown() == grid(EASY));
    window.ctrl(Key::Z);
    assert!(!window.has("Looks Right") && window.shown() == grid(INKALA));
    window.click_all(&["Puzzle", "Correct the Clues"]);
    assert!(!window.has("Check Against the Picture"));
}

#[test]
fn doubts_are_stepped_through_and_typed_over_each_in_its_role() {
    let right = Position { entries: grid("2"), ..classic(grid(EASY)) };
    let misread = Position { entries: grid("7"), ..classic(grid(&EASY.replacen(".96.4", ".96.7", 1))) };
    let mut window = Window::new();
    window.receive([scan(misread, &[0, 4])]);
    assert!(window.has("2 cells to check"));
    assert_eq!(window.scene().frames[0].0, CellSet::from_iter([0, 4].map(|place| Size::CLASSIC.cell(place))));
    window.type_keys("2");
    window.press(Key::N);
    assert!(window.has("1 cell to check"));
    window.press(Key::Delete);
    window.type_keys("4");
    assert_eq!(window.app().game().board().position, right);
    assert!(!window.has("to check") && window.has("Looks Right"));
}

#[test]
fn a_doubt_that_is_erased_is_settled() {
    for key in [Key::Delete, Key::Backspace] {
        let mut window = Window::new();
        window.receive([scan(classic(grid(EASY)), &[1, 4])]);
        window.press(key);
        assert!(
            window.has("1 cell to check") && window.clues().get(Size::CLASSIC.cell(1)).is_none(),
            "{key:?}"
        );
    }
}

#[test]
fn the_mouse_alone_mends_a_clue_and_its_role_on_a_part_solved_paper() {
    let mut window = Window::new();
    window.receive([scan(Position { entries: grid("2"), ..classic(grid(EASY)) }, &[1])]);
    for label in ["row 1, column 2", "Pick 5"] {
        window.click(label);
    }
    assert_eq!(window.clues(), grid(&EASY.replacen('9', "5", 1)));
    window.click("My Digit");
    assert_eq!(window.app().game().board().position.entries, grid("25"));
}

#[test]
fn a_misprint_is_read_as_it_stands_and_diagnosed_once_accepted() {
    let misprint = EASY.replacen(".96.4", ".96.7", 1);
    let mut window = Window::new();
    window.paste_picture(&picture_of(&misprint));
    window.click("Looks Right");
    window.wait_for("has 7. Is it 4?");
    assert!(window.has("The picture, straightened"));
    assert_eq!(window.clues(), grid(&misprint));
}

#[test]
fn a_pdf_opens_as_a_list() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, drawn::pdf(&[EASY, INKALA].map(|clues| classic(grid(clues))), true)).unwrap();
    let mut window = Window::new();
    window.app().run(Command::Read(Origin::File(file.path().to_owned())));
    window.wait_for("Solve All");
    assert_eq!(window.shown(), grid(EASY));
    window.press(Key::PageDown);
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn a_long_pdf_shows_its_progress_and_stop_leaves_the_board() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, drawn::pdf(&vec![classic(grid(EASY)); 1200], false)).unwrap();
    let mut window = Window::with(INKALA);
    window.app().run(Command::Read(Origin::File(file.path().to_owned())));
    window
        .wait_until("pages are counted", |window| window.app().files.under_way().unwrap().progress.is_some());
    window.click("Stop");
    assert!(window.app().files.under_way().is_none());
    assert_eq!(window.shown(), grid(INKALA));
}

#[test]
fn paging_through_a_list_stops_only_for_doubts() {
    let mut window = Window::new();
    window.receive([scan(classic(grid(EASY)), &[]), scan(classic(grid(INKALA)), &[9])]);
    assert!(window.has("2.  21 clues, to check") && !window.has("Looks Right"));
    window.press(Key::PageDown);
    assert!(window.has("1 cell to check"));
    window.press(Key::PageUp);
    assert!(!window.has("Looks Right"));
    window.press(Key::PageDown);
    window.press(Key::Y);
    window.press(Key::PageUp);
    window.press(Key::PageDown);
    assert!(!window.has("to check") && window.shown() == grid(INKALA));
}

#[test]
fn a_picture_without_a_grid_leaves_the_board_and_no_key_harms_it_while_it_is_hidden() {
    let mut window = Window::with(EASY);
    window.paste_picture(&Pixels { width: 300, height: 200, rgb: vec![200; 300 * 200 * 3] });
    window.wait_for("no Sudoku grid was found in this picture");
    window.click("Mark the Grid's Corners");
    window.type_keys("123");
    window.press(Key::Space);
    window.click("Read This Grid");
    window.wait_for("Could not read the marked grid");
    window.click("Cancel");
    assert_eq!(window.shown(), grid(EASY));
}

#[test]
fn a_grid_is_read_between_corners_dragged_in_any_order() {
    // A straightened picture is the grid and nothing else, so its corners are known.
    let pixels = scan(Position::default(), &[]).straightened.pixels();
    let mut window = Window::new();
    window.app().run(Command::OfferCorners(UnreadPicture { message: String::new(), pixels }));
    window.click("Mark the Grid's Corners");
    let space = window.harness.get_by_label_contains("four corners to drag").rect();
    let half = space.size().min_elem() / 2.0;
    let at = |x: f32, y: f32, share: f32| space.center() + vec2(x, y) * half * share;
    // The top two change places.
    for (from, to) in [
        ((-1.0, -1.0), (1.0, -1.0)),
        ((1.0, -1.0), (-1.0, -1.0)),
        ((1.0, 1.0), (1.0, 1.0)),
        ((-1.0, 1.0), (-1.0, 1.0)),
    ] {
        window.drag(&[at(from.0, from.1, 0.68), at(to.0, to.1, 1.0)]);
    }
    window.press(Key::Enter);
    window.wait_for("Looks Right");
    assert_eq!(window.clues(), grid(EASY));
}

#[test]
fn doubts_outlast_a_restart_until_they_are_typed_over_or_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::keeping(Some(folder.path()));
    window.receive([scan(classic(grid(EASY)), &[1, 4])]);
    window.type_keys("9");
    drop(window);
    let mut window = Window::keeping(Some(folder.path()));
    assert!(window.has("1 cell to check"));
    assert_eq!(window.scene().frames[0].0, CellSet::only(Size::CLASSIC.cell(4)));
    window.click("Looks Right");
    assert!(window.scene().frames.is_empty() && !window.has("to check"));
}

#[test]
fn the_same_picture_again_brings_back_its_corrections_and_the_work_since() {
    let misread = classic(grid(&EASY.replacen(".96.4", ".96.7", 1)));
    let mut window = Window::new();
    window.receive([scan(misread.clone(), &[4])]);
    window.type_keys("4");
    window.press(Key::Escape);
    window.press(Key::Home);
    window.type_keys("M3");
    window.ctrl(Key::L);
    window.receive([scan(misread, &[4])]);
    assert!(window.shown() == grid(EASY).over(&grid("3")) && window.has("Your work on this puzzle is back"));
}

#[test]
fn a_doubtful_sum_and_a_doubtful_wall_are_corrected_in_place() {
    let (printed, _) = random_puzzle(&mut fastrand::Rng::with_seed(1), kind(9, "killer jigsaw"), 0);
    let mut layout = printed.rules.layout().clone();
    let cage = &mut layout.cages.as_mut().unwrap()[0];
    let (sum, summed) = (cage.sum, cage.cells.first().unwrap());
    cage.sum += 1;
    let walled = Cell::new(4, 4);
    let unsure = Unsure { cages: CellSet::only(summed), regions: CellSet::only(walled), ..Unsure::default() };
    let misread = Position::new(Puzzle::new(&Rules::new(layout).unwrap(), printed.clues));
    let mut window = Window::new();
    window.receive([Scan { unsure, ..scan(misread, &[]) }]);
    assert!(window.has("2 cells to check") && window.has("To correct a sum"));
    window.type_keys(&sum.to_string());
    assert_eq!(window.app().game().puzzle(), printed);

    window.press(Key::N);
    assert!(window.has("1 cell to check") && window.has("To correct a wall"));
    window.press(Key::Delete);
    window.press(Key::Enter);
    assert!(window.has("Finish the regions first"));
    let own = printed.rules.cells_of(printed.rules.block_of(walled).unwrap());
    let neighbour = (own & Size::CLASSIC.neighbours(walled)).first().unwrap();
    window.drag_over([neighbour, walled]);
    assert_eq!(window.app().game().rules().blocks(), printed.rules.blocks());
    assert_eq!(window.board().doubts, CellSet::EMPTY);
    window.press(Key::Enter);
    assert!(!window.app().game().pen().outlines());
}
