//! Vertex arrays, and how many vertices their buffers hold.

use std::rc::Rc;

use super::Decoder;
use super::buffers::Buffer;
use super::driver::{Driver, ONE_ITEM, written};
use super::fault::{BAD_OPERATION, BAD_VALUE, Outcome, require};
use super::ledger::Ledger;
use super::objects::{Handle, Object};
use crate::consts::*;
use crate::pixels::COMPONENT_TYPES;
use crate::table::Scalar;
use crate::wire::MAX_ATTRIBS;

const ATTRIBS: usize = MAX_ATTRIBS as usize;
/// WebGL's.
const MAX_STRIDE: u32 = 255;

/// What a program reads at each location.
pub(super) type Inputs = [Option<Scalar>; ATTRIBS];

#[derive(Default)]
pub(super) struct VertexArray {
    attribs: [Attrib; ATTRIBS],
    /// A bit for each.
    enabled: u32,
    pub elements: Option<Handle<Buffer>>,
}

#[derive(Default)]
struct Attrib {
    buffer: Option<Handle<Buffer>>,
    scalar: Option<Scalar>,
    /// Where the first vertex ends.
    first_end: usize,
    stride: usize,
    divisor: u32,
}

impl VertexArray {
    pub fn forget(&mut self, buffer: &Object<Buffer>) {
        let attribs = self.attribs.iter_mut().map(|attrib| &mut attrib.buffer);
        buffer.unbind_from(attribs.chain([&mut self.elements]));
    }
}

pub(super) struct Bindings {
    pub array: Handle<VertexArray>,
    /// Stands in for the driver's array zero, the only one that takes pointers.
    default_array: Handle<VertexArray>,
    /// Of the value that an attribute has while its array is disabled.
    constants: [Scalar; ATTRIBS],
}

impl Bindings {
    pub fn new(gl: &Driver, ledger: &Rc<Ledger>) -> Outcome<Self> {
        let array = Object::unnamed(ledger, written(|id| gl.GenVertexArrays(ONE_ITEM, id)))?;
        gl.BindVertexArray(array.id);
        Ok(Self { default_array: array.clone(), array, constants: [Scalar::Float; ATTRIBS] })
    }

    pub fn reads(&self, buffer: &Object<Buffer>) -> bool {
        let array = self.array.state.borrow();
        (0..)
            .zip(&array.attribs)
            .any(|(at, it)| array.enabled & 1 << at != 0 && buffer.is(&it.buffer))
    }

    /// How many vertices a draw of so many instances can read.
    pub fn vertices_held(&self, inputs: &Inputs, instances: u32) -> Outcome<usize> {
        let array = self.array.state.borrow();
        let mut vertices = usize::MAX;
        for (index, (attrib, &input)) in array.attribs.iter().zip(inputs).enumerate() {
            if array.enabled & 1 << index == 0 {
                require(input.is_none_or(|input| input == self.constants[index]), BAD_OPERATION)?;
                continue;
            }
            let size = attrib.buffer.as_ref().ok_or(BAD_OPERATION)?.state.borrow().size;
            if input.is_none() {
                continue;
            }
            require(input == attrib.scalar, BAD_OPERATION)?;
            let held =
                size.checked_sub(attrib.first_end).map_or(0, |rest| rest / attrib.stride + 1);
            match attrib.divisor {
                0 => vertices = vertices.min(held),
                divisor => require(instances.div_ceil(divisor) as usize <= held, BAD_OPERATION)?,
            }
        }
        Ok(vertices)
    }
}

impl Decoder {
    pub(super) fn bind_vertex_array(&mut self, array: Option<Handle<VertexArray>>) -> Outcome {
        self.vertices.array = array.unwrap_or_else(|| self.vertices.default_array.clone());
        self.gl.BindVertexArray(self.vertices.array.id);
        Ok(())
    }

    pub(super) fn delete_vertex_array(&mut self, array: Handle<VertexArray>) -> Outcome {
        if Rc::ptr_eq(&array, &self.vertices.array) {
            self.bind_vertex_array(None)?;
        }
        self.objects.vertex_arrays.remove(&array);
        self.gl.DeleteVertexArrays(ONE_ITEM, &array.id);
        Ok(())
    }

