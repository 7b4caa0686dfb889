use brinebox_tests::{Player, guest};

use super::sound::{RATE, read_wav, tone_level};
use super::text;

#[test]
fn every_audio_device_that_an_sdl_game_opens_is_heard_until_it_is_closed() {
    for flags in ["-lSDL2", "-lSDL3"].into_iter().flat_map(|sdl| [[sdl, "-lm"], [sdl, "-pthread"]])
    {
        let module = guest::c("media/sdl_chord.c", &[&["-std=gnu23"], &flags[..]].concat());
        let player = Player::new();
        player.brinebox(&["run", &text(&module), "--headless", "--wav", "out.wav"]).ok();
        // In short pieces, since a busy machine may leave gaps.
        let frames = read_wav(&player.path("out.wav"));
        let pieces = |levels: [f64; 3]| {
            let has_them = |piece: &&[[i16; 2]]| {
                let mut tones = [400.0, 600.0, 1000.0].into_iter().zip(levels);
                tones.all(|(hertz, level)| (tone_level(piece, hertz) - level).abs() < 0.02)
            };
            frames.chunks_exact(RATE / 100).filter(has_them).count()
        };
        let counts = [pieces([0.25; 3]), pieces([0.0, 0.25, 0.25])];
        assert!(counts.iter().all(|count| (25..70).contains(count)), "{flags:?}: {counts:?}");
    }
}
