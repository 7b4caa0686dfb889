//! What the driver would allow, and a browser does not.

use brinebox_gl::consts::*;

use crate::harness::{Gl, PAINTS_TEXTURE, PAINTS_WHITE, SIDE};

#[test]
fn calls_that_only_webgl_refuses_are_refused() {
    let mut gl = Gl::new();
    gl.prepare(PAINTS_WHITE);
    gl.make("Texture", TEXTURE_2D, 1);
    let refused: [(&str, &[u32], u32); 9] = [
        ("BlendFuncSeparate", &[CONSTANT_COLOR, CONSTANT_ALPHA, ONE, ONE], INVALID_OPERATION),
        ("DepthRangef", &[1.0_f32.to_bits(), 0], INVALID_OPERATION),
        ("VertexAttribPointer", &[0, 2, FLOAT, 0, 256, 0], INVALID_VALUE),
        ("VertexAttribPointer", &[0, 2, FLOAT, 0, 0, 2], INVALID_OPERATION),
        ("VertexAttribPointer", &[0, 2, FIXED, 0, 0, 0], INVALID_ENUM),
        ("BindBuffer", &[ELEMENT_ARRAY_BUFFER, 1], INVALID_OPERATION),
        ("Disable", &[PRIMITIVE_RESTART_FIXED_INDEX], INVALID_ENUM),
        ("TexImage2D", &[TEXTURE_2D, 0, RGBA, 1, 1, RGBA, FLOAT], INVALID_OPERATION),
        ("TexStorage2D", &[TEXTURE_2D, 1, COMPRESSED_RGB_S3TC_DXT1_EXT, 6, 6], INVALID_OPERATION),
    ];
    for (name, words, error) in refused {
        assert_eq!(gl.error(name, words), error, "{name}{words:x?}");
    }
}

#[test]
fn a_draw_needs_attributes_of_the_right_type_and_stencil_sides_that_agree() {
    let mut gl = Gl::new();
    gl.prepare(PAINTS_WHITE);
    gl.call("StencilMaskSeparate", &[BACK, 1]);
    assert_eq!(gl.draw(), NO_ERROR);
    gl.call("Enable", &[STENCIL_TEST]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
    gl.call("StencilMaskSeparate", &[FRONT, 0x101]);
    assert_eq!(gl.draw(), NO_ERROR);
    gl.call("VertexAttribIPointer", &[0, 2, INT, 0, 0]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
}

#[test]
fn a_draw_cannot_sample_the_image_that_it_draws_to() {
    let mut gl = Gl::new();
    gl.prepare(PAINTS_TEXTURE);
    gl.send("NameUniform", &[1, 0, 0], b"picture");
    gl.make("Texture", TEXTURE_2D, 1);
    gl.call("TexStorage2D", &[TEXTURE_2D, 2, RGBA8, SIDE, SIDE]);
    gl.make("Framebuffer", FRAMEBUFFER, 1);
    gl.call("FramebufferTexture2D", &[FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, 1, 1]);
    assert_eq!(gl.draw(), INVALID_OPERATION);
    gl.call("Uniform1i", &[0, 1]);
    assert_eq!(gl.draw(), NO_ERROR);
    gl.call("Uniform1i", &[0, 0]);
    gl.call("TexParameteri", &[TEXTURE_2D, TEXTURE_MAX_LEVEL, 0]);
    assert_eq!(gl.draw(), NO_ERROR);
}

#[test]
fn a_framebuffers_images_are_of_one_size_and_cleared_by_their_type() {
    let mut gl = Gl::new();
    gl.make("Framebuffer", FRAMEBUFFER, 1);
    for (name, format, point, side) in
        [(1, R8UI, COLOR_ATTACHMENT0, 4), (2, DEPTH_COMPONENT16, DEPTH_ATTACHMENT, 8)]
    {
        gl.make("Renderbuffer", RENDERBUFFER, name);
        gl.call("RenderbufferStorageMultisample", &[RENDERBUFFER, 0, format, side, side]);
        gl.call("FramebufferRenderbuffer", &[FRAMEBUFFER, point, RENDERBUFFER, name]);
    }
    let status = gl.call("CheckFramebufferStatus", &[FRAMEBUFFER]);
    assert_eq!(status, FRAMEBUFFER_INCOMPLETE_DIMENSIONS.to_le_bytes());
    assert_eq!(gl.error("Clear", &[DEPTH_BUFFER_BIT]), INVALID_FRAMEBUFFER_OPERATION);
    gl.call("DeleteRenderbuffer", &[2]);
    assert_eq!(gl.error("Clear", &[COLOR_BUFFER_BIT]), INVALID_OPERATION);
    gl.send("ClearBufferuiv", &[COLOR, 0], &[0; 16]);
}

#[test]
fn a_shader_in_a_later_language_fails_with_the_reason_in_its_log() {
    let mut gl = Gl::new();
    gl.call("CreateShader", &[1, FRAGMENT_SHADER]);
    let refused = [
        ("#version 310 es", "the version must be"),
        ("#version 300 es\n#extension GL_EXT_shader_framebuffer_fetch : require", "not_in_WebGL2"),
    ];
    for (start, reason) in refused {
        gl.send("ShaderSource", &[1], format!("{start}\nvoid main() {{}}").as_bytes());
        gl.call("CompileShader", &[1]);
        let info = gl.call("GetShaderInfo", &[1]);
        assert!(info[0] == 0 && String::from_utf8_lossy(&info).contains(reason), "{start}");
    }
}
