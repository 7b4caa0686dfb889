//! Projects that bring their own CMake files or makefile.

use std::fs;

use super::{with_files, words};

const MAIN: &str = r#"
#include <SDL.h>
#include <cstdio>
#include <thread>
extern "C" int answer(void);
int main(int, char **) {
    std::thread([] { std::printf("%d, SDL %d\n", answer(), SDL_atoi("2")); }).join();
}"#;
const ANSWER: &str = "#include <math.h>\nint answer(void) { return sqrt(1764); }";

const CMAKE: &str = r#"
cmake_minimum_required(VERSION 3.21)
project(demo C CXX)
find_package(SDL2 2.0.7 REQUIRED)
find_package(SDL3 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_library(MATH m REQUIRED)
find_library(BY_HAND SDL3 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(PC REQUIRED sdl3>=3.2)
pkg_check_modules(HOSTS_OWN alsa)
find_library(HOSTS_OWN_LIBRARY asound)
include(CheckFunctionExists)
check_function_exists(mkstemp HAS_MKSTEMP)
check_function_exists(epoll_create HAS_EPOLL)
if(HOSTS_OWN_FOUND OR HOSTS_OWN_LIBRARY OR HAS_EPOLL OR NOT HAS_MKSTEMP)
  message(FATAL_ERROR "it has the wrong idea of the system")
endif()

add_library(answer answer.c)
add_library(SDL2_mixer::SDL2_mixer-static ALIAS answer)
add_executable(demo main.cpp)
target_link_libraries(demo SDL2_mixer::SDL2_mixer SDL2::SDL2main SDL2::SDL2 Threads::Threads ${MATH})
add_executable(tool tool.c)
target_link_libraries(tool SDL3::Headers ${BY_HAND})
"#;

#[test]
fn a_cmake_project_finds_sdl_and_threads_and_none_of_this_computers_libraries() {
    let tool = "#include <SDL3/SDL.h>\nint main(void) { return SDL_atoi(\"3\"); }";
    let files =
        [("CMakeLists.txt", CMAKE), ("main.cpp", MAIN), ("answer.c", ANSWER), ("tool.c", tool)];
    let player = with_files(&files);
    player.brinebox(&["build"]).exits(125).says("makes demo, tool; say which is the game");
    player.brinebox(&words("build --program demo")).ok();
    player.brinebox(&words("run . --headless")).ok().prints("42, SDL 2\n");
    player.brinebox(&words("build --program tool")).ok();
    player.brinebox(&words("run . --headless")).exits(3);
}

#[test]
fn cmakes_program_is_found_wherever_it_goes_and_is_never_an_old_one() {
    let lists = "cmake_minimum_required(VERSION 3.21)\nproject(demo C)\n\
                 set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin)\n\
                 add_executable(${NAME} main.c)\nadd_compile_definitions(STATUS=${STATUS})\n\
                 add_executable(on_request EXCLUDE_FROM_ALL main.c)";
    let player =
        with_files(&[("CMakeLists.txt", lists), ("main.c", "int main(void) { return STATUS; }")]);
    for (name, status) in [("old", 3), ("new", 4)] {
        player.brinebox(&words(&format!("build -DNAME={name} -D STATUS={status}"))).ok();
        player.brinebox(&words("run .")).exits(status);
    }
}

#[test]
fn what_a_build_in_place_works_in_is_never_packed() {
    let main = "#include <dirent.h>\n\
                int main(void) { return opendir(\"build/brinebox-debug\") ? 1 : STATUS; }";
    let lists = "cmake_minimum_required(VERSION 3.21)\nproject(demo C)\n\
                 add_executable(demo main.c)\nadd_compile_definitions(STATUS=${STATUS})";
    for files in [&[("main.c", main)][..], &[("main.c", main), ("CMakeLists.txt", lists)]] {
        let player = with_files(files);
        for status in [3, 4] {
            player.brinebox(&words(&format!("build -DSTATUS={status}"))).ok();
            player.brinebox(&words("pack . -o game.brine")).ok();
            player.brinebox(&words("run game.brine")).exits(status);
        }
        player.brinebox(&words("run .")).exits(1);
    }
}

#[test]
fn a_library_installed_in_a_prefix_is_found_by_every_kind_of_build() {
    let main = "#include <SDL2/SDL_answer.h>\nint main(void) { return answer() + MORE; }";
    let player = with_files(&[
        ("library/answer.c", "int answer(void) { return 40; }"),
        ("library/SDL_answer.h", "#include \"SDL_version.h\"\nint answer(void);"),
        (
            "library/answer.pc",
            "Name: a\nDescription: a\nVersion: 1\nRequires: sdl2\nLibs: -lanswer",
        ),
        (
            "library/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(answer C)\nadd_library(answer answer.c)\n\
             install(TARGETS answer)\ninstall(FILES SDL_answer.h DESTINATION include/SDL2)\n\
             install(FILES answer.pc DESTINATION lib/pkgconfig)",
        ),
        ("cmake/main.c", main),
        (
            "cmake/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(game C)\nadd_executable(game main.c)\n\
             find_library(ANSWER answer REQUIRED)\ntarget_link_libraries(game ${ANSWER})\n\
             add_compile_definitions(MORE=1)",
        ),
        ("make/main.c", main),
        ("make/Makefile", "all:\n\t$(CC) -DMORE=2 main.c `pkg-config --libs answer` -o game.wasm"),
        ("plain/src/main.c", main),
        ("plain/flags.txt", "-lanswer -lSDL2"),
        ("library/configure.ac", "AC_INIT([a], [1])\necho \"in $prefix\""),
    ]);
    let build =
        |line| player.brinebox(&[&["build", "--prefix", "it's here"], &*words(line)].concat());
    build("library -- autoconf").ok();
    assert!(build("library -- ./configure").ok().stdout.ends_with("/it's here\n"));
    build("library -- cmake -B out").ok();
    // Were this wrong, the next step would install in /usr/local.
    let cache = fs::read_to_string(player.path("library/out/CMakeCache.txt")).unwrap();
    let place = cache.lines().find(|line| line.starts_with("CMAKE_INSTALL_PREFIX:")).unwrap();
    assert!(place.ends_with("/it's here"), "{place}");
    build("library -- cmake --build out --target install").ok();

    for (line, status) in [("cmake", 41), ("make -- make", 42), ("plain -DMORE=3", 43)] {
        build(line).ok();
        player.brinebox(&["run", words(line)[0], "--headless"]).exits(status);
    }
}

const MAKEFILE: &str = "\
game.wasm: main.cpp libanswer.a
\t$(CXX) `sdl2-config --cflags` $< -L. -lanswer `pkg-config --libs sdl2` -lpthread -o $@
libanswer.a: answer.o
\t$(AR) rc $@ $^
\t$(RANLIB) $@
";

#[test]
fn a_makefile_gets_the_compilers_the_archiver_and_sdls_flags() {
    let player = with_files(&[("Makefile", MAKEFILE), ("main.cpp", MAIN), ("answer.c", ANSWER)]);
    player.brinebox(&["build"]).exits(125).says("`brinebox build -- make`");
    player.brinebox(&words("build -- make")).ok();
    player.brinebox(&words("run . --headless")).ok().prints("42, SDL 2\n");
    player.brinebox(&words("build -- make nonsense")).exits(2);
}

#[test]
fn presets_differ_in_assertions_and_line_numbers() {
    let source =
        "#include <assert.h>\nint main(void) {\n    assert(0);\n    __builtin_trap();\n}\n";
    let player = with_files(&[("src/deep/main.c", source)]);
    let crash = |preset| {
        player.brinebox(&["build", "--preset", preset]).ok();
        let report = player.brinebox(&words("run .")).exits(134).says("main").stderr;
        (report.contains("Assertion failed"), report.contains("main.c:"))
    };
    assert_eq!(
        ["debug", "profile", "release"].map(crash),
        [(true, true), (false, true), (false, false)]
    );
}

#[test]
fn the_module_goes_where_brinebox_toml_says_and_a_failed_build_keeps_the_last() {
    let files = [
        ("src/main.c", "int main(void) { return 4; }"),
        ("brinebox.toml", r#"module = "bin\a.wasm""#),
    ];
    let player = with_files(&files);
    player.brinebox(&["build"]).ok();
    fs::write(player.path("src/main.c"), "oops").unwrap();
    player.brinebox(&["build"]).exits(1).says("src/main.c:1");
    player.brinebox(&words("run .")).exits(4);

    fs::write(player.path("brinebox.toml"), "module = '../a.wasm'").unwrap();
    player.brinebox(&["build"]).exits(125).says("outside the game's folder");
    player.brinebox(&words("build bin")).exits(125).says("`brinebox new`");
}
