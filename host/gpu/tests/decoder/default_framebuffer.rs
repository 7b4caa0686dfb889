use brinebox_gl::consts::*;
use brinebox_gl::decoder::Settings;

use crate::harness::{Gl, PLAIN, SIDE, WHITE};

fn every_kind() -> impl Iterator<Item = Settings> {
    (0..16).map(|bits| {
        let [alpha, depth, stencil, antialias] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Settings { alpha, depth, stencil, antialias, ..PLAIN }
    })
}

#[test]
fn it_has_what_was_asked_for_and_is_shown_top_row_first() {
    for settings in every_kind() {
        let mut gl = Gl::with(settings);
        let has = [ALPHA_BITS, DEPTH_BITS, STENCIL_BITS, SAMPLES]
            .map(|it| gl.call("GetInteger", &[it])[0] > 0);
        assert_eq!(has, [settings.alpha, settings.depth, settings.stencil, settings.antialias]);
        gl.call("Enable", &[SCISSOR_TEST]);
        gl.call("Scissor", &[0, 0, 1, 1]);
        gl.clear_to([1.0; 4]);

        let mut expected =
            vec![[0, 0, 0, if settings.alpha { 0 } else { 255 }]; (SIDE * SIDE) as usize];
        assert_eq!(gl.pixels(0, 0, 1, 2), [WHITE, expected[0]], "{settings:?}");
        expected[(SIDE * (SIDE - 1)) as usize] = WHITE;
        assert_eq!(gl.frame(), expected, "{settings:?}");
    }
}

#[test]
fn it_is_shown_whatever_the_game_has_bound() {
    let mut gl = Gl::with(Settings { antialias: true, ..PLAIN });
    gl.clear_to([1.0; 4]);
    gl.call("ReadBuffer", &[NONE]);
    gl.call("Enable", &[RASTERIZER_DISCARD]);
    gl.make("Framebuffer", FRAMEBUFFER, 1);
    assert_eq!(gl.frame()[0], WHITE);
    let status = gl.call("CheckFramebufferStatus", &[FRAMEBUFFER]);
    assert_eq!(status, FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT.to_le_bytes());
    gl.call("DeleteFramebuffer", &[1]);
    assert_eq!(
        gl.call("CheckFramebufferStatus", &[FRAMEBUFFER]),
        FRAMEBUFFER_COMPLETE.to_le_bytes()
    );
}

#[test]
fn it_goes_by_its_own_names_and_cannot_be_taken_apart() {
    let mut gl = Gl::new();
    gl.send("DrawBuffers", &[], &BACK.to_le_bytes());
    gl.send("InvalidateFramebuffer", &[FRAMEBUFFER], &DEPTH.to_le_bytes());
    let red = gl.call(
        "GetFramebufferAttachmentParameter",
        &[FRAMEBUFFER, BACK, FRAMEBUFFER_ATTACHMENT_RED_SIZE],
    );
    assert_eq!(red, 8_u32.to_le_bytes());
    assert_eq!(gl.error("ReadBuffer", &[COLOR_ATTACHMENT0]), INVALID_OPERATION);
    let detach = [FRAMEBUFFER, COLOR_ATTACHMENT0, RENDERBUFFER, 0];
    assert_eq!(gl.error("FramebufferRenderbuffer", &detach), INVALID_OPERATION);
    assert_eq!(
        gl.error("RenderbufferStorageMultisample", &[RENDERBUFFER, 0, R8, 1, 1]),
        INVALID_OPERATION
    );
}

#[test]
fn resizing_clears_it() {
    let mut gl = Gl::new();
    gl.clear_to([1.0; 4]);
    gl.call("Resize", &[3, 2]);
    assert_eq!(gl.frame(), [[0; 4]; 6]);
    assert_eq!([[0, 1], [4097, 1]].map(|size| gl.error("Resize", &size)), [INVALID_VALUE; 2]);
}
