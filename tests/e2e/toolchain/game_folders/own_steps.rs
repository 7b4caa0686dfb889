//! What a project's build runs for itself: configure, checks and generators.

use std::fs;
use std::time::SystemTime;

use brinebox_tests::{Player, write};

use super::{build, play, program};
use crate::toolchain::{with_files, words};

/// It copies its first argument to its second, in upper case.
const GENERATOR: &str = r#"
#include <ctype.h>
#include <stdio.h>
int main(int count, char **words) {
    FILE *from = fopen(words[1], "r"), *to = fopen(words[2], "w");
    for (int letter; (letter = getc(from)) != EOF;) putc(toupper(letter), to);
}"#;

const CONFIGURE: &str = r#"
AC_INIT([pond], [1])
AM_INIT_AUTOMAKE
AC_CANONICAL_HOST
AC_PROG_CC
AC_FUNC_MALLOC
AC_RUN_IFELSE([AC_LANG_PROGRAM([#include <stdio.h>], [fprintf(fopen("conftest.out", "w"), "%zu", sizeof(long))])],
              [AC_DEFINE_UNQUOTED([LONG], [`cat conftest.out`])])
AC_ARG_ENABLE([fish], [], [AC_DEFINE([FISH])])
AC_OUTPUT([Makefile])
"#;
const AUTOMAKE: &str = "\
bin_PROGRAMS = pond
noinst_PROGRAMS = shout
AM_CPPFLAGS = -DDATA='\"$(pkgdatadir)\"'
pkgdata_DATA = loud
loud: shout quiet
\t./shout $(abs_srcdir)/quiet $@
";

fn autotools_project() -> Player {
    let main = program(r#"free(malloc(count)); printf("%d %d ", LONG, FISH); show(DATA "/loud");"#);
    with_files(&[
        ("source/configure.ac", CONFIGURE),
        ("source/Makefile.am", AUTOMAKE),
        ("source/pond.c", &main),
        ("source/shout.c", GENERATOR),
        ("source/quiet", "hello"),
    ])
}

#[test]
fn autotools_with_no_configure_runs_its_checks_and_its_generator() {
    let player = autotools_project();
    build(&player, "-D enable-fish=yes").ok();
    play(&player).ok().prints("4 1 HELLO");
    assert!(!player.path("source/configure").exists() && !player.path("game/loud").exists());
}

#[test]
#[ignore = "slow"]
fn a_command_runs_checks_and_generators_too_and_leaves_the_game_a_module() {
    let player = autotools_project();
    write(player.path("source/Makefile.am"), format!("AUTOMAKE_OPTIONS = foreign\n{AUTOMAKE}"));
    for step in ["autoreconf -i", "./configure --enable-fish", "make"] {
        player.brinebox(&words(&format!("build source -- {step}"))).ok();
    }
    write(player.path("source/quiet"), "again");
    player.brinebox(&words("build source -- make")).ok();
    fs::create_dir_all(player.path("game/usr/local/share/pond")).unwrap();
    fs::copy(player.path("source/loud"), player.path("game/usr/local/share/pond/loud")).unwrap();
    player.folder("game", &player.path("source/pond"));
    play(&player).ok().prints("4 1 AGAIN");
}

const CMAKE: &str = r#"
cmake_minimum_required(VERSION 3.0)
project(pond C)
include(CheckCSourceRuns)
check_c_source_runs("int main(void) { return sizeof(long) != 4; }" IS_SMALL)
add_executable(shout shout.c)
add_custom_command(OUTPUT loud COMMAND shout ${CMAKE_SOURCE_DIR}/quiet loud)
add_executable(lake pond.c loud)
target_compile_definitions(lake PRIVATE IS_SMALL=${IS_SMALL})
install(FILES missing.desktop DESTINATION share/applications)
install(TARGETS lake DESTINATION bin)
install(FILES ${CMAKE_BINARY_DIR}/loud DESTINATION share/pond)
"#;

fn cmake_project() -> Player {
    let main = program(
        r#"char path[99] = ""; long readlink(const char *, char *, size_t);
           readlink("/proc/self/exe", path, 50); printf("%d %s ", IS_SMALL, path);
           sprintf(strrchr(path, '/'), "/%s/loud", count ? "../share/pond" : ""); show(path);"#,
    );
    with_files(&[
        ("source/CMakeLists.txt", CMAKE),
        ("source/pond.c", &main),
        ("source/shout.c", GENERATOR),
        ("source/quiet", "hello"),
    ])
}

#[test]
fn cmake_runs_its_checks_and_its_generator_and_the_game_finds_data_from_its_own_path() {
    let player = cmake_project();
    build(&player, "").ok();
    play(&player).ok().prints("1 /usr/local/bin/lake HELLO");
    build(&player, "--program pike").exits(125).says("there is no pike").says("lake, shout");
}

#[test]
fn cmake_runs_its_checks_and_its_generator_in_place() {
    let player = cmake_project();
    player.brinebox(&words("build source --program lake")).ok();
    let read = |name| fs::read_to_string(player.path("source/build/brinebox-debug").join(name));
    assert!(read("CMakeCache.txt").unwrap().contains("IS_SMALL:INTERNAL=1"));
    assert_eq!(read("loud").unwrap(), "HELLO");
}

#[test]
fn meson_finds_libraries_runs_checks_and_installs() {
    let meson = r#"
project('pond', 'c')
size = meson.get_compiler('c').run('int main(void) { return sizeof(long); }').returncode()
data = get_option('prefix') / get_option('datadir') / 'pond'
install_data('level', install_dir: data)
executable('pond', 'pond.c', install: true, dependencies: [dependency('sdl2')],
           c_args: [f'-DDATA="@data@"', f'-DLONG=@size@'])
"#;
    let main = program(r#"printf("%d %s ", LONG, SDL_GetBasePath()); show(DATA "/level");"#);
    let player = with_files(&[
        ("source/meson.build", meson),
        ("source/pond.c", &format!("#include <SDL.h>\n{main}")),
        ("source/level", "level"),
    ]);
    build(&player, "-D bindir=games").ok();
    play(&player).ok().prints("4 /usr/local/games/ level");
}

#[test]
fn a_releases_own_configure_is_used_when_it_cannot_be_made_again() {
    let player = with_files(&[
        ("source/configure", "#! /bin/sh\necho pond: > Makefile"),
        ("source/configure.in", "AC_INIT(]"),
        ("source/pond.c", &program(r#"puts("ok");"#)),
    ]);
    let configure = fs::File::open(player.path("source/configure")).unwrap();
    configure.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    build(&player, "").ok().says("it is used as it is");
    play(&player).ok().prints("ok\n");
}

#[test]
fn a_configure_with_no_first_line_is_run_by_the_shell() {
    let player = with_files(&[
        ("source/configure", "echo 'pond: pond.c' > Makefile"),
        ("source/pond.c", "int main(void) { return 3; }"),
    ]);
    build(&player, "").ok();
    play(&player).exits(3);
}

#[test]
fn a_configure_that_lacks_a_macro_is_never_run() {
    let player = with_files(&[("source/configure.ac", "AC_INIT([pond], [1])\nAC_GROW_WINGS")]);
    for _ in 0..2 {
        build(&player, "").exits(125).says("The autoconf macro AC_GROW_WINGS is missing");
    }
}

#[test]
fn any_makefile_may_name_a_compiler_by_its_version() {
    let player = with_files(&[
        ("source/Makefile", "all:\n\t$(MAKE) -C code\n"),
        ("source/code/Makefile", "pond:\n\tgcc-12 -c main.c\n\tg++-4.1 main.o -o pond\n"),
        ("source/code/main.c", &program(r#"puts("ripples");"#)),
    ]);
    build(&player, "").ok();
    play(&player).ok().prints("ripples\n");
}

#[test]
fn a_makefile_that_asks_for_make_depend_gets_it() {
    let makefile = "pond: main.c\n\t@test -f .depend || { echo 'Run \"make depend\" first'; exit 1; }\n\
                    \tcc main.c -o pond\ndepend:\n\tcc -MM main.c > .depend\n";
    let main = program(r#"puts("ripples");"#);
    let player = with_files(&[("source/Makefile", makefile), ("source/main.c", &main)]);
    build(&player, "").ok();
    play(&player).ok().prints("ripples\n");
}
