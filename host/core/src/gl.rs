//! OpenGL, gathered for a player.

pub use crate::game::{
    Batch, ContextSettings, Ending, GlUsage, Gpu, Lost, MAX_BATCH_BYTES, MAX_CONTEXTS,
};
