//! The words at the top of the sidebar: how things stand.

use super::theme::{Palette, Tone, strong};
use super::widgets;
use egui::{Label, RichText, Ui};

const HEIGHT: f32 = 80.0;

pub struct Headline {
    pub tone: Tone,
    pub title: String,
    pub detail: String,
}

impl Headline {
    pub fn new(tone: Tone, title: impl ToString, detail: impl ToString) -> Self {
        Self { tone, title: title.to_string(), detail: detail.to_string() }
    }

    pub fn show(self, ui: &mut Ui) {
        widgets::fixed_height(ui, HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().extra_text_line_spacing = 0.0;
            let title = RichText::new(self.title).font(strong(19.0)).color(Palette::of(ui).tone(self.tone));
            let label = ui.add(Label::new(title).truncate());
            ui.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
            ui.label(RichText::new(self.detail).size(13.0).weak());
        });
    }
}
