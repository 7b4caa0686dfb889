//! One game, on both players.

use brinebox_tests::{Player, Server, guest, noise, repository, write};
use serde_json::json;

use super::{RED, make, words};
use crate::media::picture::Picture;
use crate::media::sound::{RATE, read_wav, tone_level};
use crate::web::browser::Browser;
use crate::web::media::capture_with;

const HERTZ: f64 = 400.0;
const SHADERS: usize = 5;
/// What raylib makes of a tone at half of full scale, in the middle.
const LEVEL: f64 = 0.5 * 0.6875;

/// The probe, with its assets, in the player's folder `game`.
fn with_probe(flags: &[&str]) -> Player {
    let player = Player::new();
    let game = player.folder("game", &guest::c("raylib/probe.c", &[&["-lraylib"], flags].concat()));
    for shader in std::fs::read_dir(repository().join("tests/guests/raylib/shaders")).unwrap() {
        let shader = shader.unwrap();
        write(game.join("shaders").join(shader.file_name()), std::fs::read(shader.path()).unwrap());
    }
    make(&player, "convert -size 16x16 xc:red game/picture.png");
    make(&player, &format!("sox -n -r 44100 game/tone.ogg synth 1 sine {HERTZ} vol 0.5"));
    player
}

/// It may have been enlarged.
fn is_scene(picture: &Picture, has_picture: bool) -> bool {
    let area = (picture.size[0] / 128).pow(2);
    let [green, yellow, red, wires] =
        [[0, 255, 0], [255, 255, 0], RED, [255; 3]].map(|colour| picture.count(colour) / area);
    [green, yellow, red] == [SHADERS * 256, 32 * 32, usize::from(has_picture) * 256]
        && (140..170).contains(&wires)
}

/// How many hundredths of a second have the tone. A busy machine may leave gaps.
fn hundredths_heard(player: &Player, level: f64) -> usize {
    let frames = read_wav(&player.path("out.wav"));
    let pieces = frames.chunks_exact(RATE / 100);
    pieces.filter(|piece| (tone_level(piece, HERTZ) - level).abs() < 0.02).count()
}

#[test]
fn a_game_draws_with_desktop_shaders_and_has_input_files_and_saves() {
    let player = with_probe(&[]);
    let play = |script: &str| {
        write(player.path("input.txt"), script);
        let line = "run game --headless --input input.txt --screenshot last.png";
        (player.brinebox(&words(line)).ok().stdout, Picture::open(player.path("last.png")))
    };
    let (printed, picture) =
        play("click 9 40, tap 64 32, press KeyS\npress KeyL until 8 24 #ff0000\nscreenshot\nquit");
    for line in ["score none", "click 9,40", "click 64,32", "key S", "typed s"] {
        assert!(printed.lines().any(|it| it == line), "{printed}");
    }
    assert!(is_scene(&picture, true));

    let (printed, picture) = play("screenshot\nquit");
    assert_eq!(printed, "score 42\n");
    assert!(is_scene(&picture, false));
}

#[test]
fn a_game_plays_in_a_browser_and_fetches_a_file_only_when_it_loads_it() {
    let player = with_probe(&[]);
    // Enough to have data files of its own.
    let padded = [std::fs::read(player.path("game/picture.png")).unwrap(), noise(1, 4 << 20)];
    write(player.path("game/picture.png"), padded.concat());
    player.brinebox(&words("pack game -o site")).ok();
    // The game must start while the middle of the picture cannot be had.
    let middle = &padded[1][2 << 20..][..32];
    let files = std::fs::read_dir(player.path("site/data")).unwrap().map(|it| it.unwrap().path());
    let mut files =
        files.filter(|path| std::fs::read(path).unwrap().windows(32).any(|it| it == middle));
    let (needed, aside) = (files.next().unwrap(), player.path("aside"));
    std::fs::rename(&needed, &aside).unwrap();
    let (server, browser) = (Server::start(&player.path("site"), &[]), Browser::start());
    let tab = browser.open(&server.url(""));
    tab.prints("score none\n");
    tab.shows("the scene", |picture| is_scene(picture, false));

    std::fs::rename(aside, needed).unwrap();
    tab.wait("heard.stored");
    tab.keys("l");
    tab.shows("the picture", |picture| is_scene(picture, true));

    tab.keys("m");
    tab.wait(&format!("Math.abs(pitch() - {HERTZ}) < 8"));
    tab.keys("s");
    tab.prints("key S\n");
    capture_with(&tab, "c");
    tab.evaluate("player.stop()");
    assert_eq!(tab.evaluate("heard.exit"), json!([{ "status": 0 }]));
    tab.begin("");
    tab.prints("score 42\n");
}

#[test]
fn sound_is_heard_with_no_window_and_no_threads() {
    let player = with_probe(&[]);
    player.brinebox(&words("run game --headless --wav out.wav -- 0")).ok();
    let heard = hundredths_heard(&player, LEVEL / 2.0);
    assert!((50..=100).contains(&heard), "{heard}");
}

#[test]
#[ignore = "slow"]
fn music_goes_on_between_slow_frames_with_and_without_threads() {
    for flags in [&[][..], &["-pthread"]] {
        let player = with_probe(flags);
        write(player.path("input.txt"), "press KeyM, wait 2s\nquit");
        player.brinebox(&words("run game --headless --input input.txt --wav out.wav -- 5")).ok();
        let heard = hundredths_heard(&player, LEVEL);
        assert!(heard > 140, "{flags:?}: {heard}");
    }
}
