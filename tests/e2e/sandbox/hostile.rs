//! Misbehaving games. Each runs under a cap on memory and time, and must leave the store intact.

use std::path::Path;

use brinebox_tests::{Finished, Player, Running, finish, guest, script};

const MIB: u64 = 1 << 20;
/// What docs/security.md says that a game with no window can add to its memory limit.
const OVERHEAD: u64 = 320 * MIB;

#[derive(Clone, Copy)]
enum Thread {
    Only,
    Main,
    Worker,
}
const EVERYWHERE: [Thread; 3] = [Thread::Only, Thread::Main, Thread::Worker];

struct Arena(Player);

impl Arena {
    /// A game that has a save, and whose next version will misbehave.
    fn new() -> Self {
        let player = Player::new();
        player.folder("game", &script::module());
        player.script(&["game"], "write /home/save kept").ok();
        Self(player)
    }

    fn start_module(&self, module: &Path, flags: &[&str], words: &[&str]) -> Running {
        self.0.folder("game", module);
        let caps = ["prlimit", "--data=1073741824", "--cpu=120"];
        let arguments = [&["run", "game", "--max-memory", "64MiB"], flags, &["--"], words].concat();
        Running::spawn(&mut self.0.through(&caps, &arguments))
    }

    fn start(&self, way: &str, thread: Thread, flags: &[&str]) -> Running {
        let threads = if let Thread::Only = thread { "-no-pthread" } else { "-pthread" };
        let build = &[threads, "-Wl,-z,stack-size=1048576"];
        let words: &[&str] =
            if let Thread::Worker = thread { &[way, "on a worker"] } else { &[way] };
        self.start_module(&guest::c("sandbox/hostile.c", build), flags, words)
    }

    fn check(&self, game: Running) -> Finished {
        let finished = game.finish();
        assert!(!finished.stderr.contains("panicked"), "{}", finished.stderr);
        self.0.folder("game", &script::module());
        self.0.script(&["game"], "cat /home/save").ok().prints("kept\n");
        finished
    }

    fn run(&self, way: &str, thread: Thread, flags: &[&str]) -> Finished {
        self.check(self.start(way, thread, flags))
    }

    fn run_text(&self, module: &str) -> Finished {
        self.check(self.start_module(&guest::wat(module), &[], &[]))
    }
}

#[test]
fn endless_loops_and_waits_end_at_the_timeout() {
    let arena = Arena::new();
    for (way, thread) in [
        ("spin", Thread::Only),
        ("sleep", Thread::Only),
        ("spin", Thread::Worker),
        ("wait", Thread::Main),
    ] {
        arena.run(way, thread, &["--timeout", "700ms"]).exits(124).says("--timeout");
    }
}

#[test]
fn a_trap_or_exit_on_any_thread_ends_the_game() {
    let arena = Arena::new();
    for thread in EVERYWHERE {
        arena.run("recurse", thread, &[]).exits(134).says("stack overflow");
        arena.run("crash", thread, &[]).exits(134).says("aborted");
        arena.run("exit", thread, &[]).exits(7);
    }
}

#[test]
fn memory_ends_at_the_limit_whether_shared_or_not() {
    let arena = Arena::new();
    for thread in EVERYWHERE {
        let mut game = arena.start("memory", thread, &[]);
        game.wait_for("done");
        assert!(game.peak_resident() < 64 * MIB + OVERHEAD);
        let printed = arena.check(game).ok().stdout;
        let taken: u64 = printed.split([' ', ',']).nth(1).unwrap().parse().unwrap();
        assert!((56..64).contains(&taken) && printed.contains("Out of memory"), "{printed}");
    }
    arena.run("memory", Thread::Only, &[]).says("limit of 64.0 MiB; raise it with --max-memory");
    arena
        .run_text(r#"(module (memory 2000) (func (export "_start")))"#)
        .exits(125)
        .says("--max-memory");
    let shared =
        r#"(module (import "env" "memory" (memory 2000 2000 shared)) (func (export "_start")))"#;
    arena.run_text(shared).exits(125).says("--max-memory");
    arena
        .run_text(r#"(module (memory 1 65536 shared) (func (export "_start")))"#)
        .exits(125)
        .says("shared memory");
}

#[test]
fn tables_and_exceptions_end_at_their_limits() {
    let arena = Arena::new();
    let growing = r#"(module (table 1 funcref) (func (export "_start")
        (loop (br_if 0 (i32.ne (table.grow (ref.null func) (i32.const 100000)) (i32.const -1))))))"#;
    arena.run_text(growing).ok().says("tables would pass the limit");
    arena
        .run_text(r#"(module (table 9000000 funcref) (func (export "_start")))"#)
        .exits(125)
        .says("8388608 entries in them");
    let hoarding = r#"(module (tag $link (param exnref v128 v128 v128 v128 v128 v128 v128 v128))
        (func (export "_start") (local $chain exnref) (local $v v128)
          (loop $again
            (local.set $chain (block $caught (result exnref)
              (try_table (catch_all_ref $caught)
                (throw $link (local.get $chain) (local.get $v) (local.get $v) (local.get $v) (local.get $v)
                  (local.get $v) (local.get $v) (local.get $v) (local.get $v)))
              (unreachable)))
            (br $again))))"#;
    arena.run_text(hoarding).exits(134).says("--max-memory");
}

