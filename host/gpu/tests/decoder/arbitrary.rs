//! Commands from any source of numbers, most of them near enough to right to reach the driver. The
//! property test and the fuzzer share it.

use std::sync::LazyLock;

use brinebox_gl::consts::*;
use brinebox_gl::pixels::{COMPRESSED_FORMATS, FORMATS, bytes_per_pixel};
use brinebox_gl::table::{COMMANDS, Command, Data, Kind};

use crate::harness::{BUDGET, Gl, PLAIN, SIDE, encode};

const EDGES: &[u32] =
    &[255, 256, 257, 2048, 16_384, 65_535, 1 << 30, i32::MAX as u32, 1 << 31, u32::MAX];
const TEXTS: &[&str] = &[
    "position",
    "tint",
    "picture",
    "Block",
    "gl_Position\n",
    "1 position\n",
    "a\0b",
    "",
    "attribute mat4 position; void main() { gl_Position = position[3]; }",
    "uniform mediump vec4 tint[3]; void main() { gl_FragColor = tint[2]; }",
];
const FRAGMENT: &str =
    "uniform sampler2D picture; uniform vec4 tint[4]; uniform Block { vec4 more; };
    void main() { color = texture(picture, vec2(0.5)) + tint[int(gl_FragCoord.x)] + more; }";
/// A draw of more is lawful, and only slow.
const MAX_DRAWN: u32 = 300;

/// Draws, and what moves pixels, have the most to get wrong.
static WEIGHTY: LazyLock<Vec<&Command>> = LazyLock::new(|| {
    let is_weighty = |name: &str| ["Draw", "Image", "Pixels"].iter().any(|it| name.contains(it));
    COMMANDS.iter().filter(|command| is_weighty(command.name)).collect()
});

/// Gives a number below the one that it is given.
pub type Choices<'a> = &'a mut dyn FnMut(usize) -> usize;

fn pick<T: Copy>(choose: Choices, values: &[T]) -> T {
    values[choose(values.len())]
}

/// A context with one of everything, named 1 or just above, in which a draw succeeds.
pub fn furnished(choose: Choices) -> Gl {
    let mut settings = PLAIN;
    (settings.alpha, settings.antialias) = (choose(2) == 0, choose(4) == 0);
    let mut gl = Gl::with(settings);
    gl.prepare(FRAGMENT);
    gl.send("NameUniform", &[1, 0, 4], b"tint");
    gl.buffer(ELEMENT_ARRAY_BUFFER, 2, &[0, 1, 2, 0, 0, 0, 0, 0, 9, 255, 255, 255]);
    gl.buffer(UNIFORM_BUFFER, 3, &[0; 4096]);
    gl.call("BindBufferBase", &[UNIFORM_BUFFER, 0, 3]);
    if choose(2) == 0 {
        gl.call("BindBuffer", &[PIXEL_PACK_BUFFER, 3]);
    }
    for (name, target) in (1..).zip([TEXTURE_2D, TEXTURE_CUBE_MAP, TEXTURE_3D, TEXTURE_2D_ARRAY]) {
        gl.make("Texture", target, name);
    }
    gl.call("TexImage2D", &[TEXTURE_2D, 0, RGBA8, SIDE, SIDE, RGBA, UNSIGNED_BYTE]);
    gl.call("TexImage3D", &[TEXTURE_3D, 0, RGBA8, SIDE, SIDE, SIDE, RGBA, UNSIGNED_BYTE]);
    if choose(2) == 0 {
        gl.call("TexStorage2D", &[TEXTURE_CUBE_MAP, 2, COMPRESSED_RGB8_ETC2, SIDE, SIDE]);
        gl.call("TexStorage3D", &[TEXTURE_2D_ARRAY, 2, COMPRESSED_RGB8_ETC2, SIDE, SIDE, SIDE]);
    }
    if choose(2) == 0 {
        gl.call("BindBuffer", &[PIXEL_UNPACK_BUFFER, 3]);
    }
    gl.make("Renderbuffer", RENDERBUFFER, 1);
    gl.call("RenderbufferStorageMultisample", &[RENDERBUFFER, 0, RGBA8, SIDE, SIDE]);
    gl.make("Framebuffer", FRAMEBUFFER, 1);
    gl.call("FramebufferRenderbuffer", &[FRAMEBUFFER, COLOR_ATTACHMENT0, RENDERBUFFER, 1]);
    gl.call("BindFramebuffer", &[FRAMEBUFFER, choose(2) as u32]);
    for kind in ["Sampler", "Query", "VertexArray", "TransformFeedback"] {
        gl.call(&format!("Create{kind}"), &[1]);
    }
    assert_eq!(gl.draw(), NO_ERROR);
    gl
}

fn number(choose: Choices, name: &str) -> u32 {
    match (choose(16), name) {
        (0, _) => pick(choose, EDGES),
        (1..4, _) => choose(20) as u32,
        (_, "width" | "height" | "size" | "total") => pick(choose, &[4, 4, 4, 8, 1, 2]),
        (_, "depth" | "levels" | "alignment" | "instances") => 1,
        (_, "count") => 3,
        (_, "unit") => pick(choose, &[0, TEXTURE0, TEXTURE1]),
        _ => 0,
    }
}

fn word(choose: Choices, name: &str, kind: Kind) -> u32 {
    match kind {
        Kind::Enum(set) if choose(32) > 0 => pick(choose, set.values),
        Kind::Bits(mask) if choose(8) > 0 => mask & pick(choose, &[!0, COLOR_BUFFER_BIT]),
        Kind::Object(_) | Kind::Existing(_) if choose(32) > 0 => {
            pick(choose, &[0, 1, 1, 1, 2, 3, 4, 5])
        }
        Kind::New(_) if choose(32) > 0 => 5 + choose(20) as u32,
        Kind::Float => pick(choose, &[0.0, 0.5, 1.0, -1.0, 1e30, f32::NAN]).to_bits(),
        _ => number(choose, name),
    }
}

