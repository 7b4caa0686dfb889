//! `brinebox serve --fault`. The faults without an end are in `bodies`.

use brinebox_tests::{Player, Server, wait_until, write};

use super::support::{ask, get};

const RANGE: &str = "Range: bytes=2-3";

fn with_fault(player: &Player, fault: &str, flags: &[&str]) -> Server {
    write(player.path("site/data"), "abcdef");
    write(player.path("site/level.gz"), "gzipped");
    Server::start(&player.path("site"), &[&["--fault", fault], flags].concat())
}

#[test]
fn faults_keep_to_their_path_and_their_count() {
    let player = Player::new();
    let server = with_fault(&player, "status=429", &["--fault-path", "dat", "--fault-times", "2"]);
    assert_eq!(get(&server, "/data", &[]).header("retry-after"), Some("1"));
    let statuses = ["/level.gz", "/data", "/data"].map(|path| get(&server, path, &[]).status);
    assert_eq!(statuses, [200, 429, 200]);
}

#[test]
fn connections_are_cut_or_reset() {
    let player = Player::new();
    let server = with_fault(&player, "cut=4", &[]);
    let answer = get(&server, "/data", &[]);
    assert_eq!((answer.header("content-length"), &answer.body[..]), (Some("6"), &b"abcd"[..]));
    wait_until("its line", || server.log() == "GET /data 200 4 unfinished\n");
    assert!(ask(&with_fault(&player, "reset", &[]), "GET", "/data", &[]).is_none());
}

#[test]
fn ranges_are_ignored_whether_offered_or_not() {
    let player = Player::new();
    for (fault, offer) in [("ignore-ranges", Some("bytes")), ("no-ranges", None)] {
        let answer = get(&with_fault(&player, fault, &[]), "/data", &[RANGE]);
        assert_eq!((answer.status, answer.header("accept-ranges")), (200, offer));
        assert_eq!(answer.body, b"abcdef");
    }
}

#[test]
fn a_file_changes_between_ranges() {
    let player = Player::new();
    for (flags, status, body) in
        [(&[][..], 200, "`cbedg"), (&["--fault", "ignore-if-range"], 206, "be")]
    {
        let server = with_fault(&player, "changing", flags);
        let first = get(&server, "/data", &[RANGE]);
        let if_range = format!("If-Range: {}", first.header("etag").unwrap());
        let second = get(&server, "/data", &[RANGE, &if_range]);
        assert_eq!(
            (&first.body[..], second.status, &second.body[..]),
            (&b"cd"[..], status, body.as_bytes())
        );
        assert_ne!(first.header("last-modified"), second.header("last-modified"));
    }
}

#[test]
fn unknown_paths_get_the_index_page_or_403() {
    let player = Player::new();
    let page = get(&with_fault(&player, "index-fallback", &[]), "/missing.png", &[]);
    assert!(page.status == 200 && page.body.starts_with(b"<!DOCTYPE html>"));
    let server = with_fault(&player, "forbid-missing", &[]);
    assert_eq!(["/missing", "/data"].map(|path| get(&server, path, &[]).status), [403, 200]);
}

#[test]
fn headers_are_left_out_or_added() {
    let player = Player::new();
    for (fault, path, name, value) in [
        ("no-etag", "/data", "etag", None),
        ("no-validators", "/data", "last-modified", None),
        ("chunked", "/data", "content-length", None),
        ("gz-encoding", "/level.gz", "content-encoding", Some("gzip")),
        ("gz-encoding", "/data", "content-encoding", None),
        ("always-compress", "/data", "content-encoding", Some("gzip")),
        ("redirect=http://localhost:1/a/", "/data", "location", Some("http://localhost:1/a/data")),
    ] {
        assert_eq!(get(&with_fault(&player, fault, &[]), path, &[]).header(name), value, "{fault}");
    }
}
