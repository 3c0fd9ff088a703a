//! Writes artwork as SVG. Its text stays text, in Inter where that is installed; the viewer finds other fonts.

use super::artwork::{Anchor, Artwork, Bar, Grey, Label, Line, Shape};
use super::fonts::Weight;

pub fn write(artwork: &Artwork) -> String {
    let Artwork { width, height, shapes, labels } = artwork;
    let paper = Bar { left: 0.0, top: 0.0, width: *width, height: *height, grey: Grey::MAX };
    let elements: String =
        [rect(&paper)].into_iter().chain(shapes.iter().map(shape)).chain(labels.iter().map(text)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n\
         {elements}</svg>\n"
    )
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Bar(bar) => rect(bar),
        Shape::Line(stroke) => line(stroke),
    }
}

fn line(&Line { ends: [[x1, y1], [x2, y2]], thickness, dash, grey }: &Line) -> String {
    let (stroke, dash) = (colour(grey), dash.unwrap_or_default());
    format!(
        "<line x1=\"{x1:.2}\" y1=\"{y1:.2}\" x2=\"{x2:.2}\" y2=\"{y2:.2}\" stroke=\"{stroke}\" \
         stroke-width=\"{thickness:.2}\" stroke-dasharray=\"{dash:.3}\"/>\n"
    )
}

fn rect(&Bar { left, top, width, height, grey }: &Bar) -> String {
    let fill = colour(grey);
    format!(
        "<rect x=\"{left:.2}\" y=\"{top:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" fill=\"{fill}\"/>\n"
    )
}

fn text(label @ Label { style, anchor, x, baseline, .. }: &Label) -> String {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let weight = match style.weight {
        Weight::Regular => 400,
        Weight::SemiBold => 600,
    };
    let (size, fill) = (style.size, colour(style.grey));
    let text = label.text_with_direction().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        "<text x=\"{x:.2}\" y=\"{baseline:.2}\" text-anchor=\"{anchor}\" font-size=\"{size:.2}\" \
         font-weight=\"{weight}\" fill=\"{fill}\">{text}</text>\n"
    )
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}
