//! Nothing is read or written past the end of what the game gave.

use brinebox_gl::consts::*;

use crate::harness::{Gl, PAINTS_WHITE, SIDE, WHITE};

fn ready() -> Gl {
    let mut gl = Gl::new();
    gl.prepare(PAINTS_WHITE);
    gl
}

#[test]
fn a_draw_reads_no_vertex_past_its_buffer() {
    let mut gl = ready();
    for [first, count] in [[0, 4], [1, 3], [3, 1], [i32::MAX as u32, i32::MAX as u32]] {
        assert_eq!(gl.error("DrawArrays", &[TRIANGLES, first, count]), INVALID_OPERATION);
    }
    assert_eq!(gl.pixels(0, 0, 1, 1), [[0; 4]]);
    assert_eq!((gl.draw(), gl.pixels(0, 0, 1, 1)), (NO_ERROR, vec![WHITE]));

    gl.call("VertexAttribDivisor", &[0, 2]);
    assert_eq!(gl.error("DrawArraysInstanced", &[POINTS, 0, 9, 6]), NO_ERROR);
    assert_eq!(gl.error("DrawArraysInstanced", &[POINTS, 0, 9, 7]), INVALID_OPERATION);
    gl.call("VertexAttribDivisor", &[0, 0]);
    gl.call("BufferData", &[ARRAY_BUFFER, 23, STATIC_DRAW]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
}

#[test]
fn indices_are_checked_however_they_got_into_their_buffer() {
    const COUNT: u32 = 3000;
    let mut gl = ready();
    let draw = |gl: &mut Gl| gl.error("DrawElements", &[TRIANGLES, COUNT, UNSIGNED_SHORT, 0]);
    gl.buffer(ELEMENT_ARRAY_BUFFER, 3, &[3, 0]);
    gl.call("BindBuffer", &[COPY_READ_BUFFER, 3]);
    gl.buffer(ELEMENT_ARRAY_BUFFER, 2, &[0; 2 * COUNT as usize]);
    assert_eq!(draw(&mut gl), NO_ERROR);
    gl.send("BufferSubData", &[ELEMENT_ARRAY_BUFFER, 100], &[0, 1]);
    assert_eq!(draw(&mut gl), INVALID_OPERATION);
    gl.send("BufferSubData", &[ELEMENT_ARRAY_BUFFER, 100], &[255, 255]);
    assert_eq!(draw(&mut gl), NO_ERROR, "that index restarts the primitive");
    gl.call("CopyBufferSubData", &[COPY_READ_BUFFER, ELEMENT_ARRAY_BUFFER, 0, 0, 2]);
    assert_eq!(draw(&mut gl), INVALID_OPERATION);

    assert_eq!(gl.error("DrawElements", &[POINTS, COUNT, UNSIGNED_SHORT, 2]), INVALID_OPERATION);
    for written_by_the_driver in [PIXEL_PACK_BUFFER, TRANSFORM_FEEDBACK_BUFFER] {
        assert_eq!(gl.error("BindBuffer", &[written_by_the_driver, 2]), INVALID_OPERATION);
    }
    let from_vertices = [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, 0, 0, 2];
    assert_eq!(gl.error("CopyBufferSubData", &from_vertices), INVALID_OPERATION);
}

#[test]
fn an_offset_is_never_taken_for_a_pointer() {
    const ADDRESS: u32 = 0x1000;
    let mut gl = ready();
    let with_no_buffer: [(&str, &[u32]); 4] = [
        ("DrawElements", &[TRIANGLES, 3, UNSIGNED_BYTE, ADDRESS]),
        ("ReadPixelsToBuffer", &[0, 0, 1, 1, RGBA, UNSIGNED_BYTE, ADDRESS, 1, 0, 0, 0]),
        (
            "TexImage2DFromBuffer",
            &[TEXTURE_2D, 0, RGBA, 1, 1, RGBA, UNSIGNED_BYTE, ADDRESS, 1, 0, 0, 0],
        ),
        ("CompressedTexImage2DFromBuffer", &[TEXTURE_2D, 0, COMPRESSED_R11_EAC, 4, 4, 8, ADDRESS]),
    ];
    gl.make("Texture", TEXTURE_2D, 1);
    for target in [ELEMENT_ARRAY_BUFFER, PIXEL_PACK_BUFFER, PIXEL_UNPACK_BUFFER] {
        gl.buffer(target, 2, &[0; 2 * ADDRESS as usize]);
        gl.call("DeleteBuffer", &[2]);
    }
    for (name, words) in with_no_buffer {
        assert_eq!(gl.error(name, words), INVALID_OPERATION, "{name}");
    }
    gl.call("VertexAttribPointer", &[0, 2, FLOAT, 0, 0, ADDRESS]);
    gl.call("DeleteBuffer", &[1]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
    assert_eq!(gl.error("VertexAttribPointer", &[0, 2, FLOAT, 0, 0, ADDRESS]), INVALID_OPERATION);
}

#[test]
fn a_uniform_block_must_have_a_buffer_of_its_size() {
    let mut gl = Gl::new();
    gl.prepare("uniform Block { vec4 tints[2]; }; void main() { color = tints[1]; }");
    assert_eq!(gl.draw(), INVALID_OPERATION);
    gl.buffer(UNIFORM_BUFFER, 2, &[0; 32]);
    gl.call("BindBufferRange", &[UNIFORM_BUFFER, 0, 2, 0, 16]);
    gl.call("BindBufferBase", &[UNIFORM_BUFFER, 1, 2]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
    gl.send("UniformBlockBinding", &[1, 1], b"Block");
    assert_eq!(gl.draw(), NO_ERROR);
    gl.call("BufferData", &[UNIFORM_BUFFER, 16, STATIC_DRAW]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
}

#[test]
fn a_layout_stays_within_its_buffer_and_lasts_for_one_command() {
    let mut gl = Gl::new();
    gl.clear_to([1.0; 4]);
    gl.buffer(PIXEL_PACK_BUFFER, 1, &[7; 24]);
    let words = |skip_rows| [u32::MAX, 0, 2, 1, RGBA, UNSIGNED_BYTE, 0, 4, 3, 1, skip_rows];
    assert_eq!(gl.error("ReadPixelsToBuffer", &words(2)), INVALID_OPERATION);
    gl.call("ReadPixelsToBuffer", &words(1));
    let expected = [[7; 4], [7; 4], [7; 4], [7; 4], [7; 4], WHITE];
    assert_eq!(gl.call("GetBufferSubData", &[PIXEL_PACK_BUFFER, 0, 24]), expected.as_flattened());
    assert_eq!(gl.frame(), [WHITE; (SIDE * SIDE) as usize]);
}

#[test]
fn one_context_cannot_name_the_objects_of_another() {
    let (mut first, mut second) = (ready(), Gl::new());
    assert_eq!(second.error("BindBuffer", &[ARRAY_BUFFER, 1]), INVALID_OPERATION);
    assert_eq!(second.error("BindRenderbuffer", &[RENDERBUFFER, 1]), INVALID_OPERATION);
    assert_eq!(first.draw(), NO_ERROR);
    assert_eq!([first.frame()[0], second.frame()[0]], [WHITE, [0; 4]]);
}

#[test]
fn nothing_is_read_from_a_framebuffer_with_no_read_buffer() {
    let mut gl = Gl::new();
    gl.call("ReadBuffer", &[NONE]);
    assert_eq!(gl.error("ReadPixels", &[0, 0, 1, 1, RGB, UNSIGNED_BYTE]), INVALID_OPERATION);
}

#[test]
fn a_base_level_past_the_last_is_not_taken_for_an_index() {
    let mut gl = Gl::new();
    gl.make("Texture", TEXTURE_2D, 1);
    for (name, level) in [("TexParameteri", 1 << 28), ("TexParameterf", 1e9_f32.to_bits())] {
        gl.call(name, &[TEXTURE_2D, TEXTURE_BASE_LEVEL, level]);
        gl.call("TexImage2D", &[TEXTURE_2D, 0, RGBA, 4, 4, RGBA, UNSIGNED_BYTE]);
        gl.call("TexImage2D", &[TEXTURE_2D, 0, RGB, 2, 4, RGB, UNSIGNED_BYTE]);
    }
}
