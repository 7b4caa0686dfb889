//! `brinebox cache`, and sharing the cache.

use brinebox_tests::noise;
use serde_json::json;

use super::support::{MIB, Site, ask, flip_a_bit, sums, tree};

fn with_level() -> (Site, Vec<u8>) {
    let (site, level) = (Site::new(), noise(1, 2 * MIB));
    site.put("maps/level.bin", &level);
    site.put("brinebox.toml", "id = 'quest'\ntitle = 'Quest'");
    site.pack(&[]);
    (site, level)
}

fn name_at(url: &str) -> String {
    format!("{}#quest", url.trim_end_matches('/'))
}

#[test]
fn a_game_can_be_listed_shown_copied_out_and_removed_without_its_saves() {
    let (site, level) = with_level();
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let url = server.url("");
        site.script(&[&url], "sum maps/level.bin write save kept").ok();
        let listed = &site.cache(&["list"])[0];
        assert_eq!([&listed["game"], &listed["title"]], [&json!(name_at(&url)), &json!("Quest")]);
        assert!(site.brinebox(&["cache", "list"]).ok().stdout.contains("Quest"));
        assert_eq!(
            site.cached("Quest", "maps/level.bin")["present"],
            json!([{ "start": 0, "end": 2 * MIB }])
        );
        assert!(site.brinebox(&["cache", "show", &url]).ok().stdout.contains(&"█".repeat(32)));
        assert!(
            site.brinebox(&["cache", "cat", &url, "maps/level.bin"]).ok().stdout_bytes == level
        );
        site.brinebox(&["cache", "cat", &url, "nothing"]).exits(125).says("no file nothing");
        site.brinebox(&["cache", "remove", &url]).ok();
        assert_eq!((site.cache(&["list"]), site.blobs()), (json!([]), vec![]));
        site.brinebox(&["cache", "show", &url]).exits(125).says("no game called");
        site.script(&[&url], "cat save").ok().prints("kept\n");
        site.clear_cache();
    }
}

#[test]
fn damage_in_the_cache_never_reaches_the_game_and_is_found_and_healed() {
    let (site, level) = with_level();
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let url = server.url("");
        let run =
            |flags: &[&str]| site.script(&[&[&*url], flags].concat(), "sum maps/level.bin").ok();
        let damage = |offset| flip_a_bit(&site.blobs()[0].1, offset);
        run(&[]);
        damage(1000);
        run(&[]).prints(&sums(&[&level]));
        damage(MIB / 2);
        site.brinebox(&["cache", "cat", &url, "maps/level.bin"]).exits(125).says("damaged");
        run(&["--offline"]).prints("EIO\n");
        damage(1000);
        let found = site.brinebox(&["cache", "verify", "--json"]).exits(1).json();
        assert_eq!(found["damaged"][0]["game"], name_at(&url));
        run(&[]).prints(&sums(&[&level]));
        damage(1000);
        site.cache(&["pin", &url]);
        run(&["--offline"]).prints(&sums(&[&level]));
        std::fs::File::options()
            .write(true)
            .open(&site.blobs()[0].1)
            .unwrap()
            .set_len(5000)
            .unwrap();
        run(&[]).prints(&sums(&[&level]));
        site.blobs().iter().for_each(|(_, blob)| std::fs::remove_file(blob).unwrap());
        run(&[]).prints(&sums(&[&level]));
        assert_eq!(site.cache(&["verify"])["damaged"], json!([]));
        site.clear_cache();
    }
}

#[test]
fn verifying_a_cache_whose_index_is_damaged_lets_games_run_again() {
    let (site, level) = with_level();
    let server = site.serve_packed(&[]);
    let (url, folder) = (server.url(""), site.home().join("cache/assets"));
    site.script(&[&url], "write save kept").ok();
    std::fs::remove_file(folder.join("index.sqlite-wal")).unwrap();
    std::fs::write(folder.join("index.sqlite"), noise(2, 8192)).unwrap();
    site.script(&[&url, "--offline"], "").exits(125).says("index.sqlite");
    assert!(site.brinebox(&["cache", "verify"]).exits(1).stdout.contains("emptied"));
    let expected = format!("kept\n{}", sums(&[&level]));
    site.script(&[&url], "cat save sum maps/level.bin").ok().prints(&expected);
}

