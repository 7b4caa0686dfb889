use brinebox_tests::{Player, Server, guest};

use super::support::{Echo, OPEN, Scripted, response, scenario};

const ECHOED: &str = "chose two; text, 4 MiB and 1000 in order came back\n";

#[test]
fn a_socket_carries_messages_both_ways_and_sends_the_games_origin() {
    let (player, echo) = (Player::new(), Echo::start());
    let server = Server::start(&player.folder("site", &guest::rust("network")), &[]);
    player
        .brinebox(&["run", &server.url("game.wasm"), "--", "echo", &echo.url()])
        .ok()
        .prints(ECHOED);
    assert_eq!(echo.log(), [server.origin(), "1000".into()]);
}

#[test]
fn a_game_from_a_file_opens_no_socket_to_loopback() {
    let (server, module) = (Scripted::open(), guest::rust("network"));
    let url = format!("ws://localhost:{}/", server.port);
    let finished = Player::new().brinebox(&["run", module.to_str().unwrap(), "--", "echo", &url]);
    finished.ok().prints("error PermissionDenied: the game may not reach the local network\n");
    assert_eq!(server.connections(), 0);
}

#[test]
fn a_server_that_does_not_shake_hands_tells_the_game_nothing() {
    let (player, echo) = (Player::new(), Echo::start());
    let target = format!("http://127.0.0.1:{}/", echo.port);
    let server = Scripted::start(move |request| match request.path.as_str() {
        "/moved" => response(302, &[OPEN, ("Location", &target)], ""),
        "/unkeyed" => response(101, &[("Upgrade", "websocket"), ("Connection", "Upgrade")], ""),
        _ => response(403, &[], "secret"),
    });
    for (path, logged) in [("moved", "302"), ("unkeyed", "handshake is wrong"), ("other", "403")] {
        let finished =
            scenario(&player, &[], &["echo", &server.url(path)]).finish().ok().says(logged);
        assert!(finished.stdout.ends_with(": the server did not accept the WebSocket\n"));
    }
    assert!(echo.log().is_empty());
}

#[test]
fn each_way_for_a_socket_to_end_reaches_the_game() {
    let (player, echo) = (Player::new(), Echo::start());
    for (command, ending) in [
        ("leave", "Closed { code: 4000, reason: \"bye\" }, then NotConnected\n"),
        ("vanish", ": the connection broke\n"),
        ("shout", "FileTooLarge: a message is larger than the player allows\n"),
    ] {
        let finished = scenario(&player, &[], &["command", &echo.url(), command]).finish().ok();
        assert!(finished.stdout.ends_with(ending), "{command}: {}", finished.stdout);
    }
}

#[test]
fn a_side_that_does_not_read_holds_up_the_other_in_bounded_memory() {
    let (player, echo) = (Player::new(), Echo::start());
    let mut game = scenario(&player, &[], &["clog", &echo.url()]);
    game.wait_for("no more room\n");
    assert!(game.peak_resident() < 128 << 20, "{}", game.peak_resident());
}
