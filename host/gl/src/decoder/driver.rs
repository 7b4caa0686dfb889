//! The driver's functions. One is safe here if no argument of its own can make it touch our memory.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

use super::fault::{Fault, Outcome};
use crate::consts::*;
use crate::wire::FIRST_ERROR;

/// Finds a function of the driver by its name, or gives null.
pub type Loader<'a> = &'a dyn Fn(&CStr) -> *const c_void;

pub(super) fn find(load: Loader, name: &str) -> Outcome<*const c_void> {
    let function = CStr::from_bytes_with_nul(name.as_bytes()).map_or(std::ptr::null(), load);
    if function.is_null() {
        Err(Fault::Driver("lacks part of OpenGL ES 3.0"))
    } else {
        Ok(function)
    }
}

/// A size that is never negative is declared `u32`, and an offset into a buffer `usize`.
macro_rules! functions {
    (
        $table:ident;
        safe { $(fn $safe:ident($($a:ident : $a_type:ty),*) $(-> $a_result:ty)?;)* }
        unsafe { $(fn $raw:ident($($b:ident : $b_type:ty),*) $(-> $b_result:ty)?;)* }
    ) => {
        #[expect(non_snake_case, reason = "they are OpenGL's names")]
        pub(super) struct $table {
            $($safe: unsafe extern "system" fn($($a_type),*) $(-> $a_result)?,)*
            $($raw: unsafe extern "system" fn($($b_type),*) $(-> $b_result)?,)*
        }

        #[allow(non_snake_case, clippy::too_many_arguments, clippy::missing_transmute_annotations)]
        impl $table {
            /// # Safety
            /// As for [`super::Decoder::new`].
            pub unsafe fn load(load: super::Loader) -> Outcome<Self> {
                use std::mem::transmute;
                let find = |name| super::driver::find(load, name);
                // SAFETY: each is given the type that OpenGL ES 3.0 declares.
                unsafe {
                    Ok(Self {
                        $($safe: transmute(find(concat!("gl", stringify!($safe), "\0"))?),)*
                        $($raw: transmute(find(concat!("gl", stringify!($raw), "\0"))?),)*
                    })
                }
            }

            $(pub fn $safe(&self, $($a: $a_type),*) $(-> $a_result)? {
                // SAFETY: the context is current, and there is no pointer.
                unsafe { (self.$safe)($($a),*) }
            })*

            $(pub unsafe fn $raw(&self, $($b: $b_type),*) $(-> $b_result)? {
                // SAFETY: the context is current, and the caller answers for the rest.
                unsafe { (self.$raw)($($b),*) }
            })*
        }
    };
}
pub(super) use functions;

