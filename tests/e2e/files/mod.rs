mod abi;
mod identity;
mod replay;
mod running;
mod saves;
mod saves_command;
mod sdk;
mod tree;

use brinebox_tests::{Player, script, write};

/// A player with the folder `game`, which holds the script guest and these assets.
pub fn scripted(assets: &[(&str, &str)]) -> Player {
    let player = Player::new();
    let folder = player.folder("game", &script::module());
    assets.iter().for_each(|(name, text)| write(folder.join(name), text));
    player
}

/// Runs commands in the folder `game`, and gives the lines printed, joined by spaces.
#[track_caller]
pub fn answers(player: &Player, words: &str) -> String {
    player.script(&["game"], words).ok().stdout.lines().collect::<Vec<_>>().join(" ")
}
