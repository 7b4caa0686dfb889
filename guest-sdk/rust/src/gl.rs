//! OpenGL ES 2.0 and 3.0. It needs this crate's `gl` feature.
//!
//! Make a [`Context`], and give [`proc_address`] to bindings that load their functions by name, such
//! as the `gl` crate's `load_with`.

use std::ffi::{CStr, CString, c_char, c_void};
use std::{io, ptr};

use crate::Surface;
use crate::sys::check;

/// The settings of a [`Context`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The width and height of the default framebuffer, and so of your frames. The default is
    /// 640 × 360.
    pub size: [u32; 2],
    /// Whether the default framebuffer has alpha.
    pub alpha: bool,
    /// Whether it has 24 bits of depth.
    pub depth: bool,
    /// Whether it has 8 bits of stencil.
    pub stencil: bool,
    /// Whether it is multisampled, where it can be.
    pub antialias: bool,
    /// Whether it keeps its picture after a swap.
    pub preserve: bool,
    /// Whether `glGetError` always asks the driver, which is slow.
    pub debug: bool,
}

/// An OpenGL ES 3.0 context, for the thread that made it. Contexts share no objects.
#[derive(Debug)]
pub struct Context(*mut c_void);

impl Context {
    /// Makes a context, and makes it current. If there is no OpenGL here, the error says why.
    pub fn new(options: Options) -> io::Result<Self> {
        let Options { size, alpha, depth, stencil, antialias, preserve, debug } = options;
        let features = [alpha, depth, stencil, antialias, preserve, debug];
        let desc = Desc { size, version: 3, features, later_features: [false; 10] };
        let (mut context, mut sentence) = (ptr::null_mut(), Sentence::new());
        // SAFETY: each pointer is to a value of the type that the encoder takes.
        let made = check(unsafe { bb_gl_create(&desc, &mut context, &mut sentence) });
        made.map_err(|error| sentence.explain(error))?;
        let context = Self(context);
        context.make_current().map(|()| context)
    }

    /// Sends this thread's GL calls to this context.
    pub fn make_current(&self) -> io::Result<()> {
        // SAFETY: the context lives until it is dropped, which also stops it being current.
        check(unsafe { bb_gl_make_current(self.0) })
    }

    /// Resizes and clears the default framebuffer. The viewport stays as it was.
    pub fn resize(&self, [width, height]: [u32; 2]) -> io::Result<()> {
        // SAFETY: the context is alive.
        self.explain(unsafe { bb_gl_resize(self.0, width, height) })
    }

    /// Shows the default framebuffer, then waits until the next frame is due. Once the context is
    /// lost it fails, and says why; a new one may work.
    pub fn swap(&self, surface: &Surface) -> io::Result<()> {
        // SAFETY: the context is alive.
        self.explain(unsafe { bb_gl_swap(self.0, surface.handle()) })
    }

    fn explain(&self, errno: i32) -> io::Result<()> {
        check(errno).map_err(|error| {
            let mut sentence = Sentence::new();
            // SAFETY: the context is alive, and the sentence is a `bb_error`.
            unsafe { bb_gl_lost(self.0, &mut sentence) };
            sentence.explain(error)
        })
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: the context is alive, and no other thread can have made it current.
        unsafe { bb_gl_destroy(self.0) }
    }
}

/// The function with this name, such as `glClear`, or null. It serves every context, and must be
/// called with exactly its own signature.
pub fn proc_address(name: &str) -> *const c_void {
    // SAFETY: the name is a C string.
    CString::new(name).map_or(ptr::null(), |name| unsafe { bb_gl_proc(name.as_ptr()) })
}

/// A `bb_gl_desc`.
#[repr(C)]
struct Desc {
    size: [u32; 2],
    version: u32,
    features: [bool; 6],
    /// The encoder is that of the `brinebox` that builds the game, which may be newer than this.
    later_features: [bool; 10],
}

/// A `bb_error`.
#[repr(C)]
struct Sentence([u8; 512]);

impl Sentence {
    fn new() -> Self {
        Self([0; 512])
    }

    fn explain(&self, error: io::Error) -> io::Error {
        match CStr::from_bytes_until_nul(&self.0) {
            Ok(text) if !text.is_empty() => io::Error::new(error.kind(), text.to_string_lossy()),
            _ => error,
        }
    }
}

/// Declares the encoder's functions, each with what it gives in a native build.
macro_rules! encoder {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $native:expr;)*) => {
        #[cfg(target_family = "wasm")]
        unsafe extern "C" {
            $(fn $name($($parameter: $type),*) -> $result;)*
        }

        $(#[cfg(not(target_family = "wasm"))]
        unsafe fn $name($(_: $type),*) -> $result {
            $native
        })*
    };
}

encoder! {
    fn bb_gl_create(desc: *const Desc, context: *mut *mut c_void, error: *mut Sentence) -> i32 = -1;
    fn bb_gl_destroy(context: *mut c_void) -> () = {};
    fn bb_gl_make_current(context: *mut c_void) -> i32 = -1;
    fn bb_gl_resize(context: *mut c_void, width: u32, height: u32) -> i32 = -1;
    fn bb_gl_swap(context: *mut c_void, surface: u32) -> i32 = -1;
    fn bb_gl_lost(context: *mut c_void, error: *mut Sentence) -> bool = false;
    fn bb_gl_proc(name: *const c_char) -> *const c_void = ptr::null();
}
