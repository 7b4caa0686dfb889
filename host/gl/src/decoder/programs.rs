//! Shaders, programs, and the locations that a game gives their uniforms.

use std::collections::HashSet;
use std::ffi::CString;
use std::rc::Rc;

use super::Decoder;
use super::driver::{ONE_ITEM, written};
use super::fault::{BAD_OPERATION, BAD_VALUE, Fault, Outcome, require};
use super::introspection::element_name;
use super::objects::{Handle, Object, Vacancy, id_of};
use super::outputs::Outputs;
use super::shader_source::{admitted, is_reserved};
use super::vertices::Inputs;
use crate::budget::{MAX_NAME_BYTES, PROGRAM_BYTES};
use crate::consts::{FRAGMENT_SHADER, SHADER_TYPE};
use crate::table::Scalar;
use crate::wire::{MAX_ATTRIBS, MAX_LOCATIONS};

/// Far more than any driver can link.
const MAX_LISTED_NAMES: usize = 1024;
const NO_LOCATION: i32 = -1;

#[derive(Default)]
pub(super) struct Shader {
    outputs: Option<Outputs>,
}

#[derive(Default)]
pub(super) struct Program {
    pub linked: Option<Linked>,
    shaders: Vec<Handle<Shader>>,
    /// The driver's, by the game's.
    locations: Vec<i32>,
    /// The driver keeps these, whether or not a shader has them.
    bound_names: HashSet<CString>,
    varying_bytes: usize,
}

#[derive(Default)]
pub(super) struct Linked {
    pub inputs: Inputs,
    pub blocks: Vec<Block>,
    pub samplers: Vec<Sampler>,
    pub outputs: Option<Outputs>,
}

pub(super) struct Block {
    pub binding: u32,
    pub bytes: usize,
}

pub(super) struct Sampler {
    pub target: u32,
    pub scalar: Scalar,
    pub location: i32,
}

impl Program {
    pub fn location(&self, games: u32) -> Option<i32> {
        self.locations.get(games as usize).copied().filter(|&it| it != NO_LOCATION)
    }
}

/// Runs `grow` if the budget has room for what the program holds, and so many bytes more.
fn grow_for(program: &Object<Program>, more: usize, grow: impl FnOnce() -> Outcome) -> Outcome {
    let held = {
        let state = program.state.borrow();
        size_of_val(&state.locations[..])
            + state.bound_names.len() * MAX_NAME_BYTES
            + state.varying_bytes
    };
    program.resize_for(PROGRAM_BYTES + (held + more) as u64, grow)
}

pub(super) fn checked_name(name: &[u8]) -> Outcome<CString> {
    require(name.len() <= MAX_NAME_BYTES && name.is_ascii(), BAD_VALUE)?;
    CString::new(name).or(Err(BAD_VALUE))
}

fn lines(text: &[u8]) -> Outcome<Vec<&[u8]>> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(MAX_LISTED_NAMES + 1);
    let lines: Vec<_> = lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line)).collect();
    require(lines.len() <= MAX_LISTED_NAMES, BAD_VALUE).map(|()| lines)
}

impl Decoder {
    pub(super) fn create_shader(&mut self, name: Vacancy, shader_type: u32) -> Outcome {
        self.objects.shaders.add(name, |id| *id = self.gl.CreateShader(shader_type))
    }

    pub(super) fn delete_shader(&mut self, shader: Handle<Shader>) -> Outcome {
        self.objects.shaders.remove(&shader);
        self.gl.DeleteShader(shader.id);
        Ok(())
    }

    pub(super) fn shader_source(&mut self, shader: Handle<Shader>, source: &[u8]) -> Outcome {
        let source = admitted(source, |name| self.offered().any(|it| it.name == name));
        let (text, length) = (source.as_ptr(), source.len() as u32);
        shader.resize_for(length.into(), || {
            // SAFETY: the text is of that length.
            unsafe { self.gl.ShaderSource(shader.id, ONE_ITEM, &text, &length) };
            shader.state.borrow_mut().outputs = Outputs::of(&source);
            Ok(())
        })
    }

    pub(super) fn create_program(&mut self, name: Vacancy) -> Outcome {
        self.objects.programs.add(name, |id| *id = self.gl.CreateProgram())
    }

    pub(super) fn delete_program(&mut self, program: Handle<Program>) -> Outcome {
        self.objects.programs.remove(&program);
        self.gl.DeleteProgram(program.id);
        Ok(())
    }

    pub(super) fn attach_shader(
        &mut self,
        program: Handle<Program>,
        shader: Handle<Shader>,
    ) -> Outcome {
        self.gl.checked(|| self.gl.AttachShader(program.id, shader.id))?;
        program.state.borrow_mut().shaders.push(shader);
        Ok(())
    }

    pub(super) fn detach_shader(
        &mut self,
        program: Handle<Program>,
        shader: Handle<Shader>,
    ) -> Outcome {
        self.gl.checked(|| self.gl.DetachShader(program.id, shader.id))?;
        program.state.borrow_mut().shaders.retain(|it| !Rc::ptr_eq(it, &shader));
        Ok(())
    }

