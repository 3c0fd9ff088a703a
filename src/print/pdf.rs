//! Writes artwork as the pages of a PDF, with the glyphs they use embedded.

use super::artwork::{Artwork, Bar, Grey, Label, Line, Shape};
use super::shaping;
use crate::cancel::{Cancel, Cancelled};
use crate::english::grouped;
use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;

/// A PDF is built in memory, and nobody prints more.
pub const MOST_PUZZLES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrintError {
    #[error("there is no puzzle to print")]
    Nothing,
    #[error("one PDF holds at most {} puzzles", grouped(MOST_PUZZLES as u64))]
    TooMany,
    #[error("cannot build the PDF: {0}")]
    Pdf(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub fn write(
    pages: impl Iterator<Item = Artwork>,
    title: &str,
    cancel: &Cancel,
) -> Result<Vec<u8>, PrintError> {
    let mut document = Document::new();
    let title = if title.is_empty() { "Sudoku" } else { title };
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Ninefold".to_owned()));
    for artwork in pages {
        cancel.check()?;
        let size = PageSettings::from_wh(artwork.width, artwork.height).expect("paper has a size");
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        for shapes in artwork.shapes.chunk_by(look_alike) {
            draw_shapes(&mut surface, shapes);
        }
        for label in &artwork.labels {
            draw_label(&mut surface, label);
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| PrintError::Pdf(error.to_string()))
}

/// Such shapes make one path.
fn look_alike(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Bar(a), Shape::Bar(b)) => a.grey == b.grey,
        (Shape::Line(a), Shape::Line(b)) => (a.grey, a.thickness, a.dash) == (b.grey, b.thickness, b.dash),
        _ => false,
    }
}

/// `shapes` look alike.
fn draw_shapes(surface: &mut Surface<'_>, shapes: &[Shape]) {
    let mut path = PathBuilder::new();
    for shape in shapes {
        match *shape {
            Shape::Bar(Bar { left, top, width, height, .. }) => {
                Rect::from_xywh(left, top, width, height).into_iter().for_each(|rect| path.push_rect(rect));
            }
            Shape::Line(Line { ends: [from, to], .. }) => {
                path.move_to(from[0], from[1]);
                path.line_to(to[0], to[1]);
            }
        }
    }
    match &shapes[0] {
        Shape::Bar(bar) => set_grey(surface, bar.grey),
        Shape::Line(line) => set_stroke(surface, line),
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn draw_label(surface: &mut Surface<'_>, label: &Label) {
    set_grey(surface, label.style.grey);
    let (mut left, size) = (label.left(), label.style.size);
    for run in shaping::runs(label.style.weight, &label.text) {
        let start = Point::from_xy(left, label.baseline);
        surface.draw_glyphs(start, &run.glyphs, run.face.for_pdf.clone(), &label.text, size, false);
        left += run.width() * size;
    }
}

fn set_grey(surface: &mut Surface<'_>, grey: Grey) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }));
}

fn set_stroke(surface: &mut Surface<'_>, line: &Line) {
    let dash = line.dash.map(|length| StrokeDash { array: vec![length; 2], offset: 0.0 });
    let paint = luma::Color::new(line.grey).into();
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke { paint, width: line.thickness, dash, ..Stroke::default() }));
}
