//! miniquad's table of desktop OpenGL's functions, filled from OpenGL ES.

use std::ffi::{c_void, CStr};
use std::{mem, slice};

use brinebox_sdk::gl::proc_address;

use crate::native::gl::{self, GLchar, GLenum, GLint, GLsizei, GLuint};

type ShaderSource = unsafe extern "C" fn(GLuint, GLsizei, *const *const GLchar, *const GLint);

const DESKTOP_VERSIONS: [&str; 4] = ["130", "140", "150", "330"];
/// They keep their precision, which may be there to match the other stage's default.
const INTEGERS: [&str; 4] = ["int", "uint", "ivec", "uvec"];
/// The desktop's language has no precisions, and ES gives these types none of its own.
const ES_PRELUDE: &str = "#version 300 es\nprecision highp float; precision highp int; \
                          precision highp sampler2D; precision highp samplerCube;\n#line 1\n";

pub fn load() {
    gl::load_gl_funcs(|name| {
        let function = match name {
            // macroquad calls it in every frame. Only a clock could tell that it did not wait.
            "glFinish" => proc_address("glFlush"),
            "glClearDepth" => clear_depth as *const c_void,
            "glPolygonMode" => polygon_mode as *const c_void,
            "glShaderSource" => shader_source as *const c_void,
            _ => proc_address(name),
        };
        // SAFETY: it is null or a function, which miniquad calls with the signature of its name.
        unsafe { mem::transmute(function) }
    });
}

unsafe extern "C" fn clear_depth(depth: f64) {
    gl::glClearDepthf(depth as f32);
}

extern "C" fn polygon_mode(_face: GLenum, _mode: GLenum) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| eprintln!("miniquad: OpenGL ES has no glPolygonMode; polygons stay filled"));
}

unsafe extern "C" fn shader_source(
    shader: GLuint,
    count: GLsizei,
    pieces: *const *const GLchar,
    lengths: *const GLint,
) {
    let mut source = Vec::new();
    for index in 0..count.max(0) as usize {
        let piece = *pieces.add(index);
        source.extend_from_slice(if lengths.is_null() || *lengths.add(index) < 0 {
            CStr::from_ptr(piece).to_bytes()
        } else {
            slice::from_raw_parts(piece.cast(), *lengths.add(index) as usize)
        });
    }
    let source = for_es(&at_full_precision(&String::from_utf8_lossy(&source)));
    let give: ShaderSource = mem::transmute(proc_address("glShaderSource"));
    give(shader, 1, &source.as_ptr().cast(), &(source.len() as GLint));
}

/// A desktop's OpenGL ignores `lowp`, which macroquad's shaders are full of. OpenGL ES may round such
/// values to 16 bits, and a sampler's too, which shows, and slows a software driver by a sixth.
fn at_full_precision(source: &str) -> String {
    let ends_word = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let (mut widened, mut previous, mut ahead) = (String::new(), "", source);
    for piece in source.split_inclusive(ends_word) {
        let (word, rest) = piece.split_at(piece.trim_end_matches(ends_word).len());
        ahead = &ahead[piece.len()..];
        let is_for_integers = || INTEGERS.iter().any(|name| ahead.trim_start().starts_with(name));
        widened.extend(match (previous, word) {
            (_, "lowp" | "mediump") if !is_for_integers() => ["highp", rest],
            ("uniform", "sampler2D" | "samplerCube") => ["highp ", piece],
            _ => [word, rest],
        });
        if !word.is_empty() {
            previous = word;
        }
    }
    widened
}

/// GLSL 1.30 to 3.30 is nearly GLSL ES 3.00. Every line keeps its number.
fn for_es(source: &str) -> String {
    let is_desktop_version = |line: &&str| {
        let rest = line.trim_start().strip_prefix("#version").unwrap_or_default().trim_start();
        DESKTOP_VERSIONS.iter().any(|version| rest.starts_with(version))
    };
    match source.lines().find(is_desktop_version) {
        Some(line) => ES_PRELUDE.to_owned() + &source.replacen(line, "", 1),
        None => source.to_owned(),
    }
}
