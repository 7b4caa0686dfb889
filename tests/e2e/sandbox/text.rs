//! Text from a game stays text.

use brinebox_tests::{Player, finish, guest, write};

fn assert_plain(shown: &str) {
    assert!(!shown.contains(['\x1b', '\x07', '\u{9b}']), "{shown:?}");
}

#[test]
fn no_escape_reaches_a_terminal_through_output_messages_or_names() {
    let player = Player::new();
    let folder = player.folder("game", &guest::c("sandbox/hostile.c", &["-no-pthread"]));
    write(folder.join("\x1b[31masset"), "");
    write(folder.join("brinebox.toml"), r#"title = "\u001b[2J\u009bTitle""#);
    let on_terminal = |arguments: &[&str]| finish(&mut player.on_terminal(arguments)).ok().stdout;

    let shown = on_terminal(&["run", "game", "--", "escapes"]);
    assert!(
        shown.contains("out ab") && shown.contains("error ab") && shown.contains("[31masset"),
        "{shown}"
    );
    assert_plain(&shown);
    for arguments in
        [&["saves", "list"][..], &["saves", "list", "game"], &["saves", "list", "--json"]]
    {
        assert_plain(&on_terminal(arguments));
    }
    player
        .brinebox(&["run", "game", "--", "escapes"])
        .ok()
        .prints("out a\x1b]0;title\x07\x1b[2J\u{9b}b\n");
}

#[test]
fn no_escape_reaches_a_terminal_through_a_modules_names() {
    let player = Player::new();
    let trapping = r#"(module (func (@name "\1b[2J") (export "_start") unreachable))"#;
    for module in [trapping, r#"(module (import "\1b[2J" "x" (func)))"#] {
        player.folder("game", &guest::wat(module));
        assert_plain(&player.brinebox(&["run", "game"]).says("[2J").stderr);
    }
}
