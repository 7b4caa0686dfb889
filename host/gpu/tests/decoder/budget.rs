use brinebox_gl::budget::OBJECT_BYTES;
use brinebox_gl::consts::*;
use brinebox_gl::decoder::Settings;
use brinebox_gpu::Context;

use crate::harness::{BUDGET, EGL, Gl, PLAIN};

const MOST: u32 = (BUDGET * 3 / 4) as u32;

#[test]
fn each_way_to_take_memory_stops_at_the_budget_and_the_context_goes_on() {
    let mut gl = Gl::new();
    gl.make("Buffer", ARRAY_BUFFER, 1);
    gl.make("Texture", TEXTURE_2D, 1);
    gl.make("Texture", TEXTURE_3D, 2);
    gl.make("Renderbuffer", RENDERBUFFER, 1);
    let before = gl.ledger.held();
    let greedy: [(&str, &[u32]); 8] = [
        ("BufferData", &[ARRAY_BUFFER, i32::MAX as u32, STATIC_DRAW]),
        ("TexImage2D", &[TEXTURE_2D, 0, RGBA, 4096, 4096, RGBA, UNSIGNED_BYTE]),
        ("TexImage2D", &[TEXTURE_2D, 11, RGBA, 2, 2, RGBA, UNSIGNED_BYTE]),
        ("TexStorage2D", &[TEXTURE_2D, 1, RGBA32F, 1024, 1024]),
        ("TexStorage3D", &[TEXTURE_3D, 1, R8, 256, 256, 256]),
        ("CopyTexImage2D", &[TEXTURE_2D, 0, RGBA, 0, 0, 4096, 4096]),
        ("RenderbufferStorageMultisample", &[RENDERBUFFER, 1, RGBA8, 2048, 1024]),
        ("Resize", &[4096, 4096]),
    ];
    for (name, words) in greedy {
        assert_eq!((gl.error(name, words), gl.ledger.held()), (OUT_OF_MEMORY, before), "{name}");
    }
    gl.call("TexImage2D", &[TEXTURE_2D, 0, RGBA, 2048, 1800, RGBA, UNSIGNED_BYTE]);
    assert_eq!(gl.error("GenerateMipmap", &[TEXTURE_2D]), OUT_OF_MEMORY);
}

#[test]
fn a_deleted_object_is_paid_for_while_something_holds_it() {
    let mut gl = Gl::new();
    gl.call("CreateVertexArray", &[1]);
    gl.call("BindVertexArray", &[1]);
    gl.make("Buffer", ARRAY_BUFFER, 1);
    gl.call("BufferData", &[ARRAY_BUFFER, MOST, STATIC_DRAW]);
    gl.call("VertexAttribPointer", &[0, 4, FLOAT, 0, 0, 0]);
    gl.call("BindVertexArray", &[0]);
    gl.call("DeleteBuffer", &[1]);

    gl.make("Buffer", ARRAY_BUFFER, 1);
    assert_eq!(gl.error("BufferData", &[ARRAY_BUFFER, MOST, STATIC_DRAW]), OUT_OF_MEMORY);
    gl.call("DeleteVertexArray", &[1]);
    gl.call("BufferData", &[ARRAY_BUFFER, MOST, STATIC_DRAW]);
}

#[test]
fn objects_that_hold_nothing_are_bounded_too() {
    let mut gl = Gl::new();
    let made =
        (1..).take_while(|&name| gl.error("CreateSampler", &[name]) == NO_ERROR).count() as u64;
    assert!((BUDGET / OBJECT_BYTES - 20..BUDGET / OBJECT_BYTES).contains(&made), "{made}");
}

#[test]
fn a_games_contexts_share_one_budget() {
    let mut gl = Gl::new();
    gl.make("Buffer", ARRAY_BUFFER, 1);
    gl.call("BufferData", &[ARRAY_BUFFER, MOST, STATIC_DRAW]);
    let settings = Settings { size: [1024, 1024], ..PLAIN };
    let refusal = EGL.with(|egl| Context::new(egl, settings, &gl.ledger)).err().unwrap();
    assert!(refusal.0.contains("--max-gpu-memory"), "{refusal:?}");
}
