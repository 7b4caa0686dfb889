//! Games ignore `errno`, so the page explains a failed download, but only once it costs the game.

use std::cell::Cell;

use brinebox_core::Errno;

use crate::page::{self, PageUpdate};

thread_local! {
    static UNREPORTED: Cell<Option<String>> = Cell::default();
}

pub(super) fn note_failure(cause: String) {
    tracing::warn!("cannot load {cause}");
    UNREPORTED.set(Some(cause));
}

pub(super) fn forget_failure() {
    UNREPORTED.take();
}

/// For each errno that the game is given.
pub fn explain(errno: u16) {
    if [Errno::Io as u16, Errno::Access as u16].contains(&errno)
        && let Some(cause) = UNREPORTED.take()
    {
        page::tell(PageUpdate::Missed(&cause));
    }
}