#[test]
fn threads_handles_and_jobs_end_at_their_limits() {
    let arena = Arena::new();
    let threads = |flags| arena.run("threads", Thread::Main, flags).ok().says("--max-threads");
    threads(&[]).prints("threads: 63, Resource temporarily unavailable\ndone\n");
    threads(&["--max-threads", "4"]).prints("threads: 3, Resource temporarily unavailable\ndone\n");
    let open = |flags| arena.run("open", Thread::Worker, flags).ok().says("--max-open-files");
    open(&[]).prints("open: 1024, No file descriptors available\ndone\n");
    open(&["--max-open-files", "2000"]).prints("open: 2000, No file descriptors available\ndone\n");
    arena
        .run("jobs", Thread::Worker, &[])
        .ok()
        .prints("jobs: 65536, Resource temporarily unavailable\ndone\n");
}

#[test]
fn saves_and_tmp_end_at_their_quotas() {
    let arena = Arena::new();
    let full = "No space left on device";
    let expected = format!(
        "/home/big: 15, {full}\nseek far: -1, {full}\n/tmp/big: 16, {full}\nseek far: -1, {full}\ndone\n"
    );
    arena
        .run("disk", Thread::Only, &["--max-saves", "1MiB"])
        .ok()
        .prints(&expected)
        .says("--max-saves");

    let mut game = arena.start("churn", Thread::Only, &["--max-saves", "1MiB"]);
    game.wait_for("done");
    let mut usage = std::process::Command::new("du");
    let usage = finish(usage.args(["-sb", "--exclude=index.*"]).arg(arena.0.home().join("data")))
        .ok()
        .stdout;
    assert!(usage.split('\t').next().unwrap().parse::<u64>().unwrap() < 2 * MIB, "{usage}");
    arena.check(game).ok().prints("done\n");

    let files = arena.run("files", Thread::Only, &["--max-save-files", "100"]).ok();
    files.prints(&format!("created: 99, {full}\ndone\n")).says("--max-save-files");
}

#[test]
fn waiting_on_millions_of_addresses_ends_the_game() {
    let arena = Arena::new();
    arena.run("addresses", Thread::Worker, &[]).exits(134).says("too many different addresses");
}

#[test]
fn debug_information_that_unfolds_to_gigabytes_ends_at_a_limit() {
    let section = |name: &str, parts: &[&[u8]]| {
        let bytes: String = parts.concat().iter().map(|byte| format!("\\{byte:02x}")).collect();
        format!("(@custom \".debug_{name}\" \"{bytes}\")")
    };
    // A thousand units share one table of lines, which is read anew for each.
    let unit = b"\x0c\0\0\0\x04\0\0\0\0\0\x04\x01\0\0\0\0";
    let header = b"\x04\0\x0f\0\0\0\x01\x01\x01\0\x01\x01\0a.c\0\0\0\0\0";
    let lines = [&header[..], b"\0\x05\x02\x01\0\0\0", &[2; 100_000], b"\0\x01\x01"].concat();
    let sections = [
        section("abbrev", &[b"\x01\x11\0\x10\x17\0\0\0"]),
        section("info", &[&unit.repeat(1000)]),
        section("line", &[&(lines.len() as u32).to_le_bytes(), &lines]),
    ];
    let module = format!("(module (func (export \"_start\") unreachable) {})", sections.concat());
    Arena::new().run_text(&module).exits(134).says("debug information is too costly");
}

#[test]
fn a_warning_every_frame_is_logged_a_few_times_then_counted() {
    let log = Arena::new().run("log", Thread::Only, &[]).ok().says("99998 more like this").stderr;
    assert_eq!(log.lines().count(), 4, "{log}");
}

#[test]
fn buffers_that_change_during_a_call_do_no_harm() {
    Arena::new().run("race", Thread::Main, &[]).ok().prints("survived\ndone\n");
}
