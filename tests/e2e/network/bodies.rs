//! Bodies that are encoded, cut short, or without end.

use std::io::Write;

use brinebox_tests::{Player, Server, noise, wait_until, write};

use super::support::{OPEN, Scripted, response, scenario};

fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum: u32, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

fn serve(player: &Player, flags: &[&str]) -> Server {
    write(player.path("site/data"), noise(1, 3 << 20));
    Server::start(&player.path("site"), &[&["--cors", "any"], flags].concat())
}

#[test]
fn every_coding_gives_the_original_bytes() {
    let player = Player::new();
    let expected = format!("{} bytes, checksum {}\n", 3 << 20, checksum(&noise(1, 3 << 20)));
    for coding in ["gzip", "deflate", "br", "zstd"] {
        let server = serve(&player, &["--compress", coding, "--fault", "always-compress"]);
        scenario(&player, &[], &["drain", &server.url("data")]).finish().ok().prints(&expected);
        wait_until("the coding in the log", || server.log().ends_with(&format!(" {coding}\n")));
    }
}

#[test]
fn a_body_cut_short_ends_in_an_error() {
    let player = Player::new();
    for flags in [["--compress", "none"], ["--fault", "chunked"], ["--compress", "zstd"]] {
        let server = serve(&player, &[&["--fault", "cut=1MiB"], &flags[..]].concat());
        let finished = scenario(&player, &[], &["drain", &server.url("data")]).finish().ok();
        assert!(finished.stdout.ends_with("the connection broke\n"), "{}", finished.stdout);
    }
}

#[test]
fn a_whole_response_with_part_of_a_compressed_stream_is_an_error() {
    let player = Player::new();
    for coding in ["gzip", "deflate", "br", "zstd"] {
        let source = serve(&player, &["--compress", coding]);
        let mut body =
            super::support::get(&source, "/data", &[&format!("Accept-Encoding: {coding}")]).body;
        body.truncate(body.len() - 3);
        let server =
            Scripted::start(move |_| response(200, &[OPEN, ("Content-Encoding", coding)], &body));
        let finished = scenario(&player, &[], &["drain", &server.url("")]).finish().ok();
        assert!(finished.stdout.starts_with("error"), "{coding}: {}", finished.stdout);
    }
}

#[test]
fn a_zstd_stream_that_wants_a_huge_window_is_refused() {
    // A frame header that asks for 128 MiB, then one last block of one raw byte.
    let frame = [0x28, 0xb5, 0x2f, 0xfd, 0, 17 << 3, 0b1001, 0, 0, b'x'];
    let server =
        Scripted::start(move |_| response(200, &[OPEN, ("Content-Encoding", "zstd")], frame));
    scenario(&Player::new(), &[], &["drain", &server.url("")])
        .finish()
        .ok()
        .says("too much memory");
}

#[test]
fn endless_input_that_decodes_to_nothing_ends_at_the_limit() {
    let mut body = vec![0x78, 0x01];
    (0..100_000).for_each(|_| body.write_all(&[0, 0, 0, 0xff, 0xff]).unwrap());
    let server =
        Scripted::start(move |_| response(200, &[OPEN, ("Content-Encoding", "deflate")], &body));
    let player = Player::new();
    let game = scenario(&player, &["--max-response", "1KiB"], &["drain", &server.url("")]);
    game.finish().ok().says("limit of 1024 bytes");
}

#[test]
fn endless_bodies_headers_and_bombs_end_at_a_limit_in_bounded_memory() {
    let player = Player::new();
    let too_large = ("FileTooLarge", "limit of 268435456 bytes; raise --max-response");
    for (flags, (kind, advice)) in [
        (&["--fault", "endless-body"][..], too_large),
        (&["--fault", "bomb", "--compress", "zstd"], too_large),
        (&["--fault", "endless-headers"], ("not valid", "256 KiB")),
    ] {
        let server = serve(&player, flags);
        let mut game = scenario(&player, &[], &["discard", &server.url("data")]);
        game.wait_for(kind);
        let resident = game.peak_resident();
        assert!(resident < 128 << 20, "{flags:?}: {resident}");
        game.finish().ok().says(advice);
    }
}

#[test]
fn a_server_that_goes_quiet_times_out() {
    let player = Player::new();
    for fault in ["silent", "stall=1KiB"] {
        let server = serve(&player, &["--fault", fault]);
        let game =
            scenario(&player, &["--stall-timeout", "200ms"], &["drain", &server.url("data")]);
        let finished = game.finish().ok().says("--stall-timeout");
        finished.prints("error TimedOut: the server stopped answering\n");
    }
}
