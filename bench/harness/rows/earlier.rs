//! This build against an earlier one, which `BRINEBOX_EARLIER` names: what a change has cost.

use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Player, Server, binary};

use crate::doom::{self, TIMEDEMO};
use crate::figure::{Figure, Unit};
use crate::generated::MIB;
use crate::measure::{Report, interleave, run, run_for_memory};

const PEER: &str = "earlier build";

/// A build, and its own store.
struct Side(PathBuf, Player);

impl Side {
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.0);
        command.args(arguments).env("BRINEBOX_HOME", self.1.home());
        command
    }
}

pub fn compare() -> Vec<Figure> {
    let earlier = std::env::var_os("BRINEBOX_EARLIER").expect("set BRINEBOX_EARLIER to a build");
    let author = Player::new();
    let server = Server::start(&doom::packed(&author, &doom::loose(&author, TIMEDEMO)), &[]);
    let url = server.url("");
    let sides = [binary(), Path::new(&earlier).into()].map(|build| Side(build, Player::new()));
    let play = ["run", &url, "--headless", "--offline"];
    for side in &sides {
        run(&mut side.command(&["cache", "pin", &url]));
        run(&mut side.command(&play));
    }
    let in_turn = |rounds, measure: &dyn Fn(&mut Command) -> Report| {
        let [ours, theirs] = sides.each_ref().map(|side| || measure(&mut side.command(&play)));
        interleave(rounds, [&ours, &theirs])
    };
    let [rate, earlier_rate] = in_turn(31, &run).map(|side| side.all("rate"));
    let [start, earlier_start] =
        in_turn(31, &|play| run(play.args(["--frames", "1"]))).map(|side| side.all("seconds"));
    let peaks = in_turn(5, &run_for_memory);
    let [memory, earlier_memory] = peaks.each_ref().map(|side| side.peak_bytes());
    let [own, earlier_own] = peaks.map(|side| side.all("peak_bytes_less_files"));
    vec![
        Figure::new("Doom timedemo, headless", Unit::FramesPerSecond, rate)
            .over(PEER, earlier_rate)
            .at_least(0.98),
        Figure::new("Doom's first frame, warm, offline", Unit::Seconds, start)
            .minus(PEER, earlier_start)
            .at_most(0.010),
        Figure::new("Peak memory, Doom headless", Unit::Bytes, memory)
            .minus(PEER, earlier_memory)
            .at_most((10 * MIB) as f64),
        Figure::new("… less the pages of files", Unit::Bytes, own).minus(PEER, earlier_own),
    ]
}
