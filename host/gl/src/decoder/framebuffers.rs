//! Framebuffers, and what is attached to them.

use std::rc::Rc;

use super::Decoder;
use super::driver::{ONE_ITEM, written};
use super::fault::{BAD_ENUM, BAD_OPERATION, Outcome, require};
use super::objects::{Handle, Object, id_of};
use super::renderbuffers::Renderbuffer;
use super::textures::{Image, Texture};
use crate::consts::*;

#[derive(Clone)]
pub(super) enum Attachment {
    /// `face` is the texture's own target unless that is a cube map.
    Texture {
        texture: Handle<Texture>,
        face: u32,
        level: u32,
        layer: u32,
    },
    Renderbuffer(Handle<Renderbuffer>),
}

impl Attachment {
    pub fn image(&self) -> Option<Image> {
        match self {
            Self::Texture { texture, face, level, .. } => {
                texture.state.borrow().images.get(&(*level, *face)).copied()
            }
            Self::Renderbuffer(renderbuffer) => renderbuffer.state.borrow().0,
        }
    }

    pub fn is_same_image(&self, other: &Self) -> bool {
        let place = |attachment: &Self| match *attachment {
            Self::Texture { face, level, layer, .. } => Some((face, level, layer)),
            Self::Renderbuffer(_) => None,
        };
        match other {
            Self::Texture { texture, .. } => {
                self.is_of_texture(texture) && place(self) == place(other)
            }
            Self::Renderbuffer(renderbuffer) => self.is_of_renderbuffer(renderbuffer),
        }
    }

    pub fn is_of_texture(&self, other: &Handle<Texture>) -> bool {
        matches!(self, Self::Texture { texture, .. } if Rc::ptr_eq(texture, other))
    }

    pub fn is_of_renderbuffer(&self, other: &Handle<Renderbuffer>) -> bool {
        matches!(self, Self::Renderbuffer(renderbuffer) if Rc::ptr_eq(renderbuffer, other))
    }
}

#[derive(Default)]
pub(super) struct Framebuffer {
    /// With its attachment point.
    pub attachments: Vec<(u32, Attachment)>,
}

impl Framebuffer {
    pub fn sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        let images = self.attachments.iter().filter_map(|(_, attachment)| attachment.image());
        images.map(|Image { size: [width, height, _], .. }| [width, height])
    }

    /// With their numbers.
    pub fn colors(&self) -> impl Iterator<Item = (u32, &Attachment)> {
        let colors = self.attachments.iter().filter(|(point, _)| *point < DEPTH_ATTACHMENT);
        colors.map(|(point, attachment)| (point - COLOR_ATTACHMENT0, attachment))
    }

    /// Its status, if WebGL 2 finds it incomplete where a driver may not.
    pub fn flaw(&self) -> Option<u32> {
        let mut sizes = self.sizes();
        if sizes.next().is_some_and(|first| sizes.any(|size| size != first)) {
            return Some(FRAMEBUFFER_INCOMPLETE_DIMENSIONS);
        }
        let is_repeated = |(index, attachment): (u32, &Attachment)| {
            self.colors().any(|(other, it)| other < index && it.is_same_image(attachment))
        };
        self.colors().any(is_repeated).then_some(FRAMEBUFFER_UNSUPPORTED)
    }
}

/// `None` is the default framebuffer.
#[derive(Default)]
pub(super) struct Bindings {
    pub draw: Option<Handle<Framebuffer>>,
    pub read: Option<Handle<Framebuffer>>,
}

impl Bindings {
    pub fn at(&self, target: u32) -> Option<&Object<Framebuffer>> {
        if target == READ_FRAMEBUFFER { self.read.as_deref() } else { self.draw.as_deref() }
    }

    /// What is deleted leaves the bound framebuffers, and stays in the others.
    pub fn detach(&self, is_deleted: impl Fn(&Attachment) -> bool) {
        for framebuffer in [&self.draw, &self.read].into_iter().flatten() {
            framebuffer.state.borrow_mut().attachments.retain(|(_, it)| !is_deleted(it));
        }
    }
}

impl Decoder {
    pub(super) fn bind_framebuffer(
        &mut self,
        target: u32,
        framebuffer: Option<Handle<Framebuffer>>,
    ) -> Outcome {
        self.gl.BindFramebuffer(target, self.framebuffer_id(&framebuffer));
        if target != READ_FRAMEBUFFER {
            self.framebuffers.draw = framebuffer.clone();
        }
        if target != DRAW_FRAMEBUFFER {
            self.framebuffers.read = framebuffer;
        }
        Ok(())
    }

    fn framebuffer_id(&self, framebuffer: &Option<Handle<Framebuffer>>) -> u32 {
        framebuffer.as_ref().map_or(self.backbuffer.drawn, |framebuffer| framebuffer.id)
    }

    /// Puts back the game's bindings, after our own work.
    pub(super) fn rebind_framebuffers(&self) {
        self.gl.BindFramebuffer(DRAW_FRAMEBUFFER, self.framebuffer_id(&self.framebuffers.draw));
        self.gl.BindFramebuffer(READ_FRAMEBUFFER, self.framebuffer_id(&self.framebuffers.read));
    }

    pub(super) fn delete_framebuffer(&mut self, framebuffer: Handle<Framebuffer>) -> Outcome {
        self.objects.framebuffers.remove(&framebuffer);
        framebuffer.unbind_from([&mut self.framebuffers.draw, &mut self.framebuffers.read]);
        self.rebind_framebuffers();
        self.gl.DeleteFramebuffers(ONE_ITEM, &framebuffer.id);
        Ok(())
    }