functions! {
    Functions;
    safe {
        fn GetError() -> u32;
        fn Finish();
        fn Enable(capability: u32);
        fn Disable(capability: u32);
        fn IsEnabled(capability: u32) -> u8;
        fn PixelStorei(pname: u32, value: u32);
        fn Viewport(x: i32, y: i32, width: u32, height: u32);
        fn Scissor(x: i32, y: i32, width: u32, height: u32);
        fn ColorMask(red: bool, green: bool, blue: bool, alpha: bool);
        fn DepthMask(write: bool);
        fn DepthRangef(near: f32, far: f32);
        fn BlendFuncSeparate(from_rgb: u32, to_rgb: u32, from_alpha: u32, to_alpha: u32);
        fn StencilFuncSeparate(face: u32, comparison: u32, reference: i32, mask: u32);
        fn StencilMaskSeparate(face: u32, mask: u32);

        fn BindBuffer(target: u32, buffer: u32);
        fn BindBufferBase(target: u32, index: u32, buffer: u32);
        fn BindBufferRange(target: u32, index: u32, buffer: u32, offset: usize, size: usize);
        fn CopyBufferSubData(from: u32, to: u32, from_offset: usize, to_offset: usize, size: usize);
        fn MapBufferRange(target: u32, offset: usize, size: usize, access: u32) -> *const u8;
        fn UnmapBuffer(target: u32) -> u8;
        fn BindTransformFeedback(target: u32, feedback: u32);

        // What these two set is read by a draw, which is not safe.
        fn VertexAttribPointer(
            index: u32, size: i32, data_type: u32, normalized: bool, stride: u32, offset: usize
        );
        fn VertexAttribIPointer(index: u32, size: i32, data_type: u32, stride: u32, offset: usize);
        fn BindVertexArray(array: u32);
        fn EnableVertexAttribArray(index: u32);
        fn DisableVertexAttribArray(index: u32);
        fn VertexAttribDivisor(index: u32, divisor: u32);
        fn VertexAttrib4f(index: u32, x: f32, y: f32, z: f32, w: f32);
        fn VertexAttribI4i(index: u32, x: i32, y: i32, z: i32, w: i32);
        fn VertexAttribI4ui(index: u32, x: u32, y: u32, z: u32, w: u32);

        fn ActiveTexture(unit: u32);
        fn BindTexture(target: u32, texture: u32);
        fn TexParameteri(target: u32, pname: u32, value: i32);
        fn TexParameterf(target: u32, pname: u32, value: f32);
        fn GenerateMipmap(target: u32);
        fn TexStorage2D(target: u32, levels: u32, format: u32, width: u32, height: u32);
        fn TexStorage3D(target: u32, levels: u32, format: u32, width: u32, height: u32, depth: u32);
        fn CopyTexImage2D(
            target: u32, level: u32, format: u32, x: u32, y: u32, width: u32, height: u32, border: u32
        );
        fn CopyTexSubImage2D(
            target: u32, level: u32, to_x: u32, to_y: u32, x: u32, y: u32, width: u32, height: u32
        );
        fn CopyTexSubImage3D(
            target: u32, level: u32, to_x: u32, to_y: u32, to_z: u32, x: u32, y: u32, width: u32,
            height: u32
        );

        fn BindRenderbuffer(target: u32, renderbuffer: u32);
        fn RenderbufferStorageMultisample(
            target: u32, samples: u32, format: u32, width: u32, height: u32
        );
        fn BindFramebuffer(target: u32, framebuffer: u32);
        fn FramebufferRenderbuffer(target: u32, attachment: u32, kind: u32, renderbuffer: u32);
        fn FramebufferTexture2D(target: u32, attachment: u32, face: u32, texture: u32, level: u32);
        fn FramebufferTextureLayer(target: u32, attachment: u32, texture: u32, level: u32, layer: u32);
        fn CheckFramebufferStatus(target: u32) -> u32;
        fn ReadBuffer(buffer: u32);
        fn BlitFramebuffer(
            from_x0: i32, from_y0: i32, from_x1: i32, from_y1: i32, to_x0: i32, to_y0: i32,
            to_x1: i32, to_y1: i32, mask: u32, filter: u32
        );
        fn Clear(mask: u32);
        fn ClearBufferfi(buffer: u32, draw_buffer: i32, depth: f32, stencil: i32);

        fn CreateShader(shader_type: u32) -> u32;
        fn DeleteShader(shader: u32);
        fn CreateProgram() -> u32;
        fn DeleteProgram(program: u32);
        fn AttachShader(program: u32, shader: u32);
        fn DetachShader(program: u32, shader: u32);
        fn LinkProgram(program: u32);
        fn UseProgram(program: u32);
        fn ValidateProgram(program: u32);
        fn UniformBlockBinding(program: u32, block: u32, binding: u32);

        // Each takes a reference to as much as it reads or writes, given a count of one and the
        // `pname`s that the table allows.
        fn GenBuffers(one: One, name: &mut u32);
        fn GenTextures(one: One, name: &mut u32);
        fn GenFramebuffers(one: One, name: &mut u32);
        fn GenRenderbuffers(one: One, name: &mut u32);
        fn GenVertexArrays(one: One, name: &mut u32);
        fn GenSamplers(one: One, name: &mut u32);
        fn GenQueries(one: One, name: &mut u32);
        fn GenTransformFeedbacks(one: One, name: &mut u32);
        fn DeleteBuffers(one: One, name: &u32);
        fn DeleteTextures(one: One, name: &u32);
        fn DeleteFramebuffers(one: One, name: &u32);
        fn DeleteRenderbuffers(one: One, name: &u32);
        fn DeleteVertexArrays(one: One, name: &u32);
        fn DeleteSamplers(one: One, name: &u32);
        fn DeleteQueries(one: One, name: &u32);
        fn DeleteTransformFeedbacks(one: One, name: &u32);
        fn ClearBufferfv(buffer: u32, draw_buffer: i32, value: &[u32; 4]);
        fn ClearBufferiv(buffer: u32, draw_buffer: i32, value: &[u32; 4]);
        fn ClearBufferuiv(buffer: u32, draw_buffer: i32, value: &[u32; 4]);
        fn GetIntegerv(pname: u32, values: &mut [u32; 4]);
        fn GetInteger64v(pname: u32, values: &mut [i64; 4]);
        fn GetFloatv(pname: u32, values: &mut [f32; 4]);
        fn GetString(name: u32) -> *const c_char;
        fn GetTexParameteriv(target: u32, pname: u32, value: &mut u32);
        fn GetSamplerParameteriv(sampler: u32, pname: u32, value: &mut u32);
        fn GetRenderbufferParameteriv(target: u32, pname: u32, value: &mut u32);
        fn GetFramebufferAttachmentParameteriv(
            target: u32, attachment: u32, pname: u32, value: &mut u32
        );
        fn GetQueryObjectuiv(query: u32, pname: u32, value: &mut u32);
        fn GetShaderiv(shader: u32, pname: u32, value: &mut u32);
        fn GetProgramiv(program: u32, pname: u32, value: &mut u32);
        fn GetActiveUniformsiv(program: u32, one: One, index: &u32, pname: u32, value: &mut u32);
        fn GetActiveUniformBlockiv(program: u32, index: u32, pname: u32, value: &mut u32);
        fn GetUniformfv(program: u32, location: i32, values: &mut [u32; 16]);
        fn GetUniformiv(program: u32, location: i32, values: &mut [u32; 16]);
        fn GetUniformuiv(program: u32, location: i32, values: &mut [u32; 16]);
    }
    unsafe {
        fn BufferData(target: u32, size: usize, data: *const u8, usage: u32);
        fn BufferSubData(target: u32, offset: usize, size: usize, data: *const u8);
        fn DrawArraysInstanced(mode: u32, first: u32, count: u32, instances: u32);
        fn DrawElementsInstanced(mode: u32, count: u32, index_type: u32, offset: usize, instances: u32);
        fn DrawBuffers(count: u32, buffers: *const u32);
        fn ReadPixels(
            x: u32, y: u32, width: u32, height: u32, format: u32, pixel_type: u32, into: *mut u8
        );
        fn GetInternalformativ(target: u32, format: u32, pname: u32, room: u32, values: *mut u32);

        fn TexImage2D(
            target: u32, level: u32, internal: u32, width: u32, height: u32, border: u32,
            format: u32, pixel_type: u32, data: *const u8
        );
        fn TexImage3D(
            target: u32, level: u32, internal: u32, width: u32, height: u32, depth: u32, border: u32,
            format: u32, pixel_type: u32, data: *const u8
        );
        fn TexSubImage2D(
            target: u32, level: u32, x: u32, y: u32, width: u32, height: u32, format: u32,
            pixel_type: u32, data: *const u8
        );
        fn TexSubImage3D(
            target: u32, level: u32, x: u32, y: u32, z: u32, width: u32, height: u32, depth: u32,
            format: u32, pixel_type: u32, data: *const u8
        );
        fn CompressedTexImage2D(
            target: u32, level: u32, internal: u32, width: u32, height: u32, border: u32, size: u32,
            data: *const u8
        );
        fn CompressedTexImage3D(
            target: u32, level: u32, internal: u32, width: u32, height: u32, depth: u32, border: u32,
            size: u32, data: *const u8
        );
        fn CompressedTexSubImage2D(
            target: u32, level: u32, x: u32, y: u32, width: u32, height: u32, format: u32, size: u32,
            data: *const u8
        );
        fn CompressedTexSubImage3D(
            target: u32, level: u32, x: u32, y: u32, z: u32, width: u32, height: u32, depth: u32,
            format: u32, size: u32, data: *const u8
        );

        fn ShaderSource(shader: u32, one: One, text: &*const u8, length: &u32);
        fn TransformFeedbackVaryings(program: u32, count: u32, names: *const *const c_char, mode: u32);
        fn BindAttribLocation(program: u32, index: u32, name: *const c_char);
        fn GetAttribLocation(program: u32, name: *const c_char) -> i32;
        fn GetUniformLocation(program: u32, name: *const c_char) -> i32;
        fn GetUniformBlockIndex(program: u32, name: *const c_char) -> i32;
        fn GetFragDataLocation(program: u32, name: *const c_char) -> i32;
        fn GetShaderInfoLog(shader: u32, room: u32, length: &mut u32, text: *mut u8);
        fn GetProgramInfoLog(program: u32, room: u32, length: &mut u32, text: *mut u8);
        fn GetActiveUniformBlockName(program: u32, index: u32, room: u32, length: &mut u32, text: *mut u8);
        fn GetActiveAttrib(
            program: u32, index: u32, room: u32, length: &mut u32, size: &mut u32,
            data_type: &mut u32, text: *mut u8
        );
        fn GetActiveUniform(
            program: u32, index: u32, room: u32, length: &mut u32, size: &mut u32,
            data_type: &mut u32, text: *mut u8
        );
        fn GetTransformFeedbackVarying(
            program: u32, index: u32, room: u32, length: &mut u32, size: &mut u32,
            data_type: &mut u32, text: *mut u8
        );
    }
}

