//! Buffers, and the places where they are bound.

use std::rc::Rc;

use super::Decoder;
use super::driver::ONE_ITEM;
use super::fault::{BAD_OPERATION, BAD_VALUE, Fault, Outcome, WRONG_LENGTH, require};
use super::indices::Indices;
use super::ledger::Ledger;
use super::objects::{Handle, Object, id_of};
use crate::consts::*;
use crate::table::enums::BUFFER_TARGET;

#[derive(Default)]
pub(super) struct Buffer {
    pub size: usize,
    pub contents: Contents,
}

/// As in WebGL, its first binding decides for good whether a buffer holds indices. So the driver
/// never writes to one that does, and our copy stays true.
#[derive(Default)]
pub(super) enum Contents {
    #[default]
    Undecided,
    Indices(Indices),
    Other,
}

#[derive(Clone, Default)]
pub(super) struct BoundRange {
    pub buffer: Option<Handle<Buffer>>,
    offset: usize,
    size: usize,
}

impl BoundRange {
    /// The buffer may have shrunk since it was bound.
    pub fn usable_bytes(&self) -> usize {
        let whole = self.buffer.as_ref().map_or(0, |buffer| buffer.state.borrow().size);
        whole.saturating_sub(self.offset).min(self.size)
    }
}

/// A transform feedback object.
#[derive(Default)]
pub(super) struct Feedback(Vec<BoundRange>);

pub(super) struct Bindings {
    /// In the order of [`BUFFER_TARGET`]. The element buffer is the vertex array's, and not here.
    by_target: [Option<Handle<Buffer>>; BUFFER_TARGET.values.len()],
    pub uniform_ranges: Vec<BoundRange>,
    feedback: Handle<Feedback>,
    default_feedback: Handle<Feedback>,
    /// Those that were deleted while active, which the driver refuses.
    undeletable: Vec<Handle<Feedback>>,
}

impl Bindings {
    pub fn new(ledger: &Rc<Ledger>) -> Outcome<Self> {
        let default_feedback = Object::unnamed(ledger, 0)?;
        Ok(Self {
            by_target: Default::default(),
            uniform_ranges: Vec::new(),
            feedback: default_feedback.clone(),
            default_feedback,
            undeletable: Vec::new(),
        })
    }

    /// Whether this holds for a buffer that transform feedback would write to.
    pub fn is_any_captured(&self, holds: impl Fn(&Object<Buffer>) -> bool) -> bool {
        self.feedback.state.borrow().0.iter().filter_map(|it| it.buffer.as_deref()).any(holds)
    }
}

fn place(target: u32) -> usize {
    BUFFER_TARGET.values.iter().position(|&it| it == target).unwrap_or_default()
}

fn admit(buffer: &Option<Handle<Buffer>>, target: u32) -> Outcome {
    let Some(buffer) = buffer else { return Ok(()) };
    let contents = &mut buffer.state.borrow_mut().contents;
    match (&*contents, target) {
        (Contents::Undecided, ELEMENT_ARRAY_BUFFER) => {
            *contents = Contents::Indices(Indices::default())
        }
        (Contents::Undecided, _) => *contents = Contents::Other,
        (Contents::Indices(_), ELEMENT_ARRAY_BUFFER | COPY_READ_BUFFER | COPY_WRITE_BUFFER) => {}
        (Contents::Indices(_), _) | (Contents::Other, ELEMENT_ARRAY_BUFFER) => {
            return Err(BAD_OPERATION);
        }
        (Contents::Other, _) => {}
    }
    Ok(())
}

fn check_range(buffer: &Object<Buffer>, offset: usize, size: usize) -> Outcome {
    require(offset + size <= buffer.state.borrow().size, BAD_VALUE)
}

impl Decoder {
    pub(super) fn buffer_at(&self, target: u32) -> Option<Handle<Buffer>> {
        match target {
            ELEMENT_ARRAY_BUFFER => self.vertices.array.state.borrow().elements.clone(),
            _ => self.buffers.by_target[place(target)].clone(),
        }
    }

