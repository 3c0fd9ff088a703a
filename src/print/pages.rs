//! Where the boards stand on a page.

use super::artwork::{Anchor, Artwork, Style};
use super::figure::{Figure, one_line};
use super::layout::{Layout, Paper, PerPage};
use std::ops::Range;

/// 15 mm, which every office printer reaches.
const MARGIN: f32 = 42.5;
const GUTTER: f32 = 24.0;
/// Solutions are only read, so they can be small.
const SOLUTIONS_PER_PAGE: PerPage = PerPage::Six;
/// The room that a title takes at the top of each page.
const TITLE_HEIGHT: f32 = 34.0;

/// What one page holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Counted from 0.
    pub puzzles: Range<usize>,
    pub has_solutions: bool,
    number: usize,
    total: usize,
}

/// The pages of `count` puzzles, and then those of their solutions.
pub fn pages(count: usize, layout: &Layout) -> Vec<Page> {
    let sections =
        [(false, layout.per_page)].into_iter().chain(layout.solutions.then_some((true, SOLUTIONS_PER_PAGE)));
    let parts = sections.flat_map(|(has_solutions, per_page)| {
        let size = per_page.count();
        (0..count).step_by(size).map(move |first| (first..count.min(first + size), has_solutions))
    });
    let total = parts.clone().count();
    parts
        .zip(1..)
        .map(|((puzzles, has_solutions), number)| Page { puzzles, has_solutions, number, total })
        .collect()
}

/// Every page, each drawn when it is asked for. `figures` are each puzzle and its solution.
pub fn lay_out<'a>(figures: &'a [(Figure, Figure)], layout: &'a Layout) -> impl Iterator<Item = Artwork> {
    pages(figures.len(), layout).into_iter().map(|page| page.draw(&figures[page.puzzles.clone()], layout))
}

/// One board, 127 mm wide, on a page cut to fit it.
pub fn alone(figure: &Figure) -> Artwork {
    let (side, margin) = (360.0, 12.0);
    let mut artwork = Artwork::new(side + 2.0 * margin, side + figure.caption_height() + 2.0 * margin);
    figure.draw(&mut artwork, margin, margin, side);
    artwork
}

impl Page {
    /// `figures` are this page's own.
    pub(super) fn draw(&self, figures: &[(Figure, Figure)], layout: &Layout) -> Artwork {
        let mut page = match layout.paper {
            Paper::A4 => Artwork::new(595.276, 841.89),
            Paper::Letter => Artwork::new(612.0, 792.0),
        };
        let (title, style) = (one_line(&layout.title), Style::strong(18.0));
        let head = if title.is_empty() { 0.0 } else { TITLE_HEIGHT };
        let (middle, height) = (page.width / 2.0, page.height - head);
        page.label(
            style.fitted(&title, page.width - 2.0 * MARGIN),
            style,
            Anchor::Middle,
            middle,
            MARGIN + style.size,
        );

        let per_page = if self.has_solutions { SOLUTIONS_PER_PAGE } else { layout.per_page };
        let columns = if per_page.count() > 2 { 2 } else { 1 };
        let rows = per_page.count() / columns;
        let share = |length: f32, parts: usize| (length - 2.0 * MARGIN + GUTTER) / parts as f32 - GUTTER;
        let figures =
            figures.iter().map(|(puzzle, solution)| if self.has_solutions { solution } else { puzzle });
        let caption = figures.clone().map(Figure::caption_height).fold(0.0, f32::max);
        let side = share(page.width, columns).min(share(height, rows) - caption);
        for (index, figure) in figures.enumerate() {
            let left = start(page.width, side, columns, index % columns);
            let top = head + start(height, side + caption, rows, index / columns);
            figure.draw(&mut page, left, top, side);
        }
        if self.total > 1 {
            let (text, baseline) =
                (format!("Page {} of {}", self.number, self.total), page.height - MARGIN * 0.65);
            page.label(text, Style::quiet(8.0), Anchor::Middle, middle, baseline);
        }
        page
    }
}

/// Where item `index` of `count` starts, when the room they leave is shared out evenly.
fn start(page_length: f32, item_length: f32, count: usize, index: usize) -> f32 {
    let pitch = item_length + GUTTER;
    let spare = (page_length - 2.0 * MARGIN + GUTTER - pitch * count as f32) / (count + 1) as f32;
    MARGIN + spare + (pitch + spare) * index as f32
}