/// A count that can be nothing else.
#[repr(u32)]
pub(super) enum One {
    One = 1,
}
pub(super) const ONE_ITEM: One = One::One;

const CONTEXT_LOST: u32 = 0x507;

/// The functions, and the errors that the game has yet to be told of.
pub(super) struct Driver {
    functions: Functions,
    errors: Cell<u32>,
}

impl std::ops::Deref for Driver {
    type Target = Functions;

    fn deref(&self) -> &Functions {
        &self.functions
    }
}

impl Driver {
    pub fn new(functions: Functions) -> Self {
        Self { functions, errors: Cell::new(0) }
    }

    pub fn note(&self, error: u32) {
        self.errors.set(self.errors.get() | 1 << (error - FIRST_ERROR));
    }

    /// A bit for each error so far.
    pub fn take_errors(&self) -> Outcome<u32> {
        self.note_drivers_errors().map(|()| self.errors.take())
    }

    /// For calls whose success must be known: their error is the outcome.
    pub fn checked<T>(&self, calls: impl FnOnce() -> T) -> Outcome<T> {
        self.note_drivers_errors()?;
        let result = calls();
        self.next_error()?.map_or(Ok(result), |error| Err(Fault::Error(error)))
    }

    fn note_drivers_errors(&self) -> Outcome {
        while let Some(error) = self.next_error()? {
            self.note(error);
        }
        Ok(())
    }

