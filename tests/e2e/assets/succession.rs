//! When an update becomes the version that plays offline, loose or packed.

use brinebox_tests::{Server, noise, script, wait_until};
use rustix::process::Signal;

use super::support::{
    KIB, Site, ask, build_name, number, numbered_build, overlong_name, sums, with_custom_section,
};

const LEVEL: usize = 600 * KIB;

/// A game on a server, and a player who has all of its first version.
struct Game {
    site: Site,
    folder: &'static str,
    server: Option<Server>,
    url: String,
}

impl Game {
    fn loose_and_packed() -> [Self; 2] {
        ["site", "out"].map(Self::new)
    }

    fn new(folder: &'static str) -> Self {
        let mut game = Self { site: Site::new(), folder, server: None, url: String::new() };
        game.publish(1, 1);
        let server = Server::start(&game.site.path(folder), &[]);
        (game.url, game.server) = (server.url(""), Some(server));
        game.site.script(&[&game.url], "sum one.bin sum two.bin").ok();
        game
    }

    fn publish(&self, build: u64, levels: u64) {
        self.publish_with(numbered_build(build), levels);
    }

    fn publish_with(&self, module: Vec<u8>, levels: u64) {
        self.site.put("game.wasm", module);
        self.site.put("one.bin", noise(levels, LEVEL));
        self.site.put("two.bin", noise(levels + 100, LEVEL));
        if self.folder == "out" {
            self.site.pack(&[]);
        }
    }

    fn serve(&mut self, flags: &[&str]) {
        self.server = Some(self.site.restart(self.server.take().unwrap(), self.folder, flags));
    }

    /// Lets the module through, and not all of a level.
    fn stall(&mut self) {
        let stall = if self.folder == "out" { "stall=200KiB" } else { "stall=100KiB" };
        self.serve(&["--fault", stall, "--fault-path", ".bin"]);
    }

    #[track_caller]
    fn plays_offline(&self, build: u64, levels: u64) {
        let words = format!("stat {} sum one.bin sum two.bin", overlong_name());
        let levels = sums(&[&noise(levels, LEVEL), &noise(levels + 100, LEVEL)]);
        let run = self.site.script(&[&self.url, "--offline"], &words).ok();
        run.prints(&format!("{}\n{levels}", build_name(build)));
    }
}

#[test]
fn an_update_that_crashes_before_its_first_frame_leaves_the_stored_version_whole() {
    for game in Game::loose_and_packed() {
        game.publish(2, 2);
        for words in ["trap", "sum one.bin trap", "sum one.bin sum two.bin trap"] {
            game.site.script(&[&game.url], words).exits(134);
            game.plays_offline(1, 1);
        }
        game.site.script(&[&game.url], "sum one.bin sum two.bin").ok();
        game.plays_offline(2, 2);
        assert!(game.site.cache_size() < 3 * LEVEL as u64, "{:?}", game.site.blobs());
    }
}

#[test]
fn an_update_that_exits_or_is_killed_while_partial_leaves_the_stored_version_whole() {
    for mut game in Game::loose_and_packed() {
        game.publish(2, 2);
        game.stall();
        for signal in [Some(Signal::KILL), None] {
            let mut run = game.site.spawn(&["run", &game.url]);
            assert_eq!(ask(&mut run, &["stat", &overlong_name()]), build_name(2));
            signal.into_iter().for_each(|signal| run.signal(signal));
            run.finish();
            game.plays_offline(1, 1);
        }
    }
}

#[test]
fn an_interrupted_pin_leaves_the_stored_version_whole_and_pins_nothing_partial() {
    for (mut game, was_pinned) in Game::loose_and_packed().into_iter().zip([true, false]) {
        if was_pinned {
            game.site.cache(&["pin", &game.url]);
        }
        game.publish(2, 2);
        game.stall();
        let before = game.site.cache_size();
        let pin = game.site.spawn(&["cache", "pin", &game.url]);
        wait_until("part of the update", || game.site.cache_size() > before + 150 * KIB as u64);
        pin.signal(Signal::INT);
        assert_ne!(pin.finish().status, Some(0));
        game.plays_offline(1, 1);
        assert_eq!(game.site.cache(&["list"])[0]["pinned"], was_pinned);

        game.serve(&[]);
        game.site.cache(&["pin", &game.url]);
        game.plays_offline(2, 2);
    }
}

