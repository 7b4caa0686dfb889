//! A build of the player whose game's process runs native code in place of the module, as code that
//! had got out of wasmtime could.
//!
//! `escaped GAME DEED [ARGUMENT…]` plays `GAME` headless, and has its process do the deed.
//! `escaped --unconfined ARGUMENT…` tries the walls with none up, to show that each try can succeed.

mod forgery;
mod greed;
mod walls;

use std::process::ExitCode;
use std::time::Duration;

use brinebox_core::Limits;
use brinebox_player::game::{self, Client, Confined};
use brinebox_player::protocol::Request;
use brinebox_player::terminal::{log, stderr};
use brinebox_player::{GameOptions, RunOptions};
use brinebox_runtime::Ending;

fn main() -> ExitCode {
    log::install();
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match &*arguments[0] {
        game::SUBCOMMAND => {
            let player_process = std::os::unix::process::parent_id();
            escape(game::enter(), player_process)
        }
        "--unconfined" => print!("{}", walls::try_each(&arguments[1..], std::process::id())),
        _ => return play(&arguments[0], &arguments[1..]),
    }
    ExitCode::SUCCESS
}

fn play(game: &str, arguments: &[String]) -> ExitCode {
    brinebox_player::serve_if_child();
    let limits = Limits {
        memory_bytes: 16 << 20,
        threads: 2,
        frame_side: 64,
        saves_bytes: 1 << 20,
        save_files: 16,
        open_files: 16,
        manifest_bytes: 1 << 20,
        ..Limits::default()
    };
    // Or a stored asset could not be opened without a job, to ask whether it has changed.
    let offline = arguments[0] != "babble";
    let status = brinebox_player::run(&RunOptions {
        game: GameOptions {
            game: game.into(),
            headless: true,
            offline,
            limits,
            ..Default::default()
        },
        arguments: arguments.into(),
        timeout: Some(Duration::from_secs(if arguments[0] == "linger" { 2 } else { 100 })),
        frame_digests: Some("digests.txt".into()),
        screenshot: Some("screenshot.png".into()),
        wav: Some("sound.wav".into()),
        stats: Some("stats.json".into()),
        ..Default::default()
    });
    let status = status.inspect_err(|error| log::say(&error.to_string())).unwrap_or(125);
    stderr::finish();
    status.into()
}

fn escape(confined: Confined, player_process: u32) -> ! {
    let Confined { start, player, handles, assets, saves, temporary, .. } = confined;
    let (deed, arguments) = start.arguments.split_first().unwrap();
    let [stdout, _, messages] = handles.outputs.map(Client::new);
    let say = |text: &str| drop(stdout.exchange::<Result<(), Option<i32>>>(&(), text.as_bytes()));
    match &**deed {
        "walls" => {
            say(&walls::try_each(arguments, player_process));
            say(&walls::try_handles(&handles.code.handle.into(), &*assets));
            say(&walls::use_own(&*assets, [&*saves, &*temporary]));
        }
        "forge" => forgery::forge(&arguments[0], &player, &messages, handles.frames),
        "babble" => {
            forgery::babble(arguments[0].parse().unwrap(), &player, &Client::new(handles.notices))
        }
        "take" => greed::take(&arguments[0], &*saves),
        "linger" => {
            say(&format!("{}\n", std::process::id()));
            walls::outlive_player()
        }
        _ => unreachable!("there is no deed {deed}"),
    }
    player.conclude(&Request::Ended { ending: Ending::Exit(0), failure: None })
}
