//! `brinebox cc`, as build systems and people use a compiler.

use std::fs;

use brinebox_tests::{finish, write};

use super::{with_files, words};

const MAIN: &str = "#include <stdio.h>\n#include \"answer.h\"\n\
                    int main(void) { printf(\"%d\\n\", answer()); }\n";
const ANSWER: &str = "#include <errno.h>\nstatic _Thread_local int calls;\n\
                      int answer(void) { errno = ANSWER; return errno + calls++; }\n";
const SOURCES: &[(&str, &str)] =
    &[("main.c", MAIN), ("answer.c", ANSWER), ("answer.h", "int answer(void);\n")];

#[test]
fn it_preprocesses_and_lists_dependencies() {
    let player = with_files(SOURCES);
    let expanded = player.brinebox(&words("cc -E -DANSWER=6*7 answer.c")).ok().stdout;
    assert!(expanded.contains("= 6*7;"), "{expanded}");
    player.brinebox(&words("cc -MM main.c")).ok().prints("main.o: main.c answer.h\n");
    player.brinebox(&words("cc -MMD -c main.c")).ok();
    assert_eq!(fs::read_to_string(player.path("main.d")).unwrap(), "main.o: main.c answer.h\n");
}

#[test]
fn one_object_links_into_games_with_and_without_threads() {
    let player = with_files(SOURCES);
    player.brinebox(&words("cc -c -fPIC -O2 -DANSWER=42 main.c answer.c")).ok();
    for flags in ["-lm -ldl -march=native", "-pthread", "-lpthread -Wl,--as-needed,-z,relro"] {
        let linked = player.brinebox(&words(&format!("cc main.o answer.o {flags} -o game.wasm")));
        assert_eq!(linked.ok().stderr, "");
        player.brinebox(&words("run game.wasm")).ok().prints("42\n");
        let verdict = player.brinebox(&words("doctor game.wasm")).ok().stdout;
        assert_eq!(verdict.contains("threads"), flags.contains("pthread"), "{verdict}");
    }
}

#[test]
fn main_may_take_the_environment_or_lie_in_an_archive_but_must_exist() {
    let main = "#include <stdio.h>\nint main(int count, char **arguments, char **environment) {\n\
                printf(\"%s %s\", arguments[count - 1], environment[0]); }";
    let player =
        with_files(&[("main.c", main), ("two.c", "int main(int n, char **) { return n; }")]);
    player.brinebox(&words("cc main.c -o game.wasm")).ok();
    let printed = player.brinebox(&words("run game.wasm --env A=b -- last")).ok().stdout;
    assert!(printed.starts_with("last ") && printed.contains('='), "{printed}");

    let archive = "$CC -w -c two.c && $AR rcs libtwo.a two.o && $CC -L. -ltwo -o game.wasm";
    player.brinebox(&["build", "--", "sh", "-c", archive]).ok();
    player.brinebox(&words("run game.wasm -- a b")).exits(3);

    player.brinebox(&words("cc -w -Dmain=other two.c")).exits(1).says("undefined symbol: main");
}

#[test]
fn naming_sdl_gives_its_headers_to_a_compilation_that_links_nothing() {
    let player = with_files(&[("main.c", "#include <SDL2/SDL.h>\nSDL_Event event;")]);
    player.brinebox(&words("cc -Werror -c main.c -lSDL2")).ok();
}

#[test]
fn response_files_nest_and_may_come_from_windows() {
    let player = with_files(SOURCES);
    write(player.path("outer"), "\u{feff}main.c\r\n@inner\r\n-o \"my $game\\\\.wasm\"\r\n");
    write(player.path("inner"), "answer.c '-DANSWER=40 + 2'");
    player.brinebox(&words("cc @outer")).ok();
    player.brinebox(&["run", "my $game\\.wasm"]).ok().prints("42\n");

    write(player.path("loop"), "@loop");
    player.brinebox(&words("cc @loop")).exits(125).says("loop includes itself");
    player.brinebox(&words("cc @missing")).exits(125).says("cannot use missing");
}

#[test]
fn errors_are_the_compilers_and_the_linkers_own() {
    let player = with_files(SOURCES);
    player.brinebox(&words("cc main.c answer.c")).exits(1).says("answer.c:3:28: error");
    player.brinebox(&words("cc main.c")).exits(1).says("undefined symbol: answer");
    player.brinebox(&words("cc absent.c")).exits(1).says("no such file or directory: 'absent.c'");
    assert!(!player.path("a.out").exists());
}

#[test]
fn with_no_way_to_get_zig_it_says_what_to_install() {
    let player = with_files(&[]);
    let mut compile = player.command(&words("cc --version"));
    compile.env("BRINEBOX_TOOLCHAIN", player.path("toolchain")).env("PATH", "");
    finish(compile.env_remove("BRINEBOX_ZIG")).exits(125).says("Python 3 with pip");
    finish(compile.env("BRINEBOX_ZIG", "nowhere")).exits(125).says("Set BRINEBOX_ZIG");
}
