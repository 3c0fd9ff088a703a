//! Replacing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::NamedTempFile;

const PREFIX: &str = ".ninefold-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".tmp";
/// An empty file that is younger may be one that its writer has not locked yet.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// On Windows, a virus scanner or a sync client may hold the file for a moment.
const RETRIES: u32 = if cfg!(windows) { 20 } else { 0 };
const PAUSE: Duration = Duration::from_millis(100);

/// Fills a temporary file beside `path` and renames it into place, so a failure leaves the old file.
/// Only where a rename would change its owner or part a hard link is the finished copy written over it.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let path = end_of_links(path)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    // A rename would succeed over a read-only file, against its owner's wish.
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned(folder);
    // Opened by hand so that it gets a new file's usual permissions, not a temporary file's.
    let mut names = tempfile::Builder::new();
    names.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    let temporary = names.make_in(folder, |name| File::create_new(name))?;
    // Not every file system has locks.
    let _ = temporary.as_file().try_lock();
    let can_stand_in = existing.is_none_or(|file| take_identity(temporary.as_file(), &file));
    let mut out = BufWriter::new(temporary.as_file());
    fill(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    if !can_stand_in {
        return copy_into(temporary.as_file(), &path);
    }
    rename(temporary, &path)?;
    // The new name is on the disk only once its folder is. Windows cannot open a folder, and need not.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The file that `path` leads to, which need not exist. Writing there keeps a link a link.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(Path::new("")).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Returns whether `new` can take the place of `old` unnoticed.
fn take_identity(new: &File, old: &Metadata) -> bool {
    #[cfg(unix)]
    let is_alike = {
        use std::os::unix::fs::{MetadataExt, fchown};
        let has_owner = new.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()));
        (has_owner || fchown(new, Some(old.uid()), Some(old.gid())).is_ok()) && old.nlink() == 1
    };
    #[cfg(not(unix))]
    let is_alike = true;
    // A memory stick has no permissions to set.
    let _ = new.set_permissions(old.permissions());
    is_alike
}

/// For a file of another owner's, or with a second name. The finished copy has shown that there is room.
fn copy_into(mut finished: &File, path: &Path) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    finished.rewind()?;
    let length = io::copy(&mut finished, &mut file)?;
    file.set_len(length)?;
    file.sync_all()
}

fn rename(mut temporary: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut pauses = (0..).take(RETRIES as usize);
    while let Err(failure) = temporary.persist(path) {
        pauses.next().ok_or(failure.error)?;
        std::thread::sleep(PAUSE);
        temporary = failure.file;
    }
    Ok(())
}

/// Removes the temporary files of writers that were killed. A living one holds a lock from its first byte.
fn remove_abandoned(folder: &Path) {
    let is_temporary = |name: &str| {
        name.strip_prefix(PREFIX)
            .and_then(|rest| rest.strip_suffix(SUFFIX))
            .is_some_and(|rest| rest.len() == RANDOM_LETTERS)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let has_begun = |file: Metadata| {
            let age = file.modified().ok().and_then(|time| time.elapsed().ok());
            file.is_file() && (file.len() > 0 || age > Some(TIME_TO_LOCK))
        };
        if entry.file_name().to_str().is_some_and(is_temporary)
            && entry.metadata().is_ok_and(has_begun)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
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

    #[test]
    fn a_killed_writer_s_file_is_removed_and_a_living_one_s_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [abandoned, unrelated] =
            [".ninefold-a1B2c3.tmp", ".ninefold-backup"].map(|name| folder.path().join(name));
        [&abandoned, &unrelated].into_iter().for_each(|path| fs::write(path, "half").unwrap());
        let other_writer = |out: &mut dyn Write| {
            out.write_all(b"first")?;
            out.flush()?;
            write(&folder.path().join("second"), |out| out.write_all(b"second"))
        };
        write(&folder.path().join("first"), other_writer).unwrap();
        assert_eq!((abandoned.exists(), unrelated.exists()), (false, true));
    }

    #[cfg(unix)]
    #[test]
    fn links_stay_links_and_the_owner_stays() {
        use std::os::unix::fs::{MetadataExt, chown, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, target, twin, circle] =
            ["link", "target", "twin", "circle"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        write(&link, |out| out.write_all(b"dangling")).unwrap();
        assert!(link.is_symlink() && fs::read(&target).unwrap() == b"dangling");

        // Only root may give a file away.
        let _ = chown(&target, Some(1234), Some(1234));
        let owner = || target.metadata().map(|file| (file.uid(), file.gid())).unwrap();
        let before = owner();
        write(&link, |out| out.write_all(b"owned")).unwrap();
        assert_eq!(owner(), before);

        fs::hard_link(&target, &twin).unwrap();
        write(&target, |out| out.write_all(b"two")).unwrap();
        assert_eq!(fs::read(&twin).unwrap(), b"two");

        symlink("circle", &circle).unwrap();
        assert!(write(&circle, |_| Ok(())).is_err() && circle.is_symlink());
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_is_held_for_a_moment_is_replaced_after_it() {
        use std::os::windows::fs::OpenOptionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("held");
        let held = File::options().write(true).create_new(true).share_mode(0).open(&path).unwrap();
        let release = |out: &mut dyn Write| {
            std::thread::spawn(move || {
                std::thread::sleep(PAUSE * 3);
                drop(held);
            });
            out.write_all(b"new")
        };
        write(&path, release).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
