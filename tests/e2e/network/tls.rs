//! HTTPS, against nginx under a test authority.

use std::process::Command;

use brinebox_tests::{Player, finish, guest, write};

use super::support::{Echo, FetchCli, Nginx, Scripted, make_authority};

fn run(player: &Player, authority: &str, arguments: &[&str]) -> Command {
    let mut command = player.command(&[&["run"], arguments].concat());
    command.env("SSL_CERT_FILE", player.path(authority)).env_remove("SSL_CERT_DIR");
    command
}

#[test]
fn a_game_from_https_uses_http_2_and_never_plain_http() {
    let (player, plain) = (Player::new(), Scripted::open());
    player.folder("site", &FetchCli::module());
    let locations = format!(
        "location /protocol {{ return 200 $server_protocol; }} location /down {{ return 302 {}; }}",
        plain.url("game.wasm")
    );
    let nginx = Nginx::start_tls(&player, &locations);
    let url = |path| format!("https://127.0.0.1:{}/{path}", nginx.port);
    let mut game = FetchCli::start(&mut run(&player, "authority.pem", &[&url("game.wasm")]));
    assert_eq!(game.get("protocol").unwrap(), "HTTP/2.0");
    assert_eq!(game.get(&plain.url("")), None);
    assert_eq!(game.get("down"), None);
    game.finish().says("line 3: a game from HTTPS cannot make an unencrypted request");
    finish(&mut run(&player, "authority.pem", &[&url("down.wasm")])).exits(125).says("unencrypted");
    assert_eq!(plain.connections(), 0);
}

#[test]
fn a_bad_certificate_is_refused_with_its_reason() {
    let player = Player::new();
    write(player.path("site/game.wasm"), "");
    let nginx = Nginx::start_tls(&player, "");
    make_authority(&player, "other");
    for (authority, host, reason) in [
        ("other.pem", "127.0.0.1", "no trusted authority issued it"),
        ("authority.pem", "localhost", "not valid for name \"localhost\""),
    ] {
        let url = format!("https://{host}:{}/game.wasm", nginx.port);
        finish(&mut run(&player, authority, &[&url])).exits(125).says("certificate").says(reason);
    }
}

#[test]
fn a_socket_runs_over_tls_to_a_server_that_offers_http_2() {
    let (player, echo) = (Player::new(), Echo::start());
    player.folder("site", &guest::rust("network"));
    let proxy = format!(
        "location /live {{ proxy_pass http://127.0.0.1:{}; proxy_http_version 1.1;
           proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }}",
        echo.port
    );
    let nginx = Nginx::start_tls(&player, &proxy);
    let game = format!("https://127.0.0.1:{}/game.wasm", nginx.port);
    let echo_at =
        |url: &str| finish(&mut run(&player, "authority.pem", &[&game, "--", "echo", url]));
    assert!(echo_at("/live").ok().stdout.ends_with("came back\n"));
    assert!(echo_at(&echo.url()).ok().stdout.contains("cannot make an unencrypted request"));
}

#[test]
fn responses_left_unread_do_not_starve_their_http_2_connection() {
    let player = Player::new();
    let folder = player.folder("site", &guest::rust("network"));
    write(folder.join("asset.txt"), "the asset");
    std::fs::File::create(folder.join("large")).unwrap().set_len(64 << 20).unwrap();
    let nginx = Nginx::start_tls(&player, "");
    let game = format!("https://127.0.0.1:{}/game.wasm", nginx.port);
    let arguments = [&game, "--max-requests", "16", "--", "hoard", "large"];
    let finished = finish(&mut run(&player, "authority.pem", &arguments)).ok();
    finished.prints("16 open, then errno 33; read the asset; a slot is free again\n");
}
