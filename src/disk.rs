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
    match fs::metadata(&target) {
        // Renaming over a file would succeed whatever its own permissions say.
        Ok(about) if about.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A device or a pipe is to be written to, and must not be replaced.
        Ok(about) if !about.is_file() => return fs::write(path, bytes),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
