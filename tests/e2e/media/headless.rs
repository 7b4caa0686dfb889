use brinebox_tests::Player;

use super::picture::{Picture, pattern};
use super::{module, read, stats};

#[test]
fn either_format_at_any_stride_gives_the_same_opaque_picture() {
    let (player, game) = (Player::new(), module("pattern"));
    for [format, stride] in [["rgba", "0"], ["bgra", "160"], ["rgba", "163"], ["bgra", "-200"]] {
        let flags = ["--headless", "--frames", "1", "--screenshot", "shot.png"];
        player.brinebox(&[&["run", &game], &flags[..], &["--", format, stride]].concat()).ok();
        let shot = Picture::open(player.path("shot.png"));
        assert!(shot == Picture::from_fn([40, 30], pattern), "{format} at {stride}");
    }
}

/// Paced, these frames would outlast the tests' patience.
#[test]
fn a_headless_game_sees_its_frame_rate_without_waiting_for_it() {
    let (player, game) = (Player::new(), module("pattern"));
    let flags = ["--frames", "10000", "--stats", "stats.json", "--frame-digests", "frames.txt"];
    player
        .brinebox(&[&["run", &game, "--headless"], &flags[..], &["--", "rgba", "0"]].concat())
        .ok();
    let stats = stats(&player);
    assert_eq!(stats["frames"], 10_000);
    assert!((stats["frames_per_second"].as_f64().unwrap() - 25.0).abs() < 0.5, "{stats}");
    assert_eq!(stats["recent_frames_ms"].as_array().unwrap().len(), 120);
    assert_eq!(read(&player, "frames.txt").lines().count(), 10_000);
}

#[test]
fn the_loop_ticks_at_its_own_rate_and_the_wav_lasts_as_long_as_the_game() {
    let player = Player::new();
    let run = player.brinebox(&["run", &module("loop"), "--headless", "--wav", "out.wav"]).ok();
    let (ticks, frames) = run.stdout.trim().split_once(' ').unwrap();
    assert_eq!(ticks, "500");
    assert!((190..=201).contains(&frames.parse::<u32>().unwrap()), "{frames}");
    // Ten seconds were played, and one more was queued.
    let seconds = super::sound::read_wav(&player.path("out.wav")).len() as f64 / 48_000.0;
    assert!((10.8..12.0).contains(&seconds), "{seconds}");
}

#[test]
fn bad_pointers_sizes_strides_and_handles_get_their_errno() {
    let arguments = ["run", &module("refusals"), "--headless", "--wav", "out.wav"];
    Player::new().brinebox(&arguments).ok().prints("done\n").says("raise it with --max-frame");
}

#[test]
fn with_no_display_the_message_points_to_headless() {
    let run = Player::new().brinebox(&["run", &module("pattern")]).exits(125);
    run.says("no display").says("add --headless");
}

#[test]
fn a_game_that_shows_nothing_leaves_an_earlier_screenshot_alone() {
    let player = Player::new();
    brinebox_tests::write(player.path("shot.png"), "earlier");
    let flags = ["--headless", "--screenshot", "shot.png", "--", "8000", "1", "float", "once"];
    player
        .brinebox(&[&["run", &module("tone")], &flags[..]].concat())
        .says("there is no screenshot");
    assert_eq!(read(&player, "shot.png"), "earlier");
}

#[test]
fn a_script_works_the_keys_and_the_mouse_and_a_mistake_in_it_is_named() {
    let (player, game) = (Player::new(), module("events"));
    let run = |script: &str| {
        brinebox_tests::write(player.path("input.txt"), script);
        player.brinebox(&["run", &game, "--headless", "--input=input.txt", "--screenshot=shot.png"])
    };
    let script = "\u{feff}# Nothing\r\npress KeyB until 0 0 #000000\r\npress KeyB until 0 0 #030201 within 3\r\n\r\npress KeyA, click 3 4\r\nquit";
    let heard = run(script).exits(7).stdout;
    let expected = "key 4 1\ntext a\nkey 4 0\nmove to 3 4 by 3 4\nbutton 0 1 at 3 4\nbutton 0 0 at 3 4\nquit\n";
    assert!(heard.ends_with(expected) && !heard.contains("text b"), "{heard}");
    assert_eq!(Picture::open(player.path("shot.png")).size, [160, 100]);
    run("wait 1s\npress Return").exits(125).says("input.txt: line 2: there is no key Return");
}
