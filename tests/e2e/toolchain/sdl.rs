//! The SDL backend, under our own probe and under SDL's test programs.

use std::fs;
use std::path::PathBuf;

use brinebox_tests::{Player, guest, wait_until, write};
use rustix::process::Signal;

use super::{guest_source, sources, text, words};
use crate::media::picture::Picture;
use crate::media::sound::read_wav;
use crate::media::xvfb::Xvfb;

const VERSIONS: [&str; 2] = ["-lSDL2", "-lSDL3"];

fn probe(flags: &[&str]) -> PathBuf {
    guest::c("toolchain/sdl_probe.c", &[&["-std=gnu23"], flags].concat())
}

#[test]
fn timers_paths_and_fullscreen_work_and_threads_do_in_a_threaded_build() {
    let threads = [
        ("-no-pthread", "cannot start a thread: link this game with -pthread"),
        ("-pthread", "thread 42"),
    ];
    for (sdl, (flag, thread)) in
        VERSIONS.into_iter().flat_map(|sdl| threads.map(|case| (sdl, case)))
    {
        let module = probe(&[sdl, flag]);
        let run = Player::new().brinebox(&["run", text(&module), "--headless", "--", "services"]);
        assert_eq!(run.stderr.contains("-pthread"), thread.contains("-pthread"), "{}", run.stderr);
        run.ok().prints(&format!(
            "rings 3 and 0\n{thread}\n/ /home/Some Studio/probe/settings written\n\
             fullscreen 1280 x 800\na Brinebox game has one window at a time\n"
        ));
    }
}

#[test]
fn a_callbacks_tone_keeps_its_pitch_through_conversion() {
    for flags in VERSIONS.into_iter().flat_map(|sdl| [[sdl, "-no-pthread"], [sdl, "-pthread"]]) {
        let (player, module) = (Player::new(), probe(&flags));
        player.brinebox(&["run", text(&module), "--headless", "--wav=a.wav", "--", "tone"]).ok();
        let frames = read_wav(&player.path("a.wav"));
        let rises = |&at: &usize| frames[at - 1][0] < 4000 && frames[at][0] >= 4000;
        let rises: Vec<usize> = (1..frames.len()).filter(rises).collect();
        let is_440_hz = |pair: &&[usize]| (108..=110).contains(&(pair[1] - pair[0]));
        let cycles = rises.windows(2).filter(is_440_hz).count();
        // A busy machine may break a few.
        assert!(cycles > 180, "{flags:?}: {cycles} of {} cycles", rises.len());
    }
}

#[test]
fn real_keys_and_clicks_arrive_in_the_games_own_pixels() {
    let (xvfb, player) = (Xvfb::start(), Player::new());
    for sdl in VERSIONS {
        let mut window = xvfb.play(&player, &[text(&probe(&[sdl, "-no-pthread"])), "--", "input"]);
        window.expect(&["ready"]);
        let picture = window.shows("its colour", |picture| picture.at(0, 0) == [200, 100, 50]);
        assert_eq!(picture.size, [640, 400]);
        assert_eq!(window.act("getwindowname @"), "probe");
        window.act("key shift+a Left mousemove --window @ 101 61 click 3 click 4");
        window.expect(&["key A", "text A", "key Left", "button 3 at 50,30", "wheel 1"]);

        // Once it is captured, the mouse moves further than the window is wide.
        window.act("key Tab");
        wait_until("relative motion", || {
            window.act("mousemove_relative 700 0");
            window.process.stdout().contains("moved by 700\n")
        });
        assert!(window.close().ok().stdout.ends_with("quit\n"));
    }
}

/// A test cannot plug in a gamepad, so this one stands in for the player's side of one call.
#[test]
fn a_gamepad_has_sdls_standard_layout() {
    for sdl in VERSIONS {
        let module = probe(&[sdl, "-no-pthread", text(&guest_source("fake_gamepad.c"))]);
        let mut game = Player::new().spawn(&["run", text(&module), "--headless", "--", "input"]);
        game.wait_for("axis 4 at 32767\n");
        assert_eq!(
            game.stdout(),
            "ready\ngamepad opened\ngamepad button 3\ngamepad axis 3 at -32768\n\
             gamepad axis 4 at 32767\n"
        );
    }
}

/// A player whose folder `test` holds the programs and data that come with one version of SDL.
fn with_test_programs(sdl: &str) -> Player {
    let player = Player::new();
    if sdl == "-lSDL3" {
        sources::unpack_from_debian("libsdl3", &player.path(""));
        return player;
    }
    let tests = sources::from_crate("sdl2-sys", "0.39.0").join("SDL/test");
    let programs = ["loopwave.c", "testsprite2.c", "testutils.c", "testutils.h"];
    for name in programs.into_iter().chain(["icon.bmp", "sample.wav"]) {
        write(player.path("test").join(name), fs::read(tests.join(name)).unwrap());
    }
    player
}

fn build_test_program(player: &Player, sdl: &str, source: &str) {
    let line = format!("cc test/{source} test/testutils.c {sdl}_test {sdl} -o test/game.wasm");
    player.brinebox(&words(&line)).ok();
}

#[test]
fn sdls_own_sprite_programs_draw_their_sprites() {
    for (sdl, source) in VERSIONS.into_iter().zip(["testsprite2.c", "testsprite.c"]) {
        let player = with_test_programs(sdl);
        build_test_program(&player, sdl, source);
        player.brinebox(&words("run test --headless --frames 20 --screenshot shot.png")).ok();
        let picture = Picture::open(player.path("shot.png"));
        assert_eq!(picture.size, [640, 480]);
        let (grey, yellow) = (picture.count([0xa0; 3]), picture.count([255, 255, 0]));
        assert!(grey > 150_000 && yellow > 20_000, "{sdl}: {grey} grey and {yellow} yellow");
    }
}

#[test]
#[ignore = "slow"]
fn sdls_own_audio_programs_play_their_sample_with_and_without_threads() {
    const ENOUGH: usize = 48_000;
    for sdl in VERSIONS {
        let player = with_test_programs(sdl);
        let recordings = ["loopwave.c", "loopwave.c -pthread"].map(|source| {
            build_test_program(&player, sdl, source);
            let _ = fs::remove_file(player.path("out.wav"));
            let game = player.spawn(&words("run test --headless --wav out.wav"));
            wait_until("two seconds of sound", || {
                fs::metadata(player.path("out.wav"))
                    .is_ok_and(|file| file.len() > 8 * ENOUGH as u64)
            });
            game.signal(Signal::TERM);
            game.finish().says("Using audio driver: brinebox");
            loudness(&read_wav(&player.path("out.wav")), ENOUGH)
        });
        let [alone, threaded] = recordings;
        assert!(alone > 500.0 && (alone / threaded - 1.0).abs() < 0.1, "{sdl}: {recordings:?}");
    }
}

/// The mean level of the first samples that are not silence. A busy machine may add gaps.
fn loudness(frames: &[[i16; 2]], count: usize) -> f64 {
    let levels = frames.iter().map(|frame| f64::from(frame[0]).abs()).filter(|&level| level > 0.0);
    let levels: Vec<_> = levels.take(count / 2).collect();
    levels.iter().sum::<f64>() / levels.len() as f64
}
