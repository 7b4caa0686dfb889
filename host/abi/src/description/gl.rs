//! OpenGL contexts, which take batches of the commands that `brinebox-gl` describes.

use crate::model::*;

pub const GL: Area = area! {
    gl
    constants {
        /// The most contexts that can be open at once.
        MAX_GL_CONTEXTS: usize = 8;
    }
    enums {
        /// What a context is asked for, as bits.
        GlFeature as "GL" {
            Alpha = 1,
            Depth = 2,
            Stencil = 4,
            Antialias = 8,
            Preserve = 16,
            HardwareOnly = 32,
        }
    }
    structs {
        GlSettings {
            width: u32,
            height: u32,
            features: u32,
        }
    }
    calls {
        gl_open(settings: &GlSettings, context: &mut u32);
        gl_flush(context: u32, commands: *const void, length: usize);
        gl_ask(context: u32, commands: *const void, length: usize, reply: *mut void, capacity: usize, reply_length: &mut usize);
        gl_swap(context: u32, surface: u32, commands: *const void, length: usize, errors: &mut u32);
        gl_close(context: u32);
        gl_explain(context: u32, text: *mut char, capacity: usize);
    }
};
