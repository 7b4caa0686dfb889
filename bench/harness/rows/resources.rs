//! The memory and processor time that the player takes.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use brinebox_tests::{Player, Running, Server};

use crate::bare::Precompiled;
use crate::builds::{self, text};
use crate::doom::{self, TIMEDEMO};
use crate::figure::{Figure, Unit};
use crate::generated::MIB;
use crate::measure::{Report, interleave, run, run_for_memory};
use crate::screen::Screen;

const OWN_MEMORY: f64 = (40 * MIB) as f64;

pub fn growth() -> Vec<Figure> {
    let (player, module) = (Player::new(), builds::wasm("grow", &[]));
    let bare = Precompiled::new(&module);
    let ours = || run_for_memory(&mut player.command(&["run", text(&module)]));
    ours();
    let [ours, bare] = interleave(15, [&ours, &|| run(&mut bare.command(&player.home(), &[]))]);
    let second = || Figure::new("Growing memory, second GiB", Unit::Seconds, ours.all("second"));
    vec![
        // If each step cost as much as the memory's size, this would be 3.
        second().over("first GiB", ours.all("first")).at_most(1.1),
        second().over("bare wasmtime", bare.all("second")),
        Figure::new("Resident after growing to 2 GiB", Unit::Bytes, ours.peak_bytes())
            .at_most(OWN_MEMORY),
    ]
}

pub fn memory() -> Vec<Figure> {
    let author = Player::new();
    let folder = doom::loose(&author, TIMEDEMO);
    let server = Server::start(&doom::packed(&author, &folder), &[]);
    let (player, url) = (Player::new(), server.url(""));
    let ours = || run_for_memory(&mut player.command(&["run", &url, "--headless"]));
    let native =
        || run_for_memory(Command::new(&*doom::NATIVE).args(TIMEDEMO).current_dir(&folder));
    ours();
    let [ours, native] = interleave(3, [&ours, &native]);
    let figure = Figure::new("Peak memory, Doom headless", Unit::Bytes, ours.peak_bytes());
    vec![figure.minus("native", native.peak_bytes()).at_most(OWN_MEMORY)]
}

pub fn idling() -> Vec<Figure> {
    let (player, screen) = (Player::new(), Screen::start());
    let folder = player.folder("idle", &builds::wasm("idle", &[]));
    player.brinebox(&["pack", text(&folder), "-o", "packed"]).ok();
    let server = Server::start(&player.path("packed"), &[]);
    let mut game = Running::spawn(&mut screen.command(&player, &["run", &server.url("")]));
    game.wait_for("figure waiting");
    sleep(Duration::from_secs(1));
    let [seconds] = interleave(
        5,
        [&|| {
            let (start, earlier) = (Instant::now(), processor_time(&game));
            sleep(Duration::from_secs(1));
            let used = processor_time(&game).saturating_sub(earlier);
            Report::of("share", used.div_duration_f64(start.elapsed()))
        }],
    );
    assert!(!game.has_ended(), "the game did not wait:\n{}", game.stderr());
    vec![
        Figure::new("Waiting for input, share of a core", Unit::ShareOfCore, seconds.all("share"))
            .at_most(0.01),
    ]
}

/// Of the threads that a player and its game have now.
fn processor_time(player: &Running) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).unwrap();
        Duration::from_nanos(statistics.split(' ').next().unwrap().parse().unwrap())
    };
    let threads = |id| fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
    player.ids().into_iter().flat_map(threads).map(of_thread).sum()
}
