// Generated from host/gl/src/table by `cargo xtask generate`. Do not edit.

use super::arguments::*;
use super::driver::functions;
use super::fault::{Fault, Outcome};
use super::uploads::Upload;
use super::Decoder;
use crate::table::{enums, opcode};

functions! {
    Direct;
    safe {
        fn Flush();
        fn Enable(capability: u32);
        fn Disable(capability: u32);
        fn BlendColor(red: f32, green: f32, blue: f32, alpha: f32);
        fn BlendEquationSeparate(rgb: u32, alpha: u32);
        fn ClearColor(red: f32, green: f32, blue: f32, alpha: f32);
        fn ClearDepthf(depth: f32);
        fn ClearStencil(stencil: i32);
        fn ColorMask(red: bool, green: bool, blue: bool, alpha: bool);
        fn CullFace(face: u32);
        fn DepthFunc(comparison: u32);
        fn DepthMask(write: bool);
        fn FrontFace(winding: u32);
        fn Hint(target: u32, mode: u32);
        fn LineWidth(width: f32);
        fn PolygonOffset(factor: f32, units: f32);
        fn SampleCoverage(value: f32, invert: bool);
        fn Scissor(x: i32, y: i32, width: u32, height: u32);
        fn StencilOpSeparate(face: u32, fail: u32, depth_fail: u32, pass: u32);
        fn Viewport(x: i32, y: i32, width: u32, height: u32);
        fn BindSampler(unit: u32, sampler: u32);
        fn SamplerParameteri(sampler: u32, pname: u32, value: i32);
        fn SamplerParameterf(sampler: u32, pname: u32, value: f32);
        fn CompileShader(shader: u32);
        fn Uniform1f(location: i32, x: f32);
        fn Uniform2f(location: i32, x: f32, y: f32);
        fn Uniform3f(location: i32, x: f32, y: f32, z: f32);
        fn Uniform4f(location: i32, x: f32, y: f32, z: f32, w: f32);
        fn Uniform1i(location: i32, x: i32);
        fn Uniform2i(location: i32, x: i32, y: i32);
        fn Uniform3i(location: i32, x: i32, y: i32, z: i32);
        fn Uniform4i(location: i32, x: i32, y: i32, z: i32, w: i32);
        fn Uniform1ui(location: i32, x: u32);
        fn Uniform2ui(location: i32, x: u32, y: u32);
        fn Uniform3ui(location: i32, x: u32, y: u32, z: u32);
        fn Uniform4ui(location: i32, x: u32, y: u32, z: u32, w: u32);
        fn BeginQuery(target: u32, query: u32);
        fn EndQuery(target: u32);
        fn BeginTransformFeedback(mode: u32);
        fn EndTransformFeedback();
        fn PauseTransformFeedback();
        fn ResumeTransformFeedback();
    }
    unsafe {
        fn Uniform1fv(location: i32, count: u32, values: *const u8);
        fn Uniform2fv(location: i32, count: u32, values: *const u8);
        fn Uniform3fv(location: i32, count: u32, values: *const u8);
        fn Uniform4fv(location: i32, count: u32, values: *const u8);
        fn Uniform1iv(location: i32, count: u32, values: *const u8);
        fn Uniform2iv(location: i32, count: u32, values: *const u8);
        fn Uniform3iv(location: i32, count: u32, values: *const u8);
        fn Uniform4iv(location: i32, count: u32, values: *const u8);
        fn Uniform1uiv(location: i32, count: u32, values: *const u8);
        fn Uniform2uiv(location: i32, count: u32, values: *const u8);
        fn Uniform3uiv(location: i32, count: u32, values: *const u8);
        fn Uniform4uiv(location: i32, count: u32, values: *const u8);
        fn UniformMatrix2fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix3fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix4fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix2x3fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix3x2fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix2x4fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix4x2fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix3x4fv(location: i32, count: u32, transpose: bool, values: *const u8);
        fn UniformMatrix4x3fv(location: i32, count: u32, transpose: bool, values: *const u8);
    }
}

