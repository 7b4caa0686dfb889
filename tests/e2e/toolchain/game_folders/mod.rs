//! `brinebox build SOURCE -o GAME`.

mod own_steps;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use brinebox_tests::{Finished, Player, write};

use super::{with_files, words};

/// `show` prints a file, and fails if it is not there.
const SHOW: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void show(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) perror(path), exit(1);
    for (int letter; (letter = getc(file)) != EOF;) putchar(letter);
}
"#;

fn program(body: &str) -> String {
    format!("{SHOW}int main(int count, char **words) {{ {body} return 0; }}\n")
}

fn build(player: &Player, more: &str) -> Finished {
    player.brinebox(&words(format!("build source -o game {more}").trim_end()))
}

fn play(player: &Player) -> Finished {
    player.brinebox(&words("run game --headless"))
}

/// Each file, with its date and its mode.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, (SystemTime, u32)> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let metadata = fs::symlink_metadata(&path).unwrap();
        if metadata.is_dir() {
            files.extend(snapshot(&path));
        } else {
            files.insert(path, (metadata.modified().unwrap(), metadata.permissions().mode()));
        }
    }
    files
}

fn work_folder(player: &Player) -> PathBuf {
    fs::read_dir(player.home().join("cache/builds")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn an_install_rule_that_ignores_destdir_fills_the_game_and_changes_nothing_else() {
    let name = format!("brinebox-test-{}", fastrand::u64(..));
    let main = program(
        r#"show(DATA "/level"); if (!fopen("/var/games/pond.scores", "a")) return 2;
           show(DATA "/linked"); puts(words[0]);"#,
    );
    let player = with_files(&[
        ("source/main.c", &main),
        ("source/level", "level "),
        ("source/pond.6", "manual"),
        ("outside/kept", "mine"),
    ]);
    let outside = player.path("outside");
    let makefile = format!(
        "CC=gcc\nDATA=/usr/share/games/{name}\nOUTSIDE={}\n\
         pond: main.o\n\tld -r main.o -o one.o\n\tld -r -o all.o one.o\n\tld -r -o all.o one.o\n\tg++ all.o -o pond\n\tstrip pond\n\
         main.o: main.c\n\t$(CC) -Wall -Werror -DDATA='\"$(DATA)\"' -c main.c\n\
         install:\n\techo changed > $(OUTSIDE)/kept\n\ttouch $(OUTSIDE)/new $(OUTSIDE)/kept\n\
         \t/bin/chmod 0 $(OUTSIDE)/kept\n\trm -r $(OUTSIDE)\n\
         \tmkdir $(DATA)\n\tinstall -o root -g nobodys -m 644 level $(DATA)\n\
         \tchown -R root.root $(DATA)\n\tln -s $(DATA)/level $(DATA)/linked\n\
         \tln -s $(OUTSIDE)/kept $(DATA)/stolen\n\
         \t/usr/bin/install -s pond /usr/games/{name}\n\tcat pond.6 > /usr/share/man/man6/{name}.6\n",
        outside.display()
    );
    write(player.path("source/Makefile"), makefile);
    let before = [snapshot(&player.path("source")), snapshot(&outside)];

    build(&player, "").ok().says("building").says("did not do all that it meant to");
    assert_eq!([snapshot(&player.path("source")), snapshot(&outside)], before);
    assert!(!Path::new("/usr/share/games").join(&name).exists());
    let expected = format!("level level /usr/games/{name}\n");
    play(&player).ok().prints(&expected);
    assert!(!player.path("game/usr/share/man").exists());
    assert!(!player.path(format!("game/usr/share/games/{name}/stolen")).exists());

    player.brinebox(&words("pack game -o site")).ok();
    player.brinebox(&words("run site --headless")).ok().prints(&expected);
}

#[test]
fn a_game_that_runs_from_its_source_tree_gets_its_data_and_none_of_its_code() {
    let main = program(
        r#"char path[99]; sprintf(path, "level%d.map", count); show(path); show("../art/fish");
           show("pond.cfg"); show(HERE "/far");
           show("../art/sizes.h"); show("wad"); if (!fopen("/home/.config/pond", "w")) return 2;"#,
    );
    let player = with_files(&[
        ("source/src/main.c", &main),
        ("source/src/Makefile.linux", "pond:\n\t$(CC) -DHERE='\"$(CURDIR)\"' main.c -o pond"),
        ("source/src/level1.map", "1 "),
        ("source/src/far", "far "),
        ("source/src/pond.cfg", "tunes/theme.mod "),
        ("source/src/tunes/theme.mod", ""),
        ("source/src/pond", "\x7fELF, and newer than the source"),
        ("source/art/fish", "fish "),
        ("source/art/draw.c", ""),
        ("source/art/sizes.h", ""),
        ("source/art/pike", ""),
        ("source/art/pike.s", ""),
        ("source/plans/secret.txt", ""),
        ("source/COPYING", ""),
        ("apart/wad", "wad"),
    ]);
    symlink("..", player.path("source/art/circle")).unwrap();
    build(&player, "--data apart").ok();
    play(&player).ok().prints("1 fish tunes/theme.mod far wad");
    let has = |path| player.path("game").join(path).exists();
    assert!(["COPYING", "art/pike.s", "src/tunes/theme.mod"].map(has) == [true; 3]);
    assert!(["art/draw.c", "plans", "src/main.c", "src/Makefile.linux"].map(has) == [false; 4]);
    let module = fs::read(player.path("game/game.wasm")).unwrap();
    assert!(!String::from_utf8_lossy(&module).contains(super::text(&player.home())));
}

#[test]
fn data_is_put_where_the_program_looks_when_nothing_installs_it() {
    let main =
        program(r#"show("/usr/share/games/pond/art/fish"); show("/usr/share/games/pond/wad");"#);
    let player = with_files(&[
        ("source/pond.c", &main),
        ("source/Makefile", "CC = /usr/bin/gcc\nhelp:\n\t@echo make linux\nlinux: pond"),
        ("source/resources/art/fish", "fish "),
        ("apart/wad", "wad"),
    ]);
    build(&player, "--data apart").ok();
    play(&player).ok().prints("fish wad");
}

#[test]
fn a_second_build_does_only_what_changed_and_keeps_what_the_author_added() {
    let main =
        format!("#include \"size.h\"\n{}", program(r#"printf("%d", SIZE); show("data/a");"#));
    let player = with_files(&[
        ("source/main.c", &main),
        ("source/size.h", "#define SIZE 1"),
        ("source/other.c", "int other;"),
        ("source/Makefile", "pond: main.o other.o\n\t$(CC) $^ -o $@"),
        ("source/data/a", "a"),
        ("source/data/old/b", "b"),
    ]);
    let compiled = || {
        build(&player, "").ok();
        let log = fs::read_to_string(work_folder(&player).join("build.log")).unwrap();
        ["main.c", "other.c"].map(|name| log.contains(name))
    };
    assert_eq!(compiled(), [true, true]);
    let settings = fs::read_to_string(player.path("game/brinebox.toml")).unwrap();
    let first = snapshot(&player.path("game/data"));
    assert_eq!((compiled(), snapshot(&player.path("game/data"))), ([false, false], first));

    write(player.path("game/mine"), "");
    write(player.path("source/size.h"), "#define SIZE 2");
    write(player.path("source/data/a"), "A");
    fs::remove_dir_all(player.path("source/data/old")).unwrap();
    assert_eq!(compiled(), [true, false]);
    play(&player).ok().prints("2A");
    assert!(player.path("game/mine").exists() && !player.path("game/data/old").exists());

    write(player.path("source/other.c"), "oops");
    build(&player, "").exits(125).says("other.c:1");
    play(&player).ok().prints("2A");

    write(player.path("source/other.c"), "");
    fs::remove_dir_all(player.path("game")).unwrap();
    build(&player, "").ok();
    assert_eq!(fs::read_to_string(player.path("game/brinebox.toml")).unwrap(), settings);
    fs::remove_dir_all(player.path("game")).unwrap();
    fs::remove_dir_all(player.home()).unwrap();
    build(&player, "").ok();
    assert_ne!(fs::read_to_string(player.path("game/brinebox.toml")).unwrap(), settings);
}

#[test]
fn a_new_project_keeps_its_id_and_its_assets() {
    let settings = "id = 'mine'\nargs = ['fish']\nassets = 'art'";
    let player = with_files(&[
        ("source/src/main.c", &program("show(words[1]);")),
        ("source/brinebox.toml", settings),
        ("source/art/fish", "a fish"),
    ]);
    let before = snapshot(&player.path("source"));
    build(&player, "").ok();
    assert_eq!(snapshot(&player.path("source")), before);
    play(&player).ok().prints("a fish");
    assert!(fs::read_to_string(player.path("game/brinebox.toml")).unwrap().contains("\"mine\""));
}

#[test]
fn a_failure_names_what_is_missing_and_the_next_step() {
    let player = with_files(&[
        ("source/header.c", "#include <gtk/gtk.h>"),
        ("source/own.c", "#include \"menu.h\""),
        ("source/call.c", "int fly(void);\nint main(void) { return fly(); }"),
    ]);
    for (rule, missing, next) in [
        ("cc -c header.c", "The header gtk/gtk.h is missing", "`brinebox ports`"),
        ("cc call.c -lwings", "The library wings is missing", "--prefix"),
        ("cc call.c", "The game uses fly,", "__BRINEBOX__"),
        ("pkg-config --libs wings", "The library wings is missing", "--prefix"),
        ("no-such-tool x", "needs no-such-tool", "Install it"),
        ("no-such-tool 2> log", "a program that is missing", "Install that"),
        ("cc -c own.c", "The header menu.h is missing", "CPPFLAGS=-I"),
    ] {
        write(player.path("source/Makefile"), format!("all:\n\t{rule}\n"));
        build(&player, "").exits(125).says(missing).says(next).says("build.log");
    }
    assert!(!player.path("game").exists());
}

#[test]
fn a_line_break_in_an_assets_name_costs_no_other_file() {
    let odd = "assets/x\nbrinebox.toml";
    let main = program(r#"if (count > 1) show("assets/a");"#);
    let player = with_files(&[("source/main.c", &main), ("data/assets/a", "")]);
    write(player.path("data").join(odd), "");
    build(&player, "--data data").ok();
    assert!(player.path("game").join(odd).exists());
    let settings = fs::read(player.path("game/brinebox.toml")).unwrap();
    write(player.path("game/assets/x"), "the author's");

    fs::remove_file(player.path("data").join(odd)).unwrap();
    build(&player, "--data data").ok();
    assert_eq!(fs::read(player.path("game/brinebox.toml")).unwrap(), settings);
    assert!(player.path("game/assets/x").exists() && !player.path("game").join(odd).exists());
}

#[test]
fn the_game_is_never_written_over_the_authors_files() {
    let player = with_files(&[("source/Makefile", ""), ("game/diary.txt", "")]);
    build(&player, "").exits(125).says("has files that this command did not put there");
    player.brinebox(&words("build source -o source")).exits(125).says("holds the source");
    player.brinebox(&words("build source -o new --data nowhere")).exits(125).says("nowhere");
}

#[test]
fn paths_may_have_spaces_and_the_next_command_can_be_pasted() {
    let player = with_files(&[
        ("my pond/main.c", &program(r#"show("first level");"#)),
        ("my pond/first level", "reeds"),
        ("my pond/Makefile", "pond: main.c\n\tcc $(CURDIR)/main.c -o pond\n"),
    ]);
    let built = player.brinebox(&["build", "my pond", "-o", "my game"]).ok();
    built.says("`brinebox run 'my game'`");
    player.brinebox(&["run", "my game", "--headless"]).ok().prints("reeds");
}

#[test]
fn data_that_only_an_installed_file_of_settings_names_is_kept() {
    let main = program(
        r#"char path[99]; fscanf(fopen("/etc/pond.dirs", "r"), "data %s", path);
           show(strcat(path, "/level"));"#,
    );
    let rules = "pond: main.c\n\tcc main.c -o pond\ninstall:\n\
                 \tinstall -D pond $(DESTDIR)/usr/bin/pond\n\
                 \tinstall -D pond.dirs $(DESTDIR)/etc/pond.dirs\n\
                 \tinstall -D level $(DESTDIR)/usr/games/waters/level\n";
    let player = with_files(&[
        ("source/main.c", &main),
        ("source/Makefile", rules),
        ("source/pond.dirs", "data //usr/games/waters\n"),
        ("source/level", "first"),
    ]);
    build(&player, "").ok();
    play(&player).ok().prints("first");
}
