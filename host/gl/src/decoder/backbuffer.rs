//! The default framebuffer. The context has no surface, so it is made of renderbuffers.

use std::rc::Rc;

use super::Decoder;
use super::driver::{Driver, ONE_ITEM, written};
use super::fault::{BAD_OPERATION, BAD_VALUE, Fault, Lost, Outcome, require};
use super::ledger::{Charge, Ledger};
use super::renderbuffers::{attachment_point, storage_bytes};
use super::textures::Image;
use crate::consts::*;

const ANTIALIAS_SAMPLES: u32 = 4;
const PIXEL_BYTES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub size: [u32; 2],
    pub max_side: u32,
    pub alpha: bool,
    pub depth: bool,
    pub stencil: bool,
    pub antialias: bool,
}

struct Part {
    renderbuffer: u32,
    internal_format: u32,
    samples: u32,
}

pub(super) struct Backbuffer {
    /// The framebuffer that the game takes for zero. Its read and draw buffers are the game's to set.
    pub drawn: u32,
    /// Ours, with the same colour buffer.
    source: u32,
    /// With one sample a pixel, if `source` has more.
    resolved: Option<u32>,
    parts: Vec<Part>,
    pub samples: u32,
    size: [u32; 2],
    max_side: u32,
    charge: Charge,
    /// The last frame, bottom row first.
    upside_down: Vec<u8>,
}

impl Backbuffer {
    /// It has no storage until it is resized.
    pub fn new(gl: &Driver, settings: Settings, ledger: &Rc<Ledger>) -> Outcome<Self> {
        let mut parts = Vec::new();
        let mut part = |internal_format, samples| {
            let renderbuffer = written(|id| gl.GenRenderbuffers(ONE_ITEM, id));
            gl.BindRenderbuffer(RENDERBUFFER, renderbuffer);
            parts.push(Part { renderbuffer, internal_format, samples });
            (attachment_point(internal_format), renderbuffer)
        };
        let framebuffer = |attachments: &[(u32, u32)]| {
            let framebuffer = written(|id| gl.GenFramebuffers(ONE_ITEM, id));
            gl.BindFramebuffer(FRAMEBUFFER, framebuffer);
            for &(point, renderbuffer) in attachments {
                gl.FramebufferRenderbuffer(FRAMEBUFFER, point, RENDERBUFFER, renderbuffer);
            }
            framebuffer
        };
        let color_format = if settings.alpha { RGBA8 } else { RGB8 };
        let samples = if settings.antialias { ANTIALIAS_SAMPLES } else { 0 };
        let mut attachments = vec![part(color_format, samples)];
        let source = framebuffer(&attachments);
        let resolved = settings.antialias.then(|| framebuffer(&[part(color_format, 0)]));
        attachments.extend(match (settings.depth, settings.stencil) {
            (true, true) => Some(part(DEPTH24_STENCIL8, samples)),
            (true, false) => Some(part(DEPTH_COMPONENT24, samples)),
            (false, true) => Some(part(STENCIL_INDEX8, samples)),
            (false, false) => None,
        });
        Ok(Self {
            drawn: framebuffer(&attachments),
            source,
            resolved,
            parts,
            samples,
            size: [0; 2],
            max_side: settings.max_side.min(gl.integer(MAX_RENDERBUFFER_SIZE)),
            charge: ledger.charge(0)?,
            upside_down: Vec::new(),
        })
    }
}

impl Decoder {
    /// Of the default framebuffer.
    pub fn size(&self) -> [u32; 2] {
        self.backbuffer.size
    }

    /// Fills `pixels`, four bytes for each, with the default framebuffer as RGBA, top row first.
    pub fn read_frame(&mut self, pixels: &mut [u8]) -> Result<(), Lost> {
        let [width, height] = self.size();
        let row_bytes = width as usize * PIXEL_BYTES;
        let mut upside_down = std::mem::take(&mut self.backbuffer.upside_down);
        upside_down.resize(row_bytes * height as usize, 0);
        let into = upside_down.as_mut_ptr();
        self.gl.checked(|| {
            self.bind_resolved();
            // SAFETY: there is room for them all, and no buffer is bound.
            let read =
                || unsafe { self.gl.ReadPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, into) };
            self.without_buffer_at(PIXEL_PACK_BUFFER, read);
            self.rebind_framebuffers();
        })?;
        for (to, from) in
            pixels.chunks_exact_mut(row_bytes).zip(upside_down.rchunks_exact(row_bytes))
        {
            to.copy_from_slice(from);
        }
        self.backbuffer.upside_down = upside_down;
        Ok(())
    }

    /// Makes a call that reads the game's framebuffer. Only the default one is read though it has
    /// several samples.
    pub(super) fn reading(&self, read: impl FnOnce()) -> Outcome {
        // Mesa 22 takes the missing buffer for attachment -1, and follows what it finds there.
        require(self.gl.integer(READ_BUFFER) != NONE, BAD_OPERATION)?;
        if self.framebuffers.read.is_some() || self.backbuffer.resolved.is_none() {
            return self.gl.checked(read);
        }
        self.gl.checked(|| {
            self.bind_resolved();
            read();
            self.rebind_framebuffers();
        })
    }

    fn bind_resolved(&self) {
        let (gl, [width, height]) = (&self.gl, self.size().map(u32::cast_signed));
        gl.BindFramebuffer(READ_FRAMEBUFFER, self.backbuffer.source);
        let Some(resolved) = self.backbuffer.resolved else { return };
        gl.BindFramebuffer(DRAW_FRAMEBUFFER, resolved);
        gl.without([SCISSOR_TEST, RASTERIZER_DISCARD], || {
            gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST);
        });
        gl.BindFramebuffer(READ_FRAMEBUFFER, resolved);
    }

    pub(super) fn resize(&mut self, width: u32, height: u32) -> Outcome {
        let Backbuffer { parts, charge, max_side, .. } = &self.backbuffer;
        require([width, height].iter().all(|side| (1..=*max_side).contains(side)), BAD_VALUE)?;
        let image =
            |part: &Part| Image { internal_format: part.internal_format, size: [width, height, 1] };
        let bytes = parts.iter().map(|part| storage_bytes(image(part), part.samples)).sum();
        charge.change_for(bytes, || {
            let allocate =
                |part: &Part| self.allocate(part.renderbuffer, image(part), part.samples);
            parts.iter().try_for_each(allocate).or(Err(Fault::Driver("could not make the picture")))
        })?;
        self.backbuffer.size = [width, height];
        Ok(())
    }
}
