//! The forms in which puzzles are written. `docs/formats.md` says how each reads back.

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::named::Named;
use std::array::from_fn;

/// A form in which puzzles can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Csv,
    Json,
    Hodoku,
    Marks,
}

impl Named for Format {
    fn all() -> &'static [Self] {
        &Self::ALL
    }

    fn id(self) -> &'static str {
        self.names()[0]
    }

    fn summary(self) -> Option<&'static str> {
        Some(self.names()[3])
    }
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Line, Self::Grid, Self::Sdk, Self::Csv, Self::Json, Self::Hodoku, Self::Marks];

    /// The id, the extension, the label and the summary.
    const fn names(self) -> [&'static str; 4] {
        match self {
            Self::Line => ["line", "sdm", "Line", "81 characters, with . for a blank"],
            Self::Grid => ["grid", "txt", "Grid", "Nine rows in a frame"],
            Self::Sdk => ["sdk", "sdk", "SadMan (.sdk)", "Nine plain rows, for SadMan and SudoCue"],
            Self::Csv => ["csv", "csv", "CSV", "Nine rows of comma-separated cells, for spreadsheets"],
            Self::Json => ["json", "json", "JSON", "One object on a line"],
            // HoDoKu's Open lists no other name for text.
            Self::Hodoku => ["hodoku", "txt", "HoDoKu Library Line", "A line of a HoDoKu library"],
            Self::Marks => ["marks", "txt", "Pencil-Mark Grid", "Nine rows of pencil marks, for forums"],
        }
    }

    /// The usual file extension, without its dot.
    pub const fn extension(self) -> &'static str {
        self.names()[1]
    }

    /// The form's name in a menu.
    pub const fn label(self) -> &'static str {
        self.names()[2]
    }

    /// The form to write under a name with this extension, for someone who asked for `self`.
    pub fn for_extension(self, extension: &str) -> Self {
        let fits = |format: &Self| format.extension().eq_ignore_ascii_case(extension);
        let unlisted = if extension.eq_ignore_ascii_case("hodoku") { Self::Hodoku } else { self };
        [self].into_iter().chain(Self::ALL).find(fits).unwrap_or(unlisted)
    }

    /// Whether the digits and marks of `position` read back apart from the clues.
    pub fn keeps_work_of(self, position: &Position) -> bool {
        match self {
            Self::Sdk | Self::Json => true,
            // It holds candidates, and has no place for notes.
            Self::Hodoku => position.marks_are_complete || !position.has_marks(),
            _ => false,
        }
    }

    /// Appends `grid`, ending with a line end.
    pub fn write_grid(self, grid: &Grid, out: &mut Vec<u8>) {
        match self {
            Self::Line => {
                out.extend_from_slice(&grid.line());
                out.push(b'\n');
            }
            _ => self.write_position(&Position::classic(*grid), out),
        }
    }

    /// Appends `position`.
    pub fn write_position(self, position: &Position, out: &mut Vec<u8>) {
        self.write_unsure(position, CellSet::EMPTY, out);
    }

    /// The same for a position in which some cells may have been misread. Only JSON can say which.
    pub fn write_unsure(self, position: &Position, unsure: CellSet, out: &mut Vec<u8>) {
        let text = match self {
            Self::Line => return self.write_grid(&position.digits(), out),
            Self::Grid => framed(&position.digits()),
            Self::Sdk => sdk(position),
            Self::Csv => csv(&position.digits()),
            Self::Json => json(position, unsure),
            Self::Hodoku => hodoku(position),
            Self::Marks => pencil_marks(position),
        };
        out.extend_from_slice(text.as_bytes());
        // A blank line keeps a row lost from one grid from shifting all that follow.
        let ending = if matches!(self, Self::Sdk | Self::Csv | Self::Marks) { "\n\n" } else { "\n" };
        out.extend_from_slice(ending.as_bytes());
    }
}

