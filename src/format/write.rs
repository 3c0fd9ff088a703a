//! The forms in which puzzles are written. `docs/formats.md` says how each reads back.

use super::rule_keys::RuleKeys;
use crate::board::{Cell, CellSet, Digit, Grid, Position, Puzzle, Rules, Size, Symbols};
use crate::named::Named;
use serde::Serialize;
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
            Self::Line => ["line", "sdm", "Line", "A character for each cell, with . for a blank"],
            Self::Grid => ["grid", "txt", "Grid", "Rows in a frame"],
            Self::Sdk => ["sdk", "sdk", "SadMan (.sdk)", "Nine plain rows, for SadMan and SudoCue"],
            Self::Csv => ["csv", "csv", "CSV", "Rows of comma-separated cells, for spreadsheets"],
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

    /// Whether a puzzle in this form reads back with these rules.
    pub fn holds(self, rules: &Rules) -> bool {
        self == Self::Json || (rules.is_plain() && self.holds_size(rules.size()))
    }

    /// The forms of other programs are for 9×9 only.
    pub fn holds_size(self, size: Size) -> bool {
        size == Size::CLASSIC || matches!(self, Self::Line | Self::Grid | Self::Csv | Self::Json)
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

    /// Appends `grid`, ending with a line end. Rules that the form does not [hold](Self::holds) are left out.
    pub fn write_grid(self, rules: &Rules, grid: &Grid, out: &mut Vec<u8>) {
        match self {
            Self::Line => out.extend(grid.spelt(rules.symbols()).bytes().chain([b'\n'])),
            _ => self.write_position(&Position::new(Puzzle::new(rules, *grid)), out),
        }
    }

    /// The same for a position.
    pub fn write_position(self, position: &Position, out: &mut Vec<u8>) {
        self.write_unsure(position, CellSet::EMPTY, out);
    }

    /// The same for a position in which some cells may have been misread. Only JSON can say which.
    pub fn write_unsure(self, position: &Position, unsure: CellSet, out: &mut Vec<u8>) {
        let (rules, digits) = (&position.rules, &position.digits());
        let text = match self {
            Self::Line => return self.write_grid(rules, digits, out),
            Self::Json => return write_json_line(&Object::of(position, unsure), out),
            Self::Grid => framed(rules, digits),
            Self::Sdk => sdk(position),
            Self::Csv => comma_rows(rules.size(), |cell| {
                digits.get(cell).map_or_else(String::new, |digit| rules.spell(digit))
            }),
            Self::Hodoku => hodoku(position),
            Self::Marks => pencil_marks(position),
        };
        out.extend_from_slice(text.as_bytes());
        // A blank line keeps a row lost from one grid from shifting all that follow.
        let ending = if matches!(self, Self::Sdk | Self::Csv | Self::Marks) { "\n\n" } else { "\n" };
        out.extend_from_slice(ending.as_bytes());
    }
}

/// The board as a line, or as JSON if a line cannot hold its rules. A `solution` is one that shows.
pub fn text_to_copy(position: &Position, solution: Option<&Grid>) -> String {
    let rules = &position.rules;
    if Format::Line.holds(rules) {
        return solution.unwrap_or(&position.digits()).spelt(rules.symbols());
    }
    let object = Object { solution: solution.map(Grid::to_string), ..Object::of(position, CellSet::EMPTY) };
    serde_json::to_string(&object).expect("strings and numbers serialize")
}

/// Appends one line of JSON Lines.
pub fn write_json_line(object: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, object).expect("strings and numbers serialize");
    out.push(b'\n');
}

/// A jigsaw gets only the outer frame.
fn framed(rules: &Rules, grid: &Grid) -> String {
    let side = rules.size().side();
    let boxes = rules.size().box_shape().filter(|_| rules.layout().regions.is_none());
    let (rows, columns) = boxes.unwrap_or((side, side));
    let width = if rules.symbols() == Symbols::Numbers { 2 } else { 1 };
    let rule = format!("+{}", "-".repeat(columns * (width + 1) + 1)).repeat(side / columns) + "+";
    let mut text = rule.clone();
    for cell in rules.size().cells() {
        if cell.column() == 0 {
            text.push_str("\n|");
        }
        text += &format!(" {:>width$}", grid.get(cell).map_or(".".to_owned(), |digit| rules.spell(digit)));
        if (cell.column() + 1).is_multiple_of(columns) {
            text.push_str(" |");
        }
        if cell.column() + 1 == side && (cell.row() + 1).is_multiple_of(rows) {
            text.extend(["\n", &rule]);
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
    grid.to_string().as_bytes().chunks(9).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}

fn comma_rows(size: Size, field: impl Fn(Cell) -> String) -> String {
    let fields: Vec<String> = size.cells().map(field).collect();
    fields.chunks(size.side()).map(|row| row.join(",")).collect::<Vec<_>>().join("\n")
}

fn sdk(position: &Position) -> String {
    let clues = plain_rows(&position.clues);
    if !position.has_work() {
        return clues;
    }
    let mut text = format!("[Puzzle]\n{clues}\n[State]\n{}", plain_rows(&position.digits()));
    if position.has_marks() {
        text.extend([
            "\n[PencilMarks]\n",
            &comma_rows(position.size(), |cell| position.marks[cell.index()].as_word()),
        ]);
    }
    text
}

#[derive(Serialize)]
struct Object {
    puzzle: String,
    #[serde(flatten)]
    rules: RuleKeys,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unsure: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

impl Object {
    fn of(position: &Position, unsure: CellSet) -> Self {
        let marks = || position.size().cells().map(|cell| position.marks[cell.index()].as_word()).collect();
        Self {
            puzzle: position.clues.to_string(),
            rules: RuleKeys::of(&position.rules),
            entries: (!position.entries.is_empty()).then(|| position.entries.to_string()),
            marks: position.has_marks().then(marks),
            unsure: unsure.iter().map(|cell| cell.to_string()).collect(),
            solution: None,
        }
    }
}

fn hodoku(position: &Position) -> String {
    let digits = position.digits();
    let mut cells = String::new();
    for (cell, character) in Size::CLASSIC.cells().zip(digits.to_string().chars()) {
        cells.extend(position.entries.get(cell).map(|_| '+'));
        cells.push(character);
    }
    let (possible, kept) = (position.rules.candidates(&digits), position.stated_candidates());
    let deleted_in = |cell: Cell| {
        let deleted = possible[cell.index()] - kept[cell.index()];
        deleted.iter().map(move |digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1))
    };
    format!(":0000:x:{cells}:{}::", Size::CLASSIC.cells().flat_map(deleted_in).collect::<Vec<_>>().join(" "))
}
