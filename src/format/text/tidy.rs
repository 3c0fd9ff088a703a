//! Undoes what keyboards, word processors and forums do to a line.

use crate::format::symbols::{count, is_cell};
use std::borrow::Cow;

/// The tags of forums and of HTML that may stand on a line of cells.
const TAG: &str = r"(?i)[\[<]/?(code|quote|pre|tt|[biu]|em|strong|color|size|font|center|spoiler|hidden|hide|noparse|span|br|p|div)([ =:][^\[\]<>]*)?/?[\]>]";

/// The line with digits, blanks and frames in ASCII, and without markup.
pub fn tidy(line: &str) -> Cow<'_, str> {
    let is_plain =
        |byte: u8| byte.is_ascii() & !matches!(byte, b'[' | b'<' | b'>' | b'`' | b'*' | b'\\' | b'&');
    if line.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return Cow::Borrowed(line);
    }
    // On its own this ends a sentence; among others it is a blank.
    let line = line.strip_suffix('。').filter(|rest| rest.len() > 81 && !rest.contains('。')).unwrap_or(line);
    let ascii =
        html_escape::decode_html_entities(line).replace('…', "...").chars().filter_map(in_ascii).collect();
    let mut text = without_bold(without_tags(ascii));
    for (escape, plain) in [("\\r", ""), ("\\n", " "), ("\\", "")] {
        if text.contains(escape) {
            text = text.replace(escape, plain);
        }
    }
    let unquoted = text.trim_start_matches([' ', '>']);
    match text[..text.len() - unquoted.len()].rfind('>') {
        Some(last) => Cow::Owned(text[last + 1..].to_owned()),
        None => Cow::Owned(text),
    }
}

fn in_ascii(character: char) -> Option<char> {
    let shifted = |first: char, to: char| char::from_u32(character as u32 - first as u32 + to as u32);
    Some(match character {
        '`' => return None,
        '\0'..='\x7F' => character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => {
            return None;
        }
        // With these a digit is an emoji key.
        '\u{FE0F}' | '\u{20E3}' => return None,
        '！'..='～' => return shifted('！', '!'),
        '٠'..='٩' => return shifted('٠', '0'),
        '۰'..='۹' => return shifted('۰', '0'),
        '①'..='⑨' => return shifted('①', '1'),
        '·' | '•' | '∙' | '⋅' | '․' | '‧' | '・' | '･' | '。' | '□' | '■' | '▢' | '▪' | '▫' | '◻' | '◼'
        | '☐' | '⬜' | '⬛' | '○' | '◯' | '◦' | '〇' => '.',
        '×' => 'x',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐'..='―' | '−' | 'ー' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '¯' | '‾' => {
            '-'
        }
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => '+',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

fn without_tags(text: String) -> String {
    // Most brackets are those of a list, and this look is far quicker than the search.
    let opens_tag =
        |pair: &[u8]| b"[<".contains(&pair[0]) && (pair[1] == b'/' || pair[1].is_ascii_alphabetic());
    if text.as_bytes().windows(2).any(opens_tag) { regex!(TAG).replace_all(&text, "").into() } else { text }
}

/// Stars are also blanks, so they count as Markdown's bold only where cells would be left over.
fn without_bold(text: String) -> String {
    let is_whole = |cells: usize| [10, 12, 16, 100, 144, 256].contains(&cells) && !text.contains(['.', '\t']);
    if !text.contains("**") || is_whole(count(&text, |c| c == '*' || c.is_ascii_alphanumeric())) {
        return text;
    }
    let plain = regex!(r"\*\*([^*]+)\*\*").replace_all(&text, "$1");
    // A table's row may have empty cells.
    let has_too_many = (count(&plain, is_cell) >= 9 && count(&text, is_cell) != 81)
        || text.matches(['|', '\t']).count() >= 8;
    if has_too_many && !plain.contains("**") { plain.into() } else { text }
}
