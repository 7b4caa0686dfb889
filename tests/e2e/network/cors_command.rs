use brinebox_tests::{Player, Server, write};

use super::support::{Nginx, OPEN, Scripted, response};

const GAME: &str = "https://game.example";
const LOCAL_GAME: &str = "http://localhost:8000";

#[test]
fn a_refusal_names_the_header_and_how_to_set_it() {
    let player = Player::new();
    write(player.path("site/map"), "");
    let server = Server::start(&player.path("site"), &[]);
    let report = player.brinebox(&["cors", &server.url("map"), "--origin", "null"]).exits(1).stdout;
    for line in [
        &format!("1. GET {}\n   > origin: null\n   < 200 OK\n", server.url("map")),
        "has no Access-Control-Allow-Origin",
        "add_header Access-Control-Allow-Origin \"*\" always;",
        "Header always set Access-Control-Allow-Origin \"*\"",
        "\"AllowedOrigins\": [\"*\"]",
    ] {
        assert!(report.contains(line), "no {line:?} in:\n{report}");
    }
}

#[test]
fn the_snippet_for_nginx_makes_nginx_allow_the_request() {
    let player = Player::new();
    write(player.path("site/map"), "");
    let check = |directives: &str| {
        let location = format!("location / {{ root site; {directives} }}");
        let nginx = Nginx::start(&player.path(""), "", &location);
        let url = format!("http://127.0.0.1:{}/map", nginx.port);
        player.brinebox(&["cors", &url, "--origin", LOCAL_GAME, "-H", "Authorization: Bearer a"])
    };
    let report = check("").exits(1).stdout;
    let snippet = report.split("\n\n").find(|part| part.starts_with("nginx")).unwrap();
    let report = check(snippet.split_once('\n').unwrap().1).ok().stdout;
    assert!(report.contains("(preflight)") && report.contains("Allowed."), "{report}");
}

#[test]
fn a_method_that_changes_things_is_sent_only_when_asked() {
    let server =
        Scripted::start(|_| response(200, &[OPEN, ("Access-Control-Allow-Methods", "*")], ""));
    let check = ["cors", &server.url("save"), "--origin", LOCAL_GAME, "--method", "DELETE"];
    let methods = || server.received().into_iter().map(|seen| seen.method).collect::<Vec<_>>();
    assert!(Player::new().brinebox(&check).ok().stdout.contains("add --send"));
    assert_eq!(methods(), ["OPTIONS"]);
    Player::new().brinebox(&[&check[..], &["--send"]].concat()).ok();
    assert_eq!(methods(), ["OPTIONS", "OPTIONS", "DELETE"]);
}

#[test]
fn rules_other_than_cors_are_reported_too() {
    let (player, server) = (Player::new(), Scripted::open());
    let check = |origin| player.brinebox(&["cors", &server.url(""), "--origin", origin]);
    assert!(check(GAME).exits(1).stdout.contains("unencrypted"));
    assert!(check("null").ok().stdout.contains("--allow-local-network"));
}

#[test]
fn a_servers_text_stays_text() {
    // In UTF-8, these two bytes are the control character that starts an escape sequence.
    let hostile = ("Access-Control-Allow-Origin", "\u{c2}\u{9b}2J");
    let server = Scripted::start(move |_| response(200, &[hostile], ""));
    let report =
        Player::new().brinebox(&["cors", &server.url(""), "--origin", "null"]).exits(1).stdout;
    assert!(report.contains("\\u{9b}2J") && !report.contains('\u{9b}'), "{report}");
}

#[test]
fn a_request_that_is_held_back_still_meets_the_other_rules() {
    let server = Scripted::open();
    let check = ["cors", &server.url(""), "--origin", GAME, "-X", "POST"];
    assert!(Player::new().brinebox(&check).exits(1).stdout.contains("unencrypted"));
}

#[test]
fn s3_is_given_no_rule_that_it_would_reject() {
    let server = Scripted::open();
    let check = ["cors", &server.url(""), "--origin", LOCAL_GAME, "-X", "PATCH"];
    let report = Player::new().brinebox(&check).exits(1).stdout;
    assert!(report.contains("S3 cannot allow the method PATCH"), "{report}");
}
