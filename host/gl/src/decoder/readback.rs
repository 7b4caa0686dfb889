//! Reads and copies from a framebuffer. OpenGL leaves what lies outside it undefined, so the driver is
//! asked only for what lies inside.

#![expect(clippy::too_many_arguments, reason = "they are the commands' parameters")]

use super::Decoder;
use super::fault::{BAD_ENUM, BAD_OPERATION, BAD_VALUE, Outcome, require};
use super::framebuffers::Attachment;
use super::layout::{Layout, PACK};
use super::objects::Handle;
use super::textures::{Image, Texture, define};
use super::uploads::{Upload, check_inside};
use crate::consts::*;
use crate::pixels::bytes_per_pixel;

/// The part of a rectangle that lies within the framebuffer.
#[derive(Clone, Copy, Default)]
struct Inside {
    start: [u32; 2],
    size: [u32; 2],
    /// How far its start is from the rectangle's.
    skipped: [u32; 2],
}

impl Decoder {
    fn inside(&self, start: [i32; 2], size: [u32; 2]) -> Outcome<Inside> {
        self.check_attachments(READ_FRAMEBUFFER)?;
        let whole = match &self.framebuffers.read {
            Some(framebuffer) => framebuffer.state.borrow().sizes().next().unwrap_or_default(),
            None => self.size(),
        };
        let mut inside = Inside::default();
        for axis in 0..2 {
            let from = i64::from(start[axis]);
            let (first, end) =
                (from.max(0), (from + i64::from(size[axis])).min(whole[axis].into()));
            if end <= first {
                return Ok(Inside::default());
            }
            inside.start[axis] = first as u32;
            inside.size[axis] = (end - first) as u32;
            inside.skipped[axis] = (first - from) as u32;
        }
        Ok(inside)
    }

    /// # Safety
    /// `into`, or the pack buffer from that offset, must have room for the layout's span of `size`.
    unsafe fn read_inside(
        &self,
        start: [i32; 2],
        size: [u32; 2],
        [format, pixel_type]: [u32; 2],
        mut layout: Layout,
        into: *mut u8,
    ) -> Outcome {
        require(!matches!(format, DEPTH_COMPONENT | DEPTH_STENCIL), BAD_ENUM)?;
        let Inside { start: [x, y], size: [width, height], skipped } = self.inside(start, size)?;
        if [width, height] != size {
            layout.row_length = layout.row_length.max(size[0]);
            layout.skip_pixels += skipped[0];
            layout.skip_rows += skipped[1];
        }
        // SAFETY: it writes within the span, since it is given a part of the rectangle.
        let read = || unsafe { self.gl.ReadPixels(x, y, width, height, format, pixel_type, into) };
        self.reading(|| layout.during(&self.gl, PACK, read))
    }

    pub(super) fn read_pixels(
        &mut self,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
        format: u32,
        pixel_type: u32,
    ) -> Outcome {
        require(self.buffer_at(PIXEL_PACK_BUFFER).is_none(), BAD_OPERATION)?;
        let pixel_bytes = bytes_per_pixel(format, pixel_type).ok_or(BAD_ENUM)?;
        let span = Layout::TIGHT.span([width, height, 1], pixel_bytes)?;
        let into = self.payload.room(span)?.as_mut_ptr();
        // SAFETY: the payload is that span, and nothing else uses it meanwhile.
        unsafe {
            self.read_inside([x, y], [width, height], [format, pixel_type], Layout::TIGHT, into)
        }
    }

    pub(super) fn read_pixels_to_buffer(
        &mut self,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
        format: u32,
        pixel_type: u32,
        offset: usize,
        alignment: u32,
        row_length: u32,
        skip_pixels: u32,
        skip_rows: u32,
    ) -> Outcome {
        let buffer = self.buffer_at(PIXEL_PACK_BUFFER).ok_or(BAD_OPERATION)?;
        let layout = Layout { alignment, row_length, skip_pixels, skip_rows, ..Layout::TIGHT };
        let pixel_bytes = bytes_per_pixel(format, pixel_type).ok_or(BAD_ENUM)?;
        let span = layout.span([width, height, 1], pixel_bytes)?;
        let room = buffer.state.borrow().size.checked_sub(offset);
        require(room.is_some_and(|room| span <= room as u64), BAD_OPERATION)?;
        let into = std::ptr::without_provenance_mut(offset);
        // SAFETY: a buffer is bound, and has the room.
        unsafe { self.read_inside([x, y], [width, height], [format, pixel_type], layout, into) }
    }

