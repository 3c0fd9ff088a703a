//! Replacing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Fills a temporary file beside `path` and renames it into place, so a failure leaves the old file.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Following a link keeps it a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    // A rename would succeed over a read-only file, against its owner's wish.
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand so that it gets a new file's usual permissions, not a temporary file's.
    let temporary =
        tempfile::Builder::new().prefix(".ninefold-").make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(file) = existing {
        temporary.as_file().set_permissions(file.permissions())?;
    }
    let mut out = BufWriter::new(temporary.as_file());
    fill(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzle.txt");
        write(&path, |out| out.write_all(b"old")).unwrap();
        let failure = write(&path, |out| {
            out.write_all(b"half")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failure.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        file.as_file().set_permissions(permissions).unwrap();
        let failure = write(file.path(), |out| out.write_all(b"new")).unwrap_err();
        assert_eq!(failure.kind(), io::ErrorKind::PermissionDenied);
    }
}
