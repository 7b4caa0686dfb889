//! What a game may not reach. Every address here is that of a server which the test started.

use std::net::TcpListener;

use brinebox_tests::{Player, Server};

use super::support::{FetchCli, OPEN, Scripted, response};

#[test]
fn a_game_from_a_file_reaches_loopback_under_no_spelling() {
    let (player, server) = (Player::new(), Scripted::open());
    let mut game = FetchCli::from_file(&player, &[]);
    for host in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
        assert_eq!(game.get(&format!("http://{host}:{}/", server.port)), None, "{host}");
    }
    let finished = game.finish().says("is a loopback address").says("--allow-local-network");
    assert_eq!(finished.stderr.matches(": the game may not reach the local network").count(), 5);
    assert_eq!(server.connections(), 0);
}

#[test]
fn the_user_can_allow_the_local_network() {
    let (player, server) = (Player::new(), Scripted::open());
    let mut game = FetchCli::from_file(&player, &["--allow-local-network"]);
    for host in ["localhost", "game.localhost"] {
        assert_eq!(game.get(&format!("http://{host}:{}/", server.port)).unwrap(), "hello");
    }
    assert_eq!(server.received()[0].header("origin"), Some("null"));
}

#[test]
fn naming_an_origin_for_assets_opens_that_origin_alone() {
    let (player, other) = (Player::new(), Scripted::open());
    let elsewhere = other.url("");
    let named = Scripted::start(move |request| match request.path.as_str() {
        "/away" => response(302, &[OPEN, ("Location", &elsewhere)], ""),
        _ => response(200, &[OPEN], "named"),
    });
    let mut game = FetchCli::from_file(&player, &["--assets", &named.url("")]);
    assert_eq!(game.get(&named.url("data")).unwrap(), "named");
    assert_eq!(game.get(&other.url("")), None);
    assert_eq!(game.get(&named.url("away")), None);
    assert_eq!(game.get(&format!("http://localhost:{}/data", named.port)), None);
    assert_eq!(other.connections(), 0);
}

#[test]
fn a_bad_port_is_blocked_even_after_a_redirect() {
    let bind = |port| TcpListener::bind(("127.0.0.1", port)).ok();
    let listener = [10080, 6566, 4190, 3659].into_iter().find_map(bind).unwrap();
    let blocked = Scripted::on(listener, |_| response(200, &[OPEN], "hello"));
    let target = blocked.url("");
    let redirector = Scripted::start(move |_| response(307, &[OPEN, ("Location", &target)], ""));
    let player = Player::new();
    let mut game = FetchCli::from_file(&player, &["--allow-local-network"]);
    assert_eq!(game.get(&blocked.url("")), None);
    assert_eq!(game.get(&redirector.url("")), None);
    game.finish().says(&format!("port {} belongs to another protocol", blocked.port));
    assert_eq!((redirector.connections(), blocked.connections()), (1, 0));
}

#[test]
fn a_proxy_in_the_environment_is_not_used() {
    let (player, proxy, server) = (Player::new(), Scripted::open(), Scripted::open());
    let mut command = player.command(&["run", "--allow-local-network"]);
    command.arg(FetchCli::module()).env_remove("no_proxy").env_remove("NO_PROXY");
    command.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, proxy.origin())));
    assert_eq!(FetchCli::start(&mut command).get(&server.url("")).unwrap(), "hello");
    assert_eq!((server.connections(), proxy.connections()), (1, 0));
}

#[test]
fn offline_a_request_fails_without_a_connection() {
    let (player, server) = (Player::new(), Scripted::open());
    let mut game = FetchCli::from_file(&player, &["--allow-local-network", "--offline"]);
    assert_eq!(game.get(&server.url("")), None);
    game.finish().says("line 1: the player is offline");
    assert_eq!(server.connections(), 0);
}

#[test]
fn a_game_keeps_its_origin_and_reach_when_its_server_is_down() {
    let (player, other) = (Player::new(), Scripted::open());
    let server = Server::start(&player.folder("site", &FetchCli::module()), &[]);
    let (url, origin) = (server.url("game.wasm"), server.origin());
    player.brinebox(&["run", &url]).ok();
    drop(server);
    let mut game = FetchCli::start(&mut player.command(&["run", &url]));
    assert_eq!(game.get(&other.url("")).unwrap(), "hello");
    assert_eq!(other.received()[0].header("origin"), Some(origin.as_str()));
}
