//! What is left of a save when a game ends, in each way that it can.

use std::fs;
use std::process::Command;

use brinebox_tests::{Player, finish};
use sha2::{Digest, Sha256};

use super::{answers, scripted};

fn with_old_save() -> Player {
    let player = scripted(&[]);
    assert_eq!(answers(&player, "write save old"), "ok");
    player
}

fn kill_after(player: &Player, words: &str) {
    let words: Vec<_> = words.split(' ').collect();
    player.spawn(&[&["run", "game", "--"], &words[..], &["hang"]].concat()).wait_for("hanging");
}

/// Makes another version of the saves current, by way of an export.
fn restore(player: &Player, version: &str) {
    player.brinebox(&["saves", "export", "game", "version.tar", version, "--yes"]).ok();
    player.brinebox(&["saves", "import", "game", "version.tar", "--yes"]).ok();
}

#[test]
fn a_kill_just_after_fclose_or_fsync_leaves_the_new_save() {
    let player = with_old_save();
    kill_after(&player, "write save closed");
    assert_eq!(answers(&player, "cat save"), "closed");
    kill_after(&player, "open save w put synced fsync");
    assert_eq!(answers(&player, "cat save"), "synced");
}

#[test]
fn a_kill_during_a_rewrite_leaves_the_old_save_and_the_fragment_to_export() {
    let player = with_old_save();
    kill_after(&player, "open save w put ne");
    assert_eq!(answers(&player, "cat save write save newer"), "old ok");
    restore(&player, "--cut-off");
    assert_eq!(answers(&player, "cat save"), "ne");
}

#[test]
fn a_trap_during_a_rewrite_leaves_the_old_save_but_exit_keeps_the_new() {
    let player = with_old_save();
    player
        .script(&["game"], "open save w put new cat save trap")
        .exits(134)
        .prints("ok\nok\nnew\n");
    assert_eq!(answers(&player, "cat save"), "old");
    player.script(&["game"], "open save w put new exit 1").exits(1);
    assert_eq!(answers(&player, "cat save"), "new");
}

#[test]
fn a_rewrite_with_a_failed_write_never_replaces_the_save() {
    let player = with_old_save();
    let failed = player.script(
        &["game", "--max-saves", "100KiB"],
        "open save w fill x 200000 fsync close cat save",
    );
    failed.ok().prints("ok\nENOSPC\nEIO\nEIO\nold\n").says("the old save stays");
    player.script(&["game", "--max-saves", "100KiB"], "open save w fill x 200000 exit 0").ok();
    assert_eq!(answers(&player, "cat save"), "old");
}

#[test]
fn appends_and_truncation_reach_the_disk_at_once() {
    let player = with_old_save();
    kill_after(&player, "open save a put er");
    assert_eq!(answers(&player, "cat save"), "older");
    kill_after(&player, "open save r+ truncate 2");
    assert_eq!(answers(&player, "cat save"), "ol");
}

#[test]
fn the_last_version_replaced_or_deleted_can_be_brought_back() {
    let player = with_old_save();
    answers(
        &player,
        "write save second write save third write gone kept rm gone write a 1 write b 2 mv b a",
    );
    restore(&player, "--previous");
    assert_eq!(answers(&player, "cat save cat gone cat a"), "second kept 1");
}

#[test]
fn one_process_at_a_time_writes_a_games_saves() {
    let player = with_old_save();
    player.brinebox(&["saves", "export", "game", "saves.tar"]).ok();
    let mut first = player.spawn(&["run", "game", "--", "hang"]);
    first.wait_for("hanging");
    player.script(&["game"], "write save second").exits(125).says("in use by another Brinebox");
    player.brinebox(&["saves", "import", "game", "saves.tar", "--yes"]).exits(125).says("in use");
    player.brinebox(&["saves", "remove", "game", "--yes"]).exits(125).says("in use");
    assert!(player.brinebox(&["saves", "list", "game"]).ok().stdout.contains("save "));
    drop(first);
    assert_eq!(answers(&player, "cat save"), "old");
}

#[test]
fn saves_from_a_newer_format_are_refused_untouched() {
    let player = with_old_save();
    let folder =
        fs::read_dir(player.home().join("data/saves")).unwrap().next().unwrap().unwrap().path();
    // A whole record, in generation 9, with the one entry "format 3".
    let body = [9, 1, 2, 3];
    let record = [&4u32.to_le_bytes(), &Sha256::digest(body)[..8], &body].concat();
    fs::write(folder.join("names.a"), record).unwrap();
    let contents = || {
        let names = ["names.a", "names.b", "names-copy.b", "about.json", "blobs/1"];
        names.map(|name| fs::read(folder.join(name)).unwrap())
    };
    let before = contents();
    player.script(&["game"], "write save new").exits(125).says("from a newer Brinebox");
    player.brinebox(&["saves", "remove", "game", "--yes"]).exits(125).says("from a newer Brinebox");
    assert!(before == contents());
}

#[test]
fn an_earlier_brinebox_is_shown_a_format_that_it_refuses() {
    let player = with_old_save();
    let folder =
        fs::read_dir(player.home().join("data/saves")).unwrap().next().unwrap().unwrap().path();
    let read = "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version').fetchone())";
    let index = folder.join("index.sqlite");
    finish(Command::new("python3").args(["-c", read]).arg(index)).ok().prints("2\n");
}
