use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Player, finish, write};
use rustix::process::Signal;
use serde_json::json;

use super::Subject;
use crate::web::StaticHost;

pub struct Desktop {
    player: Player,
    host: StaticHost,
    said: RefCell<String>,
}

/// It ends with its log in place, as format 1 did.
const WRITE_INDEX: &str = "
import json, os, sqlite3, sys
index = sqlite3.connect(sys.argv[1], isolation_level=None)
index.executescript('''PRAGMA journal_mode = WAL; BEGIN;
    CREATE TABLE names (path TEXT NOT NULL, version TEXT NOT NULL, blob INTEGER,
        accessed INTEGER NOT NULL, modified INTEGER NOT NULL, PRIMARY KEY (path, version)) WITHOUT ROWID;
    CREATE TABLE syncs (count INTEGER NOT NULL); PRAGMA user_version = 1; COMMIT;''')
for row in json.loads(sys.argv[2]):
    index.execute('INSERT INTO names VALUES (?, ?, ?, 5, 5)', row)
os._exit(0)";

/// Empties a game's folder but for its description, and fills it as format 1 did.
pub fn write_format_1(folder: &Path, saves: &[(&str, u8, Option<&str>)]) {
    let about = fs::read(folder.join("about.json")).unwrap();
    fs::remove_dir_all(folder).unwrap();
    write(folder.join("about.json"), about);
    let rows = (1..).zip(saves).map(|(number, &(path, version, text))| {
        text.inspect(|text| write(folder.join(format!("blobs/{number}")), text));
        let version = ["current", "staged", "cut off", "previous"][usize::from(version)];
        json!([path, version, text.map(|_| number)])
    });
    let rows = json!(rows.collect::<Vec<_>>()).to_string();
    let index = folder.join("index.sqlite");
    finish(Command::new("python3").args(["-c", WRITE_INDEX]).arg(index).arg(rows)).ok();
}

impl Desktop {
    pub fn start() -> Self {
        let player = Player::new();
        Self { host: StaticHost::start(&player), player, said: RefCell::default() }
    }

    fn url(&self) -> String {
        self.host.url("game/")
    }

    fn folder(&self) -> PathBuf {
        fs::read_dir(self.player.home().join("data/saves")).unwrap().next().unwrap().unwrap().path()
    }
}

impl Subject for Desktop {
    fn player(&self) -> &Player {
        &self.player
    }

    fn run(&self, words: &str) -> String {
        let finished = self.player.script(&[&self.url(), "--headless"], words);
        self.said.replace(finished.stderr);
        finished.stdout.lines().collect::<Vec<_>>().join(" ")
    }

    fn close_after(&self, words: &str, sign: &str) {
        let (url, words) = (self.url(), words.split(' ').collect::<Vec<_>>());
        let mut game =
            self.player.spawn(&[&["run", &url, "--headless", "--"], &words[..]].concat());
        game.wait_for(sign);
        game.signal(Signal::TERM);
        game.finish();
    }

    fn said(&self) -> String {
        self.said.borrow().clone()
    }

    fn stored(&self) -> BTreeMap<String, Vec<u8>> {
        let folder = self.folder();
        let entries =
            [folder.clone(), folder.join("blobs")].map(|path| fs::read_dir(path).unwrap());
        let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
        let name = |path: &Path| path.strip_prefix(&folder).unwrap().display().to_string();
        paths.filter_map(|path| Some((name(&path), fs::read(&path).ok()?))).collect()
    }

    fn store(&self, name: &str, bytes: Option<&[u8]>) {
        let path = self.folder().join(name);
        bytes.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
    }

    fn export_to(&self, version: &str, archive: &Path) {
        let (url, flag) = (self.url(), format!("--{version}"));
        let mut words = vec!["saves", "export", &url, archive.to_str().unwrap(), "--yes"];
        words.extend((version != "current").then_some(&*flag));
        self.player.brinebox(&words).ok();
    }

    fn repair(&self) {
        self.player.brinebox(&["saves", "repair", &self.url()]).ok();
    }

    fn store_in_format_1(&self, saves: &[(&str, u8, Option<&str>)]) -> String {
        write_format_1(&self.folder(), saves);
        "index.sqlite-wal".into()
    }
}
