//! The numbers, letters and signs that stand among a grid's cells without being any.

use super::shape::{self, Kind, Line};
use crate::board::Size;
use crate::format::symbols::{SIDE, count, is_cell, square_of_word};

pub fn strip(lines: &mut [Line], size: Size) {
    strip_counters(lines, size);
    if size == Size::CLASSIC {
        redraw_bars(lines);
    }
}

/// A number or a letter standing apart at the start, and the rest.
fn split(line: &str, size: Size) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let length = line.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (label, rest) = line.split_at(length);
    square_of_word(label, size.max(if length == 1 { Size::LARGEST } else { size }))?;
    let after_sign = rest.strip_prefix([':', ')']).or(rest.strip_prefix(". ")).or(rest.strip_prefix(" ="));
    after_sign.or(rest.starts_with([' ', '\t', '|', ',']).then_some(rest)).map(|rest| (label, rest))
}

/// Takes off the label of each row if those count up or down and enough cells remain.
fn strip_counters(lines: &mut [Line], size: Size) {
    let cells = |text: &str| if size > Size::CLASSIC { shape::width(text) } else { count(text, is_cell) };
    let labelled = |line: &Line| {
        let (label, rest) = split(&line.text, size)?;
        (cells(rest) >= size.side() || rest.matches('|').count() > 2)
            .then(|| (label.to_owned(), rest.to_owned()))
    };
    let number = |(label, _): (String, String)| square_of_word(&label, Size::LARGEST)?.number();
    let labels: Vec<u8> = shape::content(lines).filter_map(labelled).filter_map(number).collect();
    let steps = labels.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    // Two bands show a pattern, and a step in four may be lost to a slip or to the next grid.
    if labels.len() < size.side().min(6) || steps * 4 < (labels.len() - 1) * 3 {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.kind == Kind::Cells) {
        if let Some((label, rest)) = labelled(line) {
            let inner = rest.trim_end().strip_suffix(&label).filter(|inner| inner.ends_with([' ', '|']));
            let is_repeated = |inner: &&str| cells(inner) == size.side();
            line.text = inner.filter(is_repeated).unwrap_or(&rest).to_owned();
        }
    }
}

/// A sign that every row has as often, besides nine cells, is a bullet or a frame and not a blank.
fn redraw_bars(lines: &mut [Line]) {
    let Some(first) = shape::content(lines).next() else { return };
    let is_bar = |&sign: &char| {
        let times = first.text.matches(sign).count();
        let has_bars = |line: &Line| {
            line.text.matches(sign).count() == times
                && count(&line.text, |other| other != sign && is_cell(other)) == SIDE
        };
        // A bullet, the bars between boxes, or a whole frame.
        matches!(times, 1 | 2 | 4) && shape::content(lines).all(has_bars)
    };
    if let Some(sign) = ['-', '*', '+'].into_iter().find(is_bar).filter(|_| shape::content(lines).count() > 6)
    {
        let rows = lines.iter_mut().filter(|line| line.kind == Kind::Cells);
        rows.for_each(|line| line.text = line.text.replace(sign, "|"));
    }
}
