//! Paints the board: tints, digits and the cursor.

use super::aids::colour_of;
use super::geometry::Geometry;
use crate::board::{Candidate, Cell, CellSet, Digit, House, Rules};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::{Palette, strong};
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use std::f32::consts::TAU;

pub struct Cursor {
    pub selected: Cell,
    pub selection: CellSet,
    pub hovered: Option<Cell>,
    /// Whether the board has the keyboard.
    pub focused: bool,
}

pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub geometry: Geometry,
    pub palette: &'a Palette,
    pub rules: &'a Rules,
}

impl Canvas<'_> {
    pub fn paint(&self, scene: &Scene, conflicts: CellSet, cursor: Option<&Cursor>) {
        self.ground();
        for cell in self.rules.size().cells() {
            self.painter.rect_filled(self.geometry.cell(cell), 0, self.tint(scene, cell, conflicts, cursor));
        }
        self.walls_and_diagonals();
        self.rays(scene);
        self.frames(scene);
        if let Some(cursor) = cursor {
            self.labels(cursor.selected);
            self.cursor(cursor, scene.guides || scene.insets.is_some());
        }
        self.cages(scene);
        self.region_sizes(scene);
        scene.insets.into_iter().for_each(|(picture, _)| self.sum_insets(picture));
        for cell in self.rules.size().cells() {
            let inset = scene.insets.filter(|(_, cells)| cells.contains(cell));
            let place =
                inset.map_or(self.place_for_digit(cell), |(picture, _)| self.digit_inset(cell, picture));
            match scene.digits[cell.index()] {
                Some((digit, ink)) => self.digit(place, digit, ink, conflicts.contains(cell)),
                None if inset.is_some() => {}
                None if scene.crossed.contains(cell) => self.cross(cell),
                None => self.marks(scene, cell),
            }
            colour_of(scene, cell, None).into_iter().for_each(|colour| self.colour_tag(cell, colour));
        }
        self.reasoning(scene);
    }

    fn labels(&self, selected: Cell) {
        let size = self.geometry.label_size;
        let edge = self.geometry.board().min - Vec2::splat(size * 0.6);
        let font = FontId::proportional((size * 0.62).max(10.0).round());
        for line in 0..self.rules.size().side() {
            let centre = self.geometry.cell(Cell::new(line, line)).center();
            for (at, current) in
                [(pos2(edge.x, centre.y), selected.row()), (pos2(centre.x, edge.y), selected.column())]
            {
                let colour = if line == current { self.palette.accent } else { self.palette.faint_ink };
                self.centred(at, line + 1, TextFormat::simple(font.clone(), colour));
            }
        }
    }

    fn tint(&self, scene: &Scene, cell: Cell, conflicts: CellSet, cursor: Option<&Cursor>) -> Color32 {
        let palette = self.palette;
        let is_highlighted =
            scene.digits[cell.index()].is_some_and(|(digit, _)| scene.highlighted.contains(digit));
        let shade = scene.shades.iter().rev().find(|(cells, _)| cells.contains(cell));
        let guide = cursor.filter(|_| scene.guides);
        // One cell's houses, unless they would blur something else.
        let houses_of =
            guide.and_then(|cursor| cursor.selection.single()).filter(|_| scene.shades.is_empty());
        let tint = if conflicts.contains(cell) {
            palette.wash(palette.bad, 0.14)
        } else if let Some(colour) = colour_of(scene, cell, None) {
            palette.colour(colour)
        } else if is_highlighted || guide.is_some_and(|cursor| cursor.selection.contains(cell)) {
            palette.wash(palette.accent, if scene.shades.is_empty() { 0.2 } else { 0.32 })
        } else if let Some(&(_, tone)) = shade {
            palette.wash(palette.tone(tone), 0.15)
        } else if houses_of.is_some_and(|at| self.rules.peers(at).contains(cell)) {
            palette.wash(palette.accent, 0.06)
        } else {
            palette.card
        };
        let is_in_window = self.rules.houses_of(cell).any(|house| matches!(house, House::Window(_)));
        let grey = 0.17 * f32::from(is_in_window) + 0.1 * f32::from(scene.vacant.contains(cell));
        let swell = scene.wave.map_or(0.0, |wave| 0.45 * self.swell(cell, wave));
        let tint = tint.lerp_to_gamma(palette.faint_ink, grey).lerp_to_gamma(palette.good, swell);
        if cursor.is_some_and(|cursor| cursor.hovered == Some(cell)) {
            tint.lerp_to_gamma(palette.ink, 0.09)
        } else {
            tint
        }
    }

    /// It steps back while the keyboard is elsewhere, or a drawing wants the eye.
    fn cursor(&self, cursor: &Cursor, guides: bool) {
        let stroke = if cursor.focused && guides {
            Stroke::new(self.geometry.heavy, self.palette.accent)
        } else {
            Stroke::new(self.geometry.thin, self.palette.faint_ink)
        };
        for cell in cursor.selection.iter() {
            let stroke =
                if cell == cursor.selected { stroke } else { Stroke { width: stroke.width * 0.6, ..stroke } };
            self.painter.rect_stroke(self.geometry.cell(cell), 0, stroke, StrokeKind::Inside);
        }
    }

    /// It keeps clear of a cage's sum.
    fn place_for_digit(&self, cell: Cell) -> Rect {
        let rect = self.geometry.cell(cell);
        match self.geometry.is_caged {
            true => Rect::from_center_size(rect.lerp_inside(vec2(0.5, 0.54)), rect.size() * 0.86),
            false => rect,
        }
    }

    fn digit(&self, rect: Rect, digit: Digit, ink: Ink, conflicting: bool) {
        let palette = self.palette;
        let size = |share: f32| (rect.height() * share).round();
        let (font, colour) = match ink {
            Ink::Clue => (strong(size(0.6)), palette.ink),
            Ink::Invented => (strong(size(0.6)), palette.caution),
            Ink::Moved => (strong(size(0.6)), palette.good),
            Ink::Entry => (FontId::proportional(size(0.6)), palette.entry),
            Ink::Solved => (FontId::proportional(size(0.56)), palette.accent),
            Ink::Guess => (FontId::proportional(size(0.5)), palette.caution),
            Ink::Preview => (strong(size(0.5)), palette.good),
        };
        let colour = if conflicting { palette.bad } else { colour };
        let ring = Stroke::new((self.geometry.cell_size / 40.0).max(1.2), colour);
        match ink {
            Ink::Guess => self.dashed_circle(rect.center(), size(0.39), ring),
            Ink::Preview => drop(self.painter.circle_stroke(rect.center(), size(0.39), ring)),
            Ink::Invented => {
                let corner = rect.lerp_inside(vec2(0.82, 0.22));
                self.centred(corner, '+', TextFormat::simple(strong(size(0.34)), colour));
            }
            _ => {}
        }
        if conflicting {
            self.squiggle(rect, ring);
        }
        self.centred(
            rect.center(),
            self.rules.spell(digit),
            TextFormat { italics: ink == Ink::Entry, ..TextFormat::simple(font, colour) },
        );
    }

    pub(super) fn mark(&self, candidate: Candidate, colour: Color32) {
        self.mark_in(FontId::proportional, candidate, colour);
    }

    pub(super) fn mark_in(&self, font: fn(f32) -> FontId, candidate: Candidate, colour: Color32) {
        let text = self.rules.spell(candidate.digit);
        let points = self.geometry.mark_points() * if text.chars().count() > 1 { 0.7 } else { 1.0 };
        self.centred(self.geometry.mark(candidate), text, TextFormat::simple(font(points.round()), colour));
    }

    /// Centres the glyphs themselves, not their line.
    pub(super) fn centred(&self, centre: Pos2, text: impl ToString, format: TextFormat) {
        let galley = self.painter.layout_job(LayoutJob::single_section(text.to_string(), format));
        self.painter.galley(centre - galley.mesh_bounds.center().to_vec2(), galley, self.palette.ink);
    }

    fn dashed_circle(&self, centre: Pos2, radius: f32, stroke: Stroke) {
        const DASHES: usize = 12;
        for dash in 0..DASHES {
            let at = |along: f32| centre + radius * Vec2::angled((dash as f32 + along) / DASHES as f32 * TAU);
            self.painter.line_segment([at(0.2), at(0.8)], stroke);
        }
    }

    /// The spell checker's underline.
    fn squiggle(&self, cell: Rect, stroke: Stroke) {
        let point =
            |step: usize| vec2(0.22 + 0.07 * step as f32, if step.is_multiple_of(2) { 0.87 } else { 0.81 });
        self.painter.add(Shape::line((0..=8).map(|step| cell.lerp_inside(point(step))).collect(), stroke));
    }

    /// How high the wave stands on `cell`, from 0 to 1. It runs from the top left corner to the bottom right.
    fn swell(&self, cell: Cell, wave: f32) -> f32 {
        const REACH: f32 = 5.0;
        let along = |cell: Cell| (cell.row() + cell.column()) as f32;
        let crest = wave * (along(self.rules.size().last()) + 2.0 * REACH) - REACH;
        (1.0 - (along(cell) - crest).abs() / REACH).max(0.0)
    }
}
