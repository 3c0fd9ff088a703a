//! Undoes what keyboards, word processors and forums do to a line.

use std::borrow::Cow;

const TAGS: [&str; 21] = [
    "code", "quote", "pre", "tt", "b", "i", "u", "em", "strong", "color", "size", "font", "center",
    "spoiler", "hidden", "hide", "noparse", "span", "br", "p", "div",
];
/// Longer than any tag with its attributes. It keeps the search for a tag's end short.
const LONGEST_TAG: usize = 200;

/// The line with digits, blanks and frames in ASCII, and without markup.
pub fn tidy(line: &str) -> Cow<'_, str> {
    let is_plain =
        |byte: u8| byte.is_ascii() & !matches!(byte, b'[' | b'<' | b'>' | b'`' | b'*' | b'\\' | b'&');
    if line.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return Cow::Borrowed(line);
    }
    // On its own this ends a sentence; among others it is a blank.
    let line = line.strip_suffix('。').filter(|rest| rest.len() > 81 && !rest.contains('。')).unwrap_or(line);
    let ascii: String = line.replace('…', "...").chars().filter_map(in_ascii).collect();
    let mut text = without_markup(&ascii);
    for (escape, plain) in [("&nbsp;", " "), ("\\r", ""), ("\\n", " "), ("\\", "")] {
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

fn without_markup(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(start) = rest.find(['[', '<', '*']) {
        let (before, mark) = rest.split_at(start);
        text += before;
        let stands_alone = !text.ends_with(|c: char| c == '*' || c.is_ascii_digit());
        rest = match mark.as_bytes() {
            [b'*', b'*', digit @ b'1'..=b'9', b'*', b'*', after @ ..]
                if stands_alone && after.first().is_none_or(|byte| b" |\t".contains(byte)) =>
            {
                text.push(char::from(*digit));
                &mark[5..]
            }
            _ => after_tag(mark).unwrap_or_else(|| {
                text += &mark[..1];
                &mark[1..]
            }),
        };
    }
    text + rest
}

fn after_tag(text: &str) -> Option<&str> {
    let (inside, close) =
        text.strip_prefix('[').map(|rest| (rest, b']')).or(text.strip_prefix('<').zip(Some(b'>')))?;
    let end = inside.bytes().take(LONGEST_TAG).position(|byte| byte == close)?;
    let name = inside[..end].trim_matches('/').split([' ', '=', ':']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then(|| &inside[end + 1..])
}
