//! Output that nobody reads must not keep the player alive.

use std::io::{PipeReader, Read, Write};
use std::process::Child;

use brinebox_tests::{Player, wait_until};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::process::{Pid, Signal, kill_process};

use crate::files::scripted;

/// Starts a game whose stderr is a pipe with no room for one more byte, and waits for its output.
fn start(player: &Player, flags: &[&str], ending: &str) -> (Child, PipeReader) {
    let (reader, mut writer) = std::io::pipe().unwrap();
    fcntl_setfl(&writer, OFlags::NONBLOCK).unwrap();
    while writer.write(b".").is_ok() {}
    fcntl_setfl(&writer, OFlags::empty()).unwrap();
    // Deleting an asset is refused, with a warning.
    let arguments = [&["run", "game"], flags, &["--", "rm", "asset", ending]].concat();
    let mut command = player.command(&arguments);
    let mut game = command.stdout(std::process::Stdio::piped()).stderr(writer).spawn().unwrap();
    game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    (game, reader)
}

fn status(mut game: Child) -> Option<i32> {
    wait_until("the player to end", || game.try_wait().unwrap().is_some());
    game.wait().unwrap().code()
}

#[test]
fn the_timeout_ends_a_player_whose_stderr_is_full() {
    let player = scripted(&[("asset", "")]);
    // So that compiling takes none of the time.
    player.script(&["game"], "exit 0").ok();
    let (game, _unread) = start(&player, &["--timeout", "4s"], "hang");
    assert_eq!(status(game), Some(124));
}

#[test]
fn a_signal_ends_a_player_whose_stderr_is_full() {
    let player = scripted(&[("asset", "")]);
    for (ending, expected) in [("hang", 143), ("trap", 134)] {
        let (game, _unread) = start(&player, &[], ending);
        kill_process(Pid::from_child(&game), Signal::TERM).unwrap();
        assert_eq!(status(game), Some(expected));
    }
}

#[test]
fn a_slow_reader_still_gets_the_whole_log() {
    let player = scripted(&[("asset", "")]);
    let (mut game, mut reader) = start(&player, &[], "trap");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    assert!(game.try_wait().unwrap().is_none());
    let mut log = String::new();
    reader.read_to_string(&mut log).unwrap();
    assert!(log.contains("assets are read-only") && log.contains("the game crashed"));
    assert_eq!(status(game), Some(134));
}

#[test]
fn a_later_signal_ends_a_player_that_cannot_write_an_output_file() {
    let player = scripted(&[("asset", "")]);
    let (mut game, _unread) = start(&player, &["--stats", "/dev/stderr"], "hang");
    wait_until("the player to end", || {
        kill_process(Pid::from_child(&game), Signal::INT).unwrap();
        game.try_wait().unwrap().is_some()
    });
    assert_eq!(status(game), Some(130));
}