    fn required_buffer(&self, target: u32) -> Outcome<Handle<Buffer>> {
        self.buffer_at(target).ok_or(BAD_OPERATION)
    }

    /// For our own transfers of pixels, whose pointers would else be taken for offsets.
    pub(super) fn without_buffer_at<T>(&self, target: u32, work: impl FnOnce() -> T) -> T {
        let Some(buffer) = self.buffer_at(target) else { return work() };
        self.gl.BindBuffer(target, 0);
        let result = work();
        self.gl.BindBuffer(target, buffer.id);
        result
    }

    pub(super) fn bind_buffer(&mut self, target: u32, buffer: Option<Handle<Buffer>>) -> Outcome {
        admit(&buffer, target)?;
        self.gl.BindBuffer(target, id_of(&buffer));
        match target {
            ELEMENT_ARRAY_BUFFER => self.vertices.array.state.borrow_mut().elements = buffer,
            _ => self.buffers.by_target[place(target)] = buffer,
        }
        Ok(())
    }

    pub(super) fn bind_buffer_base(
        &mut self,
        target: u32,
        index: u32,
        buffer: Option<Handle<Buffer>>,
    ) -> Outcome {
        admit(&buffer, target)?;
        self.gl.checked(|| self.gl.BindBufferBase(target, index, id_of(&buffer)))?;
        self.record_range(target, index, BoundRange { buffer, offset: 0, size: usize::MAX })
    }

    pub(super) fn bind_buffer_range(
        &mut self,
        target: u32,
        index: u32,
        buffer: Option<Handle<Buffer>>,
        offset: usize,
        size: usize,
    ) -> Outcome {
        admit(&buffer, target)?;
        self.gl.checked(|| self.gl.BindBufferRange(target, index, id_of(&buffer), offset, size))?;
        self.record_range(target, index, BoundRange { buffer, offset, size })
    }

    /// The driver has accepted the index, so it is small.
    fn record_range(&mut self, target: u32, index: u32, range: BoundRange) -> Outcome {
        let Bindings { by_target, uniform_ranges, feedback, .. } = &mut self.buffers;
        by_target[place(target)] = range.buffer.clone();
        let feedback_ranges = &mut feedback.state.borrow_mut().0;
        let ranges = if target == UNIFORM_BUFFER { uniform_ranges } else { feedback_ranges };
        ranges.resize(ranges.len().max(index as usize + 1), BoundRange::default());
        ranges[index as usize] = range;
        Ok(())
    }

    pub(super) fn delete_buffer(&mut self, buffer: Handle<Buffer>) -> Outcome {
        self.objects.buffers.remove(&buffer);
        self.gl.DeleteBuffers(ONE_ITEM, &buffer.id);
        let Bindings { by_target, uniform_ranges, feedback, .. } = &mut self.buffers;
        let feedback = &mut feedback.state.borrow_mut().0;
        let ranges = uniform_ranges.iter_mut().chain(feedback).map(|range| &mut range.buffer);
        buffer.unbind_from(by_target.iter_mut().chain(ranges));
        self.vertices.array.state.borrow_mut().forget(&buffer);
        Ok(())
    }

    /// Drivers differ in whether this binding belongs to the transform feedback object.
    fn buffer_for_use(&self, target: u32) -> Outcome<Handle<Buffer>> {
        let buffer = self.required_buffer(target)?;
        if target == TRANSFORM_FEEDBACK_BUFFER {
            self.gl.BindBuffer(target, buffer.id);
        }
        Ok(buffer)
    }

