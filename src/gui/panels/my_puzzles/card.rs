//! One record, as a card with a thumbnail.

use crate::board::{Cell, Kind};
use crate::english::{ago, capitalized, clock, counted};
use crate::game::Source;
use crate::gui::look::icons::{Icon, icon_button};
use crate::gui::look::theme::{CORNER, Palette, strong};
use crate::gui::protocol::Command;
use crate::named::Named;
use crate::outline;
use crate::storage::Summary;
use egui::text::{LayoutJob, TextWrapping};
use egui::{FontId, Painter, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2};

pub const LEAST_SIZE: Vec2 = vec2(300.0, 79.0);
const PADDING: f32 = 8.0;
const CROSS: f32 = 22.0;

/// Where it came from, how far it got, and what it took.
pub fn lines(summary: &Summary) -> [String; 3] {
    let source = match &summary.source {
        Source::Typed => "Typed".to_owned(),
        Source::Generated => "Made by Ninefold".to_owned(),
        Source::Read(name) => name.clone(),
    };
    let progress = match summary.puzzle.clues.over(&summary.entries).blanks().len() as u64 {
        _ if summary.is_finished => "Finished".to_owned(),
        _ if summary.has_doubts => "Cells to check".to_owned(),
        _ if !summary.is_begun => "Not begun".to_owned(),
        0 => "Full, with a mistake".to_owned(),
        blanks => format!("{} to go", counted(blanks, "cell", "cells")),
    };
    let grade = summary.grade.map(|grade| capitalized(grade.id()));
    let kind = Some(summary.puzzle.rules.kind()).filter(|&kind| kind != Kind::default()).map(Kind::name);
    let time = (summary.time.as_secs() > 0).then(|| clock(summary.time));
    let hints = (summary.hints > 0).then(|| counted(summary.hints.into(), "hint", "hints"));
    let when = ago(summary.seen.elapsed().unwrap_or_default());
    let dotted = |parts: &[Option<String>]| Vec::from_iter(parts.iter().flatten().cloned()).join(" · ");
    [source, dotted(&[kind, grade, Some(progress)]), dotted(&[time, hints, Some(when)])]
}

pub fn show(ui: &mut Ui, rect: Rect, summary: &Summary, is_chosen: bool) -> Option<Command> {
    let (palette, lines) = (Palette::of(ui), lines(summary));
    let response = ui.interact(rect, ui.scope_id().with(summary.id), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, lines.join(", ")));
    let outline = if is_chosen {
        palette.accent
    } else if response.hovered() {
        palette.faint_ink
    } else {
        palette.rule
    };
    ui.painter().rect(rect, CORNER, palette.card, (1.0, outline), StrokeKind::Inside);

    let inside = rect.shrink(PADDING);
    let thumbnail = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
    paint_thumbnail(ui.painter(), thumbnail, summary, palette);
    let left = thumbnail.right() + 10.0;
    let progress = if summary.is_finished { palette.good } else { palette.ink };
    let looks = [
        (strong(14.0), palette.ink),
        (FontId::proportional(13.0), progress),
        (FontId::proportional(12.0), palette.faint_ink),
    ];
    for (index, (text, (font, colour))) in lines.into_iter().zip(looks).enumerate() {
        let mut job = LayoutJob::simple_singleline(text, font, colour);
        job.wrap = TextWrapping::truncate_at_width(inside.right() - left - CROSS);
        ui.painter().galley(
            pos2(left, inside.top() + 2.0 + 21.0 * index as f32),
            ui.painter().layout_job(job),
            colour,
        );
    }

    let corner = Rect::from_min_size(rect.right_top() + vec2(-CROSS - 4.0, 4.0), Vec2::splat(CROSS));
    let mut corner = ui.new_child(UiBuilder::new().id_salt(summary.id).max_rect(corner));
    let is_removed = icon_button(&mut corner, Icon::Cross, "Remove", Vec2::splat(CROSS)).clicked();
    is_removed
        .then_some(Command::Remove(summary.id))
        .or(response.clicked().then_some(Command::Resume(summary.id)))
}

/// Digits would be too small to read, so each is a dot in its colour.
fn paint_thumbnail(painter: &Painter, rect: Rect, summary: &Summary, palette: &Palette) {
    let rules = &summary.puzzle.rules;
    let (side, stroke) = (rect.width() / rules.size().side() as f32, (1.0, palette.rule));
    painter.rect_stroke(rect, 0, stroke, StrokeKind::Middle);
    let mut lines = Vec::from_iter(outline::diagonals(rules).into_iter().map(Vec::from));
    match rules.cages() {
        [] => lines.extend(outline::walls(rules).into_iter().map(Vec::from)),
        cages => lines.extend(cages.iter().flat_map(|cage| outline::around(cage.cells, 0.0))),
    }
    for line in lines {
        painter.line(line.into_iter().map(|point| rect.min + side * Vec2::from(point)).collect(), stroke);
    }
    let centre = |cell: Cell| rect.min + side * vec2(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
    for (digits, colour) in [(summary.puzzle.clues, palette.ink), (summary.entries, palette.entry)] {
        for cell in digits.filled().iter() {
            painter.circle_filled(centre(cell), side * 0.3, colour);
        }
    }
}
