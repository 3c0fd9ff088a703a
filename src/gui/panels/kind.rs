//! Says what kind of puzzle is on the board. Each choice shows there at once.

use crate::board::{Kind, Layout, Rules, Size, Symbols};
use crate::game::Action;
use crate::gui::look::widgets;
use crate::gui::panels::parts::kind::choose_kind;
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use egui::Ui;

pub struct KindOfPuzzle {
    /// As the panel found it, so that a rule which is switched off and on again has its cages or regions back.
    found: Layout,
    has_been_shown: bool,
}

impl KindOfPuzzle {
    pub fn new(view: &ViewContext) -> Self {
        Self { found: view.game.rules().layout().clone(), has_been_shown: false }
    }

    fn layout_of(&self, kind: Kind, symbols: Symbols) -> Layout {
        let mut layout = Layout { symbols, ..kind.into() };
        if kind.size == self.found.size {
            layout.regions = layout.regions.map(|none| self.found.regions.clone().unwrap_or(none));
            layout.cages = layout.cages.map(|none| self.found.cages.clone().unwrap_or(none));
        }
        layout
    }
}

/// The ways in which papers spell the digits of a large board, and the one in use.
fn choose_symbols(ui: &mut Ui, symbols: &mut Symbols, size: Size) {
    let own = |alphabet: &str| Symbols::of(&alphabet[..size.side()], size);
    let mut all = vec![Symbols::Standard, Symbols::Numbers];
    all.extend(own("0123456789ABCDEF").into_iter().chain(own("ABCDEFGHIJKLMNOP")));
    all.extend(Some(*symbols).filter(|symbols| !all.contains(symbols)));
    let names = Vec::from_iter(all.iter().map(|symbols| format!("Digits {}", symbols.range(size))));
    let options = Vec::from_iter(all.into_iter().zip(names.iter().map(String::as_str)));
    widgets::drop_down(ui, "Digits", ui.available_width(), symbols, &options);
}

impl Panel for KindOfPuzzle {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn outlives_edit(&self, _: bool) -> bool {
        true
    }

    /// Whoever starts on the board has made their choice.
    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let handled = match command {
            Command::Edit(Action::SetRules(_)) => return Handled::No,
            Command::Enter | Command::Open(PanelKind::Kind) => Handled::Yes,
            Command::Edit(_) | Command::Click(_) | Command::Load(_) => Handled::No,
            _ => return Handled::No,
        };
        view.ask(Command::ClosePanel);
        handled
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let rules = view.game.rules();
        let (mut kind, mut symbols) = (rules.kind(), rules.symbols());
        title(ui, view, "Kind of puzzle");
        choose_kind(ui, &mut kind);
        if kind.size != rules.size() {
            symbols = Symbols::Standard;
        } else if kind.size > Size::CLASSIC {
            choose_symbols(ui, &mut symbols, kind.size);
        }
        if (kind, symbols) != (rules.kind(), rules.symbols()) {
            view.ask_all(
                Rules::draft(self.layout_of(kind, symbols)).map(Action::SetRules).map(Command::Edit),
            );
        }
        ui.add_space(4.0);
        if widgets::default_button(ui, "Done", &mut self.has_been_shown) {
            view.ask(Command::ClosePanel);
        }
    }
}
