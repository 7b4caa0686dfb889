//! The C and C++ libraries.

use std::process::Command;

use brinebox_tests::{Player, finish, guest, repository};

use super::{text, with_files, words};

#[test]
fn what_wasi_libc_lacks_works_or_fails_with_an_errno() {
    let alone = guest::c("toolchain/fill_ins.c", &["-std=gnu23", "-no-pthread"]);
    let run = Player::new().brinebox(&["run", text(&alone)]).ok();
    let run = run.says("cannot be root: Operation not permitted\n1 user\n");
    run.prints("/home\nno thread\n").says("link this game with -pthread");

    let threaded = guest::c("toolchain/fill_ins.c", &["-std=gnu23"]);
    Player::new().brinebox(&["run", text(&threaded)]).ok().prints("/home\nleft early\n");
}

#[test]
fn a_wait_that_needs_a_thread_names_the_flag() {
    let source = "#include <pthread.h>\npthread_cond_t done; pthread_mutex_t mutex;\n\
                  int main(void) { pthread_mutex_lock(&mutex); pthread_cond_wait(&done, &mutex); }";
    let player = with_files(&[("main.c", source)]);
    player.brinebox(&words("cc main.c -o game.wasm")).ok();
    player.brinebox(&words("run game.wasm")).exits(134).says("link this game with -pthread");
}

#[test]
fn a_game_may_define_a_filled_in_function_itself() {
    let source = "#include <stdlib.h>\n#include <unistd.h>\nint system(const char *c) { return 7; }\n\
                  int main(void) { return fork() + system(\"\"); }";
    let player = with_files(&[("main.c", source)]);
    player.brinebox(&words("cc main.c -o game.wasm")).ok();
    player.brinebox(&words("run game.wasm")).exits(6);
}

#[test]
fn cxx_has_exceptions_streams_the_file_system_threads_and_simd() {
    for (flags, caught) in
        [(&["-msimd128"][..], 200), (&["-msimd128", "-flto", "-no-pthread"], 100)]
    {
        let module = guest::c("toolchain/standard_library.cpp", flags);
        Player::new().brinebox(&["run", text(&module)]).ok().prints(&format!(
            "unwound\nlevel 3\n42 2.5 6\n3 entries, 4 removed\nNo such file or directory\n\
             {caught} caught\n12\n0.25\n"
        ));
    }
}

#[test]
fn an_uncaught_exception_is_reported_with_its_type_and_message() {
    let source = "#include <stdexcept>\nint MAIN { throw std::runtime_error(\"no level 9\"); }";
    let player = with_files(&[("main.cpp", source)]);
    for flags in
        ["-DMAIN=main() -flto", "-DMAIN=main() -flto=thin", "-DMAIN=main(int,char**) -pthread"]
    {
        player.brinebox(&words(&format!("c++ {flags} main.cpp -o game.wasm"))).ok();
        player.brinebox(&words("run game.wasm")).exits(134).says("std::runtime_error: no level 9");
    }
}

/// Nothing but clang, wasi-libc and the SDK's headers, which is what wasi-sdk's users have.
#[test]
fn the_header_needs_nothing_of_our_compiler() {
    let source =
        "#include <brinebox.h>\nint main(void) { bb_event e; return 3 + bb_event_poll(&e); }";
    let player = with_files(&[("main.c", source)]);
    let version = player.brinebox(&words("cc --version")).ok().stdout;
    let zig = version.lines().find_map(|line| line.strip_prefix("InstalledDir: ")).unwrap();
    let run = |line: &[&str]| {
        finish(Command::new(line[0]).args(&line[1..]).current_dir(player.path(""))).ok().stdout
    };

    let headers = ["include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl"];
    let headers = headers.map(|folder| format!("-isystem{zig}/lib/{folder}"));
    let (zig, sdk) = (format!("{zig}/zig"), repository().join("guest-sdk/c/include"));
    let clang =
        [&zig, "clang", "--target=wasm32-wasip1", "-Werror", "-c", "main.c", "-I", text(&sdk)];
    run(&[&clang[..], &headers.each_ref().map(String::as_str)].concat());

    let rust = run(&words("rustc --print target-libdir --target wasm32-wasip1"));
    let libc = format!("{}/self-contained", rust.trim());
    let start = format!("{libc}/crt1-command.o");
    run(&[&zig, "wasm-ld", &start, "main.o", "-L", &libc, "-lc", "-o", "game.wasm"]);
    player.brinebox(&words("run game.wasm --headless")).exits(3);
}

#[test]
fn a_thread_local_object_is_destroyed_when_its_thread_ends() {
    let source = "#include <cstdio>\n#include <thread>\n\
                  struct Last { const char *words; ~Last() { std::puts(words); } };\n\
                  thread_local Last last;\n\
                  int main() { last.words = \"main\"; std::thread([] { last.words = \"other\"; }).join(); }";
    let player = with_files(&[("main.cpp", source)]);
    player.brinebox(&words("c++ -pthread main.cpp -o game.wasm")).ok();
    player.brinebox(&words("run game.wasm")).ok().prints("other\nmain\n");
}

#[test]
fn every_header_of_ours_compiles_in_old_and_new_dialects() {
    let folder = repository().join("guest-sdk/c/libc/include");
    let listing =
        finish(Command::new("find").arg(folder).args(["-name", "*.h", "-printf", "%P\n"]));
    let source: String =
        listing.ok().stdout.lines().map(|name| format!("#include <{name}>\n")).collect();
    let player = with_files(&[("all.c", &source)]);
    for dialect in
        ["-std=c89", "-std=gnu89", "-std=gnu23 -D_GNU_SOURCE", "-xc++ -std=c++98", "-xc++"]
    {
        player.brinebox(&words(&format!("cc {dialect} -fsyntax-only all.c"))).ok();
    }
}

#[test]
fn a_threads_stack_is_guarded_wherever_libcs_record_of_it_lies() {
    let source = "#include <pthread.h>\n#include <stdio.h>\n_Thread_local volatile char own[OWN];\n\
        void *use(void *size) { volatile char bytes[(int)size]; return bytes[0] = OWN > 1 && own[0], NULL; }\n\
        int main(void) { for (int i = 0; i <= 40; i++) {\n\
        pthread_t thread; pthread_create(&thread, 0, use, (void *)((i < 40 ? 7 : 9) << 20));\n\
        pthread_join(thread, 0); fputc('.', stderr); } }";
    let player = with_files(&[("main.c", source)]);
    for size in [1, 100_000] {
        player.brinebox(&words(&format!("cc -O1 -DOWN={size} main.c -o game.wasm"))).ok();
        let run = player.brinebox(&words("run game.wasm")).exits(134).says("stack overflow");
        assert_eq!(run.stderr.bytes().take_while(|byte| *byte == b'.').count(), 40);
    }
}
