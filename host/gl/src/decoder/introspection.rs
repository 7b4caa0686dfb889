//! What the driver says of shaders and programs.

use std::ffi::{CStr, CString};

use super::Decoder;
use super::driver::{Driver, Functions, ONE_ITEM, written};
use super::fault::{BAD_OPERATION, Outcome};
use super::objects::Handle;
use super::programs::{Block, Linked, Program, Sampler, Shader, checked_name};
use crate::budget::MAX_NAME_BYTES;
use crate::consts::*;
use crate::table::Scalar;
use crate::wire::MAX_LOG_BYTES;

/// A member of a struct has several names in its own.
const NAME_ROOM: u32 = 4 * MAX_NAME_BYTES as u32;

pub(super) struct Variable {
    pub name: CString,
    pub data_type: u32,
    pub size: u32,
}

type Describe = unsafe fn(&Functions, u32, u32, u32, &mut u32, &mut u32, &mut u32, *mut u8);

/// `get` is given room for so many bytes, and says how many it wrote.
fn text(room: u32, get: impl FnOnce(u32, &mut u32, *mut u8)) -> Vec<u8> {
    let mut bytes = vec![0; room as usize];
    let length = written(|length| get(room, length, bytes.as_mut_ptr()));
    bytes.truncate(length as usize);
    bytes
}

/// The name of an array's element. The array's own may end in `[0]`.
pub(super) fn element_name(array: &CStr, index: u32) -> CString {
    let stem = array.to_bytes().strip_suffix(b"[0]").unwrap_or(array.to_bytes());
    CString::new([stem, format!("[{index}]").as_bytes()].concat()).unwrap_or_default()
}

impl Driver {
    fn program_value(&self, program: u32, pname: u32) -> u32 {
        written(|value| self.GetProgramiv(program, pname, value))
    }

    fn variables(&self, program: u32, count: u32, describe: Describe) -> Vec<Variable> {
        let variable = |index| {
            let (mut size, mut data_type) = (0, 0);
            // SAFETY: it writes no more than there is room for.
            let name = text(NAME_ROOM, |room, length, into| unsafe {
                describe(self, program, index, room, length, &mut size, &mut data_type, into);
            });
            Variable { name: CString::new(name).unwrap_or_default(), data_type, size }
        };
        (0..self.program_value(program, count)).map(variable).collect()
    }

    /// With their locations, which built-in ones lack.
    pub(super) fn attributes(&self, program: u32) -> Vec<(Variable, i32)> {
        let attributes = self.variables(program, ACTIVE_ATTRIBUTES, Functions::GetActiveAttrib);
        // SAFETY: the name ends with a NUL.
        let location = |name: &CStr| unsafe { self.GetAttribLocation(program, name.as_ptr()) };
        attributes.into_iter().map(|it| (location(&it.name), it)).map(|(at, it)| (it, at)).collect()
    }

    fn uniforms(&self, program: u32) -> Vec<Variable> {
        self.variables(program, ACTIVE_UNIFORMS, Functions::GetActiveUniform)
    }

    pub(super) fn uniform_location(&self, program: u32, name: &CStr) -> i32 {
        // SAFETY: the name ends with a NUL.
        unsafe { self.GetUniformLocation(program, name.as_ptr()) }
    }

    fn block_value(&self, program: u32, block: u32, pname: u32) -> u32 {
        written(|value| self.GetActiveUniformBlockiv(program, block, pname, value))
    }

    fn program_log(&self, program: u32) -> Vec<u8> {
        // SAFETY: it writes no more than there is room for.
        text(MAX_LOG_BYTES, |room, length, into| unsafe {
            self.GetProgramInfoLog(program, room, length, into);
        })
    }

    /// What a draw must know of a program, if it has linked.
    pub(super) fn linked(&self, program: u32) -> Option<Linked> {
        if self.program_value(program, LINK_STATUS) == 0 {
            return None;
        }
        let mut linked = Linked::default();
        for (attribute, location) in self.attributes(program) {
            let Ok(first) = usize::try_from(location) else { continue };
            let (scalar, columns) = input_shape(attribute.data_type);
            // One past the locations that are checked must not be drawn with.
            linked
                .inputs
                .get_mut(first..first + columns * attribute.size as usize)?
                .fill(Some(scalar));
        }
        for block in 0..self.program_value(program, ACTIVE_UNIFORM_BLOCKS) {
            let [binding, bytes] = [UNIFORM_BLOCK_BINDING, UNIFORM_BLOCK_DATA_SIZE]
                .map(|pname| self.block_value(program, block, pname));
            linked.blocks.push(Block { binding, bytes: bytes as usize });
        }
        for Variable { name, data_type, size } in self.uniforms(program) {
            let Some(target) = sampled_target(data_type) else { continue };
            let scalar = sampled_scalar(data_type);
            let names = (1..size).map(|index| element_name(&name, index)).chain([name.clone()]);
            let locations = names.map(|name| self.uniform_location(program, &name));
            linked.samplers.extend(locations.filter(|&it| it >= 0).map(|location| Sampler {
                target,
                scalar,
                location,
            }));
        }
        Some(linked)
    }
}

fn input_shape(data_type: u32) -> (Scalar, usize) {
    match data_type {
        INT | INT_VEC2..=INT_VEC4 => (Scalar::Int, 1),
        UNSIGNED_INT | UNSIGNED_INT_VEC2..=UNSIGNED_INT_VEC4 => (Scalar::Uint, 1),
        FLOAT_MAT2 | FLOAT_MAT2X3 | FLOAT_MAT2X4 => (Scalar::Float, 2),
        FLOAT_MAT3 | FLOAT_MAT3X2 | FLOAT_MAT3X4 => (Scalar::Float, 3),
        FLOAT_MAT4 | FLOAT_MAT4X2 | FLOAT_MAT4X3 => (Scalar::Float, 4),
        _ => (Scalar::Float, 1),
    }
}

