//! A puzzle as a file gave it.

use super::error::{Cause, ReadError};
use super::limits;
use crate::board::{
    Candidates, CellSet, ClassicGrid, Digit, DigitSet, Grid, Kind, Layout, LayoutError, Position, Puzzle,
    Rules, Size, Symbols,
};

/// An **item** of a list: a puzzle, or the damage that stands in its place.
pub type Item = Result<Transcript, ReadError>;
/// An item whose place in the input is not known yet.
pub(super) type Reading = Result<Transcript, Cause>;

/// The rules and the clues, and whatever the file kept apart from them. It is small, since a list holds millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    printed: Printed,
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Printed {
    Classic(ClassicGrid),
    /// The layout may be a draft while it is read. Its rules would take ten times the room.
    Other(Box<(Layout, Grid)>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    title: Option<Box<str>>,
    work: Option<Box<Work>>,
    unsure: Option<CellSet>,
    is_candidate_grid: bool,
    is_map: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Work {
    entries: Grid,
    marks: Candidates,
    marks_are_complete: bool,
}

/// What a file says about one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Square {
    #[default]
    Blank,
    Clue(Digit),
    Entry(Digit),
    /// What a player has noted.
    Notes(DigitSet),
    /// All that the cell can hold.
    Candidates(DigitSet),
    /// A blank, a digit or a region's label. Like the next two, it means something only on a whole board.
    Zero,
    /// From 10.
    Number(u8),
    Letter(u8),
}

impl Square {
    /// A clue, or a blank for 0.
    pub fn of_value(value: u8) -> Self {
        Digit::new(value).map_or(Self::Blank, Self::Clue)
    }

    /// What is written, with 10 for `A`.
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Zero => Some(0),
            Self::Clue(digit) => Some(digit.get()),
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(letter.to_ascii_uppercase() - b'A' + 10),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Zero)
    }

    /// A cell of a pencil-mark grid, in which a lone digit is taken for a clue.
    pub fn of_candidates(digits: DigitSet) -> Self {
        digits.single().map_or(Self::Candidates(digits), Self::Clue)
    }
}

impl Printed {
    fn new(layout: Layout, clues: Grid) -> Self {
        match clues.as_classic().filter(|_| layout == Layout::default()) {
            Some(clues) => Self::Classic(clues),
            None => Self::Other(Box::new((layout, clues))),
        }
    }
}

impl Transcript {
    /// The clues must be of the layout's size.
    pub fn new(layout: Layout, clues: Grid) -> Result<Self, LayoutError> {
        Ok(Self { printed: Printed::new(layout.checked()?, clues), extras: None })
    }

    /// A size without boxes is left waiting for its regions.
    pub(super) fn empty(size: Size, symbols: Symbols) -> Self {
        let layout = Layout { symbols, ..Kind { size, ..Kind::default() }.into() };
        Self { printed: Printed::new(layout, Grid::empty(size)), extras: None }
    }

    /// Regions that are to join the clues beside them.
    pub(super) fn map(size: Size, regions: Vec<CellSet>) -> Self {
        let layout = Layout { regions: Some(regions), ..Layout::plain(size) };
        let extras = Extras { is_map: true, ..Extras::default() };
        Self { printed: Printed::new(layout, Grid::empty(size)), extras: Some(Box::new(extras)) }
    }