    fn next_error(&self) -> Outcome<Option<u32>> {
        match self.GetError() {
            NO_ERROR => Ok(None),
            // OpenGL leaves every object undefined after it, so no check could be trusted.
            OUT_OF_MEMORY => Err(Fault::Driver("ran out of memory")),
            error @ FIRST_ERROR..CONTEXT_LOST => Ok(Some(error)),
            _ => Err(Fault::Driver("was reset")),
        }
    }

    pub fn integers(&self, pname: u32) -> [u32; 4] {
        written(|values| self.GetIntegerv(pname, values))
    }

    pub fn integer(&self, pname: u32) -> u32 {
        self.integers(pname)[0]
    }

    pub fn string(&self, name: u32) -> String {
        let text = self.GetString(name);
        if text.is_null() {
            return String::new();
        }
        // SAFETY: it is the driver's, ends with a NUL, and lasts as long as the context.
        unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
    }

    /// Does our own work without these capabilities, whatever the game has set.
    pub fn without<T, const N: usize>(
        &self,
        capabilities: [u32; N],
        work: impl FnOnce() -> T,
    ) -> T {
        let enabled = capabilities.map(|it| Some(it).filter(|&it| self.IsEnabled(it) != 0));
        enabled.iter().flatten().for_each(|&it| self.Disable(it));
        let result = work();
        enabled.iter().flatten().for_each(|&it| self.Enable(it));
        result
    }
}

/// What a function writes through its last parameter, or zeros if it fails.
pub(super) fn written<T: Default>(get: impl FnOnce(&mut T)) -> T {
    let mut value = T::default();
    get(&mut value);
    value
}
