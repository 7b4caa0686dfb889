//! Files that each hold half a second of concert A, and a way to find it in a recording.

use std::f64::consts::TAU;

use brinebox_tests::{Player, write};

use super::make;
use crate::media::sound::read_wav;

pub const SAMPLED: [&str; 5] = ["a.wav", "a.aiff", "a.ogg", "a.mp3", "a.flac"];
pub const SEQUENCED: [&str; 2] = ["a.mod", "a.mid"];

pub fn with_tunes() -> Player {
    let player = Player::new();
    for name in SAMPLED {
        make(&player, &format!("sox -n -r 44100 -b 16 -c 1 {name} synth 0.5 sine 440 gain -6"));
    }
    write(player.path("game/a.mod"), module(1));
    write(player.path("game/a.mid"), midi());
    player
}

/// ProTracker's format: one looped cycle of a sine, held for five rows of 0.12 s in each pattern.
pub fn module(patterns: u8) -> Vec<u8> {
    let (cycle, period) = (32u8, 252u16); // 3,546,895 Hz / 252 / 32 = 440 Hz
    let mut file = vec![0; 1084 + 1024];
    file[42..50].copy_from_slice(&[0, cycle / 2, 0, 64, 0, 0, 0, cycle / 2]);
    file[950..952].copy_from_slice(&[patterns, 127]);
    file[1080..1084].copy_from_slice(b"M.K.");
    file[1084..1087].copy_from_slice(&[(period >> 8) as u8, period as u8, 0x10]);
    // The pattern breaks off after this row.
    file[1084 + 4 * 16 + 2] = 0x0d;
    let sine = |at| (100.0 * (TAU * f64::from(at) / f64::from(cycle)).sin()) as i8 as u8;
    file.extend((0..cycle).map(sine));
    file
}

/// An ocarina, for two beats at a tempo that the first track sets. It is the last of 300 tracks,
/// as some sequencers write one for each phrase.
fn midi() -> Vec<u8> {
    let track = |events: &[u8]| {
        [b"MTrk\0\0\0", &[events.len() as u8 + 4][..], events, &[0, 0xff, 0x2f, 0]].concat()
    };
    let header = b"MThd\0\0\0\x06\0\x01\x01\x2c\0\x60".to_vec();
    let tempo = track(&[0, 0xff, 0x51, 3, 0x03, 0xd0, 0x90]);
    let note = track(&[0, 0xc0, 79, 0, 0x90, 69, 127, 0x81, 0x40, 69, 0]);
    [header, tempo, track(&[]).repeat(298), note].concat()
}

/// For how many seconds 440 Hz is loud in `out.wav`, and most of the sound.
pub fn seconds_of_a(player: &Player) -> f64 {
    const WINDOW: usize = 1200;
    let is_a = |window: &&[[i16; 2]]| {
        let samples = || window.iter().map(|frame| f64::from(frame[0])).enumerate();
        let part = |wave: fn(f64) -> f64| {
            let products =
                samples().map(|(at, level)| level * wave(TAU * 440.0 * at as f64 / 48e3));
            2.0 * products.sum::<f64>() / WINDOW as f64
        };
        let amplitude = part(f64::sin).hypot(part(f64::cos));
        let power = samples().map(|(_, level)| level * level).sum::<f64>() / WINDOW as f64;
        amplitude > 1000.0 && amplitude * amplitude / 2.0 > 0.7 * power
    };
    let frames = read_wav(&player.path("out.wav"));
    (frames.chunks_exact(WINDOW).filter(is_a).count() * WINDOW) as f64 / 48e3
}
