//! Loose assets from a server, against curl.

use std::process::Command;

use brinebox_tests::Player;

use super::FAR_SERVER;
use crate::figure::{Figure, Unit};
use crate::generated::{Game, Hosted, MIB, play, small_path};
use crate::measure::{interleave, run};

pub const REVALIDATED_FILES: usize = 1000;
/// curl asks about one file in this many, and its time is multiplied by it: all would take 50 s.
const CURL_SAMPLE: usize = 10;

fn curl() -> Command {
    let mut curl = Command::new("curl");
    curl.args(["--disable", "--silent", "--show-error", "--fail", "--noproxy", "*"]);
    curl
}

pub fn large_asset() -> Vec<Figure> {
    let game = Game::new(0, 1024 * MIB, 0);
    let (hosted, size) = (game.host_loose(&[]), MIB.to_string());
    let ours = || run(&mut Player::new().command(&play(&hosted.url, &[], &["read", &size, "1"])));
    let theirs = || {
        let folder = tempfile::tempdir().unwrap();
        run(curl().arg("--remote-name").arg(hosted.beside("big.bin")).current_dir(&folder))
    };
    let [ours, theirs] = interleave(7, [&ours, &theirs]);
    let figure =
        Figure::new("Cold 1 GiB asset, fetched and read", Unit::Seconds, ours.all("seconds"));
    vec![figure.over("curl", theirs.all("seconds")).at_most(1.3)]
}

/// Serves small files from afar, to a player that has read them all before.
pub fn host_revisited(game: &Game, player: &Player, open_all: &[&str]) -> Hosted {
    let nearby = game.host_loose(&[]);
    run(&mut player.command(&play(&nearby.url, &[], open_all)));
    nearby.restart(&game.folder, FAR_SERVER)
}

pub fn revalidation() -> Vec<Figure> {
    let (game, player) = (Game::new(0, 0, REVALIDATED_FILES), Player::new());
    let open_all = ["open", &REVALIDATED_FILES.to_string(), "1"];
    let hosted = host_revisited(&game, &player, &open_all);
    let sample = (0..REVALIDATED_FILES).step_by(CURL_SAMPLE);
    let urls: Vec<_> = sample.map(|number| hosted.beside(&small_path(number))).collect();
    let [ours, theirs] = interleave(
        3,
        [&|| run(&mut player.command(&play(&hosted.url, &[], &open_all))), &|| {
            run(curl().arg("--head").args(&urls))
        }],
    );
    let figure = Figure::new("1,000 unchanged loose assets", Unit::Seconds, ours.all("seconds"));
    vec![figure.over("curl, in turn", theirs.scaled("seconds", CURL_SAMPLE as f64)).at_most(0.05)]
}
