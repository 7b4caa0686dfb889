//! What OpenGL ES allows or leaves undefined, and WebGL 2 refuses. They are refused here too, so that
//! a game does the same on both players.

use super::Decoder;
use super::driver::written;
use super::fault::{BAD_FRAMEBUFFER, BAD_OPERATION, Fault, Outcome, require};
use super::framebuffers::Attachment;
use super::objects::id_of;
use super::programs::Linked;
use crate::consts::*;
use crate::table::Scalar;

/// Of the front, and of the back.
#[derive(Default)]
pub(super) struct Stencil([StencilSide; 2]);

#[derive(Default, PartialEq)]
struct StencilSide {
    reference: u8,
    ignored_bits: u8,
    protected_bits: u8,
}

impl Stencil {
    pub fn front_write_mask(&self) -> u32 {
        !u32::from(self.0[0].protected_bits)
    }

    fn sides(&mut self, face: u32) -> &mut [StencilSide] {
        &mut self.0[usize::from(face == BACK)..=usize::from(face != FRONT)]
    }
}

impl Decoder {
    pub(super) fn blend_func_separate(
        &mut self,
        from_rgb: u32,
        to_rgb: u32,
        from_alpha: u32,
        to_alpha: u32,
    ) -> Outcome {
        let uses = |factors: [u32; 2]| factors.contains(&from_rgb) || factors.contains(&to_rgb);
        let mixes_constants = uses([CONSTANT_COLOR, ONE_MINUS_CONSTANT_COLOR])
            && uses([CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA]);
        require(!mixes_constants, BAD_OPERATION)?;
        self.gl.BlendFuncSeparate(from_rgb, to_rgb, from_alpha, to_alpha);
        Ok(())
    }

    pub(super) fn depth_rangef(&mut self, near: f32, far: f32) -> Outcome {
        if near > far {
            return Err(BAD_OPERATION);
        }
        self.gl.DepthRangef(near, far);
        Ok(())
    }

    pub(super) fn stencil_func_separate(
        &mut self,
        face: u32,
        comparison: u32,
        reference: i32,
        mask: u32,
    ) -> Outcome {
        self.gl.StencilFuncSeparate(face, comparison, reference, mask);
        for side in self.stencil.sides(face) {
            (side.reference, side.ignored_bits) = (reference.clamp(0, 255) as u8, !mask as u8);
        }
        Ok(())
    }

    pub(super) fn stencil_mask_separate(&mut self, face: u32, mask: u32) -> Outcome {
        self.gl.StencilMaskSeparate(face, mask);
        self.stencil.sides(face).iter_mut().for_each(|side| side.protected_bits = !mask as u8);
        Ok(())
    }

    pub(super) fn check_stencil_sides(&self) -> Outcome {
        let [front, back] = &self.stencil.0;
        let is_used = || self.gl.IsEnabled(STENCIL_TEST) != 0 && self.gl.integer(STENCIL_BITS) > 0;
        require(front == back || !is_used(), BAD_OPERATION)
    }

    /// All of a framebuffer's images must be of one size, and none may be there twice.
    pub(super) fn check_attachments(&self, target: u32) -> Outcome {
        let Some(framebuffer) = self.framebuffers.at(target) else { return Ok(()) };
        require(framebuffer.state.borrow().flaw().is_none(), BAD_FRAMEBUFFER)
    }

    /// Of two errors, WebGL 2 gives that of an incomplete framebuffer.
    pub(super) fn unless_incomplete(&self, target: u32, fault: Fault) -> Fault {
        let is_complete = self.gl.CheckFramebufferStatus(target) == FRAMEBUFFER_COMPLETE;
        if is_complete { fault } else { BAD_FRAMEBUFFER }
    }

