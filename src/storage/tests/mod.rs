mod kinds;
mod migration;

use super::*;
use crate::board::{CellSet, Digit, Grid, Position, Puzzle, Size};
use crate::format::{ReadError, Transcript};
use crate::game::{Action, Amendment, Attempt, Colour, Game, Pen, Unit};
use crate::logic::Grade;
use crate::testing::{EASY, INKALA, classic, grid};
use crate::worker::Waker;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// What a window holds of the storage.
struct Window {
    store: Store,
    game: Game,
    settings: Settings,
    list: Option<(OpenList, usize)>,
    warnings: Vec<String>,
}

impl Window {
    fn open(folder: &Path) -> Self {
        let (store, Resumed { game, settings, list }) =
            Store::open(Some(folder.to_owned()), &(Arc::new(|| {}) as Waker));
        let mut window = Self { store, game, settings, list, warnings: Vec::new() };
        window.store.refresh();
        window.wait_until(|window| window.store.has_read_the_shelf());
        window
    }

    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            for news in self.store.news() {
                match news {
                    News::Warning(warning) => self.warnings.push(warning),
                    News::Parted(old, new) => self.game.amend(old, Amendment::Renamed(new)),
                }
            }
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        for action in actions {
            self.game.apply(action);
            self.store.keep(&self.game, &self.settings, 0);
        }
        self
    }

    fn begin(&mut self, puzzle: &str) -> &mut Self {
        self.act([Action::load(classic(grid(puzzle))), Action::SetPen(Pen::Entry)])
    }

    fn write(&mut self, index: usize, digit: u8) -> &mut Self {
        self.act([Action::Select(Size::CLASSIC.cell(index)), Action::Type(Digit::new(digit))])
    }

    /// Of each go at `puzzle`, in order of their digits.
    fn entries_on(&self, puzzle: &str) -> Vec<Grid> {
        let mut entries = Vec::from_iter(
            self.store.shelf().goes_at(&Puzzle::classic(grid(puzzle))).iter().map(|go| go.entries),
        );
        entries.sort_by_key(Grid::to_string);
        entries
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn files_named(folder: &Path, part: &str) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|path| path.to_string_lossy().contains(part)).collect()
}

#[test]
fn an_attempt_comes_back_whole_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let read = Position { entries: grid("3"), ..classic(grid(EASY)) };
    let attempt = Attempt::read(read, grid(".1").filled(), "Monday".to_owned());
    let mut window = Window::open(folder.path());
    window.act([
        Action::Begin(Box::new(attempt)),
        Action::SetPen(Pen::Clue),
        Action::Invent(grid("...2").digits().collect()),
        Action::Push(Unit::Row),
        Action::SetPen(Pen::Entry),
        Action::ExtendBy(0, 1),
        Action::Mark(Digit::new(4).unwrap()),
        Action::Colour(Digit::new(4), Colour::Purple),
        Action::SetAutoCandidates(true),
        Action::ShowSolution(grid("5")),
        Action::Undo,
        Action::CountHint,
        Action::Highlight(Digit::new(7)),
        Action::Spend(Duration::from_secs(75)),
    ]);
    window.game.amend(window.game.attempt().id, Amendment::Graded(Grade::Hard));
    window.store.keep_at_exit(&window.game, &window.settings, 0);
    let trail = window.game.trail().clone();
    drop(window);
    assert_eq!(Window::open(folder.path()).game.trail(), &trail);
}

#[test]
fn a_list_is_kept_as_its_files_or_else_as_a_copy() {
    let puzzle = Transcript::from(classic(grid(EASY)))
        .titled(Some("Monday"))
        .with_unsure(CellSet::only(Size::CLASSIC.last()));
    let items = Arc::new(vec![Ok(puzzle), Err(ReadError::of_item("line 2: too short".to_owned()))]);
    let file = tempfile::NamedTempFile::new().unwrap();
    for (path, is_copied) in [(file.path(), false), (file.path().parent().unwrap(), true)] {
        let source = ListSource::of(&[path.to_owned()], &items).unwrap();
        assert_eq!(matches!(source, ListSource::Copied(_)), is_copied);
        let list = OpenList { name: "a list".to_owned(), source };
        assert_eq!(wire::decode_list(&wire::encode_list(&list).unwrap()), Ok(list));
    }
}

#[test]
fn a_key_rewrites_its_own_record_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(folder.path()).begin(INKALA).begin(EASY);
    let contents = || Vec::from_iter(files_in(folder.path()).into_iter().map(|path| fs::read(path).unwrap()));
    let before = contents();
    Window::open(folder.path()).write(0, 3);
    assert_eq!(contents().iter().filter(|file| !before.contains(file)).count(), 1);
}

#[test]
fn two_windows_keep_their_own_puzzles_and_see_each_other_s() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Window::open(folder.path()));
    one.begin(EASY).write(0, 3);
    other.begin(INKALA).write(1, 1);
    drop(other);
    one.store.refresh();
    one.wait_until(|window| window.entries_on(INKALA) == [grid(".1")]);
    drop(one);
    assert_eq!(Window::open(folder.path()).entries_on(EASY), [grid("3")]);
}

