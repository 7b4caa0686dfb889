//! Threads, and the game's main-thread queue.

use std::time::Duration;

use brinebox_tests::{Finished, Player, Server, guest, noise, wait_until, write};

fn with_threads() -> Player {
    let player = Player::new();
    player.folder("game", &guest::c("sandbox/threads.c", &["-pthread"]));
    player
}

fn run(player: &Player, words: &str) -> Finished {
    player.script(&["game"], words).ok()
}

#[test]
fn rust_threads_rayon_and_the_main_thread_queue_work() {
    let player = Player::new();
    player.folder("game", &guest::rust_threaded("parallel"));
    run(&player, "").prints("4 threads\n500000500000\nborrowed on main: true; worker on main: false\nposted\ndelayed: true\n");
}

#[test]
fn c_jobs_run_on_the_main_thread_when_it_pumps_or_sleeps() {
    run(&with_threads(), "queue").prints(
        "at once on main\nposted on main\nstarted on worker\n49\ndelayed on main\ntotal 0\n",
    );
}

#[test]
fn a_wait_on_a_main_thread_that_is_joining_is_reported_and_times_out() {
    run(&with_threads(), "join")
        .prints("Operation timed out\ntotal 0\n")
        .says("must not join a thread that waits");
}

#[test]
fn joined_threads_make_room_for_new_ones() {
    assert_eq!(run(&with_threads(), "reuse").stderr, "");
}

#[test]
fn threads_that_share_a_descriptor_get_each_byte_once() {
    let (player, bytes) = (with_threads(), noise(1, 300_000));
    write(player.path("game/data"), &bytes);
    let total: u64 = bytes.iter().map(|&byte| u64::from(byte)).sum();
    run(&player, "share data").prints(&format!("total {total}\n"));
}

#[test]
fn sixteen_threads_opening_one_cold_asset_cause_one_download() {
    let player = with_threads();
    write(player.path("game/data"), noise(1, 500_000));
    let server = Server::start(&player.path("game"), &["--latency", "100ms"]);
    let loaded = player.script(&[&server.url("")], &format!("load {}", "data ".repeat(16))).ok();
    assert!(loaded.stdout.ends_with("total 8000000\n"));
    let sent = || {
        let line =
            |line: &str| line.strip_prefix("GET /data ")?.split(' ').nth(1)?.parse::<u64>().ok();
        server.log().lines().filter_map(line).sum::<u64>()
    };
    wait_until("the server's log", || sent() >= 500_000);
    assert_eq!(sent(), 500_000, "{}", server.log());
}

#[test]
fn sixteen_different_assets_overlap() {
    use std::io::{BufRead, BufReader, Write};
    // It answers none until all have arrived, so loads that took turns would never end.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let assets = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let connections: Vec<_> = listener.incoming().take(16).map(Result::unwrap).collect();
        std::thread::sleep(Duration::from_millis(100));
        for mut connection in connections {
            BufReader::new(&connection).lines().find(|line| line.as_ref().unwrap().is_empty());
            let response =
                "HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: *\r\nContent-Length: 2\r\n\r\nok";
            connection.write_all(response.as_bytes()).unwrap();
        }
    });
    let names: String = (0..16).map(|number| format!("{number}.bin ")).collect();
    let loaded =
        with_threads().script(&["game", "--assets", &assets], &format!("load {names}")).ok();
    assert!(loaded.stdout.ends_with("total 32\n"));
}

#[test]
fn a_thread_stuck_on_a_stalled_read_holds_up_no_other() {
    let player = with_threads();
    write(player.path("game/stuck"), noise(1, 100_000));
    write(player.path("game/quick"), "quick");
    let server =
        Server::start(&player.path("game"), &["--fault", "stall=1KiB", "--fault-path", "stuck"]);
    let mut game = player.spawn(&["run", &server.url(""), "--", "load", "stuck", "quick"]);
    game.wait_for("loaded quick");
    game.signal(rustix::process::Signal::INT);
    game.finish().exits(130).prints("loaded quick\n");
}

#[test]
fn the_loader_example_keeps_drawing_while_workers_load() {
    let server = Server::start(&guest::example("loader"), &["--latency", "100ms"]);
    let report = Player::new().script(&[&server.url(""), "--headless"], "--exit").ok().stdout;
    let frames: u32 =
        report.strip_prefix("12 tiles in ").unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(frames > 12, "{report}");
}
