//! What sets the game's tree apart from a plain directory. The `engine` tests cover the rest.

use std::collections::BTreeSet;
use std::fs;

use brinebox_tests::{Player, Server, guest, script, write};

use super::{answers, scripted};

#[test]
fn rust_std_fs_works_in_every_part_of_the_tree() {
    let player = Player::new();
    player.folder("game", &guest::rust("std_fs"));
    let expected = "one two\nmoved/er\n5000000000.000000007s\n[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 101, 110]\n302\nfalse\n";
    for base in ["/", "/home", "/tmp"] {
        player.brinebox(&["run", "game", "--", base]).ok().prints(expected);
    }
    let server = Server::start(&player.path("game"), &[]);
    player.brinebox(&["run", &server.url(""), "--", "/"]).ok().prints(expected);
}

#[test]
fn a_write_copies_an_asset_up_and_leaves_the_original() {
    let player = scripted(&[("data/config", "default"), ("data/other", "x")]);
    assert_eq!(answers(&player, "open data/config r+ close"), "ok ok");
    assert_eq!(player.brinebox(&["saves", "list", "--json"]).ok().json(), serde_json::json!([]));
    assert_eq!(answers(&player, "append data/config + write data/new 1"), "ok ok");
    assert_eq!(answers(&player, "cat data/config ls data"), "default+ config new other");
    assert_eq!(fs::read_to_string(player.path("game/data/config")).unwrap(), "default");
    assert_eq!(answers(&player, "rm data/config cat data/config"), "ok default");
}

#[test]
fn an_untouched_asset_cannot_be_deleted_or_renamed() {
    let player = scripted(&[("data/map", "map")]);
    assert_eq!(
        answers(
            &player,
            "rm data/map mv data/map x write data/save 1 mv data x rmdir data cat data/map"
        ),
        "EACCES EACCES ok EACCES EACCES map"
    );
    assert_eq!(answers(&player, "write new 2 mv new data/map cat data/map"), "ok ok 2");
}

#[test]
fn a_save_over_an_asset_is_found_in_any_spelling_of_the_asset() {
    let player = scripted(&[("data/config.ini", "default")]);
    assert_eq!(answers(&player, r"write data/config.ini mine cat DATA\Config.INI"), "ok mine");
}

#[test]
fn home_lasts_and_tmp_does_not_even_after_a_kill() {
    let player = scripted(&[]);
    assert_eq!(answers(&player, "write /home/a 1 write /tmp/a 2 cat /tmp/a ls /home"), "ok ok 2 a");
    let mut killed = player.spawn(&["run", "game", "--", "write", "/tmp/b", "3", "hang"]);
    killed.wait_for("hanging");
    drop(killed);
    assert_eq!(answers(&player, "cat /home/a cat /tmp/a cat /tmp/b"), "1 ENOENT ENOENT");
    assert_eq!(answers(&player, "rmdir /tmp mv /home x"), "EBUSY EBUSY");
    let leftovers = fs::read_dir(player.home().join("cache/tmp")).unwrap();
    assert_eq!(leftovers.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(), 0);
}

#[test]
fn mkdir_and_truncating_never_ask_the_network() {
    let player = scripted(&[("last", "end")]);
    let server = Server::start(&player.path("game"), &[]);
    let words = "write /home/a 1 write /tmp/b 1 append /home/a 1 mkdir d write d/e 2 write f/g 3 mv d/e d/h cat last";
    player
        .script(&[&server.url("game.wasm")], words)
        .ok()
        .prints("ok\nok\nok\nok\nok\nok\nok\nend\n");
    brinebox_tests::wait_until("the last request", || server.log().contains("/last"));
    let log = server.log();
    let asked: BTreeSet<_> = log.lines().filter_map(|line| line.split(' ').nth(1)).collect();
    assert_eq!(asked, ["/game.wasm", "/last"].into());
}

#[test]
fn a_loose_servers_home_and_tmp_load_and_saves_there_need_no_server() {
    let player = scripted(&[("home/town", "town"), ("tmp/intro", "intro")]);
    let server = Server::start(&player.path("game"), &[]);
    let words = "append home/town +1 cat home/town cat tmp/intro cat /home/a";
    player.script(&[&server.url("")], words).ok().prints("ok\ntown+1\nintro\nENOENT\n");

    let player = Player::new();
    player.folder("plain", &script::module());
    let server = Server::start(&player.path("plain"), &[]);
    player.script(&[&server.url("")], "exit 0").ok();
    let offline = player.script(&[&server.url(""), "--offline"], "cat /home/a append /home/b 1");
    assert_eq!(offline.ok().prints("ENOENT\nok\n").stderr, "");
}

#[test]
fn offsets_go_past_four_gibibytes() {
    let player = scripted(&[]);
    let words = "open big w+ seek 5000000000 put end close size big range big -3 9";
    let expected = format!("ok\nok\nok\nok\n5000000003\n{}\n", script::sum(b"end"));
    player.script(&["game", "--max-saves", "5GiB"], words).ok().prints(&expected);
}

#[test]
fn no_path_leaves_the_games_own_tree() {
    let player = scripted(&[("inside", "asset")]);
    write(player.path("secret"), "secret");
    player.folder("other", &script::module());
    player.script(&["other"], "write /home/save theirs").ok();
    let secret = player.path("secret");
    let words = format!(
        "cat ../secret cat {} cat /home/../../secret cat /home/save symlink ../secret link cat ../../inside write ../planted 1",
        secret.display()
    );
    assert_eq!(answers(&player, &words), "ENOENT ENOENT ENOENT ENOENT ENOTSUP asset ok");
    assert!(!player.path("planted").exists() && !player.path("game/planted").exists());
    player.script(&["game/game.wasm"], "ls / cat inside").ok().prints("home/ tmp/\nENOENT\n");
}