impl Decoder {
    pub(super) fn dispatch(&mut self, code: u16, words: &Words, data: Option<&[u8]>) -> Outcome {
        match code {
            opcode::Stage => {
                let total = not_negative(words[0])?;
                let bytes = not_null(data)?;
                self.stage(total, bytes)
            }
            opcode::CollectErrors => {
                let late = words[0] != 0;
                self.collect_errors(late)
            }
            opcode::Resize => {
                let width = not_negative(words[0])?;
                let height = not_negative(words[1])?;
                self.resize(width, height)
            }
            opcode::GetContextInfo => {
                self.get_context_info()
            }
            opcode::Flush => {
                self.direct.Flush();
                Ok(())
            }
            opcode::Finish => {
                self.finish()
            }
            opcode::GetInteger => {
                let pname = one_of(words[0], &enums::FRAMEBUFFER_STATE)?;
                self.get_integer(pname)
            }
            opcode::CreateBuffer => {
                let name = self.objects.buffers.vacancy(words[0])?;
                self.create_buffer(name)
            }
            opcode::DeleteBuffer => {
                let name = self.objects.buffers.get(words[0])?;
                self.delete_buffer(name)
            }
            opcode::CreateTexture => {
                let name = self.objects.textures.vacancy(words[0])?;
                self.create_texture(name)
            }
            opcode::DeleteTexture => {
                let name = self.objects.textures.get(words[0])?;
                self.delete_texture(name)
            }
            opcode::CreateFramebuffer => {
                let name = self.objects.framebuffers.vacancy(words[0])?;
                self.create_framebuffer(name)
            }
            opcode::DeleteFramebuffer => {
                let name = self.objects.framebuffers.get(words[0])?;
                self.delete_framebuffer(name)
            }
            opcode::CreateRenderbuffer => {
                let name = self.objects.renderbuffers.vacancy(words[0])?;
                self.create_renderbuffer(name)
            }
            opcode::DeleteRenderbuffer => {
                let name = self.objects.renderbuffers.get(words[0])?;
                self.delete_renderbuffer(name)
            }
            opcode::CreateVertexArray => {
                let name = self.objects.vertex_arrays.vacancy(words[0])?;
                self.create_vertex_array(name)
            }
            opcode::DeleteVertexArray => {
                let name = self.objects.vertex_arrays.get(words[0])?;
                self.delete_vertex_array(name)
            }
            opcode::CreateSampler => {
                let name = self.objects.samplers.vacancy(words[0])?;
                self.create_sampler(name)
            }
            opcode::DeleteSampler => {
                let name = self.objects.samplers.get(words[0])?;
                self.delete_sampler(name)
            }
            opcode::CreateQuery => {
                let name = self.objects.queries.vacancy(words[0])?;
                self.create_query(name)
            }
            opcode::DeleteQuery => {
                let name = self.objects.queries.get(words[0])?;
                self.delete_query(name)
            }
            opcode::CreateTransformFeedback => {
                let name = self.objects.transform_feedbacks.vacancy(words[0])?;
                self.create_transform_feedback(name)
            }
            opcode::DeleteTransformFeedback => {
                let name = self.objects.transform_feedbacks.get(words[0])?;
                self.delete_transform_feedback(name)
            }
            opcode::CreateShader => {
                let name = self.objects.shaders.vacancy(words[0])?;
                let shader_type = one_of(words[1], &enums::SHADER_TYPE)?;
                self.create_shader(name, shader_type)
            }
            opcode::DeleteShader => {
                let name = self.objects.shaders.get(words[0])?;
                self.delete_shader(name)
            }
            opcode::CreateProgram => {
                let name = self.objects.programs.vacancy(words[0])?;
                self.create_program(name)
            }
            opcode::DeleteProgram => {
                let name = self.objects.programs.get(words[0])?;
                self.delete_program(name)
            }
            opcode::Enable => {
                let capability = one_of(words[0], &enums::CAPABILITY)?;
                self.direct.Enable(capability);
                Ok(())
            }
            opcode::Disable => {
                let capability = one_of(words[0], &enums::CAPABILITY)?;
                self.direct.Disable(capability);
                Ok(())
            }
            opcode::BlendColor => {
                let red = f32::from_bits(words[0]);
                let green = f32::from_bits(words[1]);
                let blue = f32::from_bits(words[2]);
                let alpha = f32::from_bits(words[3]);
                self.direct.BlendColor(red, green, blue, alpha);
                Ok(())
            }
            opcode::BlendEquationSeparate => {
                let rgb = one_of(words[0], &enums::BLEND_EQUATION)?;
                let alpha = one_of(words[1], &enums::BLEND_EQUATION)?;
                self.direct.BlendEquationSeparate(rgb, alpha);
                Ok(())
            }
            opcode::BlendFuncSeparate => {
                let source_rgb = one_of(words[0], &enums::BLEND_FACTOR)?;
                let target_rgb = one_of(words[1], &enums::BLEND_FACTOR)?;
                let source_alpha = one_of(words[2], &enums::BLEND_FACTOR)?;
                let target_alpha = one_of(words[3], &enums::BLEND_FACTOR)?;
                self.blend_func_separate(source_rgb, target_rgb, source_alpha, target_alpha)
            }
            opcode::ClearColor => {
                let red = f32::from_bits(words[0]);
                let green = f32::from_bits(words[1]);
                let blue = f32::from_bits(words[2]);
                let alpha = f32::from_bits(words[3]);
                self.direct.ClearColor(red, green, blue, alpha);
                Ok(())
            }
            opcode::ClearDepthf => {
                let depth = f32::from_bits(words[0]);
                self.direct.ClearDepthf(depth);
                Ok(())
            }
            opcode::ClearStencil => {
                let stencil = words[0].cast_signed();
                self.direct.ClearStencil(stencil);
                Ok(())
            }
            opcode::ColorMask => {
                let red = words[0] != 0;
                let green = words[1] != 0;
                let blue = words[2] != 0;
                let alpha = words[3] != 0;
                self.direct.ColorMask(red, green, blue, alpha);
                Ok(())
            }
            opcode::CullFace => {
                let face = one_of(words[0], &enums::FACE)?;
                self.direct.CullFace(face);
                Ok(())
            }
            opcode::DepthFunc => {
                let comparison = one_of(words[0], &enums::COMPARISON)?;
                self.direct.DepthFunc(comparison);
                Ok(())
            }
            opcode::DepthMask => {
                let write = words[0] != 0;
                self.direct.DepthMask(write);
                Ok(())
            }
            opcode::DepthRangef => {
                let near = f32::from_bits(words[0]);
                let far = f32::from_bits(words[1]);
                self.depth_rangef(near, far)
            }
            opcode::FrontFace => {
                let winding = one_of(words[0], &enums::WINDING)?;
                self.direct.FrontFace(winding);
                Ok(())
            }
            opcode::Hint => {
                let target = one_of(words[0], &enums::HINT_TARGET)?;
                let mode = one_of(words[1], &enums::HINT_MODE)?;
                self.direct.Hint(target, mode);
                Ok(())
            }
            opcode::LineWidth => {
                let width = f32::from_bits(words[0]);
                self.direct.LineWidth(width);
                Ok(())
            }
            opcode::PolygonOffset => {
                let factor = f32::from_bits(words[0]);
                let units = f32::from_bits(words[1]);
                self.direct.PolygonOffset(factor, units);
                Ok(())
            }
            opcode::SampleCoverage => {
                let value = f32::from_bits(words[0]);
                let invert = words[1] != 0;
                self.direct.SampleCoverage(value, invert);
                Ok(())
            }
            opcode::Scissor => {
                let x = words[0].cast_signed();
                let y = words[1].cast_signed();
                let width = not_negative(words[2])?;
                let height = not_negative(words[3])?;
                self.direct.Scissor(x, y, width, height);
                Ok(())
            }
            opcode::StencilFuncSeparate => {
                let face = one_of(words[0], &enums::FACE)?;
                let comparison = one_of(words[1], &enums::COMPARISON)?;
                let reference = words[2].cast_signed();
                let mask = words[3];
                self.stencil_func_separate(face, comparison, reference, mask)
            }
            opcode::StencilMaskSeparate => {
                let face = one_of(words[0], &enums::FACE)?;
                let mask = words[1];
                self.stencil_mask_separate(face, mask)
            }
            opcode::StencilOpSeparate => {
                let face = one_of(words[0], &enums::FACE)?;
                let fail = one_of(words[1], &enums::STENCIL_OP)?;
                let depth_fail = one_of(words[2], &enums::STENCIL_OP)?;
                let pass = one_of(words[3], &enums::STENCIL_OP)?;
                self.direct.StencilOpSeparate(face, fail, depth_fail, pass);
                Ok(())
            }
            opcode::Viewport => {
                let x = words[0].cast_signed();
                let y = words[1].cast_signed();
                let width = not_negative(words[2])?;
                let height = not_negative(words[3])?;
                self.direct.Viewport(x, y, width, height);
                Ok(())
            }
            opcode::BindBuffer => {
                let target = one_of(words[0], &enums::BUFFER_TARGET)?;
                let buffer = self.objects.buffers.get_or_none(words[1])?;
                self.bind_buffer(target, buffer)
            }
            opcode::BindBufferBase => {
                let target = one_of(words[0], &enums::INDEXED_TARGET)?;
                let index = words[1];
                let buffer = self.objects.buffers.get_or_none(words[2])?;
                self.bind_buffer_base(target, index, buffer)
            }
            opcode::BindBufferRange => {
                let target = one_of(words[0], &enums::INDEXED_TARGET)?;
                let index = words[1];
                let buffer = self.objects.buffers.get_or_none(words[2])?;
                let offset = not_negative(words[3])? as usize;
                let size = not_negative(words[4])? as usize;
                self.bind_buffer_range(target, index, buffer, offset, size)
            }
            opcode::BufferData => {
                let target = one_of(words[0], &enums::BUFFER_TARGET)?;
                let size = not_negative(words[1])? as usize;
                let usage = one_of(words[2], &enums::BUFFER_USAGE)?;
                let bytes = data;
                self.buffer_data(target, size, usage, bytes)
            }
            opcode::BufferSubData => {
                let target = one_of(words[0], &enums::BUFFER_TARGET)?;
                let offset = not_negative(words[1])? as usize;
                let bytes = not_null(data)?;
                self.buffer_sub_data(target, offset, bytes)
            }
            opcode::CopyBufferSubData => {
                let from = one_of(words[0], &enums::BUFFER_TARGET)?;
                let to = one_of(words[1], &enums::BUFFER_TARGET)?;
                let from_offset = not_negative(words[2])? as usize;
                let to_offset = not_negative(words[3])? as usize;
                let size = not_negative(words[4])? as usize;
                self.copy_buffer_sub_data(from, to, from_offset, to_offset, size)
            }
            opcode::GetBufferSubData => {
                let target = one_of(words[0], &enums::BUFFER_TARGET)?;
                let offset = not_negative(words[1])? as usize;
                let size = not_negative(words[2])? as usize;
                self.get_buffer_sub_data(target, offset, size)
            }
            opcode::BindVertexArray => {
                let array = self.objects.vertex_arrays.get_or_none(words[0])?;
                self.bind_vertex_array(array)
            }
            opcode::EnableVertexAttribArray => {
                let index = attrib_index(words[0])?;
                self.enable_vertex_attrib_array(index)
            }
            opcode::DisableVertexAttribArray => {
                let index = attrib_index(words[0])?;
                self.disable_vertex_attrib_array(index)
            }
            opcode::VertexAttribPointer => {
                let index = attrib_index(words[0])?;
                let size = words[1].cast_signed();
                let data_type = one_of(words[2], &enums::ATTRIB_TYPE)?;
                let normalized = words[3] != 0;
                let stride = not_negative(words[4])?;
                let offset = not_negative(words[5])? as usize;
                self.vertex_attrib_pointer(index, size, data_type, normalized, stride, offset)
            }
            opcode::VertexAttribIPointer => {
                let index = attrib_index(words[0])?;
                let size = words[1].cast_signed();
                let data_type = one_of(words[2], &enums::INTEGER_ATTRIB_TYPE)?;
                let stride = not_negative(words[3])?;
                let offset = not_negative(words[4])? as usize;
                self.vertex_attrib_i_pointer(index, size, data_type, stride, offset)
            }
            opcode::VertexAttribDivisor => {
                let index = attrib_index(words[0])?;
                let divisor = words[1];
                self.vertex_attrib_divisor(index, divisor)
            }
            opcode::VertexAttrib4f => {
                let index = attrib_index(words[0])?;
                let x = f32::from_bits(words[1]);
                let y = f32::from_bits(words[2]);
                let z = f32::from_bits(words[3]);
                let w = f32::from_bits(words[4]);
                self.vertex_attrib4f(index, x, y, z, w)
            }
            opcode::VertexAttribI4i => {
                let index = attrib_index(words[0])?;
                let x = words[1].cast_signed();
                let y = words[2].cast_signed();
                let z = words[3].cast_signed();
                let w = words[4].cast_signed();
                self.vertex_attrib_i4i(index, x, y, z, w)
            }
            opcode::VertexAttribI4ui => {
                let index = attrib_index(words[0])?;
                let x = words[1];
                let y = words[2];
                let z = words[3];
                let w = words[4];
                self.vertex_attrib_i4ui(index, x, y, z, w)
            }
            opcode::Clear => {
                let mask = only_bits(words[0], 0x4500)?;
                self.clear(mask)
            }
            opcode::ClearBufferfv => {
                let buffer = one_of(words[0], &enums::FLOAT_CLEAR_BUFFER)?;
                let draw_buffer = words[1].cast_signed();
                let value = groups::<4>(data)?;
                self.clear_bufferfv(buffer, draw_buffer, value)
            }
            opcode::ClearBufferiv => {
                let buffer = one_of(words[0], &enums::INT_CLEAR_BUFFER)?;
                let draw_buffer = words[1].cast_signed();
                let value = groups::<4>(data)?;
                self.clear_bufferiv(buffer, draw_buffer, value)
            }
            opcode::ClearBufferuiv => {
                let buffer = one_of(words[0], &enums::UINT_CLEAR_BUFFER)?;
                let draw_buffer = words[1].cast_signed();
                let value = groups::<4>(data)?;
                self.clear_bufferuiv(buffer, draw_buffer, value)
            }
            opcode::ClearBufferfi => {
                let buffer = one_of(words[0], &enums::DEPTH_STENCIL_BUFFER)?;
                let draw_buffer = words[1].cast_signed();
                let depth = f32::from_bits(words[2]);
                let stencil = words[3].cast_signed();
                self.clear_bufferfi(buffer, draw_buffer, depth, stencil)
            }
            opcode::DrawArrays => {
                let mode = one_of(words[0], &enums::PRIMITIVE)?;
                let first = not_negative(words[1])?;
                let count = not_negative(words[2])?;
                self.draw_arrays(mode, first, count)
            }
            opcode::DrawArraysInstanced => {
                let mode = one_of(words[0], &enums::PRIMITIVE)?;
                let first = not_negative(words[1])?;
                let count = not_negative(words[2])?;
                let instances = not_negative(words[3])?;
                self.draw_arrays_instanced(mode, first, count, instances)
            }
            opcode::DrawElements => {
                let mode = one_of(words[0], &enums::PRIMITIVE)?;
                let count = not_negative(words[1])?;
                let index_type = one_of(words[2], &enums::INDEX_TYPE)?;
                let offset = not_negative(words[3])? as usize;
                self.draw_elements(mode, count, index_type, offset)
            }
            opcode::DrawElementsInstanced => {
                let mode = one_of(words[0], &enums::PRIMITIVE)?;
                let count = not_negative(words[1])?;
                let index_type = one_of(words[2], &enums::INDEX_TYPE)?;
                let offset = not_negative(words[3])? as usize;
                let instances = not_negative(words[4])?;
                self.draw_elements_instanced(mode, count, index_type, offset, instances)
            }
            opcode::ActiveTexture => {
                let unit = words[0];
                self.active_texture(unit)
            }
            opcode::BindTexture => {
                let target = one_of(words[0], &enums::TEXTURE_TARGET)?;
                let texture = self.objects.textures.get_or_none(words[1])?;
                self.bind_texture(target, texture)
            }
            opcode::TexParameteri => {
                let target = one_of(words[0], &enums::TEXTURE_TARGET)?;
                let pname = one_of(words[1], &enums::TEXTURE_PARAMETER)?;
                let value = words[2].cast_signed();
                self.tex_parameteri(target, pname, value)
            }
            opcode::TexParameterf => {
                let target = one_of(words[0], &enums::TEXTURE_TARGET)?;
                let pname = one_of(words[1], &enums::TEXTURE_PARAMETER)?;
                let value = f32::from_bits(words[2]);
                self.tex_parameterf(target, pname, value)
            }
            opcode::GenerateMipmap => {
                let target = one_of(words[0], &enums::TEXTURE_TARGET)?;
                self.generate_mipmap(target)
            }
            opcode::TexStorage2D => {
                let target = one_of(words[0], &enums::TEXTURE_2D_TARGET)?;
                let levels = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::STORAGE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                self.tex_storage2d(target, levels, internal_format, width, height)
            }
            opcode::TexStorage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let levels = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::STORAGE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let depth = not_negative(words[5])?;
                self.tex_storage3d(target, levels, internal_format, width, height, depth)
            }
            opcode::TexImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::TEXTURE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let format = one_of(words[5], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[6], &enums::PIXEL_TYPE)?;
                let bytes = data;
                let kind = Upload { is_part: false, is_compressed: false, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, format, pixel_type, data: bytes, ..kind })
            }
            opcode::TexSubImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let width = not_negative(words[4])?;
                let height = not_negative(words[5])?;
                let format = one_of(words[6], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[7], &enums::PIXEL_TYPE)?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: true, is_compressed: false, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, width, height, format, pixel_type, data: Some(bytes), ..kind })
            }
            opcode::CompressedTexImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::COMPRESSED_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: false, is_compressed: true, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, data: Some(bytes), ..kind })
            }
            opcode::CompressedTexSubImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let width = not_negative(words[4])?;
                let height = not_negative(words[5])?;
                let format = one_of(words[6], &enums::COMPRESSED_FORMAT)?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: true, is_compressed: true, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, width, height, format, data: Some(bytes), ..kind })
            }
            opcode::TexImage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::TEXTURE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let depth = not_negative(words[5])?;
                let format = one_of(words[6], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[7], &enums::PIXEL_TYPE)?;
                let bytes = data;
                let kind = Upload { is_part: false, is_compressed: false, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, depth, format, pixel_type, data: bytes, ..kind })
            }
            opcode::TexSubImage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let z = not_negative(words[4])?;
                let width = not_negative(words[5])?;
                let height = not_negative(words[6])?;
                let depth = not_negative(words[7])?;
                let format = one_of(words[8], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[9], &enums::PIXEL_TYPE)?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: true, is_compressed: false, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, z, width, height, depth, format, pixel_type, data: Some(bytes), ..kind })
            }
            opcode::CompressedTexImage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::COMPRESSED_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let depth = not_negative(words[5])?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: false, is_compressed: true, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, depth, data: Some(bytes), ..kind })
            }
            opcode::CompressedTexSubImage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let z = not_negative(words[4])?;
                let width = not_negative(words[5])?;
                let height = not_negative(words[6])?;
                let depth = not_negative(words[7])?;
                let format = one_of(words[8], &enums::COMPRESSED_FORMAT)?;
                let bytes = not_null(data)?;
                let kind = Upload { is_part: true, is_compressed: true, is_from_buffer: false, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, z, width, height, depth, format, data: Some(bytes), ..kind })
            }
            opcode::TexImage2DFromBuffer => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::TEXTURE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let format = one_of(words[5], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[6], &enums::PIXEL_TYPE)?;
                let offset = not_negative(words[7])? as usize;
                let alignment = not_negative(words[8])?;
                let row_length = not_negative(words[9])?;
                let skip_pixels = not_negative(words[10])?;
                let skip_rows = not_negative(words[11])?;
                let kind = Upload { is_part: false, is_compressed: false, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, format, pixel_type, offset, alignment, row_length, skip_pixels, skip_rows, ..kind })
            }
            opcode::TexSubImage2DFromBuffer => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let width = not_negative(words[4])?;
                let height = not_negative(words[5])?;
                let format = one_of(words[6], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[7], &enums::PIXEL_TYPE)?;
                let offset = not_negative(words[8])? as usize;
                let alignment = not_negative(words[9])?;
                let row_length = not_negative(words[10])?;
                let skip_pixels = not_negative(words[11])?;
                let skip_rows = not_negative(words[12])?;
                let kind = Upload { is_part: true, is_compressed: false, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, width, height, format, pixel_type, offset, alignment, row_length, skip_pixels, skip_rows, ..kind })
            }
            opcode::CompressedTexImage2DFromBuffer => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::COMPRESSED_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let size = not_negative(words[5])?;
                let offset = not_negative(words[6])? as usize;
                let kind = Upload { is_part: false, is_compressed: true, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, size, offset, ..kind })
            }
            opcode::CompressedTexSubImage2DFromBuffer => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let width = not_negative(words[4])?;
                let height = not_negative(words[5])?;
                let format = one_of(words[6], &enums::COMPRESSED_FORMAT)?;
                let size = not_negative(words[7])?;
                let offset = not_negative(words[8])? as usize;
                let kind = Upload { is_part: true, is_compressed: true, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, width, height, format, size, offset, ..kind })
            }
            opcode::TexImage3DFromBuffer => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::TEXTURE_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let depth = not_negative(words[5])?;
                let format = one_of(words[6], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[7], &enums::PIXEL_TYPE)?;
                let offset = not_negative(words[8])? as usize;
                let alignment = not_negative(words[9])?;
                let row_length = not_negative(words[10])?;
                let image_height = not_negative(words[11])?;
                let skip_pixels = not_negative(words[12])?;
                let skip_rows = not_negative(words[13])?;
                let skip_images = not_negative(words[14])?;
                let kind = Upload { is_part: false, is_compressed: false, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, depth, format, pixel_type, offset, alignment, row_length, image_height, skip_pixels, skip_rows, skip_images, ..kind })
            }
            opcode::TexSubImage3DFromBuffer => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let z = not_negative(words[4])?;
                let width = not_negative(words[5])?;
                let height = not_negative(words[6])?;
                let depth = not_negative(words[7])?;
                let format = one_of(words[8], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[9], &enums::PIXEL_TYPE)?;
                let offset = not_negative(words[10])? as usize;
                let alignment = not_negative(words[11])?;
                let row_length = not_negative(words[12])?;
                let image_height = not_negative(words[13])?;
                let skip_pixels = not_negative(words[14])?;
                let skip_rows = not_negative(words[15])?;
                let skip_images = not_negative(words[16])?;
                let kind = Upload { is_part: true, is_compressed: false, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, z, width, height, depth, format, pixel_type, offset, alignment, row_length, image_height, skip_pixels, skip_rows, skip_images, ..kind })
            }
            opcode::CompressedTexImage3DFromBuffer => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::COMPRESSED_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let depth = not_negative(words[5])?;
                let size = not_negative(words[6])?;
                let offset = not_negative(words[7])? as usize;
                let kind = Upload { is_part: false, is_compressed: true, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, internal_format, width, height, depth, size, offset, ..kind })
            }
            opcode::CompressedTexSubImage3DFromBuffer => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let x = not_negative(words[2])?;
                let y = not_negative(words[3])?;
                let z = not_negative(words[4])?;
                let width = not_negative(words[5])?;
                let height = not_negative(words[6])?;
                let depth = not_negative(words[7])?;
                let format = one_of(words[8], &enums::COMPRESSED_FORMAT)?;
                let size = not_negative(words[9])?;
                let offset = not_negative(words[10])? as usize;
                let kind = Upload { is_part: true, is_compressed: true, is_from_buffer: true, ..Upload::PLAIN };
                self.upload(Upload { target, level, x, y, z, width, height, depth, format, size, offset, ..kind })
            }
            opcode::CopyTexImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::TEXTURE_FORMAT)?;
                let x = words[3].cast_signed();
                let y = words[4].cast_signed();
                let width = not_negative(words[5])?;
                let height = not_negative(words[6])?;
                self.copy_tex_image2d(target, level, internal_format, x, y, width, height)
            }
            opcode::CopyTexSubImage2D => {
                let target = one_of(words[0], &enums::IMAGE_2D_TARGET)?;
                let level = not_negative(words[1])?;
                let to_x = not_negative(words[2])?;
                let to_y = not_negative(words[3])?;
                let x = words[4].cast_signed();
                let y = words[5].cast_signed();
                let width = not_negative(words[6])?;
                let height = not_negative(words[7])?;
                self.copy_tex_sub_image2d(target, level, to_x, to_y, x, y, width, height)
            }
            opcode::CopyTexSubImage3D => {
                let target = one_of(words[0], &enums::TEXTURE_3D_TARGET)?;
                let level = not_negative(words[1])?;
                let to_x = not_negative(words[2])?;
                let to_y = not_negative(words[3])?;
                let to_z = not_negative(words[4])?;
                let x = words[5].cast_signed();
                let y = words[6].cast_signed();
                let width = not_negative(words[7])?;
                let height = not_negative(words[8])?;
                self.copy_tex_sub_image3d(target, level, to_x, to_y, to_z, x, y, width, height)
            }
            opcode::BindSampler => {
                let unit = words[0];
                let sampler = self.objects.samplers.get_or_none(words[1])?;
                self.direct.BindSampler(unit, id_of(&sampler));
                Ok(())
            }
            opcode::SamplerParameteri => {
                let sampler = self.objects.samplers.get(words[0])?;
                let pname = one_of(words[1], &enums::SAMPLER_PARAMETER)?;
                let value = words[2].cast_signed();
                self.direct.SamplerParameteri(sampler.id, pname, value);
                Ok(())
            }
            opcode::SamplerParameterf => {
                let sampler = self.objects.samplers.get(words[0])?;
                let pname = one_of(words[1], &enums::SAMPLER_PARAMETER)?;
                let value = f32::from_bits(words[2]);
                self.direct.SamplerParameterf(sampler.id, pname, value);
                Ok(())
            }
            opcode::BindRenderbuffer => {
                let target = one_of(words[0], &enums::RENDERBUFFER_TARGET)?;
                let renderbuffer = self.objects.renderbuffers.get_or_none(words[1])?;
                self.bind_renderbuffer(target, renderbuffer)
            }
            opcode::RenderbufferStorageMultisample => {
                let target = one_of(words[0], &enums::RENDERBUFFER_TARGET)?;
                let samples = not_negative(words[1])?;
                let internal_format = one_of(words[2], &enums::RENDERBUFFER_FORMAT)?;
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                self.renderbuffer_storage_multisample(target, samples, internal_format, width, height)
            }
            opcode::GetRenderbufferParameter => {
                let pname = one_of(words[0], &enums::RENDERBUFFER_PARAMETER)?;
                self.get_renderbuffer_parameter(pname)
            }
            opcode::GetInternalformatSamples => {
                let internal_format = one_of(words[0], &enums::RENDERBUFFER_FORMAT)?;
                self.get_internalformat_samples(internal_format)
            }
            opcode::BindFramebuffer => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let framebuffer = self.objects.framebuffers.get_or_none(words[1])?;
                self.bind_framebuffer(target, framebuffer)
            }
            opcode::FramebufferRenderbuffer => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let attachment = one_of(words[1], &enums::ATTACHMENT)?;
                let renderbuffer_target = one_of(words[2], &enums::RENDERBUFFER_TARGET)?;
                let renderbuffer = self.objects.renderbuffers.get_or_none(words[3])?;
                self.framebuffer_renderbuffer(target, attachment, renderbuffer_target, renderbuffer)
            }
            opcode::FramebufferTexture2D => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let attachment = one_of(words[1], &enums::ATTACHMENT)?;
                let texture_target = one_of(words[2], &enums::IMAGE_2D_TARGET)?;
                let texture = self.objects.textures.get_or_none(words[3])?;
                let level = not_negative(words[4])?;
                self.framebuffer_texture2d(target, attachment, texture_target, texture, level)
            }
            opcode::FramebufferTextureLayer => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let attachment = one_of(words[1], &enums::ATTACHMENT)?;
                let texture = self.objects.textures.get_or_none(words[2])?;
                let level = not_negative(words[3])?;
                let layer = not_negative(words[4])?;
                self.framebuffer_texture_layer(target, attachment, texture, level, layer)
            }
            opcode::CheckFramebufferStatus => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                self.check_framebuffer_status(target)
            }
            opcode::GetFramebufferAttachmentParameter => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let attachment = one_of(words[1], &enums::QUERIED_ATTACHMENT)?;
                let pname = one_of(words[2], &enums::ATTACHMENT_PARAMETER)?;
                self.get_framebuffer_attachment_parameter(target, attachment, pname)
            }
            opcode::DrawBuffers => {
                let buffers = each_one_of(data, &enums::COLOR_BUFFER)?;
                self.draw_buffers(buffers)
            }
            opcode::ReadBuffer => {
                let buffer = one_of(words[0], &enums::COLOR_BUFFER)?;
                self.read_buffer(buffer)
            }
            opcode::BlitFramebuffer => {
                let from_x0 = words[0].cast_signed();
                let from_y0 = words[1].cast_signed();
                let from_x1 = words[2].cast_signed();
                let from_y1 = words[3].cast_signed();
                let to_x0 = words[4].cast_signed();
                let to_y0 = words[5].cast_signed();
                let to_x1 = words[6].cast_signed();
                let to_y1 = words[7].cast_signed();
                let mask = only_bits(words[8], 0x4500)?;
                let filter = one_of(words[9], &enums::BLIT_FILTER)?;
                self.blit_framebuffer(from_x0, from_y0, from_x1, from_y1, to_x0, to_y0, to_x1, to_y1, mask, filter)
            }
            opcode::InvalidateFramebuffer => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let attachments = each_one_of(data, &enums::DISCARDED_ATTACHMENT)?;
                self.invalidate_framebuffer(target, attachments)
            }
            opcode::InvalidateSubFramebuffer => {
                let target = one_of(words[0], &enums::FRAMEBUFFER_TARGET)?;
                let x = words[1].cast_signed();
                let y = words[2].cast_signed();
                let width = not_negative(words[3])?;
                let height = not_negative(words[4])?;
                let attachments = each_one_of(data, &enums::DISCARDED_ATTACHMENT)?;
                self.invalidate_sub_framebuffer(target, x, y, width, height, attachments)
            }
            opcode::ReadPixels => {
                let x = words[0].cast_signed();
                let y = words[1].cast_signed();
                let width = not_negative(words[2])?;
                let height = not_negative(words[3])?;
                let format = one_of(words[4], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[5], &enums::PIXEL_TYPE)?;
                self.read_pixels(x, y, width, height, format, pixel_type)
            }
            opcode::ReadPixelsToBuffer => {
                let x = words[0].cast_signed();
                let y = words[1].cast_signed();
                let width = not_negative(words[2])?;
                let height = not_negative(words[3])?;
                let format = one_of(words[4], &enums::PIXEL_FORMAT)?;
                let pixel_type = one_of(words[5], &enums::PIXEL_TYPE)?;
                let offset = not_negative(words[6])? as usize;
                let alignment = not_negative(words[7])?;
                let row_length = not_negative(words[8])?;
                let skip_pixels = not_negative(words[9])?;
                let skip_rows = not_negative(words[10])?;
                self.read_pixels_to_buffer(x, y, width, height, format, pixel_type, offset, alignment, row_length, skip_pixels, skip_rows)
            }
            opcode::ShaderSource => {
                let shader = self.objects.shaders.get(words[0])?;
                let source = not_null(data)?;
                self.shader_source(shader, source)
            }
            opcode::CompileShader => {
                let shader = self.objects.shaders.get(words[0])?;
                self.direct.CompileShader(shader.id);
                Ok(())
            }
            opcode::GetShaderInfo => {
                let shader = self.objects.shaders.get(words[0])?;
                self.get_shader_info(shader)
            }
            opcode::AttachShader => {
                let program = self.objects.programs.get(words[0])?;
                let shader = self.objects.shaders.get(words[1])?;
                self.attach_shader(program, shader)
            }
            opcode::DetachShader => {
                let program = self.objects.programs.get(words[0])?;
                let shader = self.objects.shaders.get(words[1])?;
                self.detach_shader(program, shader)
            }
            opcode::BindAttribLocation => {
                let program = self.objects.programs.get(words[0])?;
                let index = attrib_index(words[1])?;
                let name = not_null(data)?;
                self.bind_attrib_location(program, index, name)
            }
            opcode::TransformFeedbackVaryings => {
                let program = self.objects.programs.get(words[0])?;
                let mode = one_of(words[1], &enums::FEEDBACK_MODE)?;
                let names = not_null(data)?;
                self.transform_feedback_varyings(program, mode, names)
            }
            opcode::LinkProgram => {
                let program = self.objects.programs.get(words[0])?;
                self.link_program(program)
            }
            opcode::GetProgramInfo => {
                let program = self.objects.programs.get(words[0])?;
                self.get_program_info(program)
            }
            opcode::RequireAttribLocations => {
                let program = self.objects.programs.get(words[0])?;
                let locations = not_null(data)?;
                self.require_attrib_locations(program, locations)
            }
            opcode::NameUniform => {
                let program = self.objects.programs.get(words[0])?;
                let location = words[1];
                let elements = words[2];
                let name = not_null(data)?;
                self.name_uniform(program, location, elements, name)
            }
            opcode::UniformBlockBinding => {
                let program = self.objects.programs.get(words[0])?;
                let binding = words[1];
                let block = not_null(data)?;
                self.uniform_block_binding(program, binding, block)
            }
            opcode::UseProgram => {
                let program = self.objects.programs.get_or_none(words[0])?;
                self.use_program(program)
            }
            opcode::ValidateProgram => {
                let program = self.objects.programs.get(words[0])?;
                self.validate_program(program)
            }
            opcode::GetFragDataLocation => {
                let program = self.objects.programs.get(words[0])?;
                let name = not_null(data)?;
                self.get_frag_data_location(program, name)
            }
            opcode::GetUniform => {
                let program = self.objects.programs.get(words[0])?;
                let location = words[1];
                let data_type = one_of(words[2], &enums::UNIFORM_SCALAR)?;
                self.get_uniform(program, location, data_type)
            }
            opcode::Uniform1f => {
                let location = self.uniform_location(words[0]);
                let x = f32::from_bits(words[1]);
                self.direct.Uniform1f(location, x);
                Ok(())
            }
            opcode::Uniform2f => {
                let location = self.uniform_location(words[0]);
                let x = f32::from_bits(words[1]);
                let y = f32::from_bits(words[2]);
                self.direct.Uniform2f(location, x, y);
                Ok(())
            }
            opcode::Uniform3f => {
                let location = self.uniform_location(words[0]);
                let x = f32::from_bits(words[1]);
                let y = f32::from_bits(words[2]);
                let z = f32::from_bits(words[3]);
                self.direct.Uniform3f(location, x, y, z);
                Ok(())
            }
            opcode::Uniform4f => {
                let location = self.uniform_location(words[0]);
                let x = f32::from_bits(words[1]);
                let y = f32::from_bits(words[2]);
                let z = f32::from_bits(words[3]);
                let w = f32::from_bits(words[4]);
                self.direct.Uniform4f(location, x, y, z, w);
                Ok(())
            }
            opcode::Uniform1fv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<1>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform1fv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform2fv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<2>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform2fv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform3fv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<3>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform3fv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform4fv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<4>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform4fv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform1i => {
                let location = self.uniform_location(words[0]);
                let x = words[1].cast_signed();
                self.direct.Uniform1i(location, x);
                Ok(())
            }
            opcode::Uniform2i => {
                let location = self.uniform_location(words[0]);
                let x = words[1].cast_signed();
                let y = words[2].cast_signed();
                self.direct.Uniform2i(location, x, y);
                Ok(())
            }
            opcode::Uniform3i => {
                let location = self.uniform_location(words[0]);
                let x = words[1].cast_signed();
                let y = words[2].cast_signed();
                let z = words[3].cast_signed();
                self.direct.Uniform3i(location, x, y, z);
                Ok(())
            }
            opcode::Uniform4i => {
                let location = self.uniform_location(words[0]);
                let x = words[1].cast_signed();
                let y = words[2].cast_signed();
                let z = words[3].cast_signed();
                let w = words[4].cast_signed();
                self.direct.Uniform4i(location, x, y, z, w);
                Ok(())
            }
            opcode::Uniform1iv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<1>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform1iv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform2iv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<2>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform2iv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform3iv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<3>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform3iv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform4iv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<4>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform4iv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform1ui => {
                let location = self.uniform_location(words[0]);
                let x = words[1];
                self.direct.Uniform1ui(location, x);
                Ok(())
            }
            opcode::Uniform2ui => {
                let location = self.uniform_location(words[0]);
                let x = words[1];
                let y = words[2];
                self.direct.Uniform2ui(location, x, y);
                Ok(())
            }
            opcode::Uniform3ui => {
                let location = self.uniform_location(words[0]);
                let x = words[1];
                let y = words[2];
                let z = words[3];
                self.direct.Uniform3ui(location, x, y, z);
                Ok(())
            }
            opcode::Uniform4ui => {
                let location = self.uniform_location(words[0]);
                let x = words[1];
                let y = words[2];
                let z = words[3];
                let w = words[4];
                self.direct.Uniform4ui(location, x, y, z, w);
                Ok(())
            }
            opcode::Uniform1uiv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<1>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform1uiv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform2uiv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<2>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform2uiv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform3uiv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<3>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform3uiv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::Uniform4uiv => {
                let location = self.uniform_location(words[0]);
                let values = groups::<4>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.Uniform4uiv(location, values.len() as u32, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix2fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<4>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix2fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix3fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<9>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix3fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix4fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<16>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix4fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix2x3fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<6>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix2x3fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix3x2fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<6>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix3x2fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix2x4fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<8>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix2x4fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix4x2fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<8>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix4x2fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix3x4fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<12>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix3x4fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::UniformMatrix4x3fv => {
                let location = self.uniform_location(words[0]);
                let transpose = words[1] != 0;
                let values = groups::<12>(data)?;
                // SAFETY: the count is that of the groups which the pointer leads to.
                unsafe { self.direct.UniformMatrix4x3fv(location, values.len() as u32, transpose, values.as_ptr().cast()) };
                Ok(())
            }
            opcode::BeginQuery => {
                let target = one_of(words[0], &enums::QUERY_TARGET)?;
                let query = self.objects.queries.get(words[1])?;
                self.direct.BeginQuery(target, query.id);
                Ok(())
            }
            opcode::EndQuery => {
                let target = one_of(words[0], &enums::QUERY_TARGET)?;
                self.direct.EndQuery(target);
                Ok(())
            }
            opcode::GetQueryObject => {
                let query = self.objects.queries.get(words[0])?;
                let wait = words[1] != 0;
                self.get_query_object(query, wait)
            }
            opcode::BindTransformFeedback => {
                let target = one_of(words[0], &enums::FEEDBACK_TARGET)?;
                let feedback = self.objects.transform_feedbacks.get_or_none(words[1])?;
                self.bind_transform_feedback(target, feedback)
            }
            opcode::BeginTransformFeedback => {
                let mode = one_of(words[0], &enums::FEEDBACK_PRIMITIVE)?;
                self.direct.BeginTransformFeedback(mode);
                Ok(())
            }
            opcode::EndTransformFeedback => {
                self.direct.EndTransformFeedback();
                Ok(())
            }
            opcode::PauseTransformFeedback => {
                self.direct.PauseTransformFeedback();
                Ok(())
            }
            opcode::ResumeTransformFeedback => {
                self.direct.ResumeTransformFeedback();
                Ok(())
            }
            _ => Err(Fault::Malformed("an unknown command")),
        }
    }
}
