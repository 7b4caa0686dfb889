//! Loose games from a server that behaves.

use std::collections::HashSet;

use brinebox_tests::{Server, script, wait_until, write};

use super::support::{Site, WAD, ask, sums};
use crate::network::support::{Scripted, response};

#[test]
fn a_plain_c_program_reads_the_wad_online_and_again_with_the_server_stopped() {
    let (site, wad) = (Site::new(), std::fs::read(WAD).unwrap());
    site.put("freedoom1.wad", &wad);
    let server = site.serve(&[]);
    let (url, reads) =
        (server.url("game.wasm"), "range freedoom1.wad -49296 49296 sum freedoom1.wad");
    let expected = sums(&[&wad[wad.len() - 49296..], &wad]);
    site.script(&[&url], &format!("{reads} write save first"))
        .ok()
        .prints(&format!("{expected}ok\n"));
    drop(server);
    let again = site.script(&[&url], &format!("{reads} cat save")).ok();
    again.says("playing the stored version").prints(&format!("{expected}first\n"));
}

#[test]
fn assets_on_a_second_origin_load_only_if_it_allows_that() {
    let site = Site::new();
    write(site.path("cdn/a.txt"), "from afar");
    let (home, cdn) = (site.serve(&[]), Server::start(&site.path("cdn"), &["--cors", "any"]));
    let (game, assets) = (home.url("game.wasm"), cdn.url(""));
    let run = |game: &str| site.script(&[game, "--assets", &assets], "cat a.txt").ok();
    run(&game).prints("from afar\n");
    run("site/game.wasm").prints("from afar\n");
    site.clear_cache();
    let _cdn = site.restart(cdn, "cdn", &["--cors", "none"]);
    run(&game).prints("EACCES\n").says("Access-Control-Allow-Origin");
    assert!(site.cached(&game, "a.txt").is_null());
}

#[test]
fn a_games_own_settings_cannot_open_the_local_network_to_it() {
    let (site, local) = (Site::new(), Scripted::open());
    site.put("brinebox.toml", format!("assets = '{}'", local.url("")));
    site.script(&["site"], "cat a").ok().prints("EACCES\n").says("--allow-local-network");
    assert_eq!(local.connections(), 0);
}

#[test]
fn four_faults_give_four_messages() {
    let site = Site::new();
    site.put("a.txt", "a");
    let home = site.serve(&[]);
    let [open, closed, picky, gone] =
        ["any", "none", "https://other.example", "any"].map(|cors| site.serve(&["--cors", cors]));
    let stopped = gone.url("");
    drop(gone);
    let mut messages = HashSet::new();
    for (assets, errno, cause) in [
        (open.url("elsewhere/"), "ENOENT\n", "404"),
        (closed.url(""), "EACCES\n", "no Access-Control-Allow-Origin"),
        (picky.url(""), "EACCES\n", "https://other.example"),
        (stopped, "EIO\n", "cannot connect"),
    ] {
        let run = site.script(&[&home.url(""), "--assets", &assets], "cat a.txt").ok();
        let run = run.prints(errno).says(&format!("{assets}a.txt")).says(cause);
        messages.insert(run.stderr.replace(&assets, ""));
    }
    assert_eq!(messages.len(), 4);
}

#[test]
fn names_with_spaces_marks_and_other_scripts_each_load_as_their_own_file() {
    let site = Site::new();
    let names =
        ["a b", "a+b", "a%20b", "a#b", "a?b", "a;b", "a", "100%", "é/ü", "地图 1.bin", "%2e%2e/a"];
    names.iter().for_each(|name| site.put(name, name));
    let server = site.serve(&[]);
    let mut game = site.spawn(&["run", &server.url("")]);
    for name in names {
        assert_eq!(ask(&mut game, &["cat", name]), name);
    }
}

#[test]
fn no_path_leads_to_a_url_outside_the_asset_base() {
    let (site, module) = (Site::new(), std::fs::read(script::module()).unwrap());
    let server = Scripted::start(move |request| match request.path.as_str() {
        "/games/one/game.wasm" => response(200, &[], &module),
        _ => response(404, &[], ""),
    });
    let climbs = [
        "../two/a",
        "/../../a",
        "%2e%2e/a",
        "..%2fa",
        ".%2E/a",
        "..\\a",
        "x\\..\\..\\a",
        "..;/a",
        "//127.0.0.1/a",
        "http://127.0.0.1/a",
        "?/../a",
        "#a",
    ];
    let words = climbs.map(|path| format!("cat {path} ")).concat();
    site.script(&[&server.url("games/one/game.wasm")], &words).ok().prints(&"ENOENT\n".repeat(12));
    assert!(server.received().len() > 8);
    for request in server.received() {
        let rest = request.path.strip_prefix("/games/one/").unwrap();
        let is_plain = !rest.contains(['?', '#', ';', '\\']) && !rest.contains("%5C");
        assert!(
            is_plain && !rest.split('/').any(|name| name == ".." || name == "%2e%2e"),
            "{rest}"
        );
    }
}

