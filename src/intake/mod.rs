//! Decides an input's kind by its first bytes, and sends it to `format` or to `picture`.

mod text;
mod workbook;

pub use text::read_text;

use crate::cancel::Cancel;
use crate::format::{self, Item, ReadError, Transcript};
use crate::picture::{self, Paged, Pixels, Refusal, Scan, Scans, Unread};
use file_format::FileFormat;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Chain, Cursor, Read};
use std::path::{Path, PathBuf};

/// How many bytes tell an input's kind. Viewers look this far for a PDF's header.
const HEAD: usize = 1024;

/// What an input held: at least one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub items: Vec<Item>,
    /// For each item that was read from a picture, by its index.
    pub scans: BTreeMap<usize, Scan>,
    pub warnings: Vec<ReadError>,
}

/// Why an input gave no puzzle.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{error}")]
pub struct Refused {
    pub error: ReadError,
    /// The picture, if pointing out the grid's corners for [`picture::read_within`] might help.
    pub pixels: Option<Pixels>,
}

/// An input of which the first bytes have been seen.
pub enum Opened<R> {
    Text(Chain<Cursor<Vec<u8>>, R>),
    Binary(Binary<R>),
}

/// A picture, a PDF or a workbook, not yet read.
pub struct Binary<R> {
    kind: Kind,
    source: Chain<Cursor<Vec<u8>>, R>,
}

#[derive(Clone, Copy)]
enum Kind {
    Picture,
    Pdf,
    /// Any ZIP archive, until it is opened.
    Workbook,
}

impl Kind {
    fn of(head: &[u8]) -> Option<Self> {
        match FileFormat::from_bytes(head) {
            // Some signatures are a few letters, with which a title may start too.
            format if format.kind() == file_format::Kind::Image && head.contains(&0) => Some(Self::Picture),
            FileFormat::Zip => Some(Self::Workbook),
            _ => picture::pdf_start(head).map(|_| Self::Pdf),
        }
    }
}

/// The file on this computer that a `file:` address names.
pub fn file_at(address: &str) -> Option<PathBuf> {
    url::Url::parse(address).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

/// Looks at the start of `source`. It waits for no more once it has an item, whose writer may want an answer.
pub fn open<R: Read>(mut source: R) -> io::Result<Opened<R>> {
    let has_item = |head: &[u8]| {
        let lines = &head[..head.iter().rposition(|byte| b"\r\n".contains(byte)).unwrap_or(0)];
        format::read(lines).next().is_some_and(|item| item.err().is_none_or(|error| error.is_item()))
    };
    let (mut head, mut length) = (vec![0; HEAD], 0);
    while length < HEAD && !has_item(&head[..length]) {
        match source.read(&mut head[length..]) {
            Ok(0) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            count => length += count?,
        }
    }
    head.truncate(length);
    let (kind, source) = (Kind::of(&head), Cursor::new(head).chain(source));
    Ok(match kind {
        Some(kind) => Opened::Binary(Binary { kind, source }),
        None => Opened::Text(source),
    })
}

/// Everything in `source`. For a PDF, `progress` hears how many pages are done, and of how many.
pub fn read_all(
    source: impl Read,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Contents, Refused> {
    read_sized(source, None, cancel, progress)
}

/// Like [`read_all`], but an oversized file is refused unread. The error does not name the file.
pub fn read_file(
    path: &Path,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Contents, Refused> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    read_sized(File::open(path)?, Some(metadata.len()), cancel, progress)
}

fn read_sized(
    source: impl Read,
    size: Option<u64>,
    cancel: &Cancel,
    progress: impl FnMut(usize, usize),
) -> Result<Contents, Refused> {
    match open(source)? {
        Opened::Text(_) if size.is_some_and(|size| size > text::MOST_BYTES) => Err(text::too_large().into()),
        Opened::Text(text) => Ok(read_text(text, cancel)?),
        Opened::Binary(binary) => binary.read(size, cancel, progress),
    }
}

/// The puzzles in a pasted image, given as red, green, blue and alpha bytes.
pub fn read_pixels(width: usize, height: usize, rgba: &[u8], cancel: &Cancel) -> Result<Contents, Refused> {
    Ok(picture::read_rgba(width, height, rgba, cancel)?.into())
}

impl<R: Read> Binary<R> {
    /// `size` is in bytes, if it is known.
    pub fn read(
        self,
        size: Option<u64>,
        cancel: &Cancel,
        progress: impl FnMut(usize, usize),
    ) -> Result<Contents, Refused> {
        match self.kind {
            Kind::Workbook => Ok(workbook::read(self.source, cancel)?),
            Kind::Picture => Ok(picture::read_encoded(self.bytes(size, cancel)?, cancel)?.into()),
            Kind::Pdf => {
                let grids = picture::read_pdf(self.bytes(size, cancel)?, cancel, progress)?;
                let in_list = |Paged { page, scan }| {
                    scan.map_err(|refusal| ReadError::of_item(format!("page {page}: {refusal}")))
                };
                Ok(grids.into_iter().map(in_list).collect())
            }
        }
    }

    fn bytes(mut self, size: Option<u64>, cancel: &Cancel) -> Result<Vec<u8>, Refused> {
        let mut bytes = Vec::new();
        while size.unwrap_or_default().max(bytes.len() as u64) <= picture::MOST_BYTES {
            cancel.check().map_err(Refusal::from)?;
            if (&mut self.source).take(1 << 20).read_to_end(&mut bytes)? == 0 {
                return Ok(bytes);
            }
        }
        Err(Refusal::TooManyBytes.into())
    }
}

impl From<Vec<Item>> for Contents {
    fn from(items: Vec<Item>) -> Self {
        Self { items, ..Self::default() }
    }
}

impl From<Scans> for Contents {
    fn from(Scans { puzzles, left_out }: Scans) -> Self {
        let warning = |refusal| ReadError::of_item(format!("another grid was left out: {refusal}"));
        Self {
            warnings: left_out.into_iter().map(warning).collect(),
            ..puzzles.into_iter().map(Ok).collect()
        }
    }
}

impl FromIterator<Result<Scan, ReadError>> for Contents {
    fn from_iter<I: IntoIterator<Item = Result<Scan, ReadError>>>(scans: I) -> Self {
        let mut contents = Self::default();
        for (index, scan) in scans.into_iter().enumerate() {
            contents.items.push(scan.map(|scan| {
                let puzzle = Transcript::from(scan.position.clone()).with_unsure(scan.unsure.cells());
                contents.scans.insert(index, scan);
                puzzle
            }));
        }
        contents
    }
}

impl From<ReadError> for Refused {
    fn from(error: ReadError) -> Self {
        Self { error, pixels: None }
    }
}

impl From<io::Error> for Refused {
    fn from(error: io::Error) -> Self {
        ReadError::from(error).into()
    }
}

impl From<Unread> for Refused {
    fn from(Unread { refusal, pixels }: Unread) -> Self {
        Self { error: ReadError::of_input(refusal.to_string()), pixels }
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Unread::from(refusal).into()
    }
}
