//! `brinebox saves`

use std::fs;
use std::process::Command;

use brinebox_tests::{Player, Running, Server, finish, script, write};

use super::{answers, scripted};

fn tar(player: &Player, arguments: &[&str]) -> String {
    finish(Command::new("tar").current_dir(player.path("")).args(arguments)).ok().stdout
}

#[test]
fn an_export_is_a_tar_file_that_another_player_imports_whole() {
    let (first, second) = (scripted(&[]), scripted(&[]));
    let long = format!("/home/{}/{}", "d".repeat(200), "é".repeat(100));
    answers(&first, &format!("mkdir empty mkdir {} write {long} 1 write top 22", &long[..206]));
    let listed = first.brinebox(&["saves", "list", "--json"]).ok().json();
    assert_eq!((&listed[0]["files"], &listed[0]["bytes"]), (&2.into(), &3.into()));
    first.brinebox(&["saves", "export", "game", "saves.tar"]).ok();
    assert_eq!(tar(&first, &["-xOf", "saves.tar", "top"]), "22");

    let archive = first.path("saves.tar");
    answers(&second, "write mine 3");
    second.brinebox(&["saves", "import", "game", archive.to_str().unwrap()]).ok();
    assert_eq!(
        answers(&second, &format!("cat {long} cat top stat empty cat mine")),
        "1 22 directory 3"
    );
}

#[test]
fn overwriting_or_removing_asks_first() {
    let player = scripted(&[]);
    answers(&player, "write save old");
    player.brinebox(&["saves", "export", "game", "saves.tar"]).ok();
    answers(&player, "write save new");
    player.brinebox(&["saves", "export", "game", "saves.tar"]).exits(125).says("--yes");
    player.brinebox(&["saves", "import", "game", "saves.tar"]).exits(125).says("--yes");
    player.brinebox(&["saves", "remove", "game"]).exits(125).says("--yes");
    for (answer, status, left) in [("\n", 125, "new"), ("y\n", 0, "ENOENT")] {
        let mut asking = Running::spawn(&mut player.on_terminal(&["saves", "remove", "game"]));
        asking.wait_for("delete 1 save of");
        asking.send(answer);
        asking.finish().exits(status);
        assert_eq!(answers(&player, "cat save"), left);
    }
}

#[test]
fn a_bad_archive_is_refused_by_name_and_changes_nothing() {
    let player = scripted(&[]);
    answers(&player, "write save old mkdir clash");
    write(player.path("in/save"), "x".repeat(5000));
    write(player.path("in/clash"), "");
    std::os::unix::fs::symlink("/etc/hostname", player.path("in/link")).unwrap();
    let import = || player.brinebox(&["saves", "import", "game", "bad.tar", "--yes"]).exits(125);

    tar(&player, &["-cf", "bad.tar", "-C", "in", "save", "link"]);
    import().says("link in it is a link");
    tar(&player, &["-cPf", "bad.tar", "-C", "in", "save", "../in/clash"]);
    import().says("\"../in/clash\" in it");
    tar(&player, &["-cf", "bad.tar", "-C", "in", "save", "clash"]);
    import().says("clash would be both a file and a directory");
    // Between two files, and inside one.
    for length in [5632, 2000] {
        write(player.path("bad.tar"), &fs::read(player.path("bad.tar")).unwrap()[..length]);
        import().says("not a whole");
    }
    assert_eq!(answers(&player, "cat save"), "old");

    tar(&player, &["-cf", "good.tar", "-C", "in", "--exclude=link", "--exclude=clash", "."]);
    player.brinebox(&["saves", "import", "game", "good.tar", "--yes"]).ok();
    assert_eq!(answers(&player, "size save"), "5000");
}

#[test]
fn a_game_that_moved_is_told_how_to_bring_its_saves_over() {
    let player = Player::new();
    player.folder("old place", &script::module());
    let server = Server::start(&player.path("old place"), &[]);
    player.script(&["old place"], "write /home/save 1").ok();
    let hint = player.script(&[&server.url("")], "cat /home/save").ok().prints("ENOENT\n").stderr;
    assert_eq!(hint.lines().count(), 1, "{hint}");

    let command = hint.split_once("run: brinebox").unwrap().1;
    finish(&mut player.through(&["sh", "-c", &format!("\"$0\" {command}")], &[])).ok();
    assert_eq!(player.script(&[&server.url("")], "cat /home/save").ok().prints("1\n").stderr, "");
}

#[test]
fn saves_and_cache_know_a_game_by_the_same_names_and_a_title_cannot_take_anothers() {
    let player = Player::new();
    let server = Server::start(&player.path(""), &[]);
    for (name, title) in
        [("quest", "Quest"), ("copy", "quest"), ("twin", "Twins"), ("twin2", "Twins")]
    {
        let settings = format!("id = '{name}'\ntitle = '{title}'");
        write(player.folder(name, &script::module()).join("brinebox.toml"), settings);
        player.script(&[&server.url(&format!("{name}/"))], &format!("write {name}.sav 1")).ok();
    }
    let key = format!("{}#quest", server.origin());
    let urls = ["quest", "quest/", "quest/index.html"].map(|path| server.url(path));
    for name in urls.iter().map(String::as_str).chain([&*key, "quest", "Quest"]) {
        assert_eq!(player.brinebox(&["cache", "show", name, "--json"]).ok().json()["game"], key);
        assert_eq!(
            player.brinebox(&["saves", "list", name, "--json"]).ok().json()[0]["path"],
            "quest.sav"
        );
    }
    for [command, action] in [["cache", "show"], ["saves", "list"]] {
        player.brinebox(&[command, action, "Twins"]).exits(125).says("#twin\n").says("#twin2");
    }
}
