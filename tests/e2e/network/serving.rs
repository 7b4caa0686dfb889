//! `brinebox serve` as a good host.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use brinebox_tests::{Player, Server, wait_until, write};

use super::support::{ask, get};

fn serve(player: &Player, files: &[(&str, &str)], flags: &[&str]) -> Server {
    files.iter().for_each(|(name, text)| write(player.path("site").join(name), text));
    Server::start(&player.path("site"), flags)
}

#[test]
fn files_have_their_types_and_each_request_a_line() {
    let player = Player::new();
    let files = [("game.wasm", "wasm"), ("index.html", "page"), ("a b/#?;+%é", "odd")];
    let server = serve(&player, &files, &[]);
    assert_eq!(
        get(&server, "/game.wasm?v=2", &[]).header("content-type"),
        Some("application/wasm")
    );
    assert_eq!(get(&server, "/", &[]).header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(get(&server, "/a%20b/%23%3F;+%25%C3%A9", &[]).body, b"odd");
    assert_eq!(get(&server, "/a%20b?v=2", &[]).header("location"), Some("/a%20b/?v=2"));
    assert_eq!(ask(&server, "PUT", "/game.wasm", &[]).unwrap().status, 405);
    let head = ask(&server, "HEAD", "/game.wasm", &[]).unwrap();
    assert_eq!((head.header("content-length"), head.body.len()), (Some("4"), 0));
    wait_until("six lines", || server.log().lines().count() == 6);
    assert!(server.log().starts_with("GET /game.wasm?v=2 200 4\n"), "{}", server.log());
    assert!(server.log().ends_with("HEAD /game.wasm 200 0\n"), "{}", server.log());
}

#[test]
fn nothing_hidden_or_outside_is_served() {
    let player = Player::new();
    let server =
        serve(&player, &[(".env", "secret"), (".git/config", "secret"), ("a/b", "b")], &[]);
    write(player.path("outside"), "secret");
    for (link, target) in [("up", "../outside"), ("alias", ".env"), ("git", ".git"), ("ok", "a/b")]
    {
        symlink(target, player.path("site").join(link)).unwrap();
    }
    symlink(player.path("outside"), player.path("site/absolute")).unwrap();
    let paths = "/.env /%2eenv /.git/config /../outside /a/../../outside /%2e%2e%2foutside /up /alias \
                 /git/config /absolute //a /a/b%00 /a/b/";
    for path in paths.split(' ') {
        assert_eq!(get(&server, path, &[]).status, 404, "{path}");
    }
    assert_eq!(get(&server, "/ok", &[]).body, b"b");
}

#[test]
fn a_strange_host_name_is_turned_away_unless_allowed() {
    let player = Player::new();
    let server = serve(&player, &[("a", "a")], &["--allow-host", "tunnel.example"]);
    let status = |host: &str| get(&server, "/a", &[&format!("Host: {host}")]).status;
    assert_eq!(["localhost:1", "[::1]:1", "Tunnel.example"].map(status), [200; 3]);
    assert_eq!(["rebound.example", "localhost.example"].map(status), [421; 2]);
}

#[test]
fn a_file_replaced_by_one_of_the_same_size_and_date_has_another_etag() {
    let player = Player::new();
    let server = serve(&player, &[("data", "old")], &[]);
    let etag = get(&server, "/data", &[]).header("etag").unwrap().to_owned();
    let (if_none_match, if_range) = (format!("If-None-Match: {etag}"), format!("If-Range: {etag}"));
    assert_eq!(get(&server, "/data", &[&if_none_match]).status, 304);
    let part = get(&server, "/data", &[&if_range, "Range: bytes=1-"]);
    assert_eq!((part.header("content-range"), &part.body[..]), (Some("bytes 1-2/3"), &b"ld"[..]));

    let (path, replacement) = (player.path("site/data"), player.path("replacement"));
    write(&replacement, "new");
    let date = fs::metadata(&path).unwrap().modified().unwrap();
    File::open(&replacement).unwrap().set_modified(date).unwrap();
    fs::rename(replacement, path).unwrap();
    assert_eq!(get(&server, "/data", &[&if_none_match]).body, b"new");
    assert_eq!(get(&server, "/data", &[&if_range, "Range: bytes=1-"]).body, b"new");
    assert_eq!(get(&server, "/data", &["Range: bytes=3-"]).status, 416);
}

#[test]
fn a_folder_that_is_made_anew_is_served_on_the_same_port_after_a_restart_too() {
    let player = Player::new();
    let server = serve(&player, &[("a", "old")], &[]);
    fs::remove_dir_all(player.path("site")).unwrap();
    write(player.path("site/a"), "new");
    assert_eq!(get(&server, "/a", &[]).body, b"new");
    let port = server.port;
    drop(server);
    assert_eq!(get(&Server::start_on(port, &player.path("site"), &[]), "/a", &[]).body, b"new");
}

#[test]
fn text_and_modules_are_compressed_as_the_client_accepts() {
    let (player, text) = (Player::new(), "a".repeat(10_000));
    let server = serve(&player, &[("game.wasm", &text), ("data.pak", &text)], &[]);
    let accept = "Accept-Encoding: zstd;q=0, gzip";
    let module = get(&server, "/game.wasm", &[accept]);
    assert_eq!(module.header("content-encoding"), Some("gzip"));
    assert!(module.body.len() < 200 && module.header("etag").unwrap().starts_with("W/"));
    assert_eq!(get(&server, "/game.wasm", &[accept, "Range: bytes=0-1"]).body, b"aa");
    assert_eq!(get(&server, "/data.pak", &[accept]).body, text.as_bytes());
}

#[test]
fn cors_is_off_or_for_any_or_for_one_origin_with_preflights() {
    let player = Player::new();
    let one = Some("https://a.example");
    for (setting, allowed) in [("none", None), ("any", Some("*")), ("https://A.example/", one)] {
        let server = serve(&player, &[("a", "a")], &["--cors", setting]);
        for path in ["/a", "/missing"] {
            let answer = get(&server, path, &["Origin: https://b.example"]);
            assert_eq!(answer.header("access-control-allow-origin"), allowed);
        }
        let asks = ["Access-Control-Request-Method: GET", "Access-Control-Request-Headers: x-a"];
        let preflight = ask(&server, "OPTIONS", "/a", &asks).unwrap();
        assert_eq!(preflight.header("access-control-allow-headers"), allowed.and(Some("x-a")));
    }
}

#[test]
fn a_slow_link_is_never_faster_than_it_says() {
    let (player, text) = (Player::new(), "a".repeat(25_000));
    let server = serve(&player, &[("a", &text)], &["--latency", "100ms", "--rate", "1mbit"]);
    let start = std::time::Instant::now();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(get(&server, "/a", &[]).body, text.as_bytes()));
        }
    });
    assert!(start.elapsed().as_millis() >= 490, "{:?}", start.elapsed());
}

#[test]
fn a_bad_start_says_what_to_do() {
    let player = Player::new();
    player.brinebox(&["serve", "nowhere"]).exits(125).says("name the game's folder");
    let server = serve(&player, &[("a", "a")], &[]);
    let again = player.brinebox(&["serve", "site", "--port", &server.port.to_string()]);
    again.exits(125).says("choose another --port");
    assert!(player.brinebox(&["serve", "site", "--rate", "20mb"]).stderr.contains("like 20mbit"));
}
