//! Puzzles from text, workbooks, pictures and PDFs.

use super::Puzzle;
use crate::cancel::Cancel;
use crate::format;
use crate::intake::{self, Contents, Refused};
use std::io::Read;
use std::path::Path;

/// Why an input, or one item of a list, could not be read. It displays as a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(format::ReadError);

/// Reads whatever the window can open, knowing its form by its content. Pictures and PDFs need the `pictures`
/// feature.
///
/// ```
/// let text = "Monday
/// 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
/// 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.";
/// let items = ninefold::read(text.as_bytes())?;
/// assert_eq!(items[0].clone()?.clues().digit(0, 0), 8);
/// assert!(items[1].as_ref().is_err_and(|error| error.to_string().contains("80 cells")));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
/// If `source` fails, is over 512 MiB or holds no puzzle. In a list, a damaged item is an error in its own place.
pub fn read(source: impl Read) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    items(intake::read_all(source, &Cancel::default(), |_, _| {}))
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
/// #   assert_eq!(puzzle.clues().digit(0, 1), 2);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`read`]. The message does not name the file.
pub fn read_file(path: impl AsRef<Path>) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    items(intake::read_file(path.as_ref(), &Cancel::default(), |_, _| {}))
}

fn items(read: Result<Contents, Refused>) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    let items = read.map_err(|refused| ReadError(refused.error))?.items;
    Ok(items.into_iter().map(|item| item.map(|puzzle| Puzzle::of(&puzzle)).map_err(ReadError)).collect())
}

#[cfg(all(test, feature = "pictures"))]
mod tests {
    use crate::board::Position;
    use crate::picture::drawn;
    use crate::testing::{EASY, grid};

    #[test]
    fn a_picture_is_read_like_text() {
        let png = drawn::encoded(&drawn::page(&[Position::new(grid(EASY))], 2.5e5), image::ImageFormat::Png);
        assert_eq!(super::read(&png[..]), Ok(vec![Ok(grid(EASY).into())]));
    }
}
