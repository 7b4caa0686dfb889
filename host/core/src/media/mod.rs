//! Video, input, audio and messages, and the game's event queue.

use serde::{Deserialize, Serialize};

use crate::abi::{Import, import_table};

pub(crate) const IMPORTS: &[Import] = import_table! {};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MediaJob {}

/// The state behind these calls, with the backends that a platform supplies.
#[derive(Default)]
pub struct Media {}
