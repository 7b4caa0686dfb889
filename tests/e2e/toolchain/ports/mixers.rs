//! SDL_mixer, for each SDL, and OpenAL.

use brinebox_tests::{Finished, Player, write};

use super::tunes::{SAMPLED, SEQUENCED, module, seconds_of_a, with_tunes};
use super::{install, words};
use crate::media::sound::read_wav;

fn play(player: &Player, how: &str, file: &str) -> Finished {
    player.brinebox(&words(&format!("run game --headless --wav out.wav -- {how} {file}")))
}

/// A busy machine breaks the sound up, which spoils some of it.
#[track_caller]
fn assert_heard(player: &Player, times: f64, what: &str) {
    let seconds = seconds_of_a(player);
    assert!((0.5 * times - 0.25..0.75 * times).contains(&seconds), "{what}: {seconds} s");
}

#[test]
fn sdl_mixer_1_2_plays_every_format_of_music_with_no_set_up() {
    let player = with_tunes();
    install(&player, "mixer.c", "-lSDL_mixer");
    for file in SAMPLED.iter().chain(&SEQUENCED) {
        play(&player, "music", file).ok().prints("1 ending, 1 after a halt\n");
        assert_heard(&player, 1.0, file);
    }
}

#[test]
#[ignore = "slow"]
fn each_mixer_plays_every_format_as_a_chunk_from_a_stream_and_in_a_loop() {
    let player = with_tunes();
    for (source, flags) in [
        ("mixer.c", "-lSDL_mixer"),
        ("mixer.c", "-lSDL_mixer -pthread"),
        ("mixer.c", "-lSDL2_mixer"),
        ("mixer3.c", "-lSDL3_mixer"),
    ] {
        install(&player, source, flags);
        for file in SAMPLED.iter().chain(&SEQUENCED) {
            for (how, times) in [("chunk", 1.0), ("stream", 1.0), ("twice", 2.0)] {
                let run = play(&player, how, file);
                assert_eq!(
                    run.status,
                    Some(0),
                    "{flags} {how} {file}: {}{}",
                    run.stdout,
                    run.stderr
                );
                assert_heard(&player, times, &format!("{flags} {how} {file}"));
            }
        }
    }
}

#[test]
fn for_sdl_mixer_1_2_a_position_in_a_module_counts_patterns() {
    let player = Player::new();
    install(&player, "mixer.c", "-lSDL_mixer");
    write(player.path("game/two.mod"), module(2));
    play(&player, "from-1", "two.mod").ok();
    assert_heard(&player, 1.0, "the second pattern");
}

#[test]
fn a_missing_or_broken_tune_is_an_error_for_the_game() {
    let player = Player::new();
    install(&player, "mixer.c", "-lSDL_mixer");
    write(player.path("game/cut.mid"), b"MThd\0\0\0\x06\0\x01\xff\xff\0\x60MTrk\xff\xff\xff\xff");
    play(&player, "music", "cut.mid").exits(1).prints("Not a valid MIDI file\n");
    for how in ["chunk", "music", "stream"] {
        assert_ne!(play(&player, how, "absent.ogg").exits(1).stdout, "\n");
    }
}

#[test]
#[ignore = "slow"]
fn openal_plays_a_sound_where_it_is_placed() {
    let player = with_tunes();
    install(&player, "openal.c", "-lopenal -lvorbisfile");
    player.brinebox(&words("run game --headless --wav out.wav")).ok();
    assert_heard(&player, 1.0, "OpenAL");
    let frames = read_wav(&player.path("out.wav"));
    let [left, right] = [0, 1].map(|side| frames.iter().map(|frame| frame[side]).max().unwrap());
    assert!(left / 4 > right, "{left} on the left and {right} on the right");
}

#[test]
#[ignore = "slow"]
fn openal_plays_before_beside_and_after_each_sdls_audio() {
    for sdl in ["-lSDL", "-lSDL2", "-lSDL3"] {
        let player = Player::new();
        install(&player, "openal_and_sdl.c", &format!("-lopenal {sdl}"));
        player.brinebox(&words("run game --headless --wav out.wav")).ok();
        // OpenAL holds a level on the left, and SDL one on the right.
        let frames = read_wav(&player.path("out.wav"));
        let mut heard: Vec<_> = frames.iter().map(|frame| frame.map(|side| side > 4000)).collect();
        heard.retain(|sides| sides.contains(&true));
        heard.dedup();
        assert_eq!(heard, [[true, false], [true, true], [true, false]], "{sdl}");
    }
}
