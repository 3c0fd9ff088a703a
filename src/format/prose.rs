//! Text that may look like cells, and is not.

use super::symbols::{is_blank_letter, is_cell_word};

/// What follows a comment's mark.
pub fn comment_in(line: &str) -> Option<&str> {
    let comment = ["#", "//", "%", "/*"].iter().find_map(|mark| line.trim().strip_prefix(mark))?;
    Some(comment.trim_start_matches('#').trim())
}

/// Whether there is a word, as opposed to a lone letter, blanks such as `xxx`, or `None`.
pub fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|word| {
        word.len() > 1
            && !is_cell_word(word)
            && !word.starts_with(|first| is_blank_letter(first) && word.chars().all(|other| other == first))
    })
}

/// An assignment, a call or a statement.
pub fn is_code(line: &str) -> bool {
    line.contains(['(', '[', '{', '"', '\'', ';'])
        && line.contains(|c: char| c.is_ascii_alphabetic())
        && regex!(r#"=\s*[\w.:]*[(\[{"']|['"]\s*:|^\s*(\w+ )?[a-z_][\w.:]*\(|\w.*[);]\s*[;{]\s*$"#)
            .is_match(line)
}

/// A date, a time, a picture's size, Sudoku Explainer's `7.2/1.2/1.2`, or a number between two strokes.
pub fn is_caption(line: &str) -> bool {
    const STAMP: &str = concat!(
        r"^[(,]*((19|20)\d\d([./-]\d\d?){2}|(\d\d?[./-]){2}(19|20)\d\d|(\d\d[./-]){2}\d\d|(19|20)\d\d(0[1-9]|1[0-2])\d\d",
        r"|\d\d?(:\d\d){1,2}|\d{3}x\d{3,4}|\d{4}x\d{3}|(1?\d\.\d/){2,}1?\d\.\d)[),]*$",
    );
    let is_stamp = |word: &str| {
        // Nine characters without a 0 may be a row, such as `1.12.1987`.
        let could_be_row = word.len() == 9 && !word.contains('0');
        (4..=20).contains(&word.len()) && !could_be_row && regex!(STAMP).is_match(word)
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        // Three groups of three are a row.
        [before, number, after]
            if before == after && (before.len(), number.len()) != (3, 3) && number.parse::<u16>().is_ok() =>
        {
            regex!("^[-=_*~#+]{2,}$").is_match(before)
        }
        _ => words.into_iter().any(is_stamp),
    }
}
