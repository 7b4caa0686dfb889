//! Moving saves between players: the archive format, and what an import does to a table.

mod archive;
mod import;

pub use archive::{ArchiveError, ArchiveWriter, Item, read_archive};
pub use import::{ImportError, ImportPlan, plan_import};
