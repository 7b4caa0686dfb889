//! Loose games from servers as they really are.

use std::process::Command;

use brinebox_tests::{Server, finish, noise, script, wait_until};

use super::support::{KIB, MIB, Site, ask, bytes_sent, number, sums};
use crate::network::support::{Scripted, response};

fn with_faults(site: &Site, faults: &str, flags: &[&str]) -> Server {
    let faults = faults.split(' ').flat_map(|fault| ["--fault", fault]);
    site.serve(
        &faults.chain(["--fault-path", "big"]).chain(flags.iter().copied()).collect::<Vec<_>>(),
    )
}

fn with_big_file() -> (Site, Vec<u8>) {
    let (site, big) = (Site::new(), noise(1, 3 * MIB));
    site.put("big.bin", &big);
    (site, big)
}

#[test]
fn a_cut_connection_is_resumed_or_retried() {
    let (site, big) = with_big_file();
    for (faults, times) in [
        ("cut=100KiB", "1000"),
        ("cut=1MiB no-ranges", "2"),
        ("cut=1MiB no-validators", "3"),
        ("cut=1MiB always-compress", "2"),
        ("reset", "3"),
        ("status=503", "3"),
        ("status=429", "1"),
    ] {
        let server = with_faults(&site, faults, &["--fault-times", times]);
        site.script(&[&server.url("")], "sum big.bin").ok().prints(&sums(&[&big]));
    }
    let server = site.serve(&["--fault", "cut=20KiB", "--compress", "none"]);
    site.script(&[&server.url("game.wasm")], "exit 7").exits(7);
}

#[test]
fn a_download_that_cannot_finish_is_an_error_and_the_next_run_is_right() {
    let (site, big) = with_big_file();
    let server = with_faults(&site, "cut=1MiB no-ranges", &[]);
    site.script(&[&server.url("")], "sum big.bin").ok().prints("EIO\n").says("big.bin");
    let server = site.restart(server, "site", &[]);
    site.script(&[&server.url("")], "sum big.bin").ok().prints(&sums(&[&big]));
    assert_eq!(site.blobs().len(), 2);
}

#[test]
fn a_download_that_is_killed_resumes_in_the_next_run_and_leaves_nothing_over() {
    let (site, big) = with_big_file();
    let server = with_faults(&site, "stall=1MiB", &[]);
    let url = server.url("");
    let mut game = site.spawn(&["run", &url]);
    ask(&mut game, &["open", "big.bin", "rb"]);
    wait_until("a checkpoint", || {
        site.cached(&url, "big.bin")["stored"].as_u64() > Some(MIB as u64)
    });
    drop(game);
    let server = site.restart(server, "site", &[]);
    let (run, stats) = site.measured(&[&url], "sum big.bin");
    run.prints(&sums(&[&big]));
    assert!(bytes_sent(&server, number(&stats["assets"]["requests"])) < 2 * MIB as u64 + 1000);
    assert_eq!(site.blobs().len(), 2);
}

#[test]
fn a_stalled_server_times_out() {
    let (site, _) = with_big_file();
    let server = with_faults(&site, "stall=0", &[]);
    let run = site.script(&[&server.url("game.wasm"), "--stall-timeout", "2s"], "sum big.bin");
    run.ok().prints("EIO\n").says("sent nothing");
}

#[test]
fn an_encoded_or_chunked_file_has_its_decoded_size_and_bytes() {
    let site = Site::new();
    let big = noise(1, 4 * KIB).repeat(768);
    site.put("big.bin", &big);
    let expected = format!("file {0}\n{0}\n{1}", 3 * MIB, sums(&[&big[3 * MIB - 1000..], &big]));
    let codings = ["gzip", "br", "zstd"].map(|coding| ("always-compress", coding));
    for (faults, coding) in
        codings.into_iter().chain([("chunked no-ranges", "none"), ("chunked", "none")])
    {
        let server = with_faults(&site, faults, &["--compress", coding]);
        for flags in [&[][..], &["--offline"]] {
            let words = "stat big.bin size big.bin range big.bin -1000 2000 sum big.bin";
            site.script(&[&[&*server.url("")], flags].concat(), words).ok().prints(&expected);
        }
    }
}

#[test]
fn a_range_answered_with_the_whole_file_gives_the_right_bytes() {
    let (site, big) = with_big_file();
    let (words, expected) = (
        "range big.bin 2500000 100 range big.bin 5 100",
        sums(&[&big[2_500_000..][..100], &big[5..105]]),
    );
    let server = with_faults(&site, "ignore-ranges", &[]);
    site.script(&[&server.url("")], words).ok().prints(&expected);

    let module = std::fs::read(script::module()).unwrap();
    let first_only = Scripted::start(move |request| match request.header("range") {
        _ if request.path == "/game.wasm" => response(200, &[], &module),
        Some("bytes=0-262143") => {
            let range = ("Content-Range", "bytes 0-262143/3145728");
            response(206, &[("ETag", "\"1\""), range], &big[..256 * KIB])
        }
        _ => response(200, &[("ETag", "\"1\"")], &big),
    });
    site.script(&[&first_only.url("game.wasm")], words).ok().prints(&expected);
}

