//! The game's own requests and WebSockets.

use serde::{Deserialize, Serialize};

use crate::abi::{Import, import_table};

pub(crate) const IMPORTS: &[Import] = import_table! {};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NetJob {}

/// The state behind these calls, with the backend that a platform supplies.
#[derive(Default)]
pub struct Net {}
