//! The names that a game gives its objects, and making and deleting those that need little else.

use std::cell::RefCell;
use std::rc::Rc;

use super::Decoder;
use super::buffers::{Buffer, Feedback};
use super::driver::{ONE_ITEM, written};
use super::fault::{BAD_OPERATION, Fault, Outcome, require};
use super::framebuffers::Framebuffer;
use super::ledger::{Charge, Ledger};
use super::programs::{Program, Shader};
use super::renderbuffers::Renderbuffer;
use super::textures::Texture;
use super::vertices::VertexArray;
use crate::budget::OBJECT_BYTES;
use crate::wire::MAX_NAMES;

/// Whatever holds the driver's object holds this too, so that it stays in the ledger as long.
pub(super) type Handle<T> = Rc<Object<T>>;

pub(super) struct Object<T> {
    /// The driver's name for it, which the game never learns.
    pub id: u32,
    /// The game's.
    name: usize,
    pub state: RefCell<T>,
    charge: Charge,
}

impl<T: Default> Object<T> {
    /// One that the game cannot name.
    pub fn unnamed(ledger: &Rc<Ledger>, id: u32) -> Outcome<Handle<T>> {
        Ok(Rc::new(Self { id, name: 0, state: RefCell::default(), charge: ledger.charge(0)? }))
    }
}

impl<T> Object<T> {
    /// Runs `allocate` if the budget lets the object hold so many bytes in place of what it does.
    pub fn resize_for(&self, bytes: u64, allocate: impl FnOnce() -> Outcome) -> Outcome {
        self.charge.change_for(bytes.saturating_add(OBJECT_BYTES), allocate)
    }

    pub fn is(&self, other: &Option<Handle<T>>) -> bool {
        other.as_deref().is_some_and(|other| std::ptr::eq(self, other))
    }

    pub fn unbind_from<'a>(&self, places: impl IntoIterator<Item = &'a mut Option<Handle<T>>>)
    where
        T: 'a,
    {
        places.into_iter().filter(|place| self.is(place)).for_each(|place| *place = None);
    }
}

pub(super) fn id_of<T>(object: &Option<Handle<T>>) -> u32 {
    object.as_ref().map_or(0, |object| object.id)
}

/// A name that is free.
pub(super) struct Vacancy(usize);

pub(super) struct Names<T> {
    objects: Vec<Option<Handle<T>>>,
    ledger: Rc<Ledger>,
    /// For the list, which one high name can make long.
    charge: Charge,
}

impl<T: Default> Names<T> {
    fn new(ledger: &Rc<Ledger>) -> Outcome<Self> {
        Ok(Self { objects: Vec::new(), ledger: ledger.clone(), charge: ledger.charge(0)? })
    }

    pub fn get(&self, name: u32) -> Outcome<Handle<T>> {
        self.objects.get(name as usize).cloned().flatten().ok_or(BAD_OPERATION)
    }

    pub fn get_or_none(&self, name: u32) -> Outcome<Option<Handle<T>>> {
        if name == 0 { Ok(None) } else { self.get(name).map(Some) }
    }

    pub fn vacancy(&self, name: u32) -> Outcome<Vacancy> {
        let is_free = (1..MAX_NAMES).contains(&name) && self.get(name).is_err();
        require(is_free, Fault::Malformed("a name that is not free"))?;
        Ok(Vacancy(name as usize))
    }

    /// `create` writes the driver's name.
    pub fn add(&mut self, Vacancy(name): Vacancy, create: impl FnOnce(&mut u32)) -> Outcome {
        if name >= self.objects.len() {
            self.charge.change_for(((name + 1) * size_of::<usize>()) as u64, || Ok(()))?;
            self.objects.resize(name + 1, None);
        }
        let charge = self.ledger.charge(OBJECT_BYTES)?;
        let id = written(create);
        // Bound in an object's place, zero would make offsets into pointers.
        require(id != 0, Fault::Driver("could not make an object"))?;
        self.objects[name] = Some(Rc::new(Object { id, name, state: RefCell::default(), charge }));
        Ok(())
    }

    pub fn remove(&mut self, object: &Object<T>) {
        self.objects[object.name] = None;
    }
}

pub(super) struct Objects {
    pub buffers: Names<Buffer>,
    pub textures: Names<Texture>,
    pub framebuffers: Names<Framebuffer>,
    pub renderbuffers: Names<Renderbuffer>,
    pub vertex_arrays: Names<VertexArray>,
    pub samplers: Names<()>,
    pub queries: Names<()>,
    pub transform_feedbacks: Names<Feedback>,
    pub shaders: Names<Shader>,
    pub programs: Names<Program>,
}

impl Objects {
    pub fn new(ledger: &Rc<Ledger>) -> Outcome<Self> {
        Ok(Self {
            buffers: Names::new(ledger)?,
            textures: Names::new(ledger)?,
            framebuffers: Names::new(ledger)?,
            renderbuffers: Names::new(ledger)?,
            vertex_arrays: Names::new(ledger)?,
            samplers: Names::new(ledger)?,
            queries: Names::new(ledger)?,
            transform_feedbacks: Names::new(ledger)?,
            shaders: Names::new(ledger)?,
            programs: Names::new(ledger)?,
        })
    }
}

macro_rules! creators {
    ($($method:ident : $names:ident, $function:ident;)*) => {$(
        pub(super) fn $method(&mut self, name: Vacancy) -> Outcome {
            self.objects.$names.add(name, |id| self.gl.$function(ONE_ITEM, id))
        }
    )*};
}

impl Decoder {
    creators! {
        create_buffer: buffers, GenBuffers;
        create_texture: textures, GenTextures;
        create_framebuffer: framebuffers, GenFramebuffers;
        create_renderbuffer: renderbuffers, GenRenderbuffers;
        create_vertex_array: vertex_arrays, GenVertexArrays;
        create_sampler: samplers, GenSamplers;
        create_query: queries, GenQueries;
        create_transform_feedback: transform_feedbacks, GenTransformFeedbacks;
    }

    pub(super) fn delete_sampler(&mut self, sampler: Handle<()>) -> Outcome {
        self.objects.samplers.remove(&sampler);
        self.gl.DeleteSamplers(ONE_ITEM, &sampler.id);
        Ok(())
    }

    pub(super) fn delete_query(&mut self, query: Handle<()>) -> Outcome {
        self.objects.queries.remove(&query);
        self.gl.DeleteQueries(ONE_ITEM, &query.id);
        Ok(())
    }
}