    fn attach(
        &self,
        target: u32,
        point: u32,
        attachment: Option<Attachment>,
        call: impl Fn(u32),
    ) -> Outcome {
        let framebuffer = self.framebuffers.at(target).ok_or(BAD_OPERATION)?;
        let points: &[u32] = match point {
            DEPTH_STENCIL_ATTACHMENT => &[DEPTH_ATTACHMENT, STENCIL_ATTACHMENT],
            _ => &[point],
        };
        // Given both points at once, Mesa refuses what should only make the framebuffer incomplete.
        self.gl.checked(|| points.iter().copied().for_each(call))?;
        let attachments = &mut framebuffer.state.borrow_mut().attachments;
        attachments.retain(|(point, _)| !points.contains(point));
        attachments.extend(points.iter().filter_map(|&point| Some((point, attachment.clone()?))));
        Ok(())
    }

    pub(super) fn framebuffer_renderbuffer(
        &mut self,
        target: u32,
        point: u32,
        kind: u32,
        renderbuffer: Option<Handle<Renderbuffer>>,
    ) -> Outcome {
        let id = id_of(&renderbuffer);
        self.attach(target, point, renderbuffer.map(Attachment::Renderbuffer), |point| {
            self.gl.FramebufferRenderbuffer(target, point, kind, id);
        })
    }

    pub(super) fn framebuffer_texture2d(
        &mut self,
        target: u32,
        point: u32,
        face: u32,
        texture: Option<Handle<Texture>>,
        level: u32,
    ) -> Outcome {
        let id = id_of(&texture);
        let attachment =
            texture.map(|texture| Attachment::Texture { texture, face, level, layer: 0 });
        self.attach(target, point, attachment, |point| {
            self.gl.FramebufferTexture2D(target, point, face, id, level);
        })
    }

    pub(super) fn framebuffer_texture_layer(
        &mut self,
        target: u32,
        point: u32,
        texture: Option<Handle<Texture>>,
        level: u32,
        layer: u32,
    ) -> Outcome {
        let id = id_of(&texture);
        let face = texture.as_ref().map_or(TEXTURE_3D, |texture| texture.state.borrow().target);
        require(matches!(face, TEXTURE_3D | TEXTURE_2D_ARRAY), BAD_OPERATION)?;
        let attachment = texture.map(|texture| Attachment::Texture { texture, face, level, layer });
        self.attach(target, point, attachment, |point| {
            self.gl.FramebufferTextureLayer(target, point, id, level, layer);
        })
    }

    pub(super) fn check_framebuffer_status(&mut self, target: u32) -> Outcome {
        let status = match self.gl.CheckFramebufferStatus(target) {
            FRAMEBUFFER_COMPLETE => {
                let flaw = self.framebuffers.at(target).and_then(|it| it.state.borrow().flaw());
                flaw.unwrap_or(FRAMEBUFFER_COMPLETE)
            }
            status => status,
        };
        self.payload.words(&[status]);
        Ok(())
    }

    pub(super) fn get_framebuffer_attachment_parameter(
        &mut self,
        target: u32,
        point: u32,
        pname: u32,
    ) -> Outcome {
        let point = self.drivers_point(target, point)?;
        let get = |value: &mut u32| {
            self.gl.GetFramebufferAttachmentParameteriv(target, point, pname, value);
        };
        self.payload.words(&[self.gl.checked(|| written(get))?]);
        Ok(())
    }

    /// The default framebuffer's parts have names of their own, but to the driver it is as any other.
    fn drivers_point(&self, target: u32, point: u32) -> Outcome<u32> {
        let of_default = match point {
            BACK | COLOR => Some(COLOR_ATTACHMENT0),
            DEPTH => Some(DEPTH_ATTACHMENT),
            STENCIL => Some(STENCIL_ATTACHMENT),
            _ => None,
        };
        require(of_default.is_some() == self.framebuffers.at(target).is_none(), BAD_ENUM)?;
        Ok(of_default.unwrap_or(point))
    }

    fn drivers_color_buffer(&self, target: u32, buffer: u32) -> Outcome<u32> {
        if buffer == NONE {
            Ok(NONE)
        } else {
            self.drivers_point(target, buffer).or(Err(BAD_OPERATION))
        }
    }

    pub(super) fn draw_buffers(&mut self, mut buffers: Vec<u32>) -> Outcome {
        require(self.framebuffers.draw.is_some() || buffers.len() == 1, BAD_OPERATION)?;
        for buffer in &mut buffers {
            *buffer = self.drivers_color_buffer(DRAW_FRAMEBUFFER, *buffer)?;
        }
        // SAFETY: there are so many.
        unsafe { self.gl.DrawBuffers(buffers.len() as u32, buffers.as_ptr()) };
        Ok(())
    }

    pub(super) fn read_buffer(&mut self, buffer: u32) -> Outcome {
        self.gl.ReadBuffer(self.drivers_color_buffer(READ_FRAMEBUFFER, buffer)?);
        Ok(())
    }

    /// The driver is not told: what it then put in those images might be anyone's memory.
    pub(super) fn invalidate_framebuffer(&mut self, target: u32, points: Vec<u32>) -> Outcome {
        let past_colors = COLOR_ATTACHMENT0 + self.gl.integer(MAX_COLOR_ATTACHMENTS);
        points.into_iter().try_for_each(|point| {
            let point = self.drivers_point(target, point)?;
            require(!(past_colors..DEPTH_ATTACHMENT).contains(&point), BAD_OPERATION)
        })
    }

    pub(super) fn invalidate_sub_framebuffer(
        &mut self,
        target: u32,
        _x: i32,
        _y: i32,
        _width: u32,
        _height: u32,
        points: Vec<u32>,
    ) -> Outcome {
        self.invalidate_framebuffer(target, points)
    }
}
