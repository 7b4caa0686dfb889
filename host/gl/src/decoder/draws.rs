//! Draws, none of which reads past the end of a buffer, and clears.

use super::Decoder;
use super::arguments::Group;
use super::buffers::{BoundRange, Contents};
use super::fault::{BAD_OPERATION, Outcome, WRONG_LENGTH, require};
use crate::consts::*;
use crate::table::Scalar;

impl Decoder {
    /// Checks what every draw needs, and gives how many vertices there are to read.
    fn check_draw(&self, count: u32, instances: u32) -> Outcome<usize> {
        self.check_attachments(DRAW_FRAMEBUFFER)?;
        let program = self.program.as_ref().ok_or(BAD_OPERATION)?;
        let state = program.state.borrow();
        let linked = state.linked.as_ref().ok_or(BAD_OPERATION)?;
        for block in &linked.blocks {
            let range = self.buffers.uniform_ranges.get(block.binding as usize);
            require(range.map_or(0, BoundRange::usable_bytes) >= block.bytes, BAD_OPERATION)?;
        }
        self.check_stencil_sides()?;
        self.check_feedback_loop(linked)?;
        self.check_output_types(linked)?;
        self.check_sampled_types(program.id, linked)?;
        require(!self.buffers.is_any_captured(|it| self.vertices.reads(it)), BAD_OPERATION)?;
        let instances = if count == 0 { 0 } else { instances };
        let held = self.vertices.vertices_held(&linked.inputs, instances)?;
        Ok(if instances == 0 { usize::MAX } else { held })
    }

    pub(super) fn draw_arrays(&mut self, mode: u32, first: u32, count: u32) -> Outcome {
        self.draw_arrays_instanced(mode, first, count, 1)
    }

    pub(super) fn draw_arrays_instanced(
        &mut self,
        mode: u32,
        first: u32,
        count: u32,
        instances: u32,
    ) -> Outcome {
        if instances == 0 {
            return Ok(());
        }
        let check_range = |held: usize| {
            require(first as usize + count as usize <= held.min(i32::MAX as usize), BAD_OPERATION)
        };
        let outcome = self.check_draw(count, instances).and_then(check_range);
        outcome.map_err(|fault| self.unless_incomplete(DRAW_FRAMEBUFFER, fault))?;
        // SAFETY: every enabled attribute has a buffer, which holds all that is read of it.
        unsafe { self.gl.DrawArraysInstanced(mode, first, count, instances) };
        Ok(())
    }

    pub(super) fn draw_elements(
        &mut self,
        mode: u32,
        count: u32,
        index_type: u32,
        offset: usize,
    ) -> Outcome {
        self.draw_elements_instanced(mode, count, index_type, offset, 1)
    }

    pub(super) fn draw_elements_instanced(
        &mut self,
        mode: u32,
        count: u32,
        index_type: u32,
        offset: usize,
        instances: u32,
    ) -> Outcome {
        if instances == 0 {
            return Ok(());
        }
        let check_indices = |held| self.check_indices(count, index_type, offset, held);
        let outcome = self.check_draw(count, instances).and_then(check_indices);
        outcome.map_err(|fault| self.unless_incomplete(DRAW_FRAMEBUFFER, fault))?;
        // SAFETY: as above, and the indices lie within a buffer.
        unsafe { self.gl.DrawElementsInstanced(mode, count, index_type, offset, instances) };
        Ok(())
    }

    fn check_indices(&self, count: u32, index_type: u32, offset: usize, held: usize) -> Outcome {
        let index_bytes = match index_type {
            UNSIGNED_BYTE => 1,
            UNSIGNED_SHORT => 2,
            _ => 4,
        };
        let elements = self.buffer_at(ELEMENT_ARRAY_BUFFER).ok_or(BAD_OPERATION)?;
        let Contents::Indices(indices) = &mut elements.state.borrow_mut().contents else {
            return Err(BAD_OPERATION);
        };
        require(offset.is_multiple_of(index_bytes), BAD_OPERATION)?;
        if count == 0 {
            return Ok(());
        }
        require(offset + count as usize * index_bytes <= indices.bytes().len(), BAD_OPERATION)?;
        let any_index_fits = (held as u64) >> (8 * index_bytes) != 0;
        let mut needed = || indices.vertices_needed(offset, count as usize, index_bytes) as usize;
        require(any_index_fits || needed() <= held, BAD_OPERATION)
    }

    pub(super) fn clear(&mut self, mask: u32) -> Outcome {
        self.check_attachments(DRAW_FRAMEBUFFER)?;
        if mask & COLOR_BUFFER_BIT != 0 {
            self.check_cleared_type(None, Scalar::Float)?;
        }
        self.gl.Clear(mask);
        Ok(())
    }

    fn clear_value(
        &self,
        buffer: u32,
        draw_buffer: i32,
        scalar: Scalar,
        value: &[Group<4>],
    ) -> Outcome<[u32; 4]> {
        let [value] = value else { return Err(WRONG_LENGTH) };
        self.check_attachments(DRAW_FRAMEBUFFER)?;
        if buffer == COLOR {
            self.check_cleared_type(Some(draw_buffer), scalar)?;
        }
        Ok(value.map(u32::from_le_bytes))
    }

    pub(super) fn clear_bufferfv(
        &mut self,
        buffer: u32,
        index: i32,
        value: &[Group<4>],
    ) -> Outcome {
        self.gl.ClearBufferfv(
            buffer,
            index,
            &self.clear_value(buffer, index, Scalar::Float, value)?,
        );
        Ok(())
    }

    pub(super) fn clear_bufferiv(
        &mut self,
        buffer: u32,
        index: i32,
        value: &[Group<4>],
    ) -> Outcome {
        self.gl.ClearBufferiv(buffer, index, &self.clear_value(buffer, index, Scalar::Int, value)?);
        Ok(())
    }

    pub(super) fn clear_bufferuiv(
        &mut self,
        buffer: u32,
        index: i32,
        value: &[Group<4>],
    ) -> Outcome {
        self.gl.ClearBufferuiv(
            buffer,
            index,
            &self.clear_value(buffer, index, Scalar::Uint, value)?,
        );
        Ok(())
    }

    pub(super) fn clear_bufferfi(
        &mut self,
        buffer: u32,
        index: i32,
        depth: f32,
        stencil: i32,
    ) -> Outcome {
        self.check_attachments(DRAW_FRAMEBUFFER)?;
        self.gl.ClearBufferfi(buffer, index, depth, stencil);
        Ok(())
    }
}