fn sampled_scalar(data_type: u32) -> Scalar {
    match data_type {
        INT_SAMPLER_2D..=INT_SAMPLER_2D_ARRAY => Scalar::Int,
        UNSIGNED_INT_SAMPLER_2D..=UNSIGNED_INT_SAMPLER_2D_ARRAY => Scalar::Uint,
        _ => Scalar::Float,
    }
}

fn sampled_target(data_type: u32) -> Option<u32> {
    match data_type {
        SAMPLER_2D | SAMPLER_2D_SHADOW | INT_SAMPLER_2D | UNSIGNED_INT_SAMPLER_2D => {
            Some(TEXTURE_2D)
        }
        SAMPLER_3D | INT_SAMPLER_3D | UNSIGNED_INT_SAMPLER_3D => Some(TEXTURE_3D),
        SAMPLER_CUBE | SAMPLER_CUBE_SHADOW | INT_SAMPLER_CUBE | UNSIGNED_INT_SAMPLER_CUBE => {
            Some(TEXTURE_CUBE_MAP)
        }
        SAMPLER_2D_ARRAY
        | SAMPLER_2D_ARRAY_SHADOW
        | INT_SAMPLER_2D_ARRAY
        | UNSIGNED_INT_SAMPLER_2D_ARRAY => Some(TEXTURE_2D_ARRAY),
        _ => None,
    }
}

impl Decoder {
    pub(super) fn get_shader_info(&mut self, shader: Handle<Shader>) -> Outcome {
        self.payload.words(&[written(|it| self.gl.GetShaderiv(shader.id, COMPILE_STATUS, it))]);
        // SAFETY: it writes no more than there is room for.
        self.payload.string(&text(MAX_LOG_BYTES, |room, length, into| unsafe {
            self.gl.GetShaderInfoLog(shader.id, room, length, into);
        }));
        Ok(())
    }

    pub(super) fn get_program_info(&mut self, program: Handle<Program>) -> Outcome {
        let (gl, payload, id) = (&self.gl, &mut self.payload, program.id);
        let blocks = program.state.borrow().linked.as_ref().map(|it| it.blocks.len() as u32);
        payload.words(&[blocks.is_some().into()]);
        payload.string(&gl.program_log(id));
        let Some(blocks) = blocks else {
            payload.words(&[0; 4]);
            return Ok(());
        };
        let (attributes, uniforms) = (gl.attributes(id), gl.uniforms(id));
        let varyings =
            gl.variables(id, TRANSFORM_FEEDBACK_VARYINGS, Functions::GetTransformFeedbackVarying);
        payload.words(&[
            attributes.len() as u32,
            uniforms.len() as u32,
            blocks,
            varyings.len() as u32,
        ]);
        for (Variable { name, data_type, size }, location) in attributes {
            payload.words(&[data_type, size, location.cast_unsigned()]);
            payload.string(name.as_bytes());
        }
        for (index, Variable { name, data_type, size }) in (0..).zip(uniforms) {
            let placing = [
                UNIFORM_BLOCK_INDEX,
                UNIFORM_OFFSET,
                UNIFORM_ARRAY_STRIDE,
                UNIFORM_MATRIX_STRIDE,
                UNIFORM_IS_ROW_MAJOR,
            ];
            let get = |pname| written(|it| gl.GetActiveUniformsiv(id, ONE_ITEM, &index, pname, it));
            payload.words(&[data_type, size]);
            payload.words(&placing.map(get));
            payload.string(name.as_bytes());
        }
        for block in 0..blocks {
            let facts = [
                UNIFORM_BLOCK_DATA_SIZE,
                UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER,
                UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER,
            ];
            payload.words(&facts.map(|pname| gl.block_value(id, block, pname)));
            // SAFETY: it writes no more than there is room for.
            payload.string(&text(NAME_ROOM, |room, length, into| unsafe {
                gl.GetActiveUniformBlockName(id, block, room, length, into);
            }));
        }
        for Variable { name, data_type, size } in varyings {
            payload.words(&[data_type, size]);
            payload.string(name.as_bytes());
        }
        Ok(())
    }

    pub(super) fn validate_program(&mut self, program: Handle<Program>) -> Outcome {
        self.gl.ValidateProgram(program.id);
        self.payload.words(&[self.gl.program_value(program.id, VALIDATE_STATUS)]);
        self.payload.string(&self.gl.program_log(program.id));
        Ok(())
    }

    pub(super) fn get_frag_data_location(
        &mut self,
        program: Handle<Program>,
        name: &[u8],
    ) -> Outcome {
        let name = checked_name(name)?;
        // SAFETY: the name ends with a NUL.
        let location = self
            .gl
            .checked(|| unsafe { self.gl.GetFragDataLocation(program.id, name.as_ptr()) })?;
        self.payload.words(&[location.cast_unsigned()]);
        Ok(())
    }

    pub(super) fn get_uniform(
        &mut self,
        program: Handle<Program>,
        location: u32,
        data_type: u32,
    ) -> Outcome {
        let location = program.state.borrow().location(location).ok_or(BAD_OPERATION)?;
        let get = match data_type {
            FLOAT => Functions::GetUniformfv,
            INT => Functions::GetUniformiv,
            _ => Functions::GetUniformuiv,
        };
        let values = self.gl.checked(|| written(|it| get(&self.gl, program.id, location, it)))?;
        self.payload.words(&values);
        Ok(())
    }
}
