//! Puzzles from text, workbooks, pictures and PDFs.

use super::Puzzle;
use crate::cancel::Cancel;
use crate::format;
use crate::intake::{self, Refused};
use std::io::{self, Read};
use std::path::Path;

/// Why an input, or one item of a list, could not be read. It displays as a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(format::ReadError);

/// What an input held: at least one puzzle. Iterating gives its items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents<P = Puzzle> {
    items: Vec<Result<P, ReadError>>,
    warnings: Vec<ReadError>,
}

/// Reads the classic puzzles in whatever the window can open, knowing its form by its content. Pictures and PDFs need the `pictures`
/// feature.
///
/// ```
/// let text = "% Samurai Sudoku
/// Monday
/// 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
/// 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.";
/// let contents = ninefold::read(text.as_bytes())?;
/// let [Ok(puzzle), Err(damage)] = contents.items() else { panic!("the second is a cell short") };
/// assert_eq!((puzzle.title(), puzzle.clues().digit(0, 0)), (Some("Monday"), Some(8)));
/// assert!(damage.to_string().contains("80 cells"));
/// assert!(contents.warnings()[0].to_string().contains("mentions a variant"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
/// If `source` fails, holds no puzzle or is too large: text stops at 512 MiB or 5,000,000 items, a picture or
/// a PDF at 256 MiB, and a workbook at 16 MiB. In a list, a damaged item is an error in its own place, and so
/// is a puzzle of [another kind](crate::kinds::read).
pub fn read(source: impl Read) -> Result<Contents, ReadError> {
    contents(intake::read_all(source, &Cancel::default(), |_, _| {}), classic)
}

/// As [`read`], from a file.
///
/// ```
/// # let file = tempfile::NamedTempFile::new()?;
/// # std::fs::write(&file, format!("{:.<81}", "12"))?;
/// # let path = file.path();
/// for item in ninefold::read_file(path)? {
///     let puzzle = item?;
///     println!("{}, with {} cells to check", puzzle.clues(), puzzle.unsure().len());
/// #   assert_eq!(puzzle.clues().digit(0, 1), Some(2));
/// }
/// let missing = ninefold::read_file("no such file").unwrap_err();
/// assert_eq!(missing.io_error_kind(), Some(std::io::ErrorKind::NotFound));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`read`]. The message does not name the file.
pub fn read_file(path: impl AsRef<Path>) -> Result<Contents, ReadError> {
    contents(intake::read_file(path.as_ref(), &Cancel::default(), |_, _| {}), classic)
}

fn classic(read: format::Transcript) -> Result<Puzzle, format::ReadError> {
    if read.as_classic().is_some() {
        return Ok(Puzzle::of(&read));
    }
    let kind = read.layout().kind().name().to_lowercase();
    Err(format::ReadError::of_item(format!(
        "this is a variant ({kind}), which only ninefold::kinds::read takes"
    )))
}

pub(super) fn contents<P>(
    read: Result<intake::Contents, Refused>,
    puzzle: fn(format::Transcript) -> Result<P, format::ReadError>,
) -> Result<Contents<P>, ReadError> {
    let intake::Contents { items, warnings, .. } = read.map_err(|refused| ReadError(refused.error))?;
    let items: Vec<_> = items.into_iter().map(|item| item.and_then(puzzle).map_err(ReadError)).collect();
    match items.first() {
        Some(Err(error)) if items.iter().all(Result::is_err) => Err(error.clone()),
        _ => Ok(Contents { items, warnings: warnings.into_iter().map(ReadError).collect() }),
    }
}

impl<P> Contents<P> {
    /// Each puzzle, or the damage that stands in its place.
    pub fn items(&self) -> &[Result<P, ReadError>] {
        &self.items
    }

    /// What a person should be told, such as a skipped line that may be what is left of a puzzle. At most ten.
    pub fn warnings(&self) -> &[ReadError] {
        &self.warnings
    }
}

impl<P> IntoIterator for Contents<P> {
    type Item = Result<P, ReadError>;
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl ReadError {
    /// How the system failed, if the fault is not in the content.
    pub fn io_error_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_error_kind()
    }
}

#[cfg(all(test, feature = "pictures"))]
mod tests {
    use crate::board::{Position, Puzzle};
    use crate::picture::drawn;
    use crate::testing::{EASY, grid};

    #[test]
    fn a_picture_is_read_like_text() {
        let png = drawn::encoded(
            &drawn::page(&[Position::new(Puzzle::classic(grid(EASY)))], 2.5e5),
            image::ImageFormat::Png,
        );
        assert_eq!(
            super::read(&png[..]).map(|contents| contents.items),
            Ok(vec![Ok(grid(EASY).as_classic().unwrap().into())])
        );
    }
}