fn framed(grid: &Grid) -> String {
    const RULE: &str = "+-------+-------+-------+";
    let mut text = String::from(RULE);
    for (cell, character) in Cell::all().zip(grid.line()) {
        if cell.column() == 0 {
            text.push_str("\n|");
        }
        text.extend([' ', char::from(character)]);
        if cell.column() % 3 == 2 {
            text.push_str(" |");
        }
        if cell.place() % 27 == 26 {
            text.extend(["\n", RULE]);
        }
    }
    text
}

/// In the frame that HoDoKu uses, with each column as wide as its fullest cell.
fn pencil_marks(position: &Position) -> String {
    let (digits, candidates) = (position.digits(), position.stated_candidates());
    let word = |row: usize, column: usize| {
        let cell = Cell::new(row, column);
        match (digits.get(cell), candidates[cell.index()]) {
            (Some(digit), _) => digit.to_string(),
            (None, several) if several.has_several() => several.as_word(),
            // On its own, a digit is a clue.
            (None, lone) => format!("{}?", lone.first().map_or(0, Digit::get)),
        }
    };
    let widths: [usize; 9] = from_fn(|column| (0..9).map(|row| word(row, column).len()).max().unwrap_or(1));
    let stacks = |part: &dyn Fn(usize) -> String| {
        [0, 3, 6].map(|first| (first..first + 3).map(part).collect::<Vec<_>>())
    };
    let rule = |end: &str, between: &str| {
        let boxes = stacks(&|column| "-".repeat(widths[column] + 2)).map(|dashes| dashes.concat());
        format!("{end}{}{end}", boxes.join(between))
    };
    let mut lines = vec![rule(".", ".")];
    for row in 0..9 {
        let boxes = stacks(&|column| format!(" {:1$} ", word(row, column), widths[column]));
        lines.push(format!("|{}|", boxes.map(|cells| cells.concat()).join("|")));
        lines.extend((row % 3 == 2).then(|| if row < 8 { rule(":", "+") } else { rule("'", "'") }));
    }
    lines.join("\n")
}

fn plain_rows(grid: &Grid) -> String {
    grid.line().chunks(9).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}

fn comma_rows(digits_in: impl Fn(Cell) -> DigitSet) -> String {
    let row =
        |row| (0..9).map(|column| digits_in(Cell::new(row, column)).as_word()).collect::<Vec<_>>().join(",");
    (0..9).map(row).collect::<Vec<_>>().join("\n")
}

fn csv(grid: &Grid) -> String {
    comma_rows(|cell| grid.get(cell).into_iter().collect())
}

fn sdk(position: &Position) -> String {
    let clues = plain_rows(&position.clues);
    if !position.has_work() {
        return clues;
    }
    let mut text = format!("[Puzzle]\n{clues}\n[State]\n{}", plain_rows(&position.digits()));
    if position.has_marks() {
        text.extend(["\n[PencilMarks]\n", &comma_rows(|cell| position.marks[cell.index()])]);
    }
    text
}

fn json(position: &Position, unsure: CellSet) -> String {
    #[derive(serde::Serialize)]
    struct Object {
        puzzle: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        entries: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        marks: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        unsure: Vec<String>,
    }
    let object = Object {
        puzzle: position.clues.to_string(),
        entries: (position.entries != Grid::EMPTY).then(|| position.entries.to_string()),
        marks: position
            .has_marks()
            .then(|| Cell::all().map(|cell| position.marks[cell.index()].as_word()).collect()),
        unsure: unsure.iter().map(|cell| cell.to_string()).collect(),
    };
    // Strings cannot fail to serialize.
    serde_json::to_string(&object).unwrap_or_default()
}

fn hodoku(position: &Position) -> String {
    let digits = position.digits();
    let mut cells = String::new();
    for (cell, character) in Cell::all().zip(digits.line()) {
        cells.extend(position.entries.get(cell).map(|_| '+'));
        cells.push(char::from(character));
    }
    let (possible, kept) = (digits.candidates(), position.stated_candidates());
    let deleted_in = |cell: Cell| {
        let deleted = possible[cell.index()] - kept[cell.index()];
        deleted.iter().map(move |digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1))
    };
    format!(":0000:x:{cells}:{}::", Cell::all().flat_map(deleted_in).collect::<Vec<_>>().join(" "))
}