    /// A blit needs two framebuffers, and another image to read for each that it would fill.
    pub(super) fn check_blit(&self, mask: u32) -> Outcome {
        require(id_of(&self.framebuffers.read) != id_of(&self.framebuffers.draw), BAD_OPERATION)?;
        let has = |target, point| {
            let pname = FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
            let get = |it: &mut u32| {
                self.gl.GetFramebufferAttachmentParameteriv(target, point, pname, it)
            };
            point != NONE && written(get) != NONE
        };
        let image = |target, point| {
            let attachments = &self.framebuffers.at(target)?.state.borrow().attachments;
            attachments.iter().find(|it| it.0 == point).map(|it| it.1.clone())
        };
        let lacks_source = |from, to| {
            let images = image(READ_FRAMEBUFFER, from).zip(image(DRAW_FRAMEBUFFER, to));
            images.is_some_and(|(read, drawn)| read.is_same_image(&drawn))
                || (has(DRAW_FRAMEBUFFER, to) && !has(READ_FRAMEBUFFER, from))
        };
        let colors = (0..self.gl.integer(MAX_DRAW_BUFFERS)).map(|index| {
            let [from, to] =
                [READ_BUFFER, DRAW_BUFFER0 + index].map(|pname| self.gl.integer(pname));
            (COLOR_BUFFER_BIT, from, to)
        });
        let others =
            [(DEPTH_BUFFER_BIT, DEPTH_ATTACHMENT), (STENCIL_BUFFER_BIT, STENCIL_ATTACHMENT)];
        let mut buffers = colors.chain(others.map(|(bit, point)| (bit, point, point)));
        require(
            !buffers.any(|(bit, from, to)| mask & bit != 0 && lacks_source(from, to)),
            BAD_OPERATION,
        )
    }

    /// A colour buffer, or each that is drawn to, must be cleared with values of its own type.
    pub(super) fn check_cleared_type(&self, draw_buffer: Option<i32>, scalar: Scalar) -> Outcome {
        let Some(framebuffer) = &self.framebuffers.draw else {
            return require(scalar == Scalar::Float || draw_buffer != Some(0), BAD_OPERATION);
        };
        let clashes = |(point, attachment): &(u32, Attachment)| {
            let index = point - COLOR_ATTACHMENT0;
            *point < DEPTH_ATTACHMENT
                && draw_buffer.is_none_or(|it| it.cast_unsigned() == index)
                && attachment.image().is_some_and(|image| image.scalar() != scalar)
                && self.gl.integer(DRAW_BUFFER0 + index) != NONE
        };
        require(!framebuffer.state.borrow().attachments.iter().any(clashes), BAD_OPERATION)
    }

    /// A draw may not sample an image that it draws to.
    pub(super) fn check_feedback_loop(&self, linked: &Linked) -> Outcome {
        let (Some(framebuffer), Some(program)) = (&self.framebuffers.draw, &self.program) else {
            return Ok(());
        };
        for (_, attachment) in &framebuffer.state.borrow().attachments {
            let Attachment::Texture { texture, level, .. } = attachment else { continue };
            let target = texture.state.borrow().target;
            for unit in self.textures.units_with(texture, target) {
                let mut samplers = linked.samplers.iter().filter(|it| it.target == target);
                let unit_of = |at| written(|unit| self.gl.GetUniformiv(program.id, at, unit))[0];
                let is_sampled = samplers.any(|sampler| unit_of(sampler.location) == unit);
                require(
                    !is_sampled || !self.is_level_sampled(unit, target, *level),
                    BAD_OPERATION,
                )?;
            }
        }
        Ok(())
    }

    fn is_level_sampled(&self, unit: u32, target: u32, level: u32) -> bool {
        self.gl.ActiveTexture(TEXTURE0 + unit);
        let [base, last, mut filter] = [TEXTURE_BASE_LEVEL, TEXTURE_MAX_LEVEL, TEXTURE_MIN_FILTER]
            .map(|pname| written(|value| self.gl.GetTexParameteriv(target, pname, value)));
        if let sampler @ 1.. = self.gl.integer(SAMPLER_BINDING) {
            self.gl.GetSamplerParameteriv(sampler, TEXTURE_MIN_FILTER, &mut filter);
        }
        self.gl.ActiveTexture(TEXTURE0 + self.textures.active_unit);
        level == base || (!matches!(filter, NEAREST | LINEAR) && (base..=last).contains(&level))
    }
}
