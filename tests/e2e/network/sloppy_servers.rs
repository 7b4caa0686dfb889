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
