//! The controls that say what new puzzles are to be like.

use super::kind::choose_kind;
use crate::board::Kind;
use crate::english::capitalized;
use crate::generate::{Aim, Series, check, hardest_grade};
use crate::gui::look::widgets;
use crate::logic::{Grade, Technique};
use crate::named::Named;
use crate::storage::Settings;
use egui::Ui;

/// What a form asks for besides the grade and the symmetry, which are settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub kind: Kind,
    /// To practise, in place of a grade.
    pub technique: Option<Technique>,
}

impl Wish {
    pub fn series(self, settings: &Settings, seed: u64) -> Series {
        let grade = settings.grade.min(hardest_grade(self.kind));
        let aim = self.technique.map_or(Aim::Grade(grade), Aim::Technique);
        Series { kind: self.kind, aim, symmetry: settings.symmetry, seed }
    }

    /// The kind's name, which opens on the controls for it.
    pub fn choose_kind(&mut self, ui: &mut Ui, is_open: &mut bool) {
        widgets::disclosure(ui, &format!("Kind: {}", self.kind.name()), is_open, |ui| {
            choose_kind(ui, &mut self.kind);
        });
        self.technique.take_if(|&mut technique| check(self.kind, Aim::Technique(technique)).is_err());
    }

    /// It offers the grades that the kind has, and shows that of the technique until another is chosen.
    /// Returns the grade shown.
    pub fn choose_grade(&mut self, ui: &mut Ui, settings: &mut Settings) -> Grade {
        let mut chosen = self.series(settings, 0).aim.grade();
        let grades = Grade::ALL.into_iter().filter(|&grade| grade <= hardest_grade(self.kind));
        if widgets::choice(
            ui,
            &mut chosen,
            &Vec::from_iter(grades.map(|grade| (grade, capitalized(grade.id())))),
        ) {
            (settings.grade, self.technique) = (chosen, None);
        }
        chosen
    }
}
