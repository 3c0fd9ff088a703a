//! The window, driven by clicks and keys with no display.

mod aids;
mod attempts;
mod calm;
mod files;
#[cfg(target_os = "linux")]
mod fonts;
mod hints;
mod keys;
mod kinds;
mod layout;
mod lists;
mod mending;
mod paper;
#[cfg(feature = "pictures")]
mod pictures;
mod playing;
mod reasoning;
mod saving;
mod shelf;
mod solving;
mod speech;
mod typing;

use crate::board::{Cell, Grid, NO_CANDIDATES, Position, Puzzle, Rules, Size};
use crate::cancel::Cancel;
use crate::game::{Action, Board};
use crate::generate::{Aim, Series};
use crate::gui::look::scene::Scene;
use crate::gui::protocol::Command;
use crate::gui::shell::App;
use crate::testing::classic;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Shape, ViewportCommand, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use std::path::Path;
use std::time::{Duration, Instant};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Window {
    harness: Harness<'static, Option<App>>,
}

/// The same classic puzzle every time, played up to the technique if that is the aim.
fn generated(aim: Aim) -> Position {
    Series::classic(aim, None, 1).position(0, &crate::cancel::Cancel::default(), &|_| {}).unwrap()
}

impl Window {
    fn new() -> Self {
        Self::keeping(None)
    }

    fn keeping(folder: Option<&Path>) -> Self {
        let folder = folder.map(Path::to_owned);
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let Some(app) = app else {
                // Fonts take effect from the next frame, so this one only sets up.
                let app = app.insert(App::new(ui.ctx(), folder.clone()));
                return (app.files.clipboard.files, app.files.clipboard.picture) = (Vec::new, || None);
            };
            app.update();
            app.show(ui);
        };
        let mut harness =
            Harness::builder().with_size([980.0, 720.0]).with_step_dt(0.02).build_ui_state(frame, None);
        harness.run_steps(3);
        let mut window = Self { harness };
        window.wait_until("the shelf is read", |window| window.app().has_read_the_shelf());
        window
    }

    fn with(puzzle: &str) -> Self {
        let mut window = Self::new();
        window.paste(puzzle);
        window
    }

    fn at(position: Position) -> Self {
        let mut window = Self::new();
        window.app().run(Command::Edit(Action::load(position)));
        window
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn board(&mut self) -> Board {
        self.app().game().board().clone()
    }

    fn scene(&mut self) -> Scene {
        self.app().scene()
    }

    fn shown(&mut self) -> Grid {
        self.app().scene().grid()
    }

    fn clues(&mut self) -> Grid {
        self.app().game().clues()
    }

    /// Delivers all of `events` in one frame, as fast typing does.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(2);
    }

    fn press(&mut self, key: Key) {
        self.send(stroke(key, None, Modifiers::NONE));
    }

    fn ctrl(&mut self, key: Key) {
        self.send(stroke(key, None, Modifiers::COMMAND));
    }

    fn ctrl_shift(&mut self, key: Key) {
        self.send(stroke(key, None, Modifiers::COMMAND | Modifiers::SHIFT));
    }

    fn alt(&mut self, key: Key) {
        self.send(stroke(key, None, Modifiers::ALT));
    }

    fn type_keys(&mut self, keys: &str) {
        self.send(keys.chars().flat_map(|character| {
            let key = Key::from_name(&character.to_string()).unwrap();
            stroke(key, Some(key), Modifiers::NONE).into_iter().chain([Event::Text(character.to_string())])
        }));
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    fn copied(&mut self) -> String {
        self.harness.input_mut().events.push(Event::Copy);
        self.harness.step();
        self.just_copied()
    }

    fn just_copied(&self) -> String {
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("expected one copy, found {other:?}"),
        }
    }

    /// What the last frame painted.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.harness.output().shapes.iter().flat_map(|clipped| match &clipped.shape {
            Shape::Vec(shapes) => shapes.clone(),
            shape => vec![shape.clone()],
        })
    }

    fn has(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn wait_until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never happened: {what}\n{:#?}", self.harness.root());
            std::thread::sleep(Duration::from_millis(1));
            self.harness.step();
        }
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.has(text));
    }

    /// Presses at the first point, and lets go at the last.
    fn drag(&mut self, points: &[Pos2]) {
        self.send([Event::PointerMoved(points[0])]);
        self.send([button(points[0], true)]);
        points.iter().for_each(|&point| self.send([Event::PointerMoved(point)]));
        self.send([button(points[points.len() - 1], false)]);
    }

    fn right_click(&mut self, label: &str) {
        self.harness.get_by_label_contains(label).click_secondary();
        self.harness.run_steps(3);
    }

    /// Clicks the first thing with this label, or else with it in its label, once it is there.
    fn click(&mut self, label: &str) {
        self.wait_for(label);
        let exact = self.harness.query_all_by_label(label).next();
        exact.or_else(|| self.harness.query_all_by_label_contains(label).next()).unwrap().click();
        self.harness.run_steps(3);
    }

    fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }
}

fn solves(solution: &Grid, clues: &Grid) -> bool {
    Rules::classic().is_solution(solution, clues)
}

fn is_unique(clues: &Grid) -> bool {
    crate::testing::plain_solutions(clues, 2).len() == 1
}

fn playing(puzzle: &str) -> Window {
    let mut window = Window::with(puzzle);
    window.click("My Digits");
    window
}

/// How the label of `cell` begins.
fn label_of(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn stroke(key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
}
