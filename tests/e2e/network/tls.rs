//! HTTPS, against nginx under a test authority.

use std::process::Command;

use brinebox_tests::{Player, finish, guest, write};

use super::support::{Echo, FetchCli, Nginx, Scripted};

fn openssl(player: &Player, arguments: &str) {
    let key = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
    let arguments = key.split(' ').chain(arguments.split(' '));
    finish(Command::new("openssl").current_dir(player.path("")).args(arguments)).ok();
}

/// Its certificate, issued by `authority.pem`, is for 127.0.0.1 alone.
fn start_nginx(player: &Player, locations: &str) -> Nginx {
    openssl(player, "-subj /CN=Authority -keyout authority.key -out authority.pem");
    openssl(
        player,
        "-subj /CN=Server -keyout server.key -out server.pem -CA authority.pem -CAkey authority.key \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    );
    let certificate = "ssl_certificate server.pem; ssl_certificate_key server.key;";
    Nginx::start(&player.path(""), "ssl http2", &format!("{certificate} root site; {locations}"))
}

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
    let nginx = start_nginx(&player, &locations);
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
    let nginx = start_nginx(&player, "");
    openssl(&player, "-subj /CN=Other -keyout other.key -out other.pem");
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
    let nginx = start_nginx(&player, &proxy);
    let game = format!("https://127.0.0.1:{}/game.wasm", nginx.port);
    let echo_at =
        |url: &str| finish(&mut run(&player, "authority.pem", &[&game, "--", "echo", url]));
    assert!(echo_at("/live").ok().stdout.ends_with("came back\n"));
    assert!(echo_at(&echo.url()).ok().stdout.contains("cannot make an unencrypted request"));
}
