//! OpenGL, gathered for a player.

pub use crate::game::{
    Batch, BatchEnding, ContextSettings, GlUsage, Gpu, Lost, MAX_BATCH_BYTES, MAX_CONTEXTS,
};
