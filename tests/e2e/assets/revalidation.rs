//! When a loose game's stored files are checked, and when they are trusted.

use std::sync::{Arc, Barrier};

use brinebox_tests::{guest, script, wait_until};

use super::support::{Python, Site, number, with_custom_section};
use crate::network::support::{Scripted, response};

/// Another build, of the same size for each mark.
fn build(mark: u8) -> Vec<u8> {
    with_custom_section(std::fs::read(script::module()).unwrap(), &[mark])
}

fn exits_with(status: u8) -> Vec<u8> {
    let text = format!(
        r#"(module (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
             (memory (export "memory") 1) (func (export "_start") (call $exit (i32.const {status}))))"#
    );
    std::fs::read(guest::wat(&text)).unwrap()
}

#[test]
fn a_new_build_of_the_same_size_and_an_older_date_is_played_online_and_off() {
    let site = Site::new();
    let servers = [&[][..], &["--fault", "no-etag"], &["--fault", "no-validators"]]
        .map(|flags| site.serve(flags));
    let python = Python::start(&site.path("site"));
    let urls: Vec<_> =
        servers.iter().map(|server| server.url("")).chain([python.url.clone()]).collect();
    let check = |text: &str, status: u8| {
        for url in &urls {
            site.script(&[url], "cat a.txt").ok().prints(&format!("{text}\n"));
            site.brinebox(&["run", &format!("{url}exit.wasm")]).exits(status.into());
        }
    };
    for (text, status, date) in [("old", 1, 1_700_000_000), ("new", 2, 1_600_000_000)] {
        site.put_dated("a.txt", text, date);
        site.put_dated("exit.wasm", exits_with(status), date);
        check(text, status);
    }
    drop((servers, python));
    check("new", 2);
    assert_eq!(site.blobs().len(), 3 * urls.len());
}

#[test]
fn an_unchanged_asset_is_checked_once_a_run_and_not_sent_again() {
    for flags in [&[][..], &["--fault", "no-etag"]] {
        let site = Site::new();
        site.put("a.txt", "text");
        let server = site.serve(flags);
        let run = || {
            site.measured(&[&server.url("game.wasm")], "cat a.txt cat a.txt").1["assets"].clone()
        };
        assert_eq!(run()["cache_misses"], 1);
        let warm = run();
        let figures = ["requests", "bytes_downloaded", "cache_hits", "cache_misses"];
        assert_eq!(figures.map(|name| number(&warm[name])), [2, 0, 1, 0]);
    }
}

#[test]
fn explicit_freshness_spares_the_check_until_the_module_changes() {
    let site = Site::new();
    site.put("game.wasm", build(b'a'));
    site.put("a.txt", "old");
    let server = site.serve(&["--cache-control", "max-age=3600"]);
    let run = || site.measured(&[&server.url("game.wasm")], "cat a.txt");
    run();
    site.put("a.txt", "newer");
    let (fresh, stats) = run();
    fresh.prints("old\n");
    assert_eq!(stats["assets"]["requests"], 1);
    site.put_dated("game.wasm", build(b'b'), 1_600_000_000);
    run().0.prints("newer\n");
}

#[test]
fn an_asset_that_was_stored_for_another_module_is_an_error_offline() {
    let site = Site::new();
    site.put("a.txt", "a");
    let server = site.serve(&["--cors", "any"]);
    let run = |flags: &[&str]| {
        let game = ["site/game.wasm", "--assets", &server.url("")];
        site.script(&[&game, flags].concat(), "cat a.txt").ok()
    };
    run(&[]).prints("a\n");
    site.put("game.wasm", build(b'b'));
    run(&["--offline"]).prints("EIO\n").says("another version of the game");
    run(&[]).prints("a\n");
    run(&["--offline"]).prints("a\n");
}

#[test]
fn a_server_that_fails_or_never_answers_is_asked_once_and_the_stored_game_plays() {
    let site = Site::new();
    site.put("a.txt", "a");
    let mut server = site.serve(&[]);
    site.script(&[&server.url("")], "cat a.txt").ok();
    for (fault, requests) in [("status=503", 3), ("reset", 3), ("silent", 1)] {
        server = site.restart(server, "site", &["--fault", fault]);
        let (run, stats) = site.measured(&[&server.url(""), "--stall-timeout", "1h"], "cat a.txt");
        run.prints("a\n").says("playing the stored version");
        assert_eq!(stats["assets"]["requests"], requests, "{fault}");
    }
}

#[test]
fn a_file_that_has_left_the_server_is_gone_from_the_cache_too() {
    let site = Site::new();
    site.put("a.txt", "a");
    let server = site.serve(&[]);
    site.script(&[&server.url("")], "cat a.txt").ok().prints("a\n");
    std::fs::remove_file(site.file("a.txt")).unwrap();
    site.script(&[&server.url("")], "cat a.txt").ok().prints("ENOENT\n");
    site.script(&[&server.url(""), "--offline"], "cat a.txt").ok().prints("ENOENT\n");
}

#[test]
fn what_the_last_run_opened_is_checked_in_parallel_before_the_game_asks() {
    let (site, module, together) = (Site::new(), build(b'a'), Arc::new(Barrier::new(20)));
    let server = Scripted::start(move |request| match request.header("if-none-match") {
        _ if request.path == "/game.wasm" => response(200, &[], &module),
        None => response(200, &[("ETag", "\"1\"")], "x"),
        Some(_) => {
            together.wait();
            response(304, &[], "")
        }
    });
    let url = server.url("game.wasm");
    let words: String = (0..20).map(|number| format!("cat {number} ")).collect();
    site.script(&[&url], &words).ok();
    let mut game = site.spawn(&["run", &url]);
    wait_until("twenty checks at once", || server.received().len() == 42);
    (0..20).for_each(|number| game.send(format!("cat\t{number}\n")));
    game.finish().ok().prints(&"x\n".repeat(20));
    assert_eq!(server.received().len(), 42);
}
