//! Textures: where they are bound, and what their images cost.

use std::collections::BTreeMap;

use super::Decoder;
use super::driver::{Driver, ONE_ITEM, written};
use super::fault::{BAD_ENUM, BAD_OPERATION, BAD_VALUE, Outcome, require};
use super::objects::{Handle, Object, id_of};
use crate::consts::*;
use crate::pixels::{CompressedFormat, Format};
use crate::table::Scalar;
use crate::table::enums::{IMAGE_2D_TARGET, TEXTURE_TARGET};

/// One level of one face, or a renderbuffer's storage.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Image {
    pub internal_format: u32,
    pub size: [u32; 3],
}

impl Image {
    /// What it counts for in the budget.
    pub fn cost(&self) -> u64 {
        match CompressedFormat::of(self.internal_format) {
            Some(format) => (self.bytes() / u64::from(format.block_bytes))
                .saturating_mul(format.block_cost().into()),
            None => self.bytes(),
        }
    }

    pub fn bytes(&self) -> u64 {
        let [width, height, depth] = self.size;
        let Some(format) = Format::of(self.internal_format) else {
            let format = CompressedFormat::of(self.internal_format);
            return format.map_or(0, |format| format.bytes(width, height, depth));
        };
        self.size
            .iter()
            .fold(format.texel_bytes.into(), |bytes, &it| bytes.saturating_mul(it.into()))
    }

    pub fn scalar(&self) -> Scalar {
        match Format::of(self.internal_format) {
            Some(Format {
                format: RED_INTEGER | RG_INTEGER | RGB_INTEGER | RGBA_INTEGER,
                types,
                ..
            }) => {
                if matches!(types, [BYTE | SHORT | INT]) {
                    Scalar::Int
                } else {
                    Scalar::Uint
                }
            }
            _ => Scalar::Float,
        }
    }

    /// With `change` made to each side that differs from level to level.
    fn scaled(mut self, target: u32, change: impl Fn(u32) -> u32) -> Self {
        let sides = if target == TEXTURE_3D { 3 } else { 2 };
        self.size[..sides].iter_mut().for_each(|side| *side = change(*side));
        self
    }

    /// Itself, and then each smaller level.
    fn mipmaps(self, target: u32) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |image| {
            Some(image.scaled(target, |side| (side / 2).max(1))).filter(|next| next != image)
        })
    }
}

/// By level, and by the target that names the face.
type Images = BTreeMap<(u32, u32), Image>;

#[derive(Default)]
pub(super) struct Texture {
    /// Zero until it is first bound.
    pub target: u32,
    pub images: Images,
    is_immutable: bool,
    /// Whether any image of it has ever been of integers.
    had_integers: bool,
}

impl Texture {
    /// Of any face.
    pub fn image_at_level(&self, level: u32) -> Option<Image> {
        self.images.range((level, 0)..=(level, u32::MAX)).next().map(|(_, image)| *image)
    }
}

pub(super) struct Bindings {
    pub active_unit: u32,
    /// As far as the highest that has been active; each in the order of [`TEXTURE_TARGET`].
    units: Vec<[Option<Handle<Texture>>; 4]>,
    max_units: u32,
    /// In the order of [`TEXTURE_TARGET`].
    max_sides: [u32; 4],
    max_layers: u32,
}

fn place(target: u32) -> usize {
    TEXTURE_TARGET.values.iter().position(|&it| it == target).unwrap_or(1)
}

fn faces(target: &u32) -> &[u32] {
    if *target == TEXTURE_CUBE_MAP {
        &IMAGE_2D_TARGET.values[1..]
    } else {
        std::slice::from_ref(target)
    }
}

impl Bindings {
    pub fn new(gl: &Driver) -> Self {
        let sides =
            [MAX_TEXTURE_SIZE, MAX_CUBE_MAP_TEXTURE_SIZE, MAX_3D_TEXTURE_SIZE, MAX_TEXTURE_SIZE];
        Self {
            active_unit: 0,
            units: vec![Default::default()],
            max_units: gl.integer(MAX_COMBINED_TEXTURE_IMAGE_UNITS),
            max_sides: sides.map(|pname| gl.integer(pname)),
            max_layers: gl.integer(MAX_ARRAY_TEXTURE_LAYERS),
        }
    }

    /// The target may be a face of a cube map.
    pub fn bound(&self, target: u32) -> Outcome<Handle<Texture>> {
        self.units[self.active_unit as usize][place(target)].clone().ok_or(BAD_OPERATION)
    }

    pub fn at(&self, unit: u32, target: u32) -> Option<&Handle<Texture>> {
        self.units.get(unit as usize)?[place(target)].as_ref()
    }

    /// If not, no bound texture holds integers.
    pub fn has_integers(&self) -> bool {
        self.units.iter().flatten().flatten().any(|texture| texture.state.borrow().had_integers)
    }

    pub fn units_with(&self, texture: &Object<Texture>, target: u32) -> impl Iterator<Item = u32> {
        let place = place(target);
        (0..).zip(&self.units).filter(move |(_, bound)| texture.is(&bound[place])).map(|it| it.0)
    }

    pub fn check_size(&self, target: u32, level: u32, [width, height, depth]: [u32; 3]) -> Outcome {
        let side = self.max_sides[place(target)].checked_shr(level).unwrap_or(0);
        let max_depth = if target == TEXTURE_2D_ARRAY { self.max_layers } else { side };
        require(side > 0 && width.max(height) <= side && depth <= max_depth, BAD_VALUE)
    }
}