#[test]
fn a_file_that_changes_between_two_ranges_is_never_mixed() {
    let (site, _) = with_big_file();
    for faults in ["changing", "changing ignore-if-range", "changing no-etag"] {
        let server = with_faults(&site, faults, &[]);
        site.script(&[&server.url("")], "sum big.bin")
            .ok()
            .prints("EIO\n")
            .says("changed on the server");
    }
    let server = with_faults(&site, "changing no-validators cut=1MiB", &["--fault-times", "2"]);
    site.script(&[&server.url("")], "sum big.bin")
        .ok()
        .prints("EIO\n")
        .says("changed on the server");
}

#[test]
fn an_open_file_keeps_its_version_and_the_next_open_gets_the_new_one() {
    let site = Site::new();
    site.put_sparse("big.bin", 100 << 20, b"old");
    let server = site.serve(&[]);
    let mut game = site.spawn(&["run", &server.url("")]);
    ask(&mut game, &["open", "big.bin", "rb"]);
    assert_eq!(ask(&mut game, &["get", "10"]), script::sum(&[0; 10]));
    site.put_sparse("big.bin", 101 << 20, b"new");
    ask(&mut game, &["seek", "90000000"]);
    assert_eq!(ask(&mut game, &["get", "10"]), "EIO");
    ask(&mut game, &["close"]);
    assert_eq!(ask(&mut game, &["range", "big.bin", "-3", "3"]), script::sum(b"new"));
}

#[test]
fn a_gz_file_has_the_authors_bytes_however_it_is_labelled() {
    let site = Site::new();
    site.put("big", noise(1, KIB).repeat(900));
    site.put("big-noise", noise(2, MIB));
    finish(Command::new("gzip").args([site.file("big"), site.file("big-noise")])).ok();
    let [small, large] =
        ["big.gz", "big-noise.gz"].map(|name| std::fs::read(site.file(name)).unwrap());
    let labelled = ["gz-encoding", "always-compress"]
        .map(|fault| with_faults(&site, fault, &["--compress", "gzip"]));
    for server in labelled.into_iter().chain([site.serve(&[])]) {
        site.script(&[&server.url("")], "sum big.gz sum big-noise.gz")
            .ok()
            .prints(&sums(&[&small, &large]));
    }
}

#[test]
fn an_index_page_sent_for_an_unknown_name_is_enoent_but_real_pages_load() {
    let site = Site::new();
    site.put("index.html", "<!doctype html>index");
    site.put("help.html", "<!doctype html>help");
    let server = site.serve(&["--fault", "index-fallback"]);
    let words = "cat maps/e9.bin cat nothing.html cat nothing cat help.html cat index.html";
    let answers = "ENOENT\nENOENT\nENOENT\n<!doctype html>help\n<!doctype html>index\n";
    site.script(&[&server.url("")], words).ok().prints(answers).says("sends for any unknown name");
    site.script(&[&server.url(""), "--offline"], words).ok().prints(answers);
    assert_eq!(site.blobs().len(), 3);
}

#[test]
fn a_page_or_an_oversized_file_in_place_of_a_module_is_refused_and_not_kept() {
    let site = Site::new();
    let server = site.serve(&["--fault", "index-fallback"]);
    for path in ["other.wasm", "other/", "other"] {
        site.brinebox(&["run", &server.url(path)])
            .exits(125)
            .says("is an HTML page, not a WebAssembly module");
    }
    for flags in [["--compress", "none"], ["--compress", "gzip"]] {
        let url = site.serve(&flags);
        site.brinebox(&["run", &url.url(""), "--max-module", "10KiB"])
            .exits(125)
            .says("--max-module");
    }
    assert_eq!(site.blobs(), []);
}

#[test]
fn with_403_for_unknown_names_files_fail_to_open_and_saves_can_be_made() {
    let site = Site::new();
    let server = site.serve(&["--fault", "forbid-missing"]);
    let words =
        "cat optional.cfg write slot1 one append logs/run.log two cat slot1 cat logs/run.log";
    site.script(&[&server.url("")], words).ok().prints("EACCES\nok\nok\none\ntwo\n").says("403");
}

#[test]
fn an_endless_body_or_a_bomb_ends_at_the_limit_and_is_not_kept() {
    let (site, _) = with_big_file();
    site.script(&["site"], "").ok();
    for fault in ["endless-body", "bomb"] {
        let server = with_faults(&site, fault, &[]);
        let mut game = site.spawn(&["run", &server.url(""), "--max-unsized-asset", "128MiB"]);
        assert_eq!(ask(&mut game, &["size", "big.bin"]), "EIO");
        assert!(game.peak_resident() < 100 << 20);
        game.finish().says("raise --max-unsized-asset");
        assert!(site.cache_size() < MIB as u64);

        let server = site.serve(&["--fault", fault]);
        site.brinebox(&["run", &server.url("")]).exits(125).says("raise --max-manifest");
    }
}