    pub(super) fn buffer_data(
        &mut self,
        target: u32,
        size: usize,
        usage: u32,
        data: Option<&[u8]>,
    ) -> Outcome {
        require(data.is_none_or(|data| data.len() == size), WRONG_LENGTH)?;
        let buffer = self.buffer_for_use(target)?;
        buffer.resize_for(size as u64, || {
            self.zeros.unless(data, size, |data| {
                // SAFETY: the data is of that size.
                self.gl.checked(|| unsafe {
                    self.gl.BufferData(target, size, data.as_ptr(), usage)
                })?;
                let state = &mut *buffer.state.borrow_mut();
                state.size = size;
                if let Contents::Indices(indices) = &mut state.contents {
                    *indices.bytes_mut() = data.to_vec();
                }
                Ok(())
            })
        })
    }

    pub(super) fn buffer_sub_data(&mut self, target: u32, offset: usize, data: &[u8]) -> Outcome {
        let buffer = self.buffer_for_use(target)?;
        check_range(&buffer, offset, data.len())?;
        // SAFETY: the data is of that size.
        self.gl.checked(|| unsafe {
            self.gl.BufferSubData(target, offset, data.len(), data.as_ptr())
        })?;
        if let Contents::Indices(indices) = &mut buffer.state.borrow_mut().contents {
            indices.bytes_mut()[offset..][..data.len()].copy_from_slice(data);
        }
        Ok(())
    }

    pub(super) fn copy_buffer_sub_data(
        &mut self,
        from: u32,
        to: u32,
        from_offset: usize,
        to_offset: usize,
        size: usize,
    ) -> Outcome {
        let (source, target) = (self.buffer_for_use(from)?, self.buffer_for_use(to)?);
        check_range(&source, from_offset, size)?;
        check_range(&target, to_offset, size)?;
        let copied = match (&source.state.borrow().contents, &target.state.borrow().contents) {
            (Contents::Indices(indices), Contents::Indices(_)) => {
                indices.bytes()[from_offset..][..size].to_vec()
            }
            (Contents::Other, Contents::Other) => Vec::new(),
            _ => return Err(BAD_OPERATION),
        };
        self.gl.checked(|| self.gl.CopyBufferSubData(from, to, from_offset, to_offset, size))?;
        if let Contents::Indices(indices) = &mut target.state.borrow_mut().contents {
            indices.bytes_mut()[to_offset..][..size].copy_from_slice(&copied);
        }
        Ok(())
    }

    pub(super) fn get_buffer_sub_data(
        &mut self,
        target: u32,
        offset: usize,
        size: usize,
    ) -> Outcome {
        check_range(&*self.buffer_for_use(target)?, offset, size)?;
        let room = self.payload.room(size as u64)?;
        if size == 0 {
            return Ok(());
        }
        let mapped =
            self.gl.checked(|| self.gl.MapBufferRange(target, offset, size, MAP_READ_BIT))?;
        require(!mapped.is_null(), Fault::Driver("could not read a buffer back"))?;
        // SAFETY: so many bytes are mapped, until the next call.
        room.copy_from_slice(unsafe { std::slice::from_raw_parts(mapped, size) });
        self.gl.UnmapBuffer(target);
        Ok(())
    }

    pub(super) fn bind_transform_feedback(
        &mut self,
        target: u32,
        feedback: Option<Handle<Feedback>>,
    ) -> Outcome {
        self.gl.checked(|| self.gl.BindTransformFeedback(target, id_of(&feedback)))?;
        self.buffers.feedback = feedback.unwrap_or_else(|| self.buffers.default_feedback.clone());
        Ok(())
    }

    pub(super) fn delete_transform_feedback(&mut self, feedback: Handle<Feedback>) -> Outcome {
        self.objects.transform_feedbacks.remove(&feedback);
        let outcome = self.gl.checked(|| self.gl.DeleteTransformFeedbacks(ONE_ITEM, &feedback.id));
        if outcome.is_err() {
            self.buffers.undeletable.push(feedback);
        } else if Rc::ptr_eq(&feedback, &self.buffers.feedback) {
            self.buffers.feedback = self.buffers.default_feedback.clone();
        }
        outcome
    }
}
