//! OpenGL through SDL, and OpenGL 1 and 2.1 through gl4es.

use std::fs;

use brinebox_tests::{Finished, Player, guest};

use super::super::{text, with_files};
use super::words;
use crate::media::picture::Picture;

fn play(player: &Player, source: &str, flags: &str, arguments: &[&str]) -> Finished {
    let module = guest::c(&format!("gl/{source}"), &words(flags));
    let run = ["run", text(&module), "--headless", "--screenshot", "last.png", "--"];
    player.brinebox(&[&run, arguments].concat()).ok()
}

#[test]
fn opengl_1_and_glu_draw_through_every_sdl() {
    for sdl in ["-lSDL", "-lSDL2", "-lSDL3"] {
        let player = Player::new();
        play(&player, "sdl_desktop.c", &format!("{sdl} -lGL -lGLU"), &[]).prints("2.1 24 8 1\n");
        let picture = Picture::open(player.path("last.png"));
        assert_eq!(picture.size, [96, 64], "{sdl}");
        let [middle, rim] = [picture.at(32, 32), picture.at(6, 32)];
        assert!(middle == [255, 0, 0] && (60..200).contains(&rim[0]), "{sdl}: {middle:?} {rim:?}");
        let flat = [picture.at(80, 16), picture.at(70, 48), picture.at(94, 48)];
        assert_eq!(flat, [[0, 255, 0], [255, 255, 0], [0, 0, 255]], "{sdl}");
    }
}

#[test]
fn a_game_that_only_looks_functions_up_gets_each_kind_of_context_that_there_is() {
    for sdl in ["-lSDL2", "-lSDL3"] {
        let player = Player::new();
        play(&player, "sdl_contexts.c", &format!("{sdl} -lkhronos"), &[]).prints(
            "there is no OpenGL 3.3 in Brinebox; ask for OpenGL 2.1 or OpenGL ES 3.0\n\
             2.1 gl4es wra 102 glBegin\n2.1 gl4es wra 51 glBegin\nOpenGL ES 3.0 153 -\n",
        );
        assert_eq!(Picture::open(player.path("last.png")).count([0, 153, 255]), 48 * 32);
    }
}

#[test]
fn a_game_that_names_only_opengl_es_is_linked_without_gl4es() {
    let player = Player::new();
    let run = play(&player, "sdl_contexts.c", "-lSDL2 -lGLESv2", &[]);
    assert_eq!(run.stdout.matches("linked without OpenGL 2.1; add -lGL").count(), 2);
    assert!(run.stdout.ends_with("OpenGL ES 3.0 153 -\n"), "{}", run.stdout);
}

#[test]
fn glew_finds_opengl_2_1_and_its_shaders_run() {
    play(&Player::new(), "glew.c", "-lGLEW", &[]).prints("30 20 10");
}

#[test]
fn with_no_graphics_processor_the_renderer_uses_opengl_only_if_it_is_named() {
    for sdl in ["-lSDL2", "-lSDL3"] {
        for (arguments, name) in [(&[][..], "software\n"), (&["opengles2"], "opengles2\n")] {
            let player = Player::new();
            play(&player, "sdl_renderer.c", sdl, arguments).prints(name);
            let colour = |x, y| if x < 16 && y < 16 { [255, 128, 0] } else { [0, 0, 255] };
            let is_right =
                Picture::open(player.path("last.png")) == Picture::from_fn([48, 32], colour);
            assert!(is_right, "{sdl} {name}");
        }
    }
}

#[test]
fn a_game_carries_only_as_much_of_opengl_as_it_refers_to() {
    let start = "#include <SDL.h>\nint main(void) { SDL_Init(SDL_INIT_VIDEO);";
    let cases = [
        ("-lSDL -lGL", "SDL_Flip(SDL_SetVideoMode(8, 8, 0, 0));", [false, false]),
        ("-lSDL2", "SDL_GetWindowSurface(SDL_CreateWindow(0, 0, 0, 8, 8, 0));", [false, false]),
        ("-lSDL2 -lGL", "SDL_CreateRenderer(0, -1, 0);", [true, false]),
        ("-lSDL", "SDL_GL_SwapBuffers();", [true, true]),
    ];
    for (flags, body, expected) in cases {
        let player = with_files(&[("main.c", &format!("{start} {body} }}"))]);
        player.brinebox(&words(&format!("cc main.c {flags} -o game.wasm"))).ok();
        let module =
            String::from_utf8_lossy(&fs::read(player.path("game.wasm")).unwrap()).into_owned();
        assert_eq!(
            ["gl_open", "gl4es_glBegin"].map(|name| module.contains(name)),
            expected,
            "{body}"
        );
    }
}
