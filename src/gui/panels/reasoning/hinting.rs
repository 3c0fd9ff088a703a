//! A hint in four presses: where to look, a little more, why, and then the step itself.

use super::step_reader::{StepReader, why_marks_changed};
use super::step_scene;
use super::work_check::{EarlierBoards, WorkMistakes, no_step};
use crate::board::{Position, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::english::{and_list, counted};
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::speech;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::pending::{prepared_hint, present};
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::{Ending, Hint, Step, hint, hint_for_a_digit};
use crate::worker::Job;
use egui::Ui;

/// The button that leads on from each nudge and from the reasoning, and what a screen reader says of its key.
const ONWARD: [(&str, &str); 3] =
    [("Tell Me More", "H tells more"), ("Show Why", "H tells why"), ("Apply It", "H applies it")];

struct Hinting {
    reader: StepReader,
    /// How many presses there have been since the first.
    depth: usize,
    /// The hint after this one, sought while the reasoning is read, so that the sidebar need not wait for it.
    following: Option<Job<Vec<Command>>>,
}

pub fn start(kind: PanelKind, view: &ViewContext) -> Box<dyn Panel> {
    let (position, earlier) = (view.game.board().position.clone(), EarlierBoards::of(view.game));
    prepared_hint(view, "Looking for a step…", move |cancel| match hint(&position, cancel)? {
        Hint::Step(step) if kind == PanelKind::NextHint => Ok(offer(step)),
        hint => give(hint, &position.rules, &earlier, cancel),
    })
}

pub fn start_for_a_digit(view: &ViewContext) -> Box<dyn Panel> {
    let (board, earlier) = (view.game.board().clone(), EarlierBoards::of(view.game));
    prepared_hint(view, "Looking for the next digit…", move |cancel| {
        let (steps, hint) = hint_for_a_digit(&board.position, cancel)?;
        let mut commands = Vec::new();
        if !steps.is_empty() {
            let eliminate: Vec<_> =
                steps.iter().flat_map(|step| step.removals_from(&board.position)).collect();
            let mut after = board.clone();
            after.deduce(&[], &eliminate);
            let count = steps.iter().map(|step| step.eliminate.len() as u64).sum();
            let mut text =
                format!("Removed {} in {}.", counted(count, "candidate", "candidates"), summary(&steps));
            text.extend(why_marks_changed(&board, &after).map(|why| format!(" {why}")));
            commands.push(Command::Edit(Action::Deduce { place: Vec::new(), eliminate }));
            commands.push(Command::say(Tone::Plain, text));
        }
        commands.extend(give(hint, board.rules(), &earlier, cancel)?);
        Ok(commands)
    })
}

/// "3 steps, by “Pointing” and “Naked pair”".
fn summary(steps: &[Step]) -> String {
    let mut techniques: Vec<_> = steps.iter().map(|step| step.technique).collect();
    techniques.sort_unstable();
    techniques.dedup();
    let names = and_list(techniques.iter().map(|technique| format!("“{}”", technique.name())));
    format!("{}, by {names}", counted(steps.len() as u64, "step", "steps"))
}

/// A hint that was asked for.
pub fn give(
    hint: Hint,
    rules: &Rules,
    earlier: &EarlierBoards,
    cancel: &Cancel,
) -> Result<Vec<Command>, Cancelled> {
    Ok(match hint {
        Hint::Step(step) => [Command::Edit(Action::CountHint)].into_iter().chain(offer(step)).collect(),
        Hint::End(Ending::Mistakes(mistakes)) => present(WorkMistakes::new(
            "First, a mistake",
            PanelKind::Hint,
            mistakes,
            earlier.last_right(cancel)?,
        )),
        Hint::End(ending) => no_step(&ending, rules),
    })
}

/// A hint that counts as used only once more of it is asked for.
fn offer(step: Step) -> Vec<Command> {
    let hinting = Hinting { reader: StepReader::new(step), depth: 0, following: None };
    hinting.cursor_move().into_iter().chain(present(hinting)).collect()
}

impl Hinting {
    /// Once the hint points at the cell to fill, the cursor goes there, or the answer would land elsewhere.
    fn cursor_move(&self) -> Option<Command> {
        let cell = self.reader.step.place.first()?.cell;
        let nudge = self.reader.step.nudges().into_iter().nth(self.depth);
        nudge
            .is_none_or(|nudge| nudge.cells.single() == Some(cell))
            .then_some(Command::Edit(Action::Select(cell)))
    }

    fn position_after(&self, view: &ViewContext) -> Position {
        self.reader.board_after(view.game.board().clone()).position
    }

    fn go_deeper(&mut self, view: &mut ViewContext) {
        self.depth += 1;
        view.ask_all([Command::Edit(Action::CountHint)].into_iter().chain(self.cursor_move()));
        if self.depth + 1 == ONWARD.len() {
            let position = self.position_after(view);
            self.following = Some(Job::once(view.wake, move |cancel| match hint(&position, cancel)? {
                Hint::Step(step) => Ok(offer(step)),
                Hint::End(_) => Ok(vec![Command::Open(PanelKind::NextHint)]),
            }));
        }
    }

    fn apply(&mut self, view: &mut ViewContext) {
        let onward = match self.following.as_mut().and_then(Job::poll) {
            _ if self.position_after(view).digits().is_full() => Vec::new(),
            Some(Ok(commands)) => commands,
            _ => vec![Command::Open(PanelKind::NextHint)],
        };
        self.reader.apply(onward, view);
    }
}

impl Panel for Hinting {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match command {
            Command::Open(PanelKind::Hint) if self.depth + 1 < ONWARD.len() => self.go_deeper(view),
            Command::Open(PanelKind::Hint) => self.apply(view),
            _ if self.depth + 1 == ONWARD.len() => return self.reader.intercept(command),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn decorate(&self, scene: &mut Scene) {
        match self.reader.step.nudges().get(self.depth) {
            Some(nudge) => step_scene::draw_nudge(&self.reader.step, nudge, scene),
            None => self.reader.decorate(scene),
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        // First, where the Hint button was, so that the presses need no aiming.
        let (onward, spoken) = ONWARD[self.depth];
        let buttons = [(onward, Command::Open(PanelKind::Hint)), ("That Will Do", Command::ClosePanel)];
        view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
        if self.reader.step.place.is_empty() && widgets::wide_button(ui, "Skip to the Next Digit") {
            view.ask(Command::Open(PanelKind::HintForADigit));
        }
        widgets::heading(ui, &self.reader.step.title());
        match self.reader.step.nudges().into_iter().nth(self.depth) {
            Some(nudge) => drop(widgets::prose(ui, nudge.text)),
            None => self.reader.show(ui, view),
        }
        speech::say_on_arrival(ui, spoken);
    }
}
