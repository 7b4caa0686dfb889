//! Runs a game's commands on a driver, taking them for hostile.
//!
//! The decoder sees to it that the driver touches no memory but the command's own data and the
//! game's own objects, that no object starts with what was in memory before, and that the
//! [budget](crate::budget) holds. For that it follows the driver's state, and changes its record only
//! once a call is sure to succeed, or has. Other errors are left to the driver, except where WebGL 2
//! refuses what OpenGL ES allows.

mod arguments;
mod backbuffer;
mod buffers;
#[rustfmt::skip]
mod dispatch_generated;
mod draw_types;
mod draws;
mod driver;
mod fault;
mod framebuffers;
mod indices;
mod introspection;
mod layout;
mod ledger;
mod objects;
mod outputs;
mod programs;
mod queries;
mod readback;
mod renderbuffers;
mod reply;
mod shader_source;
mod textures;
mod uploads;
mod vertices;
mod webgl_rules;

use std::rc::Rc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

pub use backbuffer::Settings;
pub use driver::Loader;
pub use fault::Lost;
pub use ledger::Ledger;

use crate::consts::*;
use crate::table::Command;
use crate::wire::{DATA_NULL, DATA_STAGED, LATE_ERROR_SHIFT, MAX_STAGED_BYTES, split_header};
use arguments::Words;
use dispatch_generated::Direct;
use driver::{Driver, Functions};
use fault::{Fault, Outcome, WRONG_LENGTH, require};
use objects::Handle;

const CUT_SHORT: Fault = Fault::Malformed("a command that is cut short");

/// One context.
pub struct Decoder {
    gl: Driver,
    direct: Direct,
    objects: objects::Objects,
    backbuffer: backbuffer::Backbuffer,
    buffers: buffers::Bindings,
    vertices: vertices::Bindings,
    textures: textures::Bindings,
    framebuffers: framebuffers::Bindings,
    renderbuffer: Option<Handle<renderbuffers::Renderbuffer>>,
    program: Option<Handle<programs::Program>>,
    stencil: webgl_rules::Stencil,
    /// A bit for each of [`crate::table::EXTENSIONS`] that the driver has.
    extensions: u64,
    zeros: layout::Zeros,
    staged: Vec<u8>,
    error_word: u32,
    payload: reply::Payload,
}

impl Decoder {
    /// # Safety
    /// `load` must give the functions of a new OpenGL ES 3.0 context with robust access. That context
    /// must be current whenever a method is called, and be used by nothing else.
    pub unsafe fn new(load: Loader, settings: Settings, ledger: &Rc<Ledger>) -> Result<Self, Lost> {
        // SAFETY: the caller's promise.
        let (gl, direct) = unsafe { (Driver::new(Functions::load(load)?), Direct::load(load)?) };
        gl.PixelStorei(PACK_ALIGNMENT, 1);
        gl.PixelStorei(UNPACK_ALIGNMENT, 1);
        gl.Enable(PRIMITIVE_RESTART_FIXED_INDEX);
        let mut decoder = Self {
            objects: objects::Objects::new(ledger)?,
            backbuffer: backbuffer::Backbuffer::new(&gl, settings, ledger)?,
            buffers: buffers::Bindings::new(ledger)?,
            vertices: vertices::Bindings::new(&gl, ledger)?,
            textures: textures::Bindings::new(&gl),
            framebuffers: framebuffers::Bindings::default(),
            renderbuffer: None,
            program: None,
            stencil: webgl_rules::Stencil::default(),
            extensions: queries::extension_bits(&gl),
            zeros: layout::Zeros::default(),
            staged: Vec::new(),
            error_word: 0,
            payload: reply::Payload::default(),
            gl,
            direct,
        };
        let [width, height] = settings.size;
        decoder.resize(width, height)?;
        decoder.gl.Viewport(0, 0, width, height);
        decoder.gl.Scissor(0, 0, width, height);
        Ok(decoder)
    }

    /// Only if it `may_ask` can the batch end with a query. `progress` changes after each command,
    /// for a watchdog to see. After an error the decoder must not be used again.
    pub fn run(&mut self, batch: &[u8], may_ask: bool, progress: &AtomicU32) -> Result<(), Lost> {
        let mut rest = batch;
        while !rest.is_empty() {
            let (header, _) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
            let (opcode, words) = split_header(u32::from_le_bytes(*header));
            let bytes = rest.split_off(..words as usize * 4).ok_or(CUT_SHORT)?;
            let command =
                Command::with_opcode(opcode).ok_or(Fault::Malformed("an unknown command"))?;
            let is_in_place = !command.reply || (may_ask && rest.is_empty());
            require(is_in_place, Fault::Malformed("a query in the wrong place"))?;
            match self.run_command(command, bytes) {
                Err(Fault::Error(error)) => {
                    self.gl.note(error);
                    self.payload.clear();
                }
                outcome => outcome?,
            }
            progress.store(progress.load(Relaxed).wrapping_add(1), Relaxed);
        }
        Ok(self.payload.check()?)
    }

    /// Replaces `reply` with the answer to the batch that has just run.
    pub fn take_reply(&mut self, reply: &mut Vec<u8>) {
        reply.clear();
        reply.extend(std::mem::take(&mut self.error_word).to_le_bytes());
        self.payload.move_to(reply);
    }

    fn run_command(&mut self, command: &Command, bytes: &[u8]) -> Outcome {
        let (fixed, inline) =
            bytes.split_at_checked(command.fixed_words() as usize * 4).ok_or(CUT_SHORT)?;
        let mut words = Words::default();
        for (word, bytes) in words.iter_mut().zip(&fixed.as_chunks().0[1..]) {
            *word = u32::from_le_bytes(*bytes);
        }
        let data_word = command.data().map(|_| words[command.parameters.len() - 1]);
        let inline_bytes = data_word.filter(|&word| word < DATA_STAGED).unwrap_or(0) as usize;
        require(inline.len() == inline_bytes.next_multiple_of(4), WRONG_LENGTH)?;
        match data_word {
            None | Some(DATA_NULL) => self.dispatch(command.opcode, &words, None),
            Some(DATA_STAGED) => {
                let staged = std::mem::take(&mut self.staged);
                self.dispatch(command.opcode, &words, Some(&staged))
            }
            Some(..DATA_STAGED) => {
                self.dispatch(command.opcode, &words, Some(&inline[..inline_bytes]))
            }
            Some(_) => Err(WRONG_LENGTH),
        }
    }

    fn stage(&mut self, total: u32, data: &[u8]) -> Outcome {
        let fits = total <= MAX_STAGED_BYTES && self.staged.len() + data.len() <= total as usize;
        require(fits, Fault::Malformed("too much data for one command"))?;
        self.staged.reserve_exact(total as usize - self.staged.len());
        self.staged.extend_from_slice(data);
        Ok(())
    }

    fn collect_errors(&mut self, late: bool) -> Outcome {
        self.error_word |= self.gl.take_errors()? << if late { LATE_ERROR_SHIFT } else { 0 };
        Ok(())
    }
}
