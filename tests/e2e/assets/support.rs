use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use brinebox_tests::{Finished, Player, Running, Server, guest, script, wait_until, write};
use serde_json::Value;
use wasm_encoder::{CustomSection, Section};

pub const WAD: &str = "/usr/share/games/doom/freedoom1.wad";
pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

/// A player whose scratch folder also holds an author's loose game, `site`.
pub struct Site(Player);

impl Deref for Site {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.0
    }
}

impl Site {
    /// The game runs the file operations that it is given.
    pub fn new() -> Self {
        Self::of(&script::module())
    }

    /// The game reads the files that it is given, shows a frame, and stays until its input ends.
    pub fn with_a_frame() -> Self {
        Self::of(&guest::c("assets/first_frame.c", &[]))
    }

    pub fn doom() -> Self {
        let site = Self(Player::new());
        for (name, bytes) in tree(&guest::example("doom")) {
            site.put(name, bytes);
        }
        site
    }

    pub fn of(module: &Path) -> Self {
        let player = Player::new();
        player.folder("site", module);
        Self(player)
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path("site").join(name)
    }

    pub fn put(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        write(self.file(name), contents);
    }

    /// As [`Self::put`], with a date in seconds since 1970.
    pub fn put_dated(&self, name: &str, contents: impl AsRef<[u8]>, date: u64) {
        self.put(name, contents);
        let file = std::fs::File::options().write(true).open(self.file(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(date)).unwrap();
    }

    /// Zeros that take no room on disk, and then `end`.
    pub fn put_sparse(&self, name: &str, size: u64, end: &[u8]) {
        let file = std::fs::File::create(self.file(name)).unwrap();
        std::os::unix::fs::FileExt::write_all_at(&file, end, size - end.len() as u64).unwrap();
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::start(&self.path("site"), flags)
    }

    /// Stops a server, and starts it on the same port with other flags.
    pub fn restart(&self, server: Server, folder: &str, flags: &[&str]) -> Server {
        let port = server.port;
        drop(server);
        Server::start_on(port, &self.path(folder), flags)
    }

    /// Packs `site` into `out`, with no start-up set, so that a file is fetched when it is read.
    pub fn pack(&self, flags: &[&str]) -> Value {
        self.pack_with_run(&[&["--no-run"], flags].concat())
    }

    pub fn pack_with_run(&self, flags: &[&str]) -> Value {
        self.brinebox(&[&["pack", "site", "-o", "out", "--json"], flags].concat()).ok().json()
    }

    pub fn manifest(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.path("out/brinebox.json")).unwrap()).unwrap()
    }

    pub fn serve_packed(&self, flags: &[&str]) -> Server {
        Server::start(&self.path("out"), flags)
    }

    /// As [`Player::script`], with what `--stats` wrote.
    pub fn measured(&self, game_and_flags: &[&str], words: &str) -> (Finished, Value) {
        let finished = self.script(&[game_and_flags, &["--stats", "stats.json"]].concat(), words);
        (finished.ok(), self.stats())
    }

    pub fn stats(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.path("stats.json")).unwrap()).unwrap()
    }

    pub fn cache(&self, arguments: &[&str]) -> Value {
        self.brinebox(&[&["cache", "--json"], arguments].concat()).ok().json()
    }

    /// What `cache show` says of a file; null if it says nothing.
    pub fn cached(&self, game: &str, path: &str) -> Value {
        let shown = self.brinebox(&["cache", "show", game, "--json"]);
        let shown = if shown.status == Some(0) { shown.json() } else { Value::Null };
        let mut files = shown["files"].as_array().into_iter().flatten();
        files.find(|file| file["path"] == path).cloned().unwrap_or_default()
    }

    pub fn wait_until_whole(&self, game: &str, path: &str) {
        wait_until(path, || {
            let file = self.cached(game, path);
            file["size"].is_u64() && file["stored"] == file["size"]
        });
    }

    pub fn clear_cache(&self) {
        self.cache(&["remove", "--all"]);
    }

    /// The cache's files, the largest first, and the room that each takes on disk.
    pub fn blobs(&self) -> Vec<(u64, PathBuf)> {
        let with_room = |path: PathBuf| {
            (std::os::unix::fs::MetadataExt::blocks(&path.metadata().unwrap()) * 512, path)
        };
        let mut blobs =
            Vec::from_iter(paths(&self.home().join("cache/assets/blobs")).map(with_room));
        blobs.sort_by(|a, b| b.cmp(a));
        blobs
    }

    pub fn cache_size(&self) -> u64 {
        self.blobs().iter().map(|(room, _)| room).sum()
    }
}

/// Other bytes that run the same.
pub fn with_custom_section(mut module: Vec<u8>, data: &[u8]) -> Vec<u8> {
    CustomSection { name: "x".into(), data: data.into() }.append_to(&mut module);
    module
}

/// The script's module as another build. `stat` of [`overlong_name`] prints [`build_name`].
pub fn numbered_build(number: u64) -> Vec<u8> {
    let mut module = std::fs::read(script::module()).unwrap();
    let at = module.windows(13).position(|text| text == b"ENAMETOOLONG\0").unwrap();
    module[at..at + 12].copy_from_slice(build_name(number).as_bytes());
    module
}

pub fn build_name(number: u64) -> String {
    format!("build-{number:06}")
}

pub fn overlong_name() -> String {
    "x".repeat(5000)
}

pub fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// Every file below a folder, by its path from there.
pub fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let below = |path: PathBuf| {
        let name = PathBuf::from(path.file_name().unwrap());
        match std::fs::read(&path) {
            Ok(bytes) => vec![(name, bytes)],
            Err(_) => {
                tree(&path).into_iter().map(|(rest, bytes)| (name.join(rest), bytes)).collect()
            }
        }
    };
    paths(folder).flat_map(below).collect()
}

pub fn flip_a_bit(path: &Path, offset: usize) {
    let mut bytes = std::fs::read(path).unwrap();
    bytes[offset] ^= 1;
    std::fs::write(path, bytes).unwrap();
}

/// What the script prints for `sum` of each.
pub fn sums(contents: &[&[u8]]) -> String {
    contents.iter().map(|bytes| script::sum(bytes) + "\n").collect()
}

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// The body bytes that a server has sent, by its own count, once it has logged this many requests.
pub fn bytes_sent(server: &Server, requests: u64) -> u64 {
    wait_until("the server's log", || server.log().lines().count() as u64 >= requests);
    server.log().lines().map(|line| line.split(' ').nth(3).unwrap().parse::<u64>().unwrap()).sum()
}

/// Sends a running script one command, and gives its answer.
pub fn ask(game: &mut Running, words: &[&str]) -> String {
    let before = game.stdout().len();
    game.send(words.join("\t") + "\n");
    wait_until("an answer", || {
        assert!(!game.has_ended(), "{}", game.stderr());
        game.stdout().len() > before && game.stdout().ends_with('\n')
    });
    game.stdout()[before..].trim_end().to_owned()
}

/// `python3 -m http.server`: HTTP/1.0, with no ranges and no ETags.
pub struct Python {
    pub url: String,
    _process: Running,
}

impl Python {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new("python3");
        command.args(["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]).current_dir(folder);
        let mut process = Running::spawn(&mut command);
        process.wait_for("/) ...");
        let url = process.stdout().split(['(', ')']).nth(1).unwrap().to_owned();
        Self { url, _process: process }
    }
}