#[test]
fn a_run_recovers_by_itself_from_damage_to_any_page_of_the_index() {
    const PAGE: usize = 4096;
    let site = Site::new();
    site.put("level", "level");
    site.pack(&[]);
    let folder = site.home().join("cache/assets");
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let url = server.url("");
        site.script(&[&url], "write save kept cat level").ok();
        let checkpoint =
            "import sqlite3; sqlite3.connect('index.sqlite').execute('VACUUM').connection.close()";
        brinebox_tests::finish(
            std::process::Command::new("python3").args(["-c", checkpoint]).current_dir(&folder),
        )
        .ok();
        let sound = tree(&folder);
        for page in 0..sound[std::path::Path::new("index.sqlite")].len() / PAGE {
            std::fs::remove_dir_all(&folder).unwrap();
            sound.iter().for_each(|(name, bytes)| brinebox_tests::write(folder.join(name), bytes));
            let mut index = std::fs::read(folder.join("index.sqlite")).unwrap();
            index[page * PAGE..][..PAGE].fill(0xff);
            std::fs::write(folder.join("index.sqlite"), index).unwrap();
            for flags in [&[&*url][..], &[&url, "--offline"]] {
                site.script(flags, "cat save cat level").ok().prints("kept\nlevel\n");
            }
        }
        std::fs::remove_dir_all(&folder).unwrap();
    }
}

#[test]
fn several_players_and_the_command_share_one_cache_that_is_too_small_for_them() {
    let (site, level) = with_level();
    site.script(&["site"], "").ok();
    let servers: Vec<_> = (0..3).flat_map(|_| [site.serve(&[]), site.serve_packed(&[])]).collect();
    let words = ["sum", "maps/level.bin"].repeat(8);
    let start = |url: String| {
        site.spawn(&[&["run", &url, "--max-cache", "5MiB", "--"], &words[..]].concat())
    };
    let mut players: Vec<_> = servers.iter().map(|server| start(server.url(""))).collect();
    while players.iter_mut().any(|player| !player.has_ended()) {
        assert_eq!(site.cache(&["verify"])["damaged"], json!([]));
        site.clear_cache();
    }
    for player in players {
        player.finish().ok().prints(&sums(&[&level]).repeat(8));
    }
    assert_eq!(site.cache(&["verify"])["damaged"], json!([]));
    assert!(site.cache_size() <= 5 * MIB as u64);
}

#[test]
fn a_file_that_is_open_can_be_read_to_its_end_after_the_cache_is_cleared() {
    let site = Site::new();
    site.put_sparse("big.bin", 100 << 20, b"end");
    site.pack(&[]);
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let mut game = site.spawn(&["run", &server.url("")]);
        ask(&mut game, &["open", "big.bin", "rb"]);
        ask(&mut game, &["get", "10"]);
        site.clear_cache();
        ask(&mut game, &["seek", &((100 << 20) - 3).to_string()]);
        assert_eq!(ask(&mut game, &["get", "10"]) + "\n", sums(&[b"end"]));
    }
}

#[test]
fn a_cache_from_a_newer_format_is_refused_untouched() {
    let site = Site::new();
    let server = site.serve(&[]);
    site.script(&[&server.url("")], "").ok();
    let folder = site.home().join("cache/assets");
    let upgrade = "import sqlite3; index = sqlite3.connect('index.sqlite'); \
                   index.execute('PRAGMA user_version = 99'); index.close()";
    brinebox_tests::finish(
        std::process::Command::new("python3").args(["-c", upgrade]).current_dir(&folder),
    )
    .ok();
    let before = tree(&folder);
    for command in
        [&["run", &server.url("")][..], &["cache", "remove", "--all"], &["cache", "prune"]]
    {
        site.brinebox(command).exits(125).says("from a newer Brinebox (format 99");
    }
    assert!(tree(&folder) == before);
}
