use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use brinebox_tests::{Player, Running, finish, wait_until, write};

use super::{module, stats};

pub const RATE: usize = 48_000;

pub fn read_wav(path: &Path) -> Vec<[i16; 2]> {
    let reader = hound::WavReader::open(path).unwrap();
    assert_eq!((reader.spec().sample_rate as usize, reader.spec().channels), (RATE, 2));
    let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
    samples.as_chunks().0.to_vec()
}

fn left(frames: &[[i16; 2]]) -> impl Iterator<Item = (usize, f64)> {
    frames.iter().map(|frame| f64::from(frame[0]) / 32768.0).enumerate()
}

fn angle(hertz: f64, index: usize) -> f64 {
    std::f64::consts::TAU * hertz * index as f64 / RATE as f64
}

/// How much of a sine and of a cosine of this frequency the left channel has.
fn components(frames: &[[i16; 2]], hertz: f64) -> [f64; 2] {
    [f64::sin, f64::cos].map(|wave| {
        let products = left(frames).map(|(index, sample)| sample * wave(angle(hertz, index)));
        2.0 * products.sum::<f64>() / frames.len() as f64
    })
}

/// The amplitude of this frequency in the left channel, where full scale is 1.
pub fn tone_level(frames: &[[i16; 2]], hertz: f64) -> f64 {
    let [sine, cosine] = components(frames, hertz);
    sine.hypot(cosine)
}

/// Checks a second of the left channel against a sine of 440 Hz at half of full scale.
#[track_caller]
fn assert_tone(frames: &[[i16; 2]]) {
    let [sine, cosine] = components(&frames[..RATE], 440.0);
    assert!((sine.hypot(cosine) - 0.5).abs() < 0.005, "440 Hz is at {}", sine.hypot(cosine));
    for (index, sample) in left(&frames[..RATE]) {
        let pure = sine * angle(440.0, index).sin() + cosine * angle(440.0, index).cos();
        assert!((sample - pure).abs() < 0.005, "frame {index} is {sample}, not {pure}");
    }
}

#[test]
fn a_440_hz_tone_measures_440_hz_in_the_wav() {
    let (player, game) = (Player::new(), module("tone"));
    for format in [["11025", "1", "int16"], ["44100", "2", "float"], ["96000", "2", "int16"]] {
        let run = ["run", &game, "--headless", "--wav", "out.wav", "--"];
        player.brinebox(&[&run[..], &format, &["once"]].concat()).ok();
        let frames = read_wav(&player.path("out.wav"));
        assert!((2 * RATE..2 * RATE + RATE / 50).contains(&frames.len()), "{}", frames.len());
        assert_tone(&frames[RATE / 2..]);
        let is_mono = format[1] == "1";
        assert!(frames.iter().all(|&[left, right]| right == if is_mono { left } else { 0 }));
    }
}

#[test]
fn a_short_stall_leaves_no_gap_and_a_long_one_leaves_one() {
    let (player, game) = (Player::new(), module("tone"));
    let run = ["run", &game, "--headless", "--wav", "out.wav", "--stats", "stats.json"];
    let mut output = String::new();
    wait_until("a run with only the stalls that it meant", || {
        let arguments = [&run[..], &["--", "22050", "1", "float", "stalls"]].concat();
        output = player.brinebox(&arguments).ok().stdout;
        !output.contains("the machine stalled too")
    });
    let expected = [
        "underruns 0, queued 0.2 s",
        "underruns 0, queued 0.2 s",
        "underruns 1, queued 0.2 s",
        "a burst leaves at most 250 ms: 1",
    ];
    assert_eq!(output.lines().collect::<Vec<_>>(), expected);
    assert_eq!(stats(&player)["audio_underruns"], 1);

    let frames = read_wav(&player.path("out.wav"));
    let quiet = frames[RATE / 50..frames.len() - RATE / 50].split(|[left, _]| left.abs() > 1000);
    let gaps: Vec<usize> = quiet.map(|run| 1000 * run.len() / RATE).filter(|&ms| ms > 0).collect();
    assert!(matches!(gaps[..], [790..890]), "gaps of {gaps:?} ms");
}

fn play_on(player: &Player, alsa_configuration: &str) -> Running {
    write(player.path("alsa.conf"), alsa_configuration);
    let arguments = ["run", &module("tone"), "--", "22050", "2", "int16", "once", "wait"];
    Running::spawn(player.command(&arguments).env("ALSA_CONFIG_PATH", player.path("alsa.conf")))
}

#[test]
fn with_no_sound_device_or_broken_settings_the_game_runs_and_one_line_says_so() {
    for settings in ["", "pcm.default { type }}"] {
        let run = play_on(&Player::new(), settings).finish().ok().says("playing without sound");
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    }
}

/// The device is a pipe, so it plays when the test reads.
#[test]
fn a_sound_device_gets_the_tone_at_its_own_rate() {
    let player = Player::new();
    // A confined player can open few places for writing.
    let pipe = player.home().join("data/saves/speaker");
    std::fs::create_dir_all(pipe.parent().unwrap()).unwrap();
    finish(Command::new("mkfifo").arg(&pipe)).ok();
    let mut speaker = File::options().read(true).write(true).open(&pipe).unwrap();
    let configuration = format!(
        "pcm.pipe {{ type file; file {pipe:?}; format raw; slave.pcm {{ type null }} }}
         pcm.default {{ type plug; slave {{ pcm pipe; format S16_LE; rate {RATE}; channels 2 }} }}"
    );
    let mut game = play_on(&player, &configuration);
    game.wait_for("pushed");
    assert_eq!(game.stderr(), "");

    // What went into the pipe before the tone was whole is less than half a second.
    let mut bytes = vec![0; 4 * (RATE + RATE / 2)];
    speaker.read_exact(&mut bytes).unwrap();
    let samples: Vec<i16> =
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    assert_tone(&samples.as_chunks().0[RATE / 2..]);
}