    pub(super) fn enable_vertex_attrib_array(&mut self, index: u32) -> Outcome {
        self.gl.EnableVertexAttribArray(index);
        self.vertices.array.state.borrow_mut().enabled |= 1 << index;
        Ok(())
    }

    pub(super) fn disable_vertex_attrib_array(&mut self, index: u32) -> Outcome {
        self.gl.DisableVertexAttribArray(index);
        self.vertices.array.state.borrow_mut().enabled &= !(1 << index);
        Ok(())
    }

    pub(super) fn vertex_attrib_divisor(&mut self, index: u32, divisor: u32) -> Outcome {
        self.gl.VertexAttribDivisor(index, divisor);
        self.vertices.array.state.borrow_mut().attribs[index as usize].divisor = divisor;
        Ok(())
    }

    pub(super) fn vertex_attrib_pointer(
        &mut self,
        index: u32,
        size: i32,
        data_type: u32,
        normalized: bool,
        stride: u32,
        offset: usize,
    ) -> Outcome {
        self.record_pointer(index, size, data_type, Scalar::Float, stride, offset)?;
        self.gl.VertexAttribPointer(index, size, data_type, normalized, stride, offset);
        Ok(())
    }

    pub(super) fn vertex_attrib_i_pointer(
        &mut self,
        index: u32,
        size: i32,
        data_type: u32,
        stride: u32,
        offset: usize,
    ) -> Outcome {
        let scalar =
            if matches!(data_type, BYTE | SHORT | INT) { Scalar::Int } else { Scalar::Uint };
        self.record_pointer(index, size, data_type, scalar, stride, offset)?;
        self.gl.VertexAttribIPointer(index, size, data_type, stride, offset);
        Ok(())
    }

    /// Refuses all that the driver would, so that its state and ours cannot part.
    fn record_pointer(
        &mut self,
        index: u32,
        size: i32,
        data_type: u32,
        scalar: Scalar,
        stride: u32,
        offset: usize,
    ) -> Outcome {
        require((1..=4).contains(&size) && stride <= MAX_STRIDE, BAD_VALUE)?;
        let (unit, bytes) = match COMPONENT_TYPES.iter().find(|it| it.0 == data_type) {
            Some(&(_, unit)) => (unit as usize, unit as usize * size as usize),
            None => require(size == 4, BAD_OPERATION).map(|()| (4, 4))?,
        };
        let (buffer, stride) = (self.buffer_at(ARRAY_BUFFER), stride as usize);
        let is_aligned = (offset | stride).is_multiple_of(unit);
        require(is_aligned && (buffer.is_some() || offset == 0), BAD_OPERATION)?;
        let attrib = &mut self.vertices.array.state.borrow_mut().attribs[index as usize];
        *attrib = Attrib {
            buffer,
            scalar: Some(scalar),
            first_end: offset + bytes,
            stride: if stride == 0 { bytes } else { stride },
            divisor: attrib.divisor,
        };
        Ok(())
    }

    pub(super) fn vertex_attrib4f(
        &mut self,
        index: u32,
        x: f32,
        y: f32,
        z: f32,
        w: f32,
    ) -> Outcome {
        self.gl.VertexAttrib4f(index, x, y, z, w);
        self.vertices.constants[index as usize] = Scalar::Float;
        Ok(())
    }

    pub(super) fn vertex_attrib_i4i(
        &mut self,
        index: u32,
        x: i32,
        y: i32,
        z: i32,
        w: i32,
    ) -> Outcome {
        self.gl.VertexAttribI4i(index, x, y, z, w);
        self.vertices.constants[index as usize] = Scalar::Int;
        Ok(())
    }

    pub(super) fn vertex_attrib_i4ui(
        &mut self,
        index: u32,
        x: u32,
        y: u32,
        z: u32,
        w: u32,
    ) -> Outcome {
        self.gl.VertexAttribI4ui(index, x, y, z, w);
        self.vertices.constants[index as usize] = Scalar::Uint;
        Ok(())
    }
}
