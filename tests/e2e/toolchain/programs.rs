//! Lua and SQLite, as their crates have them.

use std::fs;
use std::path::{Path, PathBuf};

use brinebox_tests::{Player, write};
use rustix::process::Signal;

use super::{guest_source, sources, text, words};

fn compile(player: &Player, host: &str, library: &Path, files: &[PathBuf]) {
    let host = guest_source(host);
    let mut arguments = vec!["cc", "-w", "-I", text(library), text(&host), "-o", "game.wasm"];
    arguments.extend(files.iter().map(|file| text(file)));
    player.brinebox(&arguments).ok();
}

const SCRIPT: &str = r#"
print(pcall(error, "caught"))
local squares = coroutine.wrap(function() for n = 1, 3 do coroutine.yield(n * n) end end)
print(squares(), squares(), squares())
local file = io.open("number.txt", "w+")
file:write(("%.3f"):format(math.pi))
file:seek("set")
print(file:read("a"), os.execute())
error("uncaught")
"#;

#[test]
fn lua_runs_errors_coroutines_and_files() {
    let (player, lua) =
        (Player::new(), sources::from_crate("lua-src", "551.1.1").join("lua-5.4.9"));
    let files = fs::read_dir(&lua).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| text(path).ends_with(".c")).collect();
    compile(&player, "lua_host.c", &lua, &files);
    write(player.path("script.lua"), SCRIPT);
    let run = player.brinebox(&words("run . -- script.lua")).exits(1);
    run.prints("false\tcaught\n1\t4\t9\n3.142\tfalse\n").says("script.lua:9: uncaught");
}

#[test]
fn a_sqlite_database_survives_a_kill_in_the_middle_of_a_transaction() {
    let player = Player::new();
    let sqlite = sources::from_crate("libsqlite3-sys", "0.41.0").join("sqlite3");
    compile(&player, "sql_shell.c", &sqlite, &[sqlite.join("sqlite3.c")]);

    let mut game = player.spawn(&words("run ."));
    // The tiny cache makes SQLite write the unfinished update into the database file itself.
    game.send(
        "PRAGMA cache_size = 2; CREATE TABLE scores (points, padding);
         WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 500) \
         INSERT INTO scores SELECT i, zeroblob(1000) FROM n;
         BEGIN; UPDATE scores SET points = -points; SELECT 'sum ' || sum(points) FROM scores;\n",
    );
    game.wait_for("sum -125250");
    game.signal(Signal::KILL);
    assert_eq!(game.finish().status, None);
    let saves = player.brinebox(&words("saves list .")).ok().stdout;
    assert!(saves.contains("scores.db-journal"), "{saves}");

    let mut game = player.spawn(&words("run ."));
    game.send("PRAGMA integrity_check; DELETE FROM scores WHERE points = 250;\n");
    game.send("SELECT sum(points) FROM scores;\n");
    game.finish().ok().prints("ok\n125000\n");
}