#[test]
fn directories_and_missing_names_are_known_offline_as_they_were_online() {
    let site = Site::new();
    site.put("maps/e1/a.bin", "a");
    site.put("music/b.ogg", "b");
    let server = site.serve(&[]);
    let words = "stat music cat maps/e1/a.bin stat maps cat mod.cfg ls maps";
    let answers = "directory\na\ndirectory\nENOENT\ne1/\n";
    site.script(&[&server.url("")], words).ok().prints(answers);
    let (run, stats) =
        site.measured(&[&server.url(""), "--offline"], &format!("{words} cat music/b.ogg"));
    run.prints(&format!("{answers}EIO\n")).says("--offline");
    assert_eq!(stats["assets"]["requests"], 0);
    site.script(&[&server.url("other/"), "--offline"], "").exits(125).says("is not in the cache");
}

#[test]
fn a_game_is_found_however_its_url_is_written() {
    let site = Site::new();
    let module = std::fs::read(site.file("game.wasm")).unwrap();
    site.put("doom/game.wasm", &module);
    site.put("doom/index.html", "<!doctype html>");
    site.put("download", &module);
    let server = site.serve(&[]);
    let run = |path: &str, words: &str| site.script(&[&server.url(path)], words).ok();
    run("doom", "write save folder");
    for path in ["doom/", "doom/#play", "doom/index.html"] {
        run(path, "cat save").prints("folder\n");
    }
    run("doom/game.wasm?token=1", "cat save write save module").prints("ENOENT\nok\n");
    run("doom/game.wasm?token=2", "cat save").prints("module\n");
    run("download?id=1", "write save one");
    run("download?id=2", "cat save").prints("ENOENT\n");
}

#[test]
fn an_id_carries_saves_across_folders_of_one_origin_and_to_no_other() {
    let site = Site::new();
    site.put("brinebox.toml", "id = 'quest'");
    site.brinebox(&["pack", "site", "-o", "www/v2"]).ok();
    std::fs::rename(site.path("site"), site.path("www/v1")).unwrap();
    let [home, other] = [(); 2].map(|()| Server::start(&site.path("www"), &[]));
    let redirect = format!("redirect={}", other.origin());
    site.script(&[&home.url("v1/")], "write save mine").ok();
    site.script(&[&home.url("v2/")], "cat save").ok().prints("mine\n");
    site.script(&[&other.url("v2/")], "cat save").ok().prints("ENOENT\n");
    let home = site.restart(home, "www", &["--fault", &redirect]);
    site.script(&[&home.url("v2/")], "cat save").ok().prints("ENOENT\n");
}

#[test]
fn a_read_returns_as_soon_as_its_bytes_have_come() {
    let site = Site::new();
    site.put("slow.bin", [7; 200_000]);
    let server = site.serve(&["--fault", "stall=100000", "--fault-path", "slow.bin"]);
    let run = site.script(&[&server.url(""), "--stall-timeout", "1h"], "range slow.bin 0 50000");
    run.ok().prints(&sums(&[&[7; 50_000]]));
}

#[test]
#[ignore = "slow"]
fn descriptors_and_memory_level_off_however_many_names_are_tried() {
    let site = Site::new();
    (0..300).for_each(|number| site.put(format!("{number}.bin"), "bytes"));
    let server = site.serve(&[]);
    let words: String = (0..300).map(|number| format!("sum {number}.bin ")).collect();
    site.script(&[&server.url("")], &words).ok();
    let mut command = site.command(&["run", &server.url(""), "--offline"]);
    // Or the peak would depend on which thread's heap the names happen to land in.
    let mut game = brinebox_tests::Running::spawn(command.env("MALLOC_ARENA_MAX", "1"));
    let mut rounds = 0..;
    let mut round = || {
        let round = rounds.next().unwrap();
        for number in 0..10_000 {
            game.send(format!("sum\t{}.bin\nstat\t{round}-{number:0200}\n", number % 300));
        }
        wait_until("the round", || game.stdout().lines().count() == 20_000 * (round + 1));
        let count = |id| std::fs::read_dir(format!("/proc/{id}/fd")).unwrap().count();
        ([game.id(), game.game_process()].map(count), game.peak_resident())
    };
    let [(descriptors, memory), (later_descriptors, later_memory)] = [round(), round()];
    // The game's process keeps a handle to each file, so that opening it again costs no request.
    for (process, most) in [64, 64 + 300].into_iter().enumerate() {
        let counts = [later_descriptors[process], descriptors[process], most - 1];
        assert!(counts.is_sorted(), "{counts:?}");
    }
    assert!(later_memory < memory + (1 << 20), "{memory} to {later_memory}");
    assert_eq!(game.stdout().matches(&sums(&[b"bytes"])).count(), 20_000);
}
