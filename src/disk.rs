//! Writes that leave either the old file or the new one, and never half of either.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path`, or the one that it links to.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Renaming over a file would succeed whatever its own permissions say.
    if fs::metadata(&target).is_ok_and(|about| about.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