#[test]
fn a_whole_version_is_not_evicted_to_make_room_for_an_update_that_never_gets_there() {
    for game in Game::loose_and_packed() {
        let budget = (game.site.cache_size() + 300 * KIB as u64).to_string();
        game.publish(2, 2);
        let flags = [&*game.url, "--max-cache", &budget];
        game.site.script(&flags, "sum one.bin sum two.bin trap").exits(134);
        game.plays_offline(1, 1);
        game.site.script(&flags, "sum one.bin sum two.bin").ok();
        game.plays_offline(2, 2);
    }
}

#[test]
fn an_unfinished_update_is_evicted_first_though_its_module_alone_is_past_the_budget() {
    for game in Game::loose_and_packed() {
        let budget = game.site.cache_size() + 100 * KIB as u64;
        game.publish_with(with_custom_section(numbered_build(2), &noise(0, 200 * KIB)), 2);
        game.site.script(&[&game.url, "--max-cache", &budget.to_string()], "trap").exits(134);
        game.plays_offline(1, 1);
    }
}

#[test]
fn a_replaced_version_with_another_id_is_evicted_before_its_update() {
    for game in Game::loose_and_packed() {
        let budget = (game.site.cache_size() + 300 * KIB as u64).to_string();
        game.site.put("brinebox.toml", "id = 'renamed'");
        game.publish(2, 2);
        game.site.script(&[&game.url, "--max-cache", &budget], "sum one.bin sum two.bin").ok();
        game.plays_offline(2, 2);
    }
}

#[test]
fn a_loose_update_that_outgrows_the_budget_still_starts_offline() {
    let game = Game::new("site");
    let budget = (game.site.cache_size() + 300 * KIB as u64).to_string();
    game.publish_with(with_custom_section(numbered_build(2), &noise(0, 2 * LEVEL)), 2);
    game.site.script(&[&game.url, "--max-cache", &budget], "sum one.bin sum two.bin").ok();
    let offline = game.site.script(&[&game.url, "--offline"], &format!("stat {}", overlong_name()));
    offline.ok().prints(&format!("{}\n", build_name(2)));
}

#[test]
fn a_loose_updates_files_do_not_evict_each_other() {
    let site = Site::new();
    let names = Vec::from_iter((0..12).map(|at| format!("level{at}")));
    let words = format!("sum {}", names.join(" sum "));
    let publish = |build: u64| {
        site.put("game.wasm", numbered_build(build));
        (0..).zip(&names).for_each(|(at, name)| site.put(name, noise(100 * build + at, LEVEL)));
    };
    publish(1);
    let server = site.serve(&[]);
    let url = server.url("");
    site.script(&[&url], &words).ok();
    let budget = site.cache_size() + 300 * KIB as u64;
    publish(2);
    let (online, stats) = site.measured(&[&url, "--max-cache", &budget.to_string()], &words);
    assert!(number(&stats["assets"]["bytes_downloaded"]) < budget, "{stats}");
    site.script(&[&url, "--offline"], &words).ok().prints(&online.stdout);
}

#[test]
fn an_update_with_another_id_replaces_a_pinned_version_only_when_whole_and_takes_its_pin() {
    for game in Game::loose_and_packed() {
        game.site.cache(&["pin", &game.url]);
        game.site.put("brinebox.toml", "id = 'renamed'");
        game.publish(2, 2);
        game.site.script(&[&game.url], "sum one.bin trap").exits(134);
        game.plays_offline(1, 1);
        game.site.script(&[&game.url, "--max-cache", "0"], "sum one.bin sum two.bin").ok();
        game.plays_offline(2, 2);
        let games = game.site.cache(&["list"]);
        assert!(games[0]["pinned"] == true && games[1]["pinned"] != true, "{games}");
    }
}

#[test]
fn an_update_takes_over_at_its_first_frame_once_it_is_whole_though_the_game_is_then_killed() {
    let site = Site::with_a_frame();
    let publish = |text: &str| {
        ["read", "unread"].iter().for_each(|name| site.put(name, text));
        site.pack(&[]);
    };
    publish("old");
    for server in [site.serve(&[]), site.serve_packed(&[])] {
        let url = server.url("");
        publish("old");
        site.brinebox(&["run", &url, "--headless", "--", "unread", "read"]).ok();
        publish("newer");
        let _game = site.spawn(&["run", &url, "--headless", "--", "read"]);
        let stored = |name| site.brinebox(&["cache", "cat", &url, name]).stdout;
        wait_until("the update", || stored("read") == "newer");
        assert_eq!(stored("unread"), "newer");
    }
}