/// Runs `allocate`, which gives the texture these images, if the budget allows.
pub(super) fn define(
    texture: &Object<Texture>,
    new_images: impl IntoIterator<Item = ((u32, u32), Image)>,
    allocate: impl FnOnce() -> Outcome,
) -> Outcome {
    let (target, mut images) =
        (texture.state.borrow().target, texture.state.borrow().images.clone());
    images.extend(new_images);
    // A driver that is given one small level may make room for all that it implies.
    let implied = images.iter().map(|(&(level, _), image)| {
        let base = image.scaled(target, |side| if side > 1 { side << level } else { side });
        base.cost().saturating_mul(faces(&target).len() as u64)
    });
    let bytes = images.values().map(Image::cost).sum::<u64>().max(implied.max().unwrap_or(0));
    texture.resize_for(bytes, allocate)?;
    let state = &mut *texture.state.borrow_mut();
    state.had_integers |= images.values().any(|image| image.scalar() != Scalar::Float);
    state.images = images;
    Ok(())
}

impl Decoder {
    pub(super) fn active_texture(&mut self, unit: u32) -> Outcome {
        let (index, bindings) = (unit.wrapping_sub(TEXTURE0), &mut self.textures);
        require(index < bindings.max_units, BAD_ENUM)?;
        self.gl.ActiveTexture(unit);
        bindings.active_unit = index;
        bindings.units.resize_with(bindings.units.len().max(index as usize + 1), Default::default);
        Ok(())
    }

    pub(super) fn bind_texture(
        &mut self,
        target: u32,
        texture: Option<Handle<Texture>>,
    ) -> Outcome {
        if let Some(texture) = &texture {
            let first_target = &mut texture.state.borrow_mut().target;
            require([0, target].contains(first_target), BAD_OPERATION)?;
            *first_target = target;
        }
        self.gl.BindTexture(target, id_of(&texture));
        self.textures.units[self.textures.active_unit as usize][place(target)] = texture;
        Ok(())
    }

    pub(super) fn delete_texture(&mut self, texture: Handle<Texture>) -> Outcome {
        self.objects.textures.remove(&texture);
        self.gl.DeleteTextures(ONE_ITEM, &texture.id);
        texture.unbind_from(self.textures.units.as_flattened_mut());
        self.framebuffers.detach(|attachment| attachment.is_of_texture(&texture));
        Ok(())
    }

    /// Mesa 22 takes the base level for an index into its images, however high it is.
    pub(super) fn tex_parameteri(&mut self, target: u32, pname: u32, value: i32) -> Outcome {
        let last_level = self.textures.max_sides[place(target)].max(1).ilog2().cast_signed();
        let value = if pname == TEXTURE_BASE_LEVEL { value.min(last_level) } else { value };
        self.gl.TexParameteri(target, pname, value);
        Ok(())
    }

    pub(super) fn tex_parameterf(&mut self, target: u32, pname: u32, value: f32) -> Outcome {
        if pname == TEXTURE_BASE_LEVEL {
            return self.tex_parameteri(target, pname, value.round() as i32);
        }
        self.gl.TexParameterf(target, pname, value);
        Ok(())
    }

    pub(super) fn generate_mipmap(&mut self, target: u32) -> Outcome {
        let texture = self.textures.bound(target)?;
        let [base, last] = [TEXTURE_BASE_LEVEL, TEXTURE_MAX_LEVEL]
            .map(|pname| written(|value| self.gl.GetTexParameteriv(target, pname, value)));
        let mut images = Vec::new();
        if let Texture { is_immutable: false, images: present, .. } = &*texture.state.borrow() {
            for &face in faces(&target) {
                let image = present.get(&(base, face)).filter(|image| !image.size.contains(&0));
                let levels = (base..=last).zip(image.ok_or(BAD_OPERATION)?.mipmaps(target));
                images.extend(levels.map(|(level, image)| ((level, face), image)));
            }
        }
        define(&texture, images, || self.gl.checked(|| self.gl.GenerateMipmap(target)))
    }

    pub(super) fn tex_storage2d(
        &mut self,
        target: u32,
        levels: u32,
        internal_format: u32,
        width: u32,
        height: u32,
    ) -> Outcome {
        self.tex_storage3d(target, levels, internal_format, width, height, 1)
    }

    pub(super) fn tex_storage3d(
        &mut self,
        target: u32,
        levels: u32,
        internal_format: u32,
        width: u32,
        height: u32,
        depth: u32,
    ) -> Outcome {
        let base = Image { internal_format, size: [width, height, depth] };
        let texture = self.textures.bound(target)?;
        self.textures.check_size(target, 0, base.size)?;
        self.check_compressed(base, 0)?;
        let images = || {
            let levels = (0..levels).zip(base.mipmaps(target));
            levels
                .flat_map(|(level, it)| faces(&target).iter().map(move |&face| ((level, face), it)))
        };
        define(&texture, images(), || {
            self.gl.checked(|| match target {
                TEXTURE_2D | TEXTURE_CUBE_MAP => {
                    self.gl.TexStorage2D(target, levels, internal_format, width, height)
                }
                _ => self.gl.TexStorage3D(target, levels, internal_format, width, height, depth),
            })
        })?;
        texture.state.borrow_mut().is_immutable = true;
        // Mesa 22 goes on sampling the storage that a texture had before, until a swizzle changes.
        for channel in [GREEN, RED] {
            self.gl.TexParameteri(target, TEXTURE_SWIZZLE_R, channel.cast_signed());
        }
        images().try_for_each(|((level, face), image)| self.zero_image(face, level, image))
    }
}
