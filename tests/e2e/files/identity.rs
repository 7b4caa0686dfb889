//! Whose saves a local game gets, and where ids come from.

use std::fs;

use brinebox_tests::{Player, finish, script, write};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{answers, scripted};
use crate::contract::desktop::write_format_1;

fn package(player: &Player, name: &str, settings: Option<&str>) {
    let folder = player.folder(name, &script::module());
    settings.inspect(|settings| write(folder.join("brinebox.toml"), settings));
    player.brinebox(&["pack", name, "-o", "game.brine"]).ok();
}

fn swap_save(player: &Player, text: &str) -> String {
    player.script(&["game.brine"], &format!("cat save write save {text}")).ok().stdout
}

#[test]
fn games_that_take_turns_at_one_path_each_keep_their_saves() {
    let player = Player::new();
    let games = [("a", Some("id = 'a'")), ("b", Some("id = 'b'")), ("c", None), ("d", None)];
    for is_first in [true, false] {
        for (name, settings) in games {
            package(&player, name, settings);
            let found = if is_first { "ENOENT" } else { name };
            assert_eq!(swap_save(&player, name), format!("{found}\nok\n"));
        }
    }
    player.brinebox(&["saves", "list", "game.brine"]).exits(125).says("game.brine#a");
    assert!(player.brinebox(&["saves", "list", "b"]).ok().stdout.contains("save "));
}

#[test]
fn saves_that_format_1_kept_under_a_path_go_to_the_game_that_made_them() {
    let player = Player::new();
    package(&player, "second", Some("id = 'second'"));
    let place = player.path("game.brine").canonicalize().unwrap().display().to_string();
    let folder =
        player.home().join("data/saves").join(&format!("{:x}", Sha256::digest(&place))[..32]);
    let about =
        json!({ "game": place, "place": place, "title": null, "id": "first", "module": "0" });
    write(folder.join("about.json"), about.to_string());
    write_format_1(&folder, &[("save", 0, Some("first"))]);

    assert_eq!(swap_save(&player, "second"), "ENOENT\nok\n");
    package(&player, "first", Some("id = 'first'"));
    assert_eq!(swap_save(&player, "later"), "first\nok\n");
}

#[test]
fn pack_writes_a_lasting_id_into_settings_as_people_save_them() {
    let text = "title = 'Café'\r\n";
    let utf_16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for settings in [None, Some(text.into()), Some(utf_16.collect::<Vec<_>>())] {
        let player = scripted(&[]);
        settings.as_ref().inspect(|bytes| write(player.path("game/brinebox.toml"), bytes));
        answers(&player, "write save mine");
        let manifest = |out: &str| {
            serde_json::from_slice::<Value>(
                &fs::read(player.path(out).join("brinebox.json")).unwrap(),
            )
        };
        player.brinebox(&["pack", "game", "-o", "one"]).ok().says("now gives it");
        assert_eq!(answers(&player, "cat save"), "mine");
        player.brinebox(&["saves", "export", "game", "saves.tar"]).ok();

        fs::rename(player.path("game"), player.path("moved")).unwrap();
        assert_eq!(player.brinebox(&["pack", "moved", "-o", "two"]).ok().stderr, "");
        let (one, two) = (manifest("one").unwrap(), manifest("two").unwrap());
        assert!(one["id"].is_string() && one == two);
        assert_eq!(one["title"].as_str(), settings.map(|_| "Café"));
    }
}

#[test]
fn two_authors_who_choose_one_name_get_different_ids() {
    let [one, other] = [Player::new(), Player::new()].map(|author| {
        author.brinebox(&["new", "snake", "--lang", "c"]).ok();
        let settings = fs::read_to_string(author.path("snake/brinebox.toml")).unwrap();
        settings.lines().find(|line| line.starts_with("id = \"snake")).unwrap().to_owned()
    });
    assert_ne!(one, other);
}

#[test]
fn games_that_are_packed_into_one_folder_get_ids_of_their_own() {
    let player = Player::new();
    let [one, other] = ["one", "other"].map(|name| {
        player.folder(name, &script::module());
        player.brinebox(&["pack", name, "-o", "site"]).ok();
        fs::read(player.path(name).join("brinebox.toml")).unwrap()
    });
    assert_ne!(one, other);
}

#[test]
fn a_game_that_gains_an_id_is_told_how_to_get_its_saves_and_each_name_means_one_game() {
    let player = scripted(&[]);
    answers(&player, "write save mine");
    write(player.path("game/brinebox.toml"), "id = 'named'");
    let hint = player.script(&["game"], "cat save").ok().prints("ENOENT\n").stderr;
    let command = hint.split_once("run: brinebox").unwrap().1;
    finish(&mut player.through(&["sh", "-c", &format!("\"$0\" {command}")], &[])).ok();

    let listed = player.brinebox(&["saves", "list", "--json"]).ok().json();
    assert!(listed[0]["id"].is_null());
    player.brinebox(&["saves", "remove", listed[0]["game"].as_str().unwrap(), "--yes"]).ok();
    assert_eq!(answers(&player, "cat save"), "mine");
}
