//! The fields of a table's row.

use crate::board::Size;
use crate::format::symbols::{SIDE, square_of_word};
use crate::format::transcript::Square;

pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

#[derive(Clone, PartialEq, Eq)]
pub enum Field {
    Empty,
    /// A digit, or a blank that was written out.
    Cell(Square),
    /// A character or two: a slip of the finger, or a label.
    Short(Box<str>),
    /// A title or a note, unless it stands among the cells.
    Long(Box<str>),
}

impl Field {
    pub fn of(text: &str, size: Size) -> Self {
        // Excel keeps a cell as text with ="5" or '5.
        let text = text.trim_matches([' ', '\t', '"', '\'', '=']);
        match square_of_word(text, size) {
            Some(square) => Self::Cell(square),
            None if text.is_empty() => Self::Empty,
            None if text.chars().count() <= 2 => Self::Short(text.into()),
            None => Self::Long(text.into()),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Short(text) | Self::Long(text) = self { Some(text) } else { None }
    }

    pub fn is_cell(&self) -> bool {
        matches!(self, Self::Cell(_))
    }

    pub fn is_written_blank(&self) -> bool {
        matches!(self, Self::Cell(square) if square.is_blank())
    }

    pub fn is_long(&self) -> bool {
        matches!(self, Self::Long(_))
    }

    /// Whether this is a letter or a name for a row.
    fn is_label(&self) -> bool {
        self.text().is_some_and(|text| regex!(r"(?i)^([a-j]|(row|line|r) *\d:?)$").is_match(text))
    }
}

/// The fields of a line. A delimiter between a pair of quotes parts nothing.
pub fn fields(line: &str, delimiter: char, size: Size) -> Vec<Field> {
    let (has_pairs, mut is_quoted) = (line.matches('"').count().is_multiple_of(2), false);
    let ends_field = |character: char| {
        is_quoted ^= has_pairs && character == '"';
        character == delimiter && !is_quoted
    };
    let mut fields: Vec<Field> = line.split(ends_field).map(|text| Field::of(text, size)).collect();
    // A line without a delimiter stands beside nothing, so it is no note.
    if let [Field::Long(text)] = &fields[..] {
        fields[0] = Field::Short(text.clone());
    }
    fields
}

/// Whether a bracket spans fields, as in a list in a program.
pub fn is_literal(line: &str, delimiter: char) -> bool {
    let spans =
        |field: &str| field.matches(['[', '{', '(']).count() != field.matches([']', '}', ')']).count();
    line.split(delimiter).any(spans)
}

/// Whether a table's row has a field such as `#DIV/0!` or `#N/A`, which would pass for a comment.
pub fn has_error(line: &str) -> bool {
    line.contains('#')
        && line.matches(DELIMITERS).count() >= SIDE - 1
        && regex!(r"(^|[\t;|,]) *#[A-Z][A-Z/0]+[!?]? *([\t;|,]|$)").is_match(line)
}

/// Whether a line with words in it is still a row: they are its label, notes beside it, or one bad cell.
pub fn is_row_of_table(line: &str) -> bool {
    let is_row = |delimiter: char| {
        let fields = fields(line, delimiter, Size::CLASSIC);
        let Some(first) = fields.iter().position(|field| *field != Field::Empty) else { return false };
        let has_label = fields[first].is_label();
        let cells = fields.iter().filter(|field| field.is_cell()).count();
        let words = |fields: &[Field]| fields.iter().filter(|field| field.text().is_some()).count();
        // `Level,3` is a title, and so is `No. 7` unless a whole row lies before it.
        let number = usize::from(fields.get(first + 1).is_some_and(Field::is_cell));
        let is_title = fields[first].is_long() && !has_label && first < SIDE && cells <= number;
        let is_wide = fields.len() >= SIDE || (delimiter == '\t' && has_label);
        let has_notes = (cells > 0 || first >= SIDE) && fields.windows(SIDE).any(|row| words(row) <= 1);
        let has_slip = words(&fields) <= 1 + usize::from(has_label && cells > 0);
        is_wide && !is_title && (has_notes || has_slip) && !is_literal(line, delimiter)
    };
    DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)).any(is_row)
}
