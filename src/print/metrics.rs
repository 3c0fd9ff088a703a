//! Glyph numbers and widths of the two embedded fonts, which krilla needs and does not expose.
//!
//! This reads only those two files, and relies on their having a `cmap` subtable of format 12.

use super::drawing::Weight;
use super::fonts;
use std::collections::HashMap;
use std::sync::LazyLock;

/// The height of Inter's digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub id: u32,
    /// In ems.
    pub advance: f32,
}

/// The glyph for `character`, if the font has one.
pub fn glyph(weight: Weight, character: char) -> Option<Glyph> {
    static GLYPHS: LazyLock<[HashMap<u32, Glyph>; 2]> =
        LazyLock::new(|| [fonts::REGULAR, fonts::SEMIBOLD].map(read_glyphs));
    GLYPHS[weight as usize].get(&character.into()).copied()
}

/// In ems. What the font lacks is mostly East Asian, and so one em wide.
pub fn width(weight: Weight, text: &str) -> f32 {
    text.chars().map(|character| glyph(weight, character).map_or(1.0, |glyph| glyph.advance)).sum()
}

fn read_glyphs(font: &[u8]) -> HashMap<u32, Glyph> {
    let number = |at: usize, size| font[at..at + size].iter().fold(0, |n, &byte| n << 8 | usize::from(byte));
    let table = |tag: &str| {
        let mut records = (0..number(4, 2)).map(|index| 12 + 16 * index);
        let record = records.find(|&at| font[at..].starts_with(tag.as_bytes()));
        number(record.expect("every OpenType font has this table") + 8, 4)
    };
    let (cmap, widths) = (table("cmap"), table("hmtx"));
    let units_per_em = number(table("head") + 18, 2) as f32;
    let last_width = number(table("hhea") + 34, 2) - 1;
    let mut subtables = (0..number(cmap + 2, 2)).map(|index| cmap + number(cmap + 8 + 8 * index, 4));
    let subtable = subtables.find(|&at| number(at, 2) == 12).expect("Inter has a subtable of format 12");

    let mut glyphs = HashMap::new();
    for group in (0..number(subtable + 12, 4)).map(|index| subtable + 16 + 12 * index) {
        for (code, id) in (number(group, 4)..=number(group + 4, 4)).zip(number(group + 8, 4)..) {
            let advance = number(widths + 4 * id.min(last_width), 2) as f32 / units_per_em;
            glyphs.insert(code as u32, Glyph { id: id as u32, advance });
        }
    }
    glyphs
}