pub fn command(choose: Choices) -> (&'static Command, Vec<u8>) {
    let command =
        if choose(3) == 0 { pick(choose, &WEIGHTY) } else { &COMMANDS[choose(COMMANDS.len())] };
    let parameters = command.parameters.iter().filter(|it| !matches!(it.kind, Kind::Data(_)));
    let mut words: Vec<_> =
        parameters.map(|it| (it.name, word(choose, it.name, it.kind))).collect();
    let get = |words: &[(&str, u32)], name| words.iter().find(|it| it.0 == name).map(|it| it.1);

    let mut suited = Vec::new();
    let extent = ["width", "height", "depth"].map(|name| get(&words, name).unwrap_or(1));
    let mut length = get(&words, "size").unwrap_or(choose(9) as u32).into();
    if command.name.starts_with("Compressed") {
        let usual =
            COMPRESSED_FORMATS.iter().find(|it| it.internal == COMPRESSED_RGB8_ETC2).unwrap();
        let format = if choose(2) == 0 {
            usual
        } else {
            &COMPRESSED_FORMATS[choose(COMPRESSED_FORMATS.len())]
        };
        length = format.bytes(extent[0], extent[1], extent[2]);
        suited = vec![
            ("internal_format", format.internal),
            ("format", format.internal),
            ("size", length as u32),
        ];
    } else if get(&words, "pixel_type").is_some() {
        let format = &FORMATS[choose(2) * choose(FORMATS.len() - 1)];
        let pixel_type = pick(choose, format.types);
        suited = vec![
            ("internal_format", format.internal),
            ("format", format.format),
            ("pixel_type", pixel_type),
        ];
        let pixel_bytes = bytes_per_pixel(format.format, pixel_type).unwrap().into();
        length =
            extent.iter().fold(pixel_bytes, |bytes: u64, &side| bytes.saturating_mul(side.into()));
    }
    let is_suited = choose(16) > 0;
    for (name, word) in &mut words {
        *word = get(&suited, name).filter(|_| is_suited).unwrap_or(*word);
        if matches!(*name, "count" | "instances") && word.cast_signed() > 0 {
            *word = MAX_DRAWN.min(*word);
        }
    }

    let data = match command.data() {
        None => None,
        Some(Data::NullableBytes | Data::Pixels { nullable: true })
            if choose(2) == 0 || length > 4096 =>
        {
            None
        }
        Some(Data::Text) => Some(pick(choose, TEXTS).into()),
        Some(Data::Enums(set)) => {
            Some((0..choose(3)).flat_map(|_| pick(choose, set.values).to_le_bytes()).collect())
        }
        Some(Data::Array { group, .. }) => {
            Some(vec![choose(2) as u8; 4 * group as usize * pick(choose, &[1, 1, 1, 1, 0, 5])])
        }
        Some(_) => Some(vec![choose(4) as u8; length.min(4096) as usize]),
    };
    let words: Vec<u32> = words.into_iter().map(|it| it.1).collect();
    let mut bytes = encode(command, &words, data.as_deref());
    if choose(200) == 0 && !command.name.starts_with("Draw") {
        // Past the opcode, so that it cannot become a long draw.
        let place = 2 + choose(bytes.len() - 2);
        bytes[place] ^= 1 << choose(8);
    }
    (command, bytes)
}

/// Memory whose end is followed by a page that cannot be read, so that reading past it is a crash.
pub struct Cliff(&'static mut [u8]);

impl Cliff {
    pub fn new() -> Self {
        const BYTES: usize = 1 << 16;
        use libc::{MAP_ANONYMOUS, MAP_PRIVATE, PROT_NONE, PROT_READ, PROT_WRITE};
        // SAFETY: the mapping is new, and is never unmapped.
        unsafe {
            let start = libc::mmap(
                std::ptr::null_mut(),
                2 * BYTES,
                PROT_NONE,
                MAP_PRIVATE | MAP_ANONYMOUS,
                -1,
                0,
            );
            assert_eq!(libc::mprotect(start, BYTES, PROT_READ | PROT_WRITE), 0);
            Self(std::slice::from_raw_parts_mut(start.cast(), BYTES))
        }
    }

    fn at_edge(&mut self, bytes: &[u8]) -> &[u8] {
        let start = self.0.len() - bytes.len();
        self.0[start..].copy_from_slice(bytes);
        &self.0[start..]
    }
}

/// Runs so many commands, or until the context is lost, and gives the names of those that succeeded.
/// It panics unless the budget holds, and is whole again at the end.
pub fn play(choose: Choices, cliff: &mut Cliff, commands: usize) -> Vec<&'static str> {
    let (mut gl, mut successes) = (furnished(choose), Vec::new());
    let is_alive = (0..commands).all(|_| {
        let (command, bytes) = command(choose);
        let outcome = gl.run(cliff.at_edge(&bytes));
        assert!(gl.ledger.held() <= BUDGET);
        successes.extend(matches!(outcome, Ok((NO_ERROR, _))).then_some(command.name));
        outcome
            .inspect_err(|lost| {
                assert!(lost.0.contains("the game sent"), "{}: {lost:?}", command.name)
            })
            .is_ok()
    });
    if is_alive {
        gl.frame();
    }
    drop(gl.context);
    assert_eq!(gl.ledger.held(), 0);
    successes
}
