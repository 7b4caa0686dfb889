//! Building again: all that has changed is seen, and nothing else is done twice.

use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use brinebox_tests::{Player, write};

use super::{with_files, words};

const GLOB: &str = "\
cmake_minimum_required(VERSION 3.21...4.0)
project(pond C)
file(GLOB_RECURSE sources code/*.c)
add_executable(pond ${sources})
target_compile_definitions(pond PRIVATE WORD=\"a${MORE}\")
";

const MAIN: &str = "#include <stdio.h>\nint main(void) { printf(WORD); }";

/// A file that says this as the program starts.
fn saying(text: &str) -> String {
    format!(
        "#include <stdio.h>\n\
         __attribute__((constructor)) static void say(void) {{ printf(\"{text} \"); }}"
    )
}

/// In seconds from some day long past.
fn set_date(path: &Path, seconds: u64) {
    let date = UNIX_EPOCH + Duration::from_secs(1_000_000_000 + seconds);
    fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
}

fn cmake_project() -> Player {
    with_files(&[("pond/CMakeLists.txt", GLOB), ("pond/code/main.c", MAIN)])
}

#[test]
fn cmake_configures_again_in_place_unless_only_code_was_edited() {
    let player = cmake_project();
    let configures = |expected: &str| {
        let printed = player.brinebox(&words("build pond")).ok().stdout;
        player.brinebox(&words("run pond --headless")).ok().prints(expected);
        printed.contains("Configuring done")
    };
    assert!(configures("a"));
    write(player.path("pond/code/main.c"), MAIN.replace("WORD", "WORD \"!\""));
    assert!(!configures("a!"));
    write(player.path("pond/code/deep/new.c"), saying("new"));
    assert!(configures("new a!"));
    fs::remove_file(player.path("pond/code/deep/new.c")).unwrap();
    assert!(configures("a!"));
    player.brinebox(&words("build pond -D MORE=b")).ok();
    player.brinebox(&words("run pond --headless")).ok().prints("ab!");
    assert!(configures("a!"));
}

#[test]
fn what_cmake_reads_for_itself_is_read_again() {
    let copies =
        "FILE (COPY code/word.h DESTINATION copy)\ninclude_directories(${CMAKE_BINARY_DIR}/copy)";
    let main = "#include <stdio.h>\n#include <word.h>\nint main(void) { printf(OTHER); }";
    for (form, game) in [("build pond", "pond"), ("build pond -o game", "game")] {
        let player = with_files(&[
            ("pond/CMakeLists.txt", &(GLOB.to_owned() + copies)),
            ("pond/code/main.c", main),
        ]);
        for word in ["first", "second"] {
            write(player.path("pond/code/word.h"), format!("#define OTHER {word:?}"));
            // CMake copies a file only if its date differs by a second.
            set_date(&player.path("pond/code/word.h"), 100 * word.len() as u64);
            // The copy keeps that date, so make would not see it.
            write(player.path("pond/code/main.c"), main);
            player.brinebox(&words(form)).ok();
            player.brinebox(&["run", game, "--headless"]).ok().prints(word);
        }
    }
}

#[test]
fn a_pattern_outside_the_project_finds_its_first_file() {
    let player = cmake_project();
    write(player.path("pond/CMakeLists.txt"), GLOB.replace("code/*.c", "code/*.c ../engine/*.c"));
    player.brinebox(&words("build pond")).ok();
    write(player.path("engine/first.c"), saying("engine"));
    player.brinebox(&words("build pond")).ok();
    player.brinebox(&words("run pond --headless")).ok().prints("engine a");
}

#[test]
fn a_game_folder_has_the_files_that_cmake_would_find_today() {
    let player = cmake_project();
    let gives = |expected: &str| {
        player.brinebox(&words("build pond -o game")).ok();
        player.brinebox(&words("run game --headless")).ok().prints(expected);
    };
    gives("a");
    write(player.path("pond/code/new.c"), saying("new"));
    gives("new a");
    fs::remove_file(player.path("pond/code/new.c")).unwrap();
    gives("a");
    write(player.path("pond/code/new.c"), saying("older"));
    set_date(&player.path("pond/code/new.c"), 0);
    gives("older a");
}

#[test]
fn a_release_is_the_same_after_edits_as_from_nothing_and_in_any_folder() {
    // The linker renames `twice`, to put `call` inside `main`.
    let library = "__attribute__((noinline)) static int twice(int of) { return 2 * of; }\n\
                   int call(int of) { return twice(of) + 1; }";
    let main = "int call(int);\nint main(int count, char **words) { return call(count); }";
    let [edited, fresh] = [(); 2].map(|()| cmake_project());
    let build = |player: &Player| {
        write(player.path("pond/code/library.c"), library);
        player.brinebox(&words("build pond -o game")).ok();
        fs::read(player.path("game/game.wasm")).unwrap()
    };
    build(&edited);
    let [one, other] = [&edited, &fresh].map(|player| {
        write(player.path("pond/code/main.c"), main);
        build(player)
    });
    assert!(one == other, "the modules differ");
    edited.brinebox(&words("run game --headless")).exits(3);
}

#[test]
fn with_no_build_system_only_what_an_edit_affects_is_compiled() {
    let main = "#warning main\n#include <size.h>\nint other(void);\n\
                int main(void) { return SIZE + other(); }";
    let other = "#warning other\nextern \"C\" int other() { return MORE; }";
    for (form, game) in [("build pond", "pond"), ("build pond -o game", "game")] {
        let player = with_files(&[
            ("pond/src/main.c", main),
            ("pond/src/other.cpp", other),
            ("pond/my #1 $folder/size.h", "#define SIZE 1"),
            ("pond/flags.txt", "-Iinclude -isystem 'my #1 $folder' -DMORE=10"),
        ]);
        let compiled = |status| {
            let said = player.brinebox(&words(form)).ok().stderr;
            player.brinebox(&["run", game, "--headless"]).exits(status);
            ["main", "other"].map(|name| said.contains(&format!("warning: {name}")))
        };
        assert_eq!(compiled(11), [true, true]);
        assert_eq!(compiled(11), [false, false]);
        write(player.path("pond/my #1 $folder/size.h"), "#define SIZE 2");
        assert_eq!(compiled(12), [true, false]);
        write(player.path("pond/flags.txt"), "-Iinclude -isystem 'my #1 $folder' -DMORE=20");
        assert_eq!(compiled(22), [true, true]);
        write(player.path("pond/include/size.h"), "#define SIZE 3");
        assert!(compiled(23)[0]);
        write(player.path("pond/src/other.cpp"), "oops");
        for _ in 0..2 {
            player.brinebox(&words(form)).exits(1).says("other.cpp:1");
        }
    }
}

#[test]
fn a_new_header_anywhere_on_the_path_hides_the_old_one() {
    let player = with_files(&[
        ("pond/main.c", "#include <size.inc>\nint main(void) { return SIZE; }"),
        ("pond/flags.txt", "-I ../shared -Imods -Ivendor"),
        ("pond/mods/other.txt", ""),
        ("shared/other.txt", ""),
    ]);
    for (size, folder) in (1..).zip(["pond/vendor", "pond/mods", "shared"]) {
        write(player.path(folder).join("size.inc"), format!("#define SIZE {size}"));
        player.brinebox(&words("build pond")).ok();
        player.brinebox(&words("run pond --headless")).exits(size);
    }
}

#[test]
fn a_file_that_is_replaced_by_one_of_the_same_size_and_date_is_seen() {
    let main = "#include <stdio.h>\n#include \"size.h\"\n\
                int main(void) { return SIZE + getc(fopen(\"data/a\", \"r\")) - '0'; }";
    let player = with_files(&[("pond/main.c", main)]);
    for digit in 1..3 {
        for (name, text) in
            [("size.h", format!("#define SIZE {digit}0")), ("data/a", digit.to_string())]
        {
            write(player.path("pond").join(name), text);
            set_date(&player.path("pond").join(name), 0);
        }
        player.brinebox(&words("build pond -o game")).ok();
        player.brinebox(&words("run game --headless")).exits(11 * digit);
    }
}

#[test]
fn a_makefile_that_knows_no_headers_loses_one_that_was_deleted() {
    let player = with_files(&[
        ("pond/Makefile", "CFLAGS = -Idefaults\npond: main.o\n\t$(CC) $^ -o $@"),
        ("pond/main.c", "#include \"size.h\"\nint main(void) { return SIZE; }"),
        ("pond/size.h", "#define SIZE 3"),
        ("pond/defaults/size.h", "#define SIZE 4"),
    ]);
    for status in [3, 4] {
        player.brinebox(&words("build pond -o game")).ok();
        player.brinebox(&words("run game --headless")).exits(status);
        let _ = fs::remove_file(player.path("pond/size.h"));
    }
}

#[test]
fn an_asset_that_was_changed_in_the_games_folder_is_put_right() {
    let main = "#include <stdio.h>\nint main(void) { return getc(fopen(\"data/a\", \"r\")); }";
    let player = with_files(&[("pond/main.c", main), ("pond/data/a", "\x03")]);
    for _ in 0..2 {
        player.brinebox(&words("build pond -o game")).ok();
        player.brinebox(&words("run game --headless")).exits(3);
        write(player.path("game/data/a"), "\x04");
    }
}