    pub(super) fn bind_attrib_location(
        &mut self,
        program: Handle<Program>,
        index: u32,
        name: &[u8],
    ) -> Outcome {
        let name = checked_name(name)?;
        require(!is_reserved(name.as_bytes()), BAD_OPERATION)?;
        grow_for(&program, MAX_NAME_BYTES, || {
            // SAFETY: the name ends with a NUL.
            unsafe { self.gl.BindAttribLocation(program.id, index, name.as_ptr()) };
            program.state.borrow_mut().bound_names.insert(name);
            Ok(())
        })
    }

    pub(super) fn transform_feedback_varyings(
        &mut self,
        program: Handle<Program>,
        mode: u32,
        text: &[u8],
    ) -> Outcome {
        let names = lines(text)?.into_iter().map(checked_name).collect::<Outcome<Vec<_>>>()?;
        let pointers: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        grow_for(&program, text.len(), || {
            // SAFETY: there are so many, and each ends with a NUL.
            self.gl.checked(|| unsafe {
                self.gl.TransformFeedbackVaryings(
                    program.id,
                    names.len() as u32,
                    pointers.as_ptr(),
                    mode,
                );
            })?;
            program.state.borrow_mut().varying_bytes = text.len();
            Ok(())
        })
    }

    pub(super) fn link_program(&mut self, program: Handle<Program>) -> Outcome {
        grow_for(&program, 0, || self.gl.checked(|| self.gl.LinkProgram(program.id)))?;
        let state = &mut *program.state.borrow_mut();
        (state.linked, state.locations) = (self.gl.linked(program.id), Vec::new());
        let is_fragment = |shader: &&Handle<Shader>| {
            written(|it| self.gl.GetShaderiv(shader.id, SHADER_TYPE, it)) == FRAGMENT_SHADER
        };
        if let (Some(linked), Some(shader)) =
            (&mut state.linked, state.shaders.iter().find(is_fragment))
        {
            linked.outputs = shader.state.borrow().outputs;
        }
        // A driver may go on with the code of an earlier link if one in between has failed.
        if state.linked.is_some() && program.is(&self.program) {
            self.gl.UseProgram(program.id);
        }
        Ok(())
    }

    pub(super) fn require_attrib_locations(
        &mut self,
        program: Handle<Program>,
        text: &[u8],
    ) -> Outcome {
        let parse = |line| {
            let (location, name) = str::from_utf8(line).ok()?.split_once(' ')?;
            Some((location.parse::<i32>().ok()?, name.as_bytes()))
        };
        let wanted: Option<Vec<_>> = lines(text)?.into_iter().map(parse).collect();
        let mut wanted =
            wanted.ok_or(Fault::Malformed("a list of attributes that makes no sense"))?;
        wanted.retain(|(location, _)| location.cast_unsigned() < MAX_ATTRIBS);
        let is_elsewhere = self.gl.attributes(program.id).iter().any(|(attribute, found)| {
            wanted
                .iter()
                .any(|(location, name)| *name == attribute.name.as_bytes() && location != found)
        });
        if !is_elsewhere {
            return Ok(());
        }
        for (location, name) in wanted {
            self.bind_attrib_location(program.clone(), location.cast_unsigned(), name)?;
        }
        self.link_program(program)
    }

    pub(super) fn name_uniform(
        &mut self,
        program: Handle<Program>,
        first: u32,
        elements: u32,
        name: &[u8],
    ) -> Outcome {
        let end = first.checked_add(elements.max(1)).filter(|&end| end <= MAX_LOCATIONS);
        let end = end.ok_or(Fault::Malformed("a uniform location that is too high"))? as usize;
        let name = checked_name(name)?;
        require(program.state.borrow().linked.is_some(), BAD_OPERATION)?;
        let added = end.saturating_sub(program.state.borrow().locations.len());
        grow_for(&program, added * size_of::<i32>(), || Ok(()))?;
        let locations = &mut program.state.borrow_mut().locations;
        locations.resize(locations.len() + added, NO_LOCATION);
        for (index, location) in (0..).zip(&mut locations[first as usize..end]) {
            let name = if elements == 0 { name.clone() } else { element_name(&name, index) };
            *location = self.gl.uniform_location(program.id, &name);
        }
        Ok(())
    }

    pub(super) fn uniform_location(&self, games: u32) -> i32 {
        let found = self.program.as_ref().and_then(|it| it.state.borrow().location(games));
        found.unwrap_or(NO_LOCATION)
    }

    pub(super) fn uniform_block_binding(
        &mut self,
        program: Handle<Program>,
        binding: u32,
        name: &[u8],
    ) -> Outcome {
        let name = checked_name(name)?;
        let state = &mut *program.state.borrow_mut();
        let blocks = &mut state.linked.as_mut().ok_or(BAD_VALUE)?.blocks;
        // SAFETY: the name ends with a NUL.
        let index =
            unsafe { self.gl.GetUniformBlockIndex(program.id, name.as_ptr()) }.cast_unsigned();
        // In a replay, this driver may have found the block unused.
        let Some(block) = blocks.get_mut(index as usize) else { return Ok(()) };
        self.gl.checked(|| self.gl.UniformBlockBinding(program.id, index, binding))?;
        block.binding = binding;
        Ok(())
    }

    pub(super) fn use_program(&mut self, program: Option<Handle<Program>>) -> Outcome {
        self.gl.checked(|| self.gl.UseProgram(id_of(&program)))?;
        self.program = program;
        Ok(())
    }
}
