//! Each kind of call that a game makes, on both players.

use std::net::TcpListener;
use std::process::Command;
use std::thread;

use brinebox_tests::{Player, Server, binary, noise, write};
use tokio_tungstenite::tungstenite;

use crate::browser;
use crate::builds::{self, text};
use crate::figure::{Figure, Unit};
use crate::measure::{Rounds, interleave, run};
use crate::screen::Screen;

/// On the server, for the game to fetch.
const FETCHED: [(&str, usize); 3] =
    [("small.bin", 4096), ("medium.bin", 1 << 20), ("large.bin", 10_000_000)];

pub fn each() -> Vec<Figure> {
    let [libc, sdk] = ["libc", "sdk"].map(|name| builds::source(&format!("guests/calls/{name}.c")));
    let mut cc = Command::new(binary());
    let module = builds::compile(cc.arg("cc").args([&libc, &sdk]), "calls/main", "calls.wasm");
    let native = builds::compile(Command::new("cc").arg(&libc), "calls/main", "calls");

    let (author, asset) = (Player::new(), noise(1, 1 << 20));
    let game = author.folder("game", &module);
    write(game.join("asset.bin"), &asset);
    write(game.join("brinebox.toml"), format!("args = ['{}']", start_echoing()));
    author.brinebox(&["pack", text(&game), "-o", "site", "--no-run"]).ok();
    FETCHED.iter().for_each(|&(name, size)| write(author.path("site").join(name), noise(2, size)));
    let (server, screen) = (Server::start(&author.path("site"), &[]), Screen::start());

    let natively = || {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path().join("asset.bin"), &asset);
        run(Command::new(&native).current_dir(&folder))
    };
    let on_desktop = || run(&mut screen.command(&Player::new(), &["run", &server.url("")]));
    let in_browser = || browser::visit(&server.url(""), "done", 1);
    let [native, desktop, browser] = interleave(3, [&natively, &on_desktop, &in_browser]);

    let is_call = |name: &String| !["done", "seconds"].contains(&name.as_str());
    let figure = |name: &str, player: &str, side: &Rounds| {
        let figure = Figure::new(format!("{name}, {player}"), Unit::Seconds, side.all(name));
        if name.starts_with("bb_") { figure } else { figure.over("native", native.all(name)) }
    };
    let both =
        |name: String| [figure(&name, "desktop", &desktop), figure(&name, "browser", &browser)];
    desktop.names().into_iter().filter(is_call).flat_map(both).collect()
}

/// Gives the URL of a WebSocket server.
fn start_echoing() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/", listener.local_addr().unwrap());
    thread::spawn(move || {
        for connection in listener.incoming().flatten() {
            connection.set_nodelay(true).unwrap();
            let Ok(mut socket) = tungstenite::accept(connection) else { continue };
            while socket.read().is_ok_and(|message| socket.send(message).is_ok()) {}
        }
    });
    url
}
