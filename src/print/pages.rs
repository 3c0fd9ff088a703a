//! Where the boards stand on a page.

use super::drawing::{Anchor, Drawing, Style};
use super::figure::{CAPTION_HEIGHT, Figure};
use super::{Layout, Paper, PerPage};

/// 15 mm, which every office printer reaches.
const MARGIN: f32 = 42.5;
const GUTTER: f32 = 24.0;
/// Solutions are only read, so they can be small.
const SOLUTIONS_PER_PAGE: PerPage = PerPage::Six;

/// The pages of the puzzles and then of the solutions, each drawn when it is asked for.
pub fn lay_out<'a>(
    puzzles: &'a [Figure],
    solutions: &'a [Figure],
    layout: &Layout,
) -> impl Iterator<Item = Drawing> {
    let sections = [(puzzles, layout.per_page), (solutions, SOLUTIONS_PER_PAGE)];
    let pages = sections.into_iter().flat_map(|(figures, per_page)| {
        figures.chunks(per_page.count()).map(move |figures| (figures, per_page))
    });
    let total = pages.clone().count();
    pages.zip(1..).map(move |((figures, per_page), number)| {
        let mut page = page(figures, per_page, layout.paper);
        if total > 1 {
            let (x, baseline) = (page.width / 2.0, page.height - MARGIN * 0.65);
            page.label(format!("Page {number} of {total}"), Style::quiet(8.0), Anchor::Middle, x, baseline);
        }
        page
    })
}

/// One board, 127 mm wide, on a page cut to fit it.
pub fn alone(figure: &Figure) -> Drawing {
    let (side, margin) = (360.0, 12.0);
    let mut drawing = Drawing::new(side + 2.0 * margin, side + CAPTION_HEIGHT + 2.0 * margin);
    figure.draw(&mut drawing, margin, margin, side);
    drawing
}

fn page(figures: &[Figure], per_page: PerPage, paper: Paper) -> Drawing {
    let mut page = match paper {
        Paper::A4 => Drawing::new(595.276, 841.89),
        Paper::Letter => Drawing::new(612.0, 792.0),
    };
    let columns = if per_page.count() > 2 { 2 } else { 1 };
    let rows = per_page.count() / columns;
    let share = |length: f32, parts: usize| (length - 2.0 * MARGIN + GUTTER) / parts as f32 - GUTTER;
    let side = share(page.width, columns).min(share(page.height, rows) - CAPTION_HEIGHT);
    for (index, figure) in figures.iter().enumerate() {
        let left = start(page.width, side, columns, index % columns);
        let top = start(page.height, side + CAPTION_HEIGHT, rows, index / columns);
        figure.draw(&mut page, left, top, side);
    }
    page
}

/// Where item `index` of `count` starts, when the room they leave is shared out evenly.
fn start(page_length: f32, item_length: f32, count: usize, index: usize) -> f32 {
    let pitch = item_length + GUTTER;
    let spare = (page_length - 2.0 * MARGIN + GUTTER - pitch * count as f32) / (count + 1) as f32;
    MARGIN + spare + (pitch + spare) * index as f32
}
