//! Games on this machine, played in place.

mod folder;
mod package;
mod respelling;

pub use folder::{LocalFolder, Unusable};
pub use package::{Package, PackageFiles};
