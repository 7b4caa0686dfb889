use std::collections::HashSet;

use brinebox_tests::{Player, Server, guest, wait_until};

use super::picture::Picture;
use super::xvfb::Xvfb;
use super::{read, text};

/// Lights flicker and messages come and go, so two sights of one place are never quite the same.
const ALIKE: f64 = 0.8;

#[test]
fn a_game_saved_with_real_keys_loads_with_the_server_off_and_replays() {
    let (xvfb, player, folder) = (Xvfb::start(), Player::new(), guest::example("doom"));
    let reference = ["--frames", "80", "--screenshot", "start.png", "--", "-warp", "1", "1"];
    player.brinebox(&[&["run", &text(&folder), "--headless"], &reference[..]].concat()).ok();
    let start = Picture::open(player.path("start.png"));

    let server = Server::start(&folder, &[]);
    let url = server.url("");
    let recording = ["--record", "tape", "--frame-digests", "played.txt"];
    let mut window = xvfb.play(&player, &[&[&*url], &recording[..]].concat());
    // Keys wait in the queue while Doom loads. New game, first episode, usual skill.
    window.act("key Escape Return Return Return");
    window.shows("the first level", |picture| start.likeness(picture) > ALIKE);
    window.act("keydown s keydown Left");
    window.shows("another view", |picture| start.likeness(picture) < 0.4);
    window.act("keyup s keyup Left");
    let mut still = Picture::from_fn([1, 1], |_, _| [1, 2, 3]);
    let mut sights = 0;
    let moved = window.shows("Doom at rest", |picture| {
        sights = if still.likeness(picture) > 0.97 { sights + 1 } else { 0 };
        still = Picture::from_fn(start.size, |x, y| picture.at(2 * x, 2 * y));
        sights == 5
    });
    assert!(start.likeness(&moved) < 0.5);
    window.act("key F2 Return b r i n e Return");
    wait_until("the saved game", || {
        player.brinebox(&["saves", "list", &url]).stdout.contains("doomsav0.dsg")
    });
    window.close().ok();

    drop(server);
    let mut window = xvfb.play(&player, &[&url]);
    window.act("key F3 Return");
    window.shows("the saved view", |picture| still.likeness(picture) > ALIKE);
    window.close().ok();

    let replay = ["run", &url, "--headless", "--replay", "tape", "--frame-digests", "again.txt"];
    player.brinebox(&replay).ok();
    assert!(read(&player, "again.txt") == read(&player, "played.txt"));
}

#[test]
fn a_recording_of_2000_frames_replays_to_identical_frames_on_another_machine() {
    let folder = text(&guest::example("doom"));
    let (here, there) = (Player::new(), Player::new());
    let run = ["run", &folder, "--headless", "--frames", "2000", "--frame-digests", "frames.txt"];
    here.brinebox(&[&run[..], &["--record", "tape", "--wav", "sound.wav"]].concat()).ok();
    there.brinebox(&[&run[..], &["--replay", &text(&here.path("tape"))]].concat()).ok();

    let frames = read(&here, "frames.txt");
    assert!(read(&there, "frames.txt") == frames);
    assert_eq!(frames.lines().count(), 2000);
    assert!(frames.lines().collect::<HashSet<_>>().len() > 1000, "Doom's demo should be playing");

    let sound = super::sound::read_wav(&here.path("sound.wav"));
    assert!(sound.len() >= 48_000 * 1990 / 35);
    let loud = sound.iter().filter(|[left, _]| left.unsigned_abs() > 1000).count();
    assert!(loud > 48_000 && sound.iter().any(|[left, right]| left != right), "{loud}");
}
