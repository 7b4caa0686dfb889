//! Ordinary programs do what they do on Linux, on the desktop and in a browser alike.

use std::path::PathBuf;

use brinebox_tests::{Finished, Player, finish, guest, write};

use super::browser::{Browser, Tab};
use super::{StaticHost, publish};

const ZONE: &str = "America/St_Johns";

/// A game whose arguments name cases. It prints each name once that case has passed.
struct Game {
    player: Player,
}

impl Game {
    fn new(module: PathBuf) -> Self {
        let player = Player::new();
        publish(&player, "game", &module, "");
        Self { player }
    }

    fn c(source: &str) -> Self {
        Self::new(guest::c(source, &["-std=gnu23"]))
    }

    fn run_in(&self, zone: &str, flags: &[&str], cases: &str) -> Finished {
        let cases: Vec<_> = cases.split_whitespace().collect();
        let arguments = [&["run", "site/game"], flags, &["--"], &cases].concat();
        finish(self.player.command(&arguments).env("TZ", zone))
    }

    fn run(&self, cases: &str) -> Finished {
        self.run_in(ZONE, &[], cases)
    }

    /// Then gives the browser's tab to `more`.
    #[track_caller]
    fn passes_on_both(&self, cases: &str, more: impl FnOnce(&Tab)) {
        let expected: String = cases.split_whitespace().map(|name| format!("{name}\n")).collect();
        self.run(cases).ok().prints(&expected);
        let (host, browser) = (StaticHost::start(&self.player), Browser::start_in_zone(ZONE));
        let tab = browser.open(&host.url("game/"));
        tab.wait("isOver()");
        assert_eq!(tab.run(cases), expected, "{}", tab.evaluate("heard.error ?? heard.output"));
        more(&tab);
    }

    #[track_caller]
    fn overflows_its_threads_stack(&self, tab: &Tab, case: &str) {
        self.run(case).exits(134).says("stack overflow").says("pthread_attr_setstacksize");
        assert_eq!(tab.run(case), "");
        assert!(crash(tab).contains("the thread's stack is full"), "{}", crash(tab));
    }

    #[track_caller]
    fn counts_processors(&self, tab: &Tab) {
        let count = std::thread::available_parallelism().unwrap().get().min(64);
        self.run("processors").ok().prints(&format!("{count} processors\n"));
        self.run_in(ZONE, &["--max-threads=1"], "processors").ok().prints("1 processors\n");
        let count = tab.evaluate("Math.min(navigator.hardwareConcurrency, 64)");
        assert_eq!(tab.run("processors"), format!("{count} processors\n"));
    }
}

fn crash(tab: &Tab) -> String {
    tab.evaluate("heard.error.at(-1).detail").to_string()
}

#[test]
fn a_c_program_has_linuxs_directories_modes_time_zones_and_stack() {
    let game = Game::c("libc/one_thread.c");
    let cases = "working_directory permissions players_zone chosen_zones rounding odds_and_ends \
                 recursion large_array";
    game.passes_on_both(cases, |tab| {
        assert_eq!(tab.run("endless_recursion"), "");
        assert!(crash(tab).contains("call stack"), "{}", crash(tab));
    });
    game.run("endless_recursion").exits(134).says("stack overflow");
    game.run("odds_and_ends").ok().says("game: level 3\n");
}

#[test]
fn threads_in_c_share_a_directory_and_keep_to_their_stacks() {
    let game = Game::c("libc/threads.c");
    game.passes_on_both("relative_paths stacks c11 cleanup_handlers priorities", |tab| {
        game.overflows_its_threads_stack(tab, "overflow");
        game.overflows_its_threads_stack(tab, "variable_overflow");
        game.counts_processors(tab);
    });
}

#[test]
#[ignore = "slow"]
fn rust_built_with_plain_cargo_is_rid_of_wasi_libcs_faults() {
    let game = Game::new(guest::rust_threaded("plain_std"));
    game.passes_on_both("working_directory permissions relative_paths players_zone files", |tab| {
        game.overflows_its_threads_stack(tab, "overflow");
        game.counts_processors(tab);
    });
    game.run_in(ZONE, &["--env=ROUNDS=10000"], "relative_paths").ok();
}

#[test]
fn brinebox_build_gives_any_rust_project_a_deep_stack_and_keeps_its_names() {
    let main = r#"use std::hint::black_box;
        fn depth(left: u32) -> u32 { if left == 0 { 0 } else { black_box(depth(left - 1)) + 1 } }
        fn main() {
            black_box(&mut [1u8; 3 << 20]);
            assert_eq!(depth(black_box(100_000)), 100_000);
            assert!(!std::fs::metadata("/tmp").unwrap().permissions().readonly());
            println!("deep");
        }"#;
    let author = Player::new();
    write(author.path("src/main.rs"), main);
    let manifest = "package = { name = 'deep', edition = '2024' }\nprofile.release.strip = true";
    write(author.path("Cargo.toml"), manifest);
    author.brinebox(&["build", "--preset", "release"]).ok();
    Game::new(author.path("game.wasm")).passes_on_both("deep", |_| {});
}

#[test]
fn devices_duplicates_renames_from_tmp_and_mappings_work_and_their_saves_last() {
    let game = Game::c("libc/files.c");
    let cases = "devices duplicates space renames mappings changes_under_a_mapping \
                 parts_of_mappings";
    game.passes_on_both(cases, |tab| {
        assert_eq!(tab.run("crash_with_a_mapping"), "");
        assert_eq!(tab.run("kept"), "kept\n");
    });
    game.run("crash_with_a_mapping").exits(134);
    game.run("kept").ok().prints("kept\n");

    let recorded = game.run_in(ZONE, &["--record=recording"], "random_number").ok().stdout;
    game.run_in(ZONE, &["--replay=recording"], "").ok().prints(&recorded);
}

#[test]
fn a_replay_keeps_the_time_zone_and_processors_of_its_recording() {
    let (game, cases) = (Game::new(guest::rust("plain_std")), "players_zone processors");
    let recorded = game.run_in(ZONE, &["--record=recording"], cases).ok().stdout;
    let flags = ["--replay=recording", "--max-threads=1"];
    game.run_in("Asia/Tokyo", &flags, cases).ok().prints(&recorded);
    game.run_in("Asia/Tokyo", &[], cases).exits(134);
}