    pub(super) fn is_map(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.is_map)
    }

    pub(super) fn with_map(self, map: &Self) -> Reading {
        if map.size() != self.size() {
            return Err(Cause::MapSize(map.size(), self.size()));
        }
        Ok(self.with_rules(|layout| layout.regions.clone_from(&map.layout().regions))?)
    }

    /// What the rules still lack, or what is wrong with them.
    pub(super) fn fault(&self) -> Option<Cause> {
        let Printed::Other(other) = &self.printed else { return None };
        let layout = &other.0;
        match (layout.regions.as_deref(), layout.cages.as_deref()) {
            (_, Some([])) => Some(Cause::Lacks("killer", "cages")),
            (Some([]), _) if layout.size.box_shape().is_none() => {
                Some(LayoutError::NoBoxes(layout.size).into())
            }
            (Some([]), _) => Some(Cause::Lacks("jigsaw", "regions")),
            _ => layout.check_regions().err().map(Cause::from),
        }
    }

    /// Takes the squares of a classic board in reading order.
    pub(super) fn of_squares(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::from(ClassicGrid::EMPTY).with_squares(squares)
    }

    /// Fills the board in reading order. The marks are complete if every blank lists its candidates.
    pub(super) fn with_squares(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        let (mut clues, mut work) = (Grid::empty(self.size()), Vec::new());
        for (cell, square) in self.size().cells().zip(squares) {
            match square {
                Square::Clue(digit) => clues.set(cell, Some(digit)),
                Square::Blank | Square::Zero | Square::Notes(DigitSet::EMPTY) => {}
                _ => work.push((cell, square)),
            }
        }
        self.printed = Printed::new(self.layout().clone(), clues);
        if work.is_empty() {
            return self;
        }
        self.amend(|position| {
            let mut listed = CellSet::EMPTY;
            for (cell, square) in work {
                match square {
                    Square::Entry(digit) => position.entries.set(cell, Some(digit)),
                    Square::Notes(digits) | Square::Candidates(digits) => {
                        position.marks[cell.index()] = digits
                    }
                    _ => {}
                }
                if let Square::Candidates(_) = square {
                    listed.insert(cell);
                }
            }
            position.marks_are_complete = position.has_marks() && listed == position.digits().blanks();
        });
        self
    }

    /// The same under other rules of the same size, which may still be a draft.
    pub fn with_rules(mut self, change: impl FnOnce(&mut Layout)) -> Result<Self, LayoutError> {
        let mut layout = self.layout().clone();
        change(&mut layout);
        layout.check_draft()?;
        // Regions that are just the boxes are none.
        let regions =
            Layout { cages: None, ..layout.clone() }.checked().map_or(layout.regions, |whole| whole.regions);
        self.printed = Printed::new(Layout { regions, ..layout }, self.clues());
        Ok(self)
    }

    /// The clues, if the rules are the classic ones.
    #[inline]
    pub fn as_classic(&self) -> Option<&ClassicGrid> {
        if let Printed::Classic(clues) = &self.printed { Some(clues) } else { None }
    }

    pub fn clues(&self) -> Grid {
        match &self.printed {
            Printed::Classic(clues) => (*clues).into(),
            Printed::Other(other) => other.1,
        }
    }

    pub fn layout(&self) -> &Layout {
        match &self.printed {
            Printed::Classic(_) => Rules::classic().layout(),
            Printed::Other(other) => &other.0,
        }
    }

    pub fn size(&self) -> Size {
        self.layout().size
    }

    /// Works them out anew, which takes some microseconds unless they are classic.
    pub fn rules(&self) -> Rules {
        Rules::draft(self.layout().clone()).expect("the layout has passed as a draft")
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { rules: self.rules(), clues: self.clues() }
    }

    /// The puzzle, with the entries and pencil marks that the file kept apart from it.
    pub fn position(&self) -> Position {
        let bare = Position::new(self.puzzle());
        match self.work() {
            Some(&Work { entries, marks, marks_are_complete }) => {
                Position { entries, marks, marks_are_complete, ..bare }
            }
            None => bare,
        }
    }

    fn work(&self) -> Option<&Work> {
        self.extras.as_ref()?.work.as_deref()
    }

    pub fn has_work(&self) -> bool {
        self.work().is_some()
    }

    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    /// The cells that may have been misread, and that a person should check.
    pub fn unsure(&self) -> CellSet {
        self.extras.as_ref().and_then(|extras| extras.unsure).unwrap_or(CellSet::EMPTY)
    }

    pub fn with_unsure(mut self, cells: CellSet) -> Self {
        if !cells.is_empty() {
            self.extras.get_or_insert_default().unsure = Some(cells);
        }
        self
    }

    pub fn titled(mut self, title: Option<&str>) -> Self {
        self.set_title(title.unwrap_or_default());
        self
    }

    /// A blank title changes nothing.
    pub(super) fn set_title(&mut self, title: &str) {
        let title = title.trim();
        if !title.is_empty() {
            let characters = title.chars().filter(|character| !character.is_control());
            self.extras.get_or_insert_default().title = Some(characters.take(limits::TITLE).collect());
        }
    }

    /// The candidates that are part of the puzzle: those of a candidate grid that came without other clues.
    pub fn given_candidates(&self) -> Option<&Candidates> {
        let extras = self.extras.as_ref().filter(|extras| extras.is_candidate_grid)?;
        extras.work.as_ref().map(|work| &work.marks)
    }

    /// The puzzle without the player's work.
    pub fn start(&self) -> Position {
        if self.given_candidates().is_some() { self.position() } else { Position::new(self.puzzle()) }
    }

    /// For a form that does not tell clues from candidates. With the player's digits it is a game, not a puzzle.
    pub(super) fn into_candidate_grid(mut self) -> Self {
        if let Some(extras) = &mut self.extras {
            extras.is_candidate_grid = extras.work.as_deref().is_some_and(Work::is_just_candidates);
        }
        self
    }

    /// Changes the entries and marks, keeping none on a cell that is already filled.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Position)) {
        let mut position = self.position();
        change(&mut position);
        self.keep_work(position);
    }

    fn keep_work(&mut self, mut position: Position) {
        position.entries = position.entries.without(position.clues.filled());
        position.digits().filled().iter().for_each(|cell| position.marks[cell.index()] = DigitSet::EMPTY);
        if position.has_work() || position.marks_are_complete || self.has_work() {
            let Position { entries, marks, marks_are_complete, .. } = position;
            let work = Work { entries, marks, marks_are_complete };
            let extras = self.extras.get_or_insert_default();
            extras.is_candidate_grid &= work.is_just_candidates();
            extras.work = Some(Box::new(work));
        }
    }
}

impl Work {
    fn is_just_candidates(&self) -> bool {
        self.marks_are_complete && self.entries.is_empty()
    }
}

impl From<ClassicGrid> for Transcript {
    #[inline]
    fn from(clues: ClassicGrid) -> Self {
        Self { printed: Printed::Classic(clues), extras: None }
    }
}

impl From<Puzzle> for Transcript {
    fn from(Puzzle { rules, clues }: Puzzle) -> Self {
        Self { printed: Printed::new(rules.layout().clone(), clues), extras: None }
    }
}

impl From<Position> for Transcript {
    fn from(position: Position) -> Self {
        let mut transcript = Self::from(position.puzzle());
        transcript.keep_work(position);
        transcript
    }
}