#[test]
fn two_windows_on_one_puzzle_end_with_a_record_each() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(folder.path()).begin(EASY);
    let [mut one, mut other] = [(); 2].map(|()| Window::open(folder.path()));
    let shared = one.game.attempt().id;
    one.write(0, 3);
    drop(one);
    other.write(3, 2).wait_until(|window| window.game.attempt().id != shared);
    other.write(5, 5);
    assert_eq!(other.entries_on(EASY), ["...2.5", "3"].map(grid));
    drop(other);
    let window = Window::open(folder.path());
    assert_eq!(
        (window.entries_on(EASY), window.game.board().position.entries),
        (["...2.5", "3"].map(grid).to_vec(), grid("...2.5"))
    );
}

#[test]
fn keys_that_were_on_their_way_when_a_record_was_parted_make_no_third() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(folder.path()).begin(EASY);
    let mut other = Window::open(folder.path());
    Window::open(folder.path()).write(0, 3);
    other.write(3, 2);
    while files_named(folder.path(), ".jsonl").len() < 2 {
        std::thread::sleep(Duration::from_millis(1));
    }
    other.write(5, 5);
    drop(other);
    assert_eq!(Window::open(folder.path()).entries_on(EASY), ["...2.5", "3"].map(grid));
}

#[test]
fn a_window_that_only_looked_does_not_undo_another_s_work() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(folder.path()).begin(EASY);
    let mut idle = Window::open(folder.path());
    Window::open(folder.path()).write(0, 3);
    idle.act([Action::Move(1, 1), Action::Spend(Duration::from_secs(9))]);
    idle.store.keep_at_exit(&idle.game, &idle.settings, 0);
    drop(idle);
    assert_eq!(Window::open(folder.path()).entries_on(EASY), [grid("3")]);
}

#[test]
fn a_damaged_or_newer_record_is_set_aside_and_named_and_the_others_open() {
    type Spoil = fn(String) -> String;
    let cases: [(Spoil, &str); 5] = [
        (|_| String::new(), "is damaged"),
        (|text| text[..text.len() - 9].to_owned(), "is damaged"),
        (|text| text.replace(r#""selected":0"#, r#""selected":81"#), "is damaged"),
        (|text| text.replace(r#""version":2"#, r#""version":3"#), "newer Ninefold"),
        (
            |text| text.replace(r#""version":2"#, r#""version":2,"rules":{"size":9,"arrows":[]}"#),
            "is damaged",
        ),
    ];
    for (spoil, reason) in cases {
        let folder = tempfile::tempdir().unwrap();
        let id = Window::open(folder.path()).begin(INKALA).write(1, 1).begin(EASY).game.attempt().id;
        let path = files_named(folder.path(), &wire::name_of(id)).remove(0);
        let spoiled = spoil(fs::read_to_string(&path).unwrap());
        fs::write(&path, &spoiled).unwrap();
        let mut window = Window::open(folder.path());
        window.wait_until(|window| !window.warnings.is_empty());
        let aside = files_named(folder.path(), "set-aside").remove(0);
        assert!(
            window.warnings[0].contains(reason) && window.warnings[0].contains(&*aside.to_string_lossy())
        );
        assert_eq!(
            (fs::read_to_string(aside).unwrap(), window.entries_on(INKALA)),
            (spoiled, vec![grid(".1")])
        );
    }
}

#[test]
fn a_session_that_cannot_be_read_is_set_aside_even_if_it_came_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let session = folder.path().join("session.json");
    fs::write(&session, "{").unwrap();
    let mut window = Window::open(folder.path());
    fs::write(&session, r#"{"version":3}"#).unwrap();
    window.begin(EASY).wait_until(|window| window.warnings.len() == 2);
    let mut aside = Vec::from_iter(
        files_named(folder.path(), "set-aside").iter().map(|path| fs::read_to_string(path).unwrap()),
    );
    aside.sort();
    assert_eq!(aside, ["{", r#"{"version":3}"#]);
}

#[test]
fn a_disk_that_takes_nothing_warns_once_loses_nothing_and_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    Window::open(folder.path()).begin(EASY).write(0, 3);
    let obstacle = folder.path().join("writing.tmp");
    fs::create_dir(&obstacle).unwrap();
    let mut window = Window::open(folder.path());
    window.write(3, 2).wait_until(|window| !window.warnings.is_empty());
    window.begin(INKALA);
    assert_eq!(Window::open(folder.path()).entries_on(EASY), [grid("3")]);
    fs::remove_dir(&obstacle).unwrap();
    window.write(1, 1).wait_until(|_| files_named(folder.path(), ".jsonl").len() == 2);
    assert!(matches!(&window.warnings[..], [warning] if warning.contains("cannot be kept")));
    drop(window);
    assert_eq!(Window::open(folder.path()).entries_on(EASY), [grid("3..2")]);
}

#[cfg(unix)]
#[test]
fn every_file_is_private_even_in_a_folder_that_was_not() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("session.json"), migration::WITH_A_LIST).unwrap();
    drop(Window::open(folder.path()));
    for path in files_in(folder.path()).into_iter().chain([folder.path().to_owned()]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
    }
}
