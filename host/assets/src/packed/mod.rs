//! A packed game on a server: `core`'s loader, driven with the network and the cache.

mod driver;
mod run;

use std::cell::RefCell;

pub use run::PackedRun;

/// libzstd, which is several times as fast as the decoder that `core` has.
pub fn decompress(stored: &[u8], decoded: &mut [u8]) -> bool {
    thread_local!(static DECODER: RefCell<zstd::bulk::Decompressor<'static>> = RefCell::default());
    let length = DECODER.with_borrow_mut(|decoder| decoder.decompress_to_buffer(stored, decoded));
    length.is_ok_and(|length| length == decoded.len())
}
