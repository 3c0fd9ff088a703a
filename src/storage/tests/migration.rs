//! The first stored format must open for ever, so never edit its fixtures.

use super::*;
use crate::board::Symmetry;
use crate::format::Format;
use crate::game::replay::Pace;
use crate::print::{Paper, PerPage};
use crate::search::Method;
use serde_json::{Value, json};

const WITH_EVERY_KEY: &str = include_str!("../../../tests/fixtures/session-v1.json");
const WITH_A_GAME: &str = include_str!("../../../tests/fixtures/session-v1-game.json");
pub const WITH_A_LIST: &str = include_str!("../../../tests/fixtures/session-v1-list.json");

/// A window that starts after another has migrated `session`.
fn migrated(session: &str) -> (tempfile::TempDir, Window) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("session.json"), session).unwrap();
    drop(Window::open(folder.path()));
    assert!(fs::read_to_string(folder.path().join("session.json")).unwrap().starts_with(r#"{"version":2"#));
    let window = Window::open(folder.path());
    (folder, window)
}

/// Whether the board has all that the first format stored of it.
fn shows(window: &Window, state: &Value) -> bool {
    let board = window.game.board();
    let digits = |key: &str| grid(state[key].as_str().unwrap_or_default());
    let marks = board.position.has_marks().then(|| {
        Vec::from_iter(board.position.size().cells().map(|cell| board.position.marks[cell.index()].as_word()))
            .join(",")
    });
    [board.position.clues, board.position.entries, board.solved] == ["clues", "entries", "solved"].map(digits)
        && marks.as_deref() == state["marks"].as_str()
        && board.has_auto_candidates() == (state["auto_candidates"] == true)
        && board.colouring.iter().count() == state["colours"].as_array().map_or(0, Vec::len)
        && state["selected"] == Size::CLASSIC.place(window.game.selected())
}

#[test]
fn undo_and_redo_lead_through_every_stored_state() {
    for session in [WITH_EVERY_KEY, WITH_A_GAME, WITH_A_LIST] {
        let stored: Value = serde_json::from_str(session).unwrap();
        for (key, action) in [("undo", Action::Undo), ("redo", Action::Redo)] {
            let (_folder, mut window) = migrated(session);
            assert!(shows(&window, &stored["board"]) && window.warnings.is_empty());
            for state in stored[key].as_array().unwrap().iter().rev() {
                assert!(shows(window.act([action.clone()]), state), "{state}");
            }
        }
    }
}

#[test]
fn the_settings_come_along() {
    let expected = Settings {
        appearance: Appearance::Dark,
        zoom_percent: 120,
        method: Method::Likeliest,
        animate: false,
        pace: Pace::StepsPerSecond(5),
        replay_candidates: true,
        format: Format::Csv,
        grade: Grade::Expert,
        symmetry: Some(Symmetry::Mirror),
        paper: Paper::Letter,
        per_page: PerPage::Six,
        print_solutions: true,
        recent_files: vec!["puzzles/monday.sdk".into()],
        ..Settings::default()
    };
    assert_eq!(migrated(WITH_EVERY_KEY).1.settings, expected);
}

#[test]
fn each_puzzle_of_the_history_and_the_list_gets_one_record_with_its_time() {
    let (_folder, window) = migrated(WITH_A_LIST);
    let listed = window.store.shelf().listed();
    let records = Vec::from_iter(listed.iter().map(|go| (go.entries, go.time.as_secs(), go.grade.is_some())));
    assert_eq!(records, [(grid("59"), 21, true), (grid("6"), 1, true), (grid("56"), 3, true)]);
    let (list, place) = window.list.unwrap();
    assert!(place == 1 && matches!(list.source, ListSource::Copied(items) if items.len() == 3));
}

#[test]
fn work_that_was_undone_or_pasted_over_or_only_in_a_revision_or_long_ago_is_found() {
    let state = |attempt: usize, clues: &str, entries: &str| json!({"attempt": attempt, "clues": grid(clues).to_string(), "entries": grid(entries).to_string(), "selected": 0});
    let mut undo = vec![state(1, "123", ""), state(2, EASY, ""), state(2, EASY, "3"), state(3, EASY, "")];
    undo.extend((4..40).map(|attempt| state(attempt, "", "")));
    let list = json!({"name": "a", "current": 0, "files": ["a"], "revisions": [state(9, "45", "..6")]});
    let redo = [state(41, INKALA, ".1"), state(41, INKALA, "")];
    let session = json!({"version": 1, "settings": {}, "board": state(40, "", ""), "undo": undo, "redo": redo, "list": list});
    let (_folder, window) = migrated(&session.to_string());
    for (clues, entries) in [("123", ""), (EASY, "3"), (INKALA, ".1"), ("45", "..6")] {
        assert_eq!(window.entries_on(clues), [grid(entries)], "{clues}");
    }
}

#[test]
fn a_migration_that_is_cut_short_at_any_point_is_made_again_with_nothing_lost_or_doubled() {
    let (whole, window) = migrated(WITH_A_LIST);
    let work =
        |window: &Window| Vec::from_iter(window.store.shelf().listed().iter().map(|go| (go.id, go.entries)));
    let written = [files_named(whole.path(), ".jsonl"), files_named(whole.path(), "list.json")].concat();
    for count in 0..=written.len() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("puzzles")).unwrap();
        for path in &written[..count] {
            fs::copy(path, folder.path().join(path.strip_prefix(&whole).unwrap())).unwrap();
        }
        fs::write(folder.path().join("writing.tmp"), "half a fi").unwrap();
        fs::write(folder.path().join("session.json"), WITH_A_LIST).unwrap();
        drop(Window::open(folder.path()));
        assert_eq!(work(&Window::open(folder.path())), work(&window));
    }
}

#[test]
fn the_old_file_stays_until_every_record_is_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let (session, id) = (folder.path().join("session.json"), migrated(WITH_A_LIST).1.game.attempt().id);
    fs::write(&session, WITH_A_LIST).unwrap();
    fs::create_dir_all(folder.path().join(format!("puzzles/{}.jsonl", wire::name_of(id)))).unwrap();
    let mut window = Window::open(folder.path());
    window.wait_until(|window| window.warnings.iter().any(|warning| warning.contains("cannot be kept")));
    assert_eq!(window.game.board().position.entries, grid("59"));
    drop(window);
    assert_eq!(fs::read_to_string(session).unwrap(), WITH_A_LIST);
}
