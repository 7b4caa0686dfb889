//! Renderbuffers, which start cleared.

use super::Decoder;
use super::driver::{ONE_ITEM, written};
use super::fault::{BAD_OPERATION, BAD_VALUE, Outcome, require};
use super::objects::{Handle, Object, id_of};
use super::textures::Image;
use super::uploads::NOT_CLEARED;
use crate::consts::*;
use crate::table::Scalar;

#[derive(Default)]
pub(super) struct Renderbuffer(pub Option<Image>);

pub(super) fn attachment_point(internal_format: u32) -> u32 {
    match internal_format {
        DEPTH_COMPONENT16 | DEPTH_COMPONENT24 | DEPTH_COMPONENT32F => DEPTH_ATTACHMENT,
        DEPTH24_STENCIL8 | DEPTH32F_STENCIL8 => DEPTH_STENCIL_ATTACHMENT,
        STENCIL_INDEX8 => STENCIL_ATTACHMENT,
        _ => COLOR_ATTACHMENT0,
    }
}

pub(super) fn storage_bytes(image: Image, samples: u32) -> u64 {
    image.bytes().saturating_mul(samples.max(1).into())
}

impl Decoder {
    pub(super) fn bind_renderbuffer(
        &mut self,
        target: u32,
        renderbuffer: Option<Handle<Renderbuffer>>,
    ) -> Outcome {
        self.gl.BindRenderbuffer(target, id_of(&renderbuffer));
        self.renderbuffer = renderbuffer;
        Ok(())
    }

    pub(super) fn delete_renderbuffer(&mut self, renderbuffer: Handle<Renderbuffer>) -> Outcome {
        self.objects.renderbuffers.remove(&renderbuffer);
        self.gl.DeleteRenderbuffers(ONE_ITEM, &renderbuffer.id);
        renderbuffer.unbind_from([&mut self.renderbuffer]);
        self.framebuffers.detach(|attachment| attachment.is_of_renderbuffer(&renderbuffer));
        Ok(())
    }

    pub(super) fn renderbuffer_storage_multisample(
        &mut self,
        _target: u32,
        samples: u32,
        internal_format: u32,
        width: u32,
        height: u32,
    ) -> Outcome {
        let renderbuffer: &Object<_> = self.renderbuffer.as_ref().ok_or(BAD_OPERATION)?;
        let image = Image { internal_format, size: [width, height, 1] };
        require(width.max(height) <= self.gl.integer(MAX_RENDERBUFFER_SIZE), BAD_VALUE)?;
        let max_samples =
            if image.scalar() == Scalar::Float { self.gl.integer(MAX_SAMPLES) } else { 0 };
        require(samples <= max_samples, BAD_OPERATION)?;
        // The driver rounds the samples up to a number that it has.
        let counts = self.sample_counts(internal_format)?.into_iter();
        let got = counts.filter(|&count| samples > 0 && count >= samples).min().unwrap_or(samples);
        renderbuffer.resize_for(storage_bytes(image, got), || {
            self.allocate(renderbuffer.id, image, samples)
        })?;
        renderbuffer.state.replace(Renderbuffer(Some(image)));
        Ok(())
    }

    pub(super) fn sample_counts(&self, format: u32) -> Outcome<Vec<u32>> {
        const ROOM: usize = 32;
        let mut counts = [0; ROOM];
        // SAFETY: it writes no more than there is room for.
        self.gl.checked(|| unsafe {
            self.gl.GetInternalformativ(
                RENDERBUFFER,
                format,
                SAMPLES,
                ROOM as u32,
                counts.as_mut_ptr(),
            );
        })?;
        Ok(counts.into_iter().take_while(|&count| count > 0).collect())
    }

    /// Gives one of the driver's renderbuffers cleared storage, and leaves all state as it was.
    pub(super) fn allocate(&self, id: u32, image: Image, samples: u32) -> Outcome {
        let (gl, Image { internal_format, size: [width, height, _] }) = (&self.gl, image);
        gl.checked(|| {
            gl.BindRenderbuffer(RENDERBUFFER, id);
            gl.RenderbufferStorageMultisample(
                RENDERBUFFER,
                samples,
                internal_format,
                width,
                height,
            );
            gl.BindRenderbuffer(RENDERBUFFER, id_of(&self.renderbuffer));
        })?;
        if width == 0 || height == 0 {
            return Ok(());
        }
        let cleared = gl.checked(|| {
            let scratch = written(|id| gl.GenFramebuffers(ONE_ITEM, id));
            let point = attachment_point(internal_format);
            gl.BindFramebuffer(DRAW_FRAMEBUFFER, scratch);
            gl.FramebufferRenderbuffer(DRAW_FRAMEBUFFER, point, RENDERBUFFER, id);
            gl.without([SCISSOR_TEST, RASTERIZER_DISCARD], || self.clear_unmasked(image));
            gl.DeleteFramebuffers(ONE_ITEM, &scratch);
            self.rebind_framebuffers();
        });
        cleared.map_err(|_| NOT_CLEARED)
    }

    fn clear_unmasked(&self, image: Image) {
        let gl = &self.gl;
        let [red, green, blue, alpha] = gl.integers(COLOR_WRITEMASK).map(|mask| mask != 0);
        let (depth, stencil) = (gl.integer(DEPTH_WRITEMASK) != 0, self.stencil.front_write_mask());
        gl.ColorMask(true, true, true, true);
        gl.DepthMask(true);
        gl.StencilMaskSeparate(FRONT, u32::MAX);
        match (attachment_point(image.internal_format), image.scalar()) {
            (COLOR_ATTACHMENT0, Scalar::Float) => gl.ClearBufferfv(COLOR, 0, &[0; 4]),
            (COLOR_ATTACHMENT0, Scalar::Int) => gl.ClearBufferiv(COLOR, 0, &[0; 4]),
            (COLOR_ATTACHMENT0, Scalar::Uint) => gl.ClearBufferuiv(COLOR, 0, &[0; 4]),
            _ => gl.ClearBufferfi(DEPTH_STENCIL, 0, 1.0, 0),
        }
        gl.ColorMask(red, green, blue, alpha);
        gl.DepthMask(depth);
        gl.StencilMaskSeparate(FRONT, stencil);
    }

    pub(super) fn get_renderbuffer_parameter(&mut self, pname: u32) -> Outcome {
        let get = |value: &mut u32| self.gl.GetRenderbufferParameteriv(RENDERBUFFER, pname, value);
        self.payload.words(&[self.gl.checked(|| written(get))?]);
        Ok(())
    }

    pub(super) fn get_internalformat_samples(&mut self, internal_format: u32) -> Outcome {
        let counts = self.sample_counts(internal_format)?;
        if (Image { internal_format, size: [0; 3] }).scalar() == Scalar::Float {
            self.payload.words(&counts);
        }
        Ok(())
    }
}
