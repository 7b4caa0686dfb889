//! What a port brings into a module, and what it leaves to the game.

use std::net::TcpListener;

use brinebox_tests::{Player, finish, write};

use super::super::with_files;
use super::words;

const CHECKSUM: &str = "#include <stdio.h>\n#include <zlib.h>\n\
                        int main(void) { printf(\"%lx\", crc32(0, (void *)\"123456789\", 9)); }";

#[test]
fn a_projects_own_build_of_a_library_is_linked_unless_it_is_for_another_machine() {
    let own =
        "unsigned long crc32(unsigned long sum, const void *text, unsigned size) { return 7; }";
    let player = with_files(&[("main.c", CHECKSUM), ("own.c", own)]);
    let archive = || {
        let line = "build . -- sh -c";
        player.brinebox(&[&words(line)[..], &["rm -f libz.a; $AR rc libz.a own.o"]].concat()).ok();
        player.brinebox(&words("cc main.c -L. -lz -o game.wasm")).ok();
        player.brinebox(&words("run game.wasm")).ok()
    };
    player.brinebox(&words("cc -c own.c")).ok();
    archive().prints("7");
    finish(std::process::Command::new("cc").args(["-c", "own.c"]).current_dir(player.path("")))
        .ok();
    archive().prints("cbf43926");
}

/// The first name is one that zlib exports, and the second is one of libxmp's inner ones.
#[test]
fn a_games_names_may_be_those_of_a_librarys_functions() {
    let source = "#include <xmp.h>\n#include <zlib.h>\n\
                  const z_crc_t *get_crc_table(void) { return 0; }\n\
                  int hio_open_const_mem(void) { __builtin_trap(); }\n\
                  int main(void) { return crc32(0, 0, 0) + !get_crc_table() - \
                  xmp_test_module_from_memory(\"not a tune\", 10, 0); }";
    let player = with_files(&[("main.c", source)]);
    player.brinebox(&words("cc main.c -lz -lxmp -o game.wasm")).ok();
    player.brinebox(&words("run game.wasm")).exits(4);
}

#[test]
fn a_games_variable_may_have_the_name_of_a_librarys_function() {
    let source = "unsigned long crc32(unsigned long, const void *, unsigned);\nint crc32_combine = 4;\n\
                  int main(void) { return crc32(0, 0, 0) + crc32_combine; }";
    let player = with_files(&[("main.c", source)]);
    player.brinebox(&words("cc main.c -lz -o game.wasm")).ok();
    player.brinebox(&words("run game.wasm")).exits(4);
}

#[test]
fn a_modules_notices_are_those_of_what_it_links_even_when_it_is_stripped() {
    let player = with_files(&[("main.c", "int main(void) {}")]);
    player.brinebox(&words("cc -s main.c -lSDL_ttf -o game.wasm")).ok();
    let notices = player.brinebox(&words("ports --notices game.wasm")).ok().stdout;
    let lines: Vec<_> = notices.lines().collect();
    let titles = lines.windows(2).filter(|pair| pair[1] == "#".repeat(pair[0].len().max(1)));
    let names: Vec<_> = titles.filter_map(|pair| pair[0].split(' ').next()).collect();
    assert_eq!(names, words("SDL SDL2 SDL_ttf freetype zlib wasi-libc"));
    for holder in ["Sam Lantinga", "The FreeType Project", "Mark Adler", "Rich Felker"] {
        assert!(notices.contains(holder), "{holder}");
    }
    player.brinebox(&words("ports --notices main.c")).exits(125).says("not a WebAssembly module");

    player.brinebox(&words("cc main.c -o game.wasm")).ok();
    let notices = player.brinebox(&words("ports --notices game.wasm")).ok().stdout;
    assert!(notices.contains("Rich Felker") && !notices.contains("SDL"));
    write(player.path("other.wasm"), b"\0asm\x01\0\0\0");
    player.brinebox(&words("ports --notices other.wasm")).exits(125).says("names no libraries");
}

#[test]
fn a_port_that_cannot_be_downloaded_is_named_with_the_remedy() {
    let player = with_files(&[("main.c", CHECKSUM)]);
    let version = player.brinebox(&words("cc --version")).ok().stdout;
    let zig = version.lines().find_map(|line| line.strip_prefix("InstalledDir: ")).unwrap();
    let mirror = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", mirror.local_addr().unwrap());
    std::thread::spawn(move || drop(mirror.accept()));

    let mut command = player.command(&words("cc main.c -lz"));
    command.env("BRINEBOX_TOOLCHAIN", player.path("fresh")).env("BRINEBOX_ZIG", zig);
    let run = finish(command.env("BRINEBOX_DEBIAN_MIRROR", &url)).exits(125);
    run.says("cannot get zlib_").says(&url).says("set BRINEBOX_DEBIAN_MIRROR");
}

#[test]
#[ignore = "slow"]
fn every_listed_port_links_whole_and_has_a_notice() {
    let player = with_files(&[("main.c", "int main(void) {}")]);
    let table = Player::new().brinebox(&["ports"]).ok().stdout;
    let rows = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[2].starts_with("-l")).collect();
    assert!(rows.len() >= 30, "{table}");
    for row in rows {
        let [name, version, flag, ..] = row[..] else { panic!("{row:?}") };
        let whole = format!("-Wl,--whole-archive {flag} -Wl,--no-whole-archive,--no-gc-sections");
        player.brinebox(&words(&format!("cc main.c {whole} -Wl,--fatal-warnings -o a.wasm"))).ok();
        // These are all our own code.
        if ["EGL", "GLESv2", "brinebox_gl"].contains(&name) {
            continue;
        }
        let notices = player.brinebox(&words("ports --notices a.wasm")).ok().stdout;
        let (_, notice) = notices.split_once(&format!("\n{name} {version} (")).unwrap();
        assert!(notice[..4000].to_lowercase().contains("copyright"), "{name}");
    }
}
