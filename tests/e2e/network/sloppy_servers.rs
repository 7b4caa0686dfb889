//! What servers get away with, because browsers put up with it.

use std::cell::Cell;

use brinebox_tests::Player;
use serde_json::json;

use super::support::{FetchCli, OPEN, Scripted, response};

fn game(player: &Player) -> FetchCli {
    FetchCli::from_file(player, &["--allow-local-network"])
}

#[test]
fn a_request_that_meets_a_dying_idle_connection_is_sent_again() {
    // Each connection has a thread of its own.
    thread_local!(static HAS_ANSWERED: Cell<bool> = const { Cell::new(false) });
    let server = Scripted::start(|request| match HAS_ANSWERED.replace(true) {
        true => Vec::new(),
        false => response(200, &[OPEN], &request.body),
    });
    let player = Player::new();
    let mut game = game(&player);
    for _ in 0..10 {
        let request = json!({"url": server.url(""), "method": "POST", "body": "1200"});
        assert_eq!(game.ask(&request)["body"], "1200");
        assert_eq!(game.get(&server.url("")).unwrap(), "");
    }
    assert!(server.received().len() > 20, "no connection was used twice");
}

#[test]
fn a_request_that_a_new_connection_drops_is_not_sent_again() {
    let (player, server) = (Player::new(), Scripted::start(|_| Vec::new()));
    assert!(game(&player).ask(&json!({"url": server.url(""), "method": "POST"})).is_null());
    assert_eq!(server.received().len(), 1);
}

#[test]
fn a_badly_written_header_does_not_spoil_the_response() {
    let server = Scripted::start(|_| {
        let lines =
            "Expires: a\r\n b\r\nPragma : c\r\nno colon\r\nTwo Words: d\r\nContent-Length: 2";
        format!("HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: *\r\n{lines}\r\n\r\nhi").into()
    });
    let answer = game(&Player::new()).ask(&json!({"url": server.url("")}));
    let headers = json!([["content-length", "2"], ["expires", "a b"], ["pragma", "c"]]);
    assert_eq!(answer, json!({"status": 200, "headers": headers, "body": "hi"}));
}

#[test]
fn a_location_keeps_its_bytes_in_any_encoding() {
    let server = Scripted::start(|request| match request.path.as_str() {
        "/latin-1" => response(302, &[OPEN, ("Location", "/caf\u{e9}")], ""),
        "/utf-8" => response(302, &[OPEN, ("Location", "/caf\u{c3}\u{a9}?a=%20")], ""),
        path => response(200, &[OPEN], path),
    });
    let player = Player::new();
    let mut game = game(&player);
    assert_eq!(game.get(&server.url("latin-1")).unwrap(), "/caf%E9");
    assert_eq!(game.get(&server.url("utf-8")).unwrap(), "/caf%C3%A9?a=%20");
}

#[test]
fn a_205_has_no_body_whatever_is_sent() {
    let server = Scripted::start(|_| response(205, &[OPEN], "stray"));
    assert_eq!(game(&Player::new()).get(&server.url("")).unwrap(), "");
}

#[test]
fn an_empty_body_labelled_as_compressed_is_empty_unless_it_may_be_cut_short() {
    let server = Scripted::start(|request| {
        let rest = match request.path.as_str() {
            "/chunked" => "Transfer-Encoding: chunked\r\n\r\n0",
            _ => "Connection: close",
        };
        let head = "HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: *\r\nContent-Encoding: gzip";
        format!("{head}\r\n{rest}\r\n\r\n").into()
    });
    let player = Player::new();
    let mut game = game(&player);
    assert_eq!(game.get(&server.url("chunked")).unwrap(), "");
    assert_eq!(game.get(&server.url("closed")), None);
}

#[test]
fn a_server_is_not_invited_to_send_its_idea_of_deflate() {
    let server = Scripted::open();
    game(&Player::new()).get(&server.url("")).unwrap();
    assert_eq!(server.received()[0].header("accept-encoding"), Some("gzip, br, zstd"));
}
