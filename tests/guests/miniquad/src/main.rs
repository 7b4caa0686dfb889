//! Prints what miniquad tells it, draws its left half orange, and does what keys ask.
//! Its arguments may be `fixed` and `high-dpi`.

use miniquad::*;
use quad_snd::{AudioContext, PlaySoundParams, Sound};

// In the desktop's language, which OpenGL ES lacks.
const VERTEX: &str = "#version 330 core
in vec2 place;
void main() { gl_Position = vec4(place, 0.0, 1.0); }";
const FRAGMENT: &str = "
  #version 330
  out vec4 colour;
  void main() {
    // On a desktop this is odd. In 16 bits it would be even.
    lowp float large = 4097.0 + 2.0 * floor(gl_FragCoord.x);
    lowp float one = mod(large, 2.0);
    colour = vec4(one, 0.4, 0.0, 0.25);
  }";

// These link only while each uniform has the same precision in both.
const ES_VERTEX: &str = "#version 100
uniform mediump int side; uniform lowp float scale; uniform lowp sampler2D map;
void main() { gl_Position = texture2D(map, vec2(side)) * scale; }";
const ES_FRAGMENT: &str = "#version 100
precision lowp float; uniform int side; uniform float scale; uniform sampler2D map;
void main() { gl_FragColor = texture2D(map, vec2(side)) * scale; }";

struct Probe {
    graphics: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
    audio: AudioContext,
}

impl Probe {
    fn new() -> Self {
        let mut graphics = window::new_rendering_backend();
        let corners = [[-1.0_f32, -1.0], [0.0, -1.0], [0.0, 1.0], [-1.0, 1.0]];
        let mut buffer = |kind, source| graphics.new_buffer(kind, BufferUsage::Immutable, source);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(BufferType::VertexBuffer, BufferSource::slice(&corners))],
            index_buffer: buffer(
                BufferType::IndexBuffer,
                BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3]),
            ),
            images: vec![],
        };
        let mut link = |vertex, fragment| {
            let uniforms = UniformBlockLayout { uniforms: vec![] };
            let meta = ShaderMeta { images: vec![], uniforms };
            graphics.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).unwrap()
        };
        link(ES_VERTEX, ES_FRAGMENT);
        let shader = link(VERTEX, FRAGMENT);
        let pipeline = graphics.new_pipeline(
            &[BufferLayout::default()],
            &[VertexAttribute::new("place", VertexFormat::Float2)],
            shader,
            PipelineParams::default(),
        );
        println!("starts at {:?} by {}", window::screen_size(), window::dpi_scale());
        println!("save {}", std::fs::read_to_string("save.txt").unwrap_or("none".into()));
        assert!(date::now() > 1e9);
        info!("a line of the log");
        Self { graphics, pipeline, bindings, audio: AudioContext::new() }
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        println!("dropped");
    }
}

impl EventHandler for Probe {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.graphics.begin_default_pass(PassAction::clear_color(0.0, 0.2, 0.6, 1.0));
        self.graphics.apply_pipeline(&self.pipeline);
        self.graphics.apply_bindings(&self.bindings);
        self.graphics.draw(0, 6, 1);
        self.graphics.end_render_pass();
        self.graphics.commit_frame();
        // As macroquad does.
        unsafe { gl::glFinish() };
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        println!("down {key:?}{}", if modifiers.shift { " with shift" } else { "" });
        match key {
            KeyCode::F => window::set_fullscreen(true),
            KeyCode::G => window::set_cursor_grab(true),
            KeyCode::K => window::show_keyboard(true),
            KeyCode::L => ["assets/level.txt", "assets/missing.txt"].into_iter().for_each(|path| {
                fs::load_file(path, |bytes| {
                    println!("read {:?}", bytes.ok().map(String::from_utf8))
                })
            }),
            KeyCode::P => {
                let sound = Sound::load(&self.audio, &std::fs::read("assets/tone.wav").unwrap());
                sound.play(&self.audio, PlaySoundParams { looped: true, volume: 0.5 });
            }
            KeyCode::Q => window::request_quit(),
            KeyCode::R => window::set_window_size(400, 100),
            KeyCode::S => std::fs::write("save.txt", "kept").unwrap(),
            KeyCode::T => window::set_mouse_cursor(CursorIcon::Text),
            KeyCode::V => println!("clipboard {:?}", window::clipboard_get()),
            _ => {}
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        println!("up {key:?}");
    }

    fn char_event(&mut self, character: char, _: KeyMods, _repeat: bool) {
        println!("typed {character:?}");
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        println!("{button:?} button at {x:.0},{y:.0}");
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        println!("wheel {y}");
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        println!("finger {finger} {phase:?} at {x:.0},{y:.0}");
    }

    fn resize_event(&mut self, width: f32, height: f32) {
        println!("resized to {width}x{height} by {}", window::dpi_scale());
    }

    fn quit_requested_event(&mut self) {
        println!("asked to quit");
    }
}

fn main() {
    let has = |word| std::env::args().any(|argument| argument == word);
    let conf = conf::Conf {
        window_title: "Probe".into(),
        window_width: 320,
        window_height: 200,
        window_resizable: !has("fixed"),
        high_dpi: has("high-dpi"),
        ..Default::default()
    };
    start(conf, || Box::new(Probe::new()));
}
