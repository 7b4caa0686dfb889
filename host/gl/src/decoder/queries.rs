//! What a game may ask about its context.

use super::Decoder;
use super::driver::{Driver, written};
use super::fault::Outcome;
use super::objects::Handle;
use crate::consts::{self, *};
use crate::table::enums::QUERY_TARGET;
use crate::table::{self, Extension, Limit, Scalar};
use crate::wire::MAX_ATTRIBS;

pub(super) fn extension_bits(gl: &Driver) -> u64 {
    let listed = gl.string(consts::EXTENSIONS);
    let is_there = |extension: &Extension| {
        extension.driver.is_empty()
            || listed.split(' ').any(|name| extension.driver.contains(&name))
    };
    (0..).zip(table::EXTENSIONS).filter(|(_, it)| is_there(it)).map(|(bit, _)| 1 << bit).sum()
}

impl Decoder {
    /// The driver's name for itself and its device.
    pub fn renderer(&self) -> String {
        self.gl.string(RENDERER)
    }

    /// Call it before the context is destroyed. Mesa 22 would free a query that is still active, and
    /// then have its threads write to it.
    pub fn wind_down(&mut self) {
        QUERY_TARGET.values.iter().for_each(|&target| self.direct.EndQuery(target));
        self.direct.EndTransformFeedback();
        self.gl.Finish();
    }

    pub(super) fn offered(&self) -> impl Iterator<Item = &'static Extension> {
        let bits = self.extensions;
        (0..).zip(table::EXTENSIONS).filter(move |(bit, _)| bits >> bit & 1 != 0).map(|it| it.1)
    }

    pub(super) fn has(&self, extension: &Extension) -> bool {
        self.offered().any(|it| it.name == extension.name)
    }

    pub(super) fn get_context_info(&mut self) -> Outcome {
        self.payload.words(&[
            self.extensions as u32,
            (self.extensions >> 32) as u32,
            self.backbuffer.samples,
        ]);
        for limit in table::LIMITS {
            let value = self.limit(limit);
            self.payload.words(&[value]);
        }
        self.payload.string(self.gl.string(VENDOR).as_bytes());
        self.payload.string(self.gl.string(RENDERER).as_bytes());
        Ok(())
    }

    fn limit(&self, &Limit { pname, element, scalar, .. }: &Limit) -> u32 {
        if pname == MAX_TEXTURE_MAX_ANISOTROPY_EXT && !self.has(&table::extension::ANISOTROPY) {
            return 0;
        }
        if scalar == Scalar::Float {
            return written(|values| self.gl.GetFloatv(pname, values))[element].to_bits();
        }
        let most = if pname == MAX_VERTEX_ATTRIBS { MAX_ATTRIBS.into() } else { i32::MAX.into() };
        written(|values| self.gl.GetInteger64v(pname, values))[element].min(most) as u32
    }

    pub(super) fn finish(&mut self) -> Outcome {
        self.gl.Finish();
        Ok(())
    }

    pub(super) fn get_integer(&mut self, pname: u32) -> Outcome {
        self.payload.words(&[self.gl.checked(|| self.gl.integer(pname))?]);
        Ok(())
    }

    pub(super) fn get_query_object(&mut self, query: Handle<()>, wait: bool) -> Outcome {
        let get = |pname| {
            self.gl.checked(|| written(|it| self.gl.GetQueryObjectuiv(query.id, pname, it)))
        };
        let is_available = wait || get(QUERY_RESULT_AVAILABLE)? != 0;
        let result = if is_available { get(QUERY_RESULT)? } else { 0 };
        self.payload.words(&[is_available.into(), result]);
        Ok(())
    }
}
