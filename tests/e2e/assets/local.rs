//! Games on this machine.

use std::os::unix::fs::symlink;

use brinebox_tests::write;
use rustix::fs::{CWD, Mode, mkfifoat};

use super::support::Site;

#[test]
fn a_bare_module_sees_nothing_beside_it_unless_given_assets() {
    let site = Site::new();
    site.put("secret", "mine");
    site.script(&["site/game.wasm"], "cat secret ls /").ok().prints("ENOENT\nhome/ tmp/\n");
    site.script(&["site/game.wasm", "--assets", "site"], "cat secret").ok().prints("mine\n");
    site.pack(&[]);
    site.script(&["site/game.wasm", "--assets", "out"], "cat secret").ok().prints("mine\n");
}

#[test]
fn no_link_dotfile_or_pipe_in_a_folder_is_an_asset_packed_or_not() {
    let site = Site::new();
    write(site.path("outside/secret"), "secret");
    site.put(".git/config", "secret");
    site.put("data/.env", "secret");
    site.put("data/real", "real");
    symlink("data/real", site.file("inside")).unwrap();
    symlink("../outside", site.file("out")).unwrap();
    symlink(site.path("outside/secret"), site.file("absolute")).unwrap();
    symlink(".git", site.file("git")).unwrap();
    mkfifoat(CWD, site.file("pipe"), Mode::RWXU).unwrap();
    let words = "cat inside cat out/secret cat absolute cat git/config cat pipe \
                 cat .git/config cat data/.env cat ../outside/secret cat DATA\\.ENV ls / ls data";
    let hidden = "ENOENT\nENOENT\nENOENT\nENOENT\ndata/ game.wasm home/ inside tmp/\nreal\n";
    let loose = site.script(&["site"], words).ok().says("outside the game's folder");
    loose.prints(&format!("real\n{}{hidden}", "EACCES\n".repeat(4)));

    symlink("..", site.file("data/loop")).unwrap();
    site.brinebox(&["pack", "site", "-o", "out"])
        .ok()
        .says("leaving out absolute")
        .says("data/loop");
    site.script(&["out"], words).ok().prints(&format!("real\n{}{hidden}", "ENOENT\n".repeat(4)));
}

#[test]
fn a_name_opens_in_another_spelling_wherever_the_names_are_known() {
    let site = Site::new();
    site.put("data/big.pak", "big");
    site.put("caf\u{e9}.txt", "coffee");
    site.pack(&[]);
    site.brinebox(&["pack", "site", "-o", "game.brine"]).ok();
    let server = site.serve_packed(&[]);
    for game in ["site", "out", "out/brinebox.json", "game.brine", &server.url("")] {
        let words = "cat DATA\\Big.PAK cat CAFE\u{301}.txt ls DATA cat cafe.txt";
        site.script(&[game], words).ok().prints("big\ncoffee\nbig.pak\nENOENT\n");
    }
}

#[test]
fn names_that_differ_only_in_case_are_not_guessed_between_and_not_packed() {
    let site = Site::new();
    site.put("Map.bin", "upper");
    site.put("map.bin", "lower");
    site.script(&["site"], "cat Map.bin cat map.bin cat MAP.BIN")
        .ok()
        .prints("upper\nlower\nENOENT\n");
    site.brinebox(&["pack", "site", "-o", "out"])
        .exits(125)
        .says("Map.bin and map.bin differ only");
    assert!(!site.path("out").exists());
}

#[test]
fn settings_saved_on_windows_work_from_a_folder_a_server_and_a_package() {
    let site = Site::new();
    site.put("bin/new.wasm", std::fs::read(site.file("game.wasm")).unwrap());
    std::fs::remove_file(site.file("game.wasm")).unwrap();
    site.put("art/tiles/a.txt", "tile");
    let settings = "\u{feff}title = \"Tiles\"\r\nmodule = \"bin\\new.wasm\"\r\n\
                    assets = \".\\art\\tiles\"\r\nargs = [\"cat\", \"a.txt\"]\r\n";
    site.put("brinebox.toml", settings);
    site.brinebox(&["pack", "site", "-o", "game.brine"]).ok();
    let server = site.serve(&[]);
    for game in ["site", &server.url(""), "game.brine"] {
        site.brinebox(&["run", game]).ok().prints("tile\n");
    }
    assert_eq!(site.cache(&["list"])[0]["title"], "Tiles");
}

#[test]
fn a_mistake_in_the_settings_or_the_name_says_what_to_do() {
    let site = Site::new();
    let refusal = |game| site.brinebox(&["run", game]).exits(125);
    refusal("nowhere").says("there is no file or folder nowhere");
    refusal("ftp://127.0.0.1/game.wasm").says("use https://");
    refusal(".").says("holds no game");
    site.put("brinebox.toml", "id = 'a'\nasets = 'data'\n");
    refusal("site").says("brinebox.toml: line 2: unknown key `asets`; did you mean `assets`?");
    site.put("brinebox.toml", "assets = 'data'\n");
    refusal("site").says("correct `assets` in brinebox.toml");
    site.put("brinebox.toml", "assets = '..'\n");
    refusal("site").says("outside the game's folder");
    symlink("..", site.file("up")).unwrap();
    site.put("brinebox.toml", "assets = 'up'\n");
    refusal("site").says("outside the game's folder");
}
