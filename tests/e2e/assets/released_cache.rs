//! A cache as the first release laid it out, written here without the player's help.

use std::process::Command;

use brinebox_tests::{finish, noise};

use super::support::{KIB, Site, sums};

const LEVEL: usize = 600 * KIB;

/// Gives the player a cache in format 1 that has the game in `folder`, pinned.
fn store(site: &Site, folder: &str, url: &str) {
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("released_cache.py"), url]);
    finish(python.arg(site.path(folder)).arg(site.home().join("cache/assets"))).ok();
}

fn with_level() -> Site {
    let site = Site::new();
    site.put("level.bin", noise(1, LEVEL));
    site.put("older.txt", "older");
    site
}

#[test]
fn a_released_cache_plays_a_loose_game_offline() {
    let site = with_level();
    let server = site.serve(&[]);
    let url = server.url("");
    store(&site, "site", &url);
    let offline = || site.script(&[&url, "--offline"], "sum level.bin cat absent cat older.txt");
    let start = sums(&[&noise(1, LEVEL)]) + "ENOENT\n";
    offline().ok().prints(&format!("{start}EIO\n"));
    assert_eq!(site.cache(&["list"])[0]["pinned"], true);

    // Any run with the server in reach takes in what was stored for an earlier module.
    site.script(&[&url], "").ok();
    offline().ok().prints(&format!("{start}older\n"));
}

#[test]
fn a_released_cache_plays_a_packed_game_offline() {
    let site = with_level();
    site.pack(&[]);
    let server = site.serve_packed(&[]);
    let url = server.url("");
    site.cache(&["pin", &url]);
    drop(server);
    store(&site, "out", &url);
    let offline = site.script(&[&url, "--offline"], "sum level.bin cat older.txt");
    offline.ok().prints(&(sums(&[&noise(1, LEVEL)]) + "older\n"));
    assert_eq!(site.cache(&["list"])[0]["pinned"], true);
}