    /// The attachment points of the framebuffer being read that this image is at, with their layers.
    fn read_points_of(&self, of: &Handle<Texture>, image: (u32, u32)) -> Vec<(u32, u32)> {
        let Some(framebuffer) = &self.framebuffers.read else { return Vec::new() };
        let holding = |(point, attachment): &(u32, Attachment)| match *attachment {
            Attachment::Texture { level, face, layer, .. } if attachment.is_of_texture(of) => {
                ((level, face) == image).then_some((*point, layer))
            }
            _ => None,
        };
        framebuffer.state.borrow().attachments.iter().filter_map(holding).collect()
    }

    pub(super) fn copy_tex_image2d(
        &mut self,
        target: u32,
        level: u32,
        internal_format: u32,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
    ) -> Outcome {
        let texture = self.textures.bound(target)?;
        let image = Image { internal_format, size: [width, height, 1] };
        self.textures.check_size(target, level, image.size)?;
        // The driver would make new storage, and then copy from it.
        require(self.read_points_of(&texture, (level, target)).is_empty(), BAD_OPERATION)?;
        let Inside { start: [left, bottom], size, .. } = self.inside([x, y], [width, height])?;
        define(&texture, [((level, target), image)], || {
            self.reading(|| {
                self.gl.CopyTexImage2D(
                    target,
                    level,
                    internal_format,
                    left,
                    bottom,
                    width,
                    height,
                    0,
                );
            })
        })?;
        if size == [width, height] {
            return Ok(());
        }
        self.transfer_zeros(Upload::zeros(target, level, image))?;
        self.copy_tex_sub_image2d(target, level, 0, 0, x, y, width, height)
    }

    pub(super) fn copy_tex_sub_image2d(
        &mut self,
        target: u32,
        level: u32,
        to_x: u32,
        to_y: u32,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
    ) -> Outcome {
        self.copy_tex_sub_image3d(target, level, to_x, to_y, 0, x, y, width, height)
    }

    pub(super) fn copy_tex_sub_image3d(
        &mut self,
        target: u32,
        level: u32,
        to_x: u32,
        to_y: u32,
        to_z: u32,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
    ) -> Outcome {
        let texture = self.textures.bound(target)?;
        self.textures.check_size(target, level, [0; 3])?;
        let image = texture.state.borrow().images.get(&(level, target)).copied();
        self.check_attachments(READ_FRAMEBUFFER)?;
        let refuse = || self.unless_incomplete(READ_FRAMEBUFFER, BAD_OPERATION);
        check_inside([to_x, to_y, to_z], [width, height, 1], image.ok_or_else(refuse)?)?;
        let source = (self.gl.integer(READ_BUFFER), to_z);
        if self.read_points_of(&texture, (level, target)).contains(&source) {
            return Err(refuse());
        }
        let Inside { start: [x, y], size: [w, h], skipped } =
            self.inside([x, y], [width, height])?;
        let [to_x, to_y] = [to_x + skipped[0], to_y + skipped[1]];
        self.reading(|| match target {
            TEXTURE_3D | TEXTURE_2D_ARRAY => {
                self.gl.CopyTexSubImage3D(target, level, to_x, to_y, to_z, x, y, w, h);
            }
            _ => self.gl.CopyTexSubImage2D(target, level, to_x, to_y, x, y, w, h),
        })
    }

    pub(super) fn blit_framebuffer(
        &mut self,
        from_x0: i32,
        from_y0: i32,
        from_x1: i32,
        from_y1: i32,
        to_x0: i32,
        to_y0: i32,
        to_x1: i32,
        to_y1: i32,
        mask: u32,
        filter: u32,
    ) -> Outcome {
        let sides = [(from_x0, from_x1), (from_y0, from_y1), (to_x0, to_x1), (to_y0, to_y1)];
        require(
            sides.iter().all(|&(start, end)| start.abs_diff(end) <= i32::MAX as u32),
            BAD_VALUE,
        )?;
        self.check_attachments(READ_FRAMEBUFFER)?;
        self.check_attachments(DRAW_FRAMEBUFFER)?;
        self.check_blit(mask).map_err(|fault| {
            self.unless_incomplete(
                READ_FRAMEBUFFER,
                self.unless_incomplete(DRAW_FRAMEBUFFER, fault),
            )
        })?;
        self.gl.BlitFramebuffer(
            from_x0, from_y0, from_x1, from_y1, to_x0, to_y0, to_x1, to_y1, mask, filter,
        );
        Ok(())
    }
}
