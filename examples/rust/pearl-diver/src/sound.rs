//! Turns the notes in `sounds.txt` into samples, and mixes them.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::io;

use brinebox_sdk::{Audio, AudioOptions};

use crate::assets;

const RATE: u32 = 24_000;
/// How much is kept queued: enough that a late frame leaves no gap, and too little to lag.
const FRAMES_AHEAD: u32 = RATE * 70 / 1000;
const MUSIC: &str = "music";

#[derive(Default)]
struct Sound {
    samples: Vec<f32>,
    /// Where a repeat would begin. The last notes ring on past it.
    length: usize,
}

struct Voice {
    sound: &'static str,
    position: usize,
    /// From 0 on the left to 1 on the right.
    pan: f32,
}

pub struct Mixer {
    audio: Audio<f32, 2>,
    sounds: HashMap<String, Sound>,
    voices: Vec<Voice>,
}

impl Mixer {
    pub fn open() -> io::Result<Self> {
        let sounds = assets::load("sounds.txt", parse)?;
        let audio = Audio::open(AudioOptions { rate: RATE, ..Default::default() })?;
        let mut mixer = Self { audio, sounds, voices: Vec::new() };
        mixer.toggle_music();
        Ok(mixer)
    }

    pub fn play(&mut self, sound: &'static str, pan: f32) {
        if self.sounds.contains_key(sound) {
            self.voices.push(Voice { sound, position: 0, pan });
        }
    }

    pub fn toggle_music(&mut self) {
        if self.voices.extract_if(.., |voice| voice.sound == MUSIC).count() == 0 {
            self.play(MUSIC, 0.5);
        }
    }

    /// Tops the player's queue up.
    pub fn feed(&mut self) -> io::Result<()> {
        let wanted = FRAMES_AHEAD.saturating_sub(self.audio.status()?.queued);
        let mut frames = vec![[0.0; 2]; wanted as usize];
        self.voices.retain_mut(|voice| {
            let sound = &self.sounds[voice.sound];
            for [left, right] in &mut frames {
                let sample = match voice.sound {
                    MUSIC => sound.looped(voice.position),
                    _ => sound.samples.get(voice.position).copied().unwrap_or(0.0),
                };
                *left += sample * (1.25 - voice.pan);
                *right += sample * (0.25 + voice.pan);
                voice.position += 1;
            }
            voice.sound == MUSIC || voice.position < sound.samples.len()
        });
        self.audio.push(&frames).map(drop)
    }
}

impl Sound {
    fn looped(&self, position: usize) -> f32 {
        let length = self.length.max(1);
        let in_each_round = (position % length..=position).step_by(length);
        in_each_round.map_while(|index| self.samples.get(index)).sum()
    }
}

fn parse(text: &str) -> Result<HashMap<String, Sound>, String> {
    let mut sounds = HashMap::<String, Sound>::new();
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [name, wave, volume, step, ring, ref notes @ ..] = words[..] else {
            return Err(format!("{line:?} needs a name, wave, volume, step, ring and notes"));
        };
        let number = |word: &str| word.parse::<f32>().map_err(|_| format!("{word:?} is no number"));
        let samples_in = |seconds| number(seconds).map(|seconds| (seconds * RATE as f32) as usize);
        let (wave, volume) = (parse_wave(wave)?, number(volume)?);
        let (step, ring) = (samples_in(step)?, samples_in(ring)?);

        let sound = sounds.entry(name.into()).or_default();
        sound.length = sound.length.max(notes.len() * step);
        sound.samples.resize(sound.samples.len().max(sound.length + ring), 0.0);
        for (index, note) in notes.iter().enumerate().filter(|&(_, &note)| note != "-") {
            let (from, to) = note.split_once('>').unwrap_or((note, note));
            let samples = &mut sound.samples[index * step..][..ring];
            add_note(samples, wave, volume, [pitch(from)?, pitch(to)?]);
        }
    }
    Ok(sounds)
}

/// A wave takes the number of cycles so far.
fn parse_wave(name: &str) -> Result<fn(f32) -> f32, String> {
    Ok(match name {
        "sine" => |cycles| (cycles.fract() * TAU).sin(),
        "triangle" => |cycles| 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
        "noise" => |cycles| 2.0 * fastrand::Rng::with_seed((8.0 * cycles) as u64).f32() - 1.0,
        _ => return Err(format!("{name:?} is not sine, triangle or noise")),
    })
}

fn pitch(note: &str) -> Result<f32, String> {
    const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let name = note.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let semitone = SCALE.iter().position(|&known| known == name);
    let parts = semitone.zip(note[name.len()..].parse::<f32>().ok());
    let (semitone, octave) = parts.ok_or(format!("{note:?} is not a note like F#4"))?;
    Ok(440.0 * (octave - 4.0 + (semitone as f32 - 9.0) / 12.0).exp2())
}

/// A plucked note: it rises within 4 ms, to avoid a click, and then dies away.
fn add_note(samples: &mut [f32], wave: fn(f32) -> f32, volume: f32, [from, to]: [f32; 2]) {
    let (length, mut cycles) = (samples.len() as f32, 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        let progress = index as f32 / length;
        let attack = (index as f32 / (0.004 * RATE as f32)).min(1.0);
        cycles += (from + (to - from) * progress) / RATE as f32;
        *sample += wave(cycles) * volume * attack * (1.0 - progress).powi(3);
    }
}