#[test]
fn a_loose_update_of_assets_alone_is_stored_whole_or_not_at_all() {
    let mut game = Game::new("site");
    game.site.script(&[&game.url], "sum one.bin").ok();
    game.publish(1, 2);
    game.site.put("new.txt", "new");
    game.serve(&["--fault", "status=500", "--fault-path", "two.bin"]);
    let run = game.site.script(&[&game.url], "sum one.bin cat new.txt sum two.bin").ok();
    run.prints(&format!("{}new\nEIO\n", sums(&[&noise(2, LEVEL)]))).says("another version");
    game.plays_offline(1, 1);
    game.site.script(&[&game.url, "--offline"], "cat new.txt").ok().prints("EIO\n");

    game.serve(&[]);
    game.site.script(&[&game.url], "sum one.bin").ok();
    game.plays_offline(1, 2);
    game.site.script(&[&game.url, "--offline"], "cat new.txt").ok().prints("new\n");
}

#[test]
fn a_loose_game_that_is_updated_during_play_is_not_stored_as_a_mixture() {
    let site = Site::new();
    let publish = |text| ["a", "b"].iter().for_each(|name| site.put(name, text));
    publish("old");
    let server = site.serve(&[]);
    let url = server.url("");
    let mut game = site.spawn(&["run", &url]);
    assert_eq!(ask(&mut game, &["cat", "a"]), "old");
    publish("newer");
    assert_eq!(ask(&mut game, &["sum", "b"]), script::sum(b"newer"));
    game.finish().ok();
    let offline = || site.script(&[&url, "--offline"], "cat a cat b").ok().stdout;
    assert!(offline().ends_with("\nEIO\n"), "{}", offline());
    site.script(&[&url], "").ok();
    assert_eq!(offline(), "newer\nnewer\n");
}

#[test]
fn a_loose_game_whose_assets_move_keeps_the_old_ones_until_it_has_the_new() {
    let site = Site::new();
    let publish = |version: &str| {
        site.put("brinebox.toml", format!("assets = '{version}'"));
        site.put(format!("{version}/level"), version);
    };
    publish("v1");
    let server = site.serve(&[]);
    let url = server.url("");
    site.script(&[&url], "cat level").ok();
    publish("v2");
    for (words, level) in [("trap", "v1\n"), ("", "v2\n")] {
        site.script(&[&url], words);
        site.script(&[&url, "--offline"], "cat level").ok().prints(level);
    }
}

#[test]
fn a_loose_update_that_renames_a_file_takes_over_only_once_that_is_whole() {
    let mut game = Game::new("site");
    game.site.put("game.wasm", numbered_build(2));
    std::fs::remove_file(game.site.file("two.bin")).unwrap();
    game.site.put("three.bin", noise(3, 8 * LEVEL));
    game.serve(&["--fault", "stall=300KiB", "--fault-path", "three.bin"]);
    game.site.script(&[&game.url], "range three.bin 0 10").ok();
    game.plays_offline(1, 1);

    game.serve(&[]);
    game.site.script(&[&game.url], "range three.bin 0 10").ok();
    let offline = game.site.script(&[&game.url, "--offline"], "sum three.bin sum two.bin");
    offline.ok().prints(&(sums(&[&noise(3, 8 * LEVEL)]) + "ENOENT\n"));
}

#[test]
fn a_loose_update_that_removes_the_files_last_used_is_not_taken_for_a_login() {
    let site = Site::new();
    let levels = Vec::from_iter((0..8).map(|number| format!("level{number}")));
    levels.iter().for_each(|name| site.put(name, "old"));
    site.put("list", "list");
    let server = site.serve(&[]);
    let url = server.url("");
    site.script(&[&url], "cat list").ok();
    site.script(&[&url], &format!("cat {}", levels.join(" cat "))).ok();
    levels.iter().for_each(|name| std::fs::remove_file(site.file(name)).unwrap());
    for flags in [&[&*url][..], &[&url, "--offline"]] {
        site.script(flags, "cat level1 cat list").ok().prints("ENOENT\nlist\n");
    }
}
