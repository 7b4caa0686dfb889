//! WebGL 2 refuses a draw whose shaders do not match the types of what they read and write.

use super::Decoder;
use super::driver::written;
use super::fault::{BAD_OPERATION, Outcome, require};
use super::programs::{Linked, Sampler};
use crate::consts::*;
use crate::table::Scalar;

impl Decoder {
    /// Each buffer that is drawn to needs an output of its type.
    pub(super) fn check_output_types(&self, linked: &Linked) -> Outcome {
        let Some(outputs) = linked.outputs else { return Ok(()) };
        let clashes = |index, scalar| {
            !outputs.has(scalar, index)
                && self.gl.integer(DRAW_BUFFER0 + index) != NONE
                && self.gl.integers(COLOR_WRITEMASK) != [0; 4]
                && self.gl.IsEnabled(RASTERIZER_DISCARD) == 0
        };
        let Some(framebuffer) = &self.framebuffers.draw else {
            return require(!clashes(0, Scalar::Float), BAD_OPERATION);
        };
        let framebuffer = framebuffer.state.borrow();
        let mut colors = framebuffer.colors().filter_map(|(index, it)| Some((index, it.image()?)));
        require(!colors.any(|(index, image)| clashes(index, image.scalar())), BAD_OPERATION)
    }

    /// Integers may be sampled only as what they are, and nothing else as integers.
    pub(super) fn check_sampled_types(&self, program: u32, linked: &Linked) -> Outcome {
        let wants_integers = linked.samplers.iter().any(|it| it.scalar != Scalar::Float);
        if linked.samplers.is_empty() || !(wants_integers || self.textures.has_integers()) {
            return Ok(());
        }
        for &Sampler { target, scalar, location } in &linked.samplers {
            let unit = written(|unit| self.gl.GetUniformiv(program, location, unit))[0];
            let Some(texture) = self.textures.at(unit, target) else { continue };
            self.gl.ActiveTexture(TEXTURE0 + unit);
            let base = written(|it| self.gl.GetTexParameteriv(target, TEXTURE_BASE_LEVEL, it));
            self.gl.ActiveTexture(TEXTURE0 + self.textures.active_unit);
            let image = texture.state.borrow().image_at_level(base);
            require(image.is_none_or(|image| image.scalar() == scalar), BAD_OPERATION)?;
        }
        Ok(())
    }
}
