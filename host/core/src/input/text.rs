//! Text that is more than one character typed: an input method's composition, and the clipboard.

use serde::{Deserialize, Serialize};

use crate::abi::COMPOSITION_BYTES;
use crate::sorting::sort;

/// From a player, in order with its events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TextUpdate {
    Composition(Composition),
    /// Only when the person pastes, and before the key that did it.
    Paste(String),
}

/// What an input method has yet to commit. It is empty when there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Composition {
    pub text: String,
    /// From and to, in bytes.
    pub selection: [u32; 2],
}

impl Composition {
    /// With no more text than a C string of `capacity` bytes holds, and a selection inside that.
    pub(crate) fn fitted(mut self, capacity: usize) -> Self {
        let room = capacity.min(COMPOSITION_BYTES).saturating_sub(1);
        self.text.truncate(self.text.floor_char_boundary(room));
        self.selection = self.selection.map(|at| self.text.floor_char_boundary(at as usize) as u32);
        sort(&mut self.selection);
        self
    }
}
