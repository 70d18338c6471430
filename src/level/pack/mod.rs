//! Folders of levels, on disk, in a zip or built in.

mod contents;
mod folder;
mod listing;
mod opening;
mod zip;

pub use contents::{Entry, Pack, Section};
pub use folder::{PackFolder, Renames, file_name_for};
pub(crate) use listing::Listing;
pub use zip::ZipReport;
