//! What the sidebar can be about, one panel at a time, and what it offers while none is open.
//!
//! `home` uses `searching`, and `mending` and `playing` use `home`. Otherwise the groups share only `parts`.

mod export;
mod files;
mod help;
pub mod home;
mod kind;
mod mending;
mod my_puzzles;
mod new_puzzle;
mod parts;
mod playing;
mod reasoning;
mod searching;

pub use export::offer_to_open;
pub use files::path_prompt::path_prompt;
pub use files::replacing::confirm_replacing;
pub use mending::corners::Corners;
pub use mending::diagnosis::panel_for as for_diagnosis;
pub use mending::review::Review;
pub use new_puzzle::another;
pub use parts::pending;

use crate::gui::protocol::{Panel, PanelKind, ViewContext};
use crate::gui::services::puzzle_list::PuzzleList;
use help::about;
use mending::{diagnosis, sorting};
use playing::{colours, reveal};
use reasoning::{all_steps, explaining, hinting, work_check};
use searching::{compare, solving};

pub fn open(kind: PanelKind, view: &ViewContext, list: Option<&PuzzleList>) -> Box<dyn Panel> {
    let its_kind = view.game.rules().kind();
    let export = || export::Export::at_hand(list.map(|list| list.corrected_items(view.shelf)), its_kind);
    match kind {
        PanelKind::Solve => Box::new(solving::Solving::start(view)),
        PanelKind::Compare => Box::new(compare::Comparison::start(view)),
        PanelKind::Diagnosis => diagnosis::start(view),
        PanelKind::Solutions => diagnosis::solutions(view),
        PanelKind::ClueCheck => diagnosis::unless_solvable(view),
        PanelKind::Hint | PanelKind::NextHint => hinting::start(kind, view),
        PanelKind::HintForADigit => hinting::start_for_a_digit(view),
        PanelKind::AllSteps => all_steps::start(view),
        PanelKind::Colours => Box::new(colours::Colours::default()),
        PanelKind::RevealSelected => reveal::selected(view),
        PanelKind::RevealChosen => Box::new(reveal::ChooseCell),
        PanelKind::Sorting => Box::new(sorting::Sorting),
        PanelKind::CheckWork => work_check::start(view),
        PanelKind::Explain => explaining::start(view),
        PanelKind::Kind => Box::new(kind::KindOfPuzzle::new(view)),
        PanelKind::NewPuzzle => Box::new(new_puzzle::NewPuzzle::new(view)),
        PanelKind::Export if !view.game.puzzle().is_blank() || list.is_some() => Box::new(export()),
        PanelKind::Export => Box::new(export().of_new_puzzles(its_kind, None)),
        PanelKind::ExportNewPuzzles(kind, technique) => Box::new(export().of_new_puzzles(kind, technique)),
        PanelKind::MyPuzzles => Box::new(my_puzzles::MyPuzzles::default()),
        PanelKind::About => Box::new(about::About),
        PanelKind::Help => Box::new(help::Help::new()),
    }
}
