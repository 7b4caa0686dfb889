//! Seeded lives of one game, which mix saves, kills, damage to any one file, updates and lying
//! servers. `BRINEBOX_TEST_SEEDS=500` runs a longer form.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use brinebox_tests::{Running, noise, script, wait_until};
use rustix::process::Signal;

use super::portal::{Lie, Portal};
use super::support::{Site, build_name, numbered_build, overlong_name, tree};

const STEPS: usize = 30;
const ASSETS: [&str; 3] = ["a.bin", "maps/b.bin", "maps/c.bin"];
const SAVES: [&str; 3] = ["/home/slot1", "/home/slot2", "/home/log"];

#[test]
fn no_mix_of_misfortunes_loses_a_save_or_gives_a_wrong_byte() {
    let seeds = brinebox_tests::seeds(2);
    (0..seeds).for_each(live);
}

#[test]
#[ignore = "slow"]
fn many_more_mixes_of_misfortunes_lose_no_save_and_give_no_wrong_byte() {
    (1000..1024).for_each(live);
}

fn live(seed: u64) {
    let mut life = Life::begin(seed);
    for _ in 0..STEPS {
        match life.random.u8(..10) {
            0 | 1 => life.publish(),
            2..=4 => life.damage_a_file(),
            _ => life.play(),
        }
    }
    life.site.brinebox(&["cache", "verify"]);
    life.is_index_suspect = false;
    life.play_through(Network::Honest);
    life.play_through(Network::Off);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Network {
    Honest,
    Off,
    Lying(Lie),
}

/// What the game prints for its build, and for each asset.
type Version = [String; 4];

#[derive(Default)]
struct Save {
    /// What it may hold: more than one text if a kill came during a rewrite.
    texts: Vec<String>,
    /// A file that held its bytes has been damaged.
    is_hit: bool,
}

struct Life {
    site: Site,
    portal: Portal,
    is_packed: bool,
    random: fastrand::Rng,
    versions: Vec<Version>,
    saves: [Save; 3],
    /// A whole version has been stored, and the cache has not been damaged since.
    is_whole: bool,
    is_index_suspect: bool,
    /// One of the saves' files has been damaged since the game last started.
    are_saves_unmended: bool,
}

struct Run {
    game: Running,
    network: Network,
    /// The versions that agree with all that the game has read.
    versions: BTreeSet<usize>,
}

impl Life {
    fn begin(seed: u64) -> Self {
        let (site, is_packed) = (Site::new(), seed % 2 == 1);
        println!("seed {seed}");
        site.put("brinebox.toml", "id = 'quest'");
        let mut life = Self {
            portal: Portal::start(site.path(if is_packed { "out" } else { "site" })),
            site,
            is_packed,
            random: fastrand::Rng::with_seed(seed),
            versions: Vec::new(),
            saves: Default::default(),
            is_whole: false,
            is_index_suspect: false,
            are_saves_unmended: false,
        };
        life.publish();
        let mut run = life.start(Network::Honest);
        (0..SAVES.len()).for_each(|save| life.write(&mut run, save, "write"));
        run.game.finish().ok();
        life.play_through(Network::Honest);
        life
    }

    fn publish(&mut self) {
        let mut version = self.versions.last().cloned().unwrap_or_default();
        for (at, answer) in version.iter_mut().enumerate() {
            if !answer.is_empty() && self.random.bool() {
                continue;
            }
            *answer = if let Some(name) = ASSETS.get(at) {
                let bytes = noise(self.random.u64(..), self.random.usize(1..400_000));
                self.site.put(name, &bytes);
                script::sum(&bytes)
            } else {
                let build = self.random.u64(..2);
                self.site.put("game.wasm", numbered_build(build));
                build_name(build)
            };
        }
        if self.is_packed {
            self.site.pack(&[]);
        }
        println!("publish {version:?}");
        self.versions.push(version);
    }

    fn damage_a_file(&mut self) {
        let mut files = tree(&self.site.home());
        files.retain(|name, _| name.starts_with("cache") || !self.are_saves_unmended);
        // Each folder is as likely as the next, however many files it has.
        let folders: BTreeSet<_> = files.keys().filter_map(|name| name.parent()).collect();
        let folder = self.random.choice(folders);
        let inside: Vec<_> = files.iter().filter(|(name, _)| name.parent() == folder).collect();
        let (name, bytes): (&PathBuf, _) = self.random.choice(inside).unwrap();
        let (path, at) = (self.site.home().join(name), self.random.usize(..bytes.len().max(1)));
        let (kind, mut damaged) = (self.random.u8(..3), bytes.clone());
        println!("damage {} in way {kind} at {at} of {}", name.display(), bytes.len());
        match kind {
            0 => damaged.truncate(at),
            _ => damaged[at..bytes.len().min(at + self.random.usize(1..5000))].fill(0),
        }
        if kind == 2 { std::fs::remove_file(path) } else { std::fs::write(path, damaged) }.unwrap();
        for save in &mut self.saves {
            save.is_hit |= save.texts.iter().any(|text| text.as_bytes() == bytes);
        }
        self.are_saves_unmended |= name.starts_with("data");
        self.is_whole &= !name.starts_with("cache/assets");
        self.is_index_suspect |= name.parent() == Some(Path::new("cache/assets"));
    }

    fn start(&mut self, network: Network) -> Run {
        println!("start {network:?}");
        match network {
            Network::Lying(lie) => self.portal.tell(lie),
            _ => self.portal.stand_aside(),
        }
        let words = ["run", &self.portal.url(), "--offline"];
        let game = self.site.spawn(&words[..if network == Network::Off { 3 } else { 2 }]);
        Run { game, network, versions: (0..self.versions.len()).collect() }
    }

    fn some_lie(&mut self) -> Lie {
        self.random.choice(Lie::ALL).unwrap()
    }

    fn play(&mut self) {
        let network = match self.random.u8(..4) {
            0 => Network::Off,
            1 => Network::Lying(self.some_lie()),
            _ => Network::Honest,
        };
        let mut run = self.start(network);
        if self.random.u8(..8) == 0 {
            std::thread::sleep(Duration::from_millis(self.random.u64(..150)));
            return println!("kill during start-up");
        }
        if !self.has_started(&mut run) {
            return;
        }
        for _ in 0..self.random.usize(1..8) {
            let at = self.random.usize(..3);
            match self.random.u8(..10) {
                0..=3 => self.read_asset(&mut run, at),
                4 | 5 => self.read_save(&mut run, at),
                6 | 7 => self.write(&mut run, at, "write"),
                8 if !self.saves[at].is_hit => self.write(&mut run, at, "append"),
                _ if network == Network::Honest => {
                    let lie = self.some_lie();
                    println!("then {lie:?}");
                    self.portal.tell(lie);
                    run.network = Network::Lying(lie);
                }
                _ => {}
            }
        }
        self.end(run);
    }

    fn end(&mut self, mut run: Run) {
        let (ending, at) = (self.random.u8(..5), self.random.usize(..SAVES.len()));
        println!("end in way {ending}");
        if ending >= 3 {
            // Half a rewrite, which must never show.
            assert_eq!(run.ask(&["open", SAVES[at], "w"]).unwrap(), "ok");
            assert_eq!(run.ask(&["put", "torn"]).unwrap(), "ok");
        }
        match ending {
            0 | 1 => {}
            2 => {
                let text = self.new_text();
                run.game.send(format!("write\t{}\t{text}\n", SAVES[at]));
                self.saves[at].texts.push(text);
                std::thread::sleep(Duration::from_micros(self.random.u64(..5000)));
                run.game.signal(Signal::KILL);
            }
            3 => run.game.signal(Signal::KILL),
            _ => run.game.send("trap\n"),
        }
        let ended = run.game.finish();
        assert!(!ended.stderr.contains("panicked"), "{}", ended.stderr);
    }

    /// Reads all that there is, and exits.
    fn play_through(&mut self, network: Network) {
        let mut run = self.start(network);
        assert!(self.has_started(&mut run));
        for at in 0..3 {
            self.read_asset(&mut run, at);
            self.read_save(&mut run, at);
        }
        run.game.finish().ok();
        self.is_whole = true;
    }

    fn is_well_served(&self, run: &Run) -> bool {
        run.network == Network::Honest && !self.is_index_suspect
    }

    fn has_started(&mut self, run: &mut Run) -> bool {
        let Some(build) = run.ask(&["stat", &overlong_name()]) else {
            assert!(!self.is_well_served(run) && !self.is_whole, "{}", run.game.stderr());
            self.site.brinebox(&["cache", "verify"]);
            return false;
        };
        self.check_version(run, ASSETS.len(), &build);
        self.are_saves_unmended = false;
        true
    }

    fn read_asset(&self, run: &mut Run, at: usize) {
        let answer = run.ask(&["sum", ASSETS[at]]).unwrap();
        if !["EIO", "EACCES"].contains(&&*answer) {
            return self.check_version(run, at, &answer);
        }
        // An update that meets a portal halfway has nowhere to get the rest.
        let is_stored_version = run.network == Network::Off || run.stands_in();
        let may_fail = !(self.is_well_served(run) || (self.is_whole && is_stored_version));
        assert!(may_fail, "{}: {answer}\n{}", ASSETS[at], run.game.stderr());
    }

    fn check_version(&self, run: &mut Run, part: usize, answer: &str) {
        run.versions.retain(|&version| self.versions[version][part] == answer);
        let is_right = match self.is_well_served(run) {
            true => run.versions.contains(&(self.versions.len() - 1)),
            false => !run.versions.is_empty(),
        };
        assert!(is_right, "part {part} is {answer}\n{}", run.game.stderr());
    }

    fn new_text(&mut self) -> String {
        (0..self.random.usize(20..3000)).map(|_| self.random.lowercase()).collect()
    }

    fn write(&mut self, run: &mut Run, at: usize, verb: &str) {
        let text = self.new_text();
        assert_eq!(run.ask(&[verb, SAVES[at], &text]).unwrap(), "ok", "{}", run.game.stderr());
        let save = &mut self.saves[at];
        match verb {
            "append" => save.texts.iter_mut().for_each(|start| *start += &text),
            _ => (save.texts, save.is_hit) = (vec![text], false),
        }
    }

    fn read_save(&mut self, run: &mut Run, at: usize) {
        let (answer, save) = (run.ask(&["cat", SAVES[at]]).unwrap(), &mut self.saves[at]);
        if save.texts.contains(&answer) {
            return save.texts = vec![answer];
        }
        assert!(save.is_hit && answer == "EIO", "{}: {answer}\n{}", SAVES[at], run.game.stderr());
        run.game.wait_for("is damaged");
    }
}

impl Run {
    /// `None` if the player ends first.
    fn ask(&mut self, words: &[&str]) -> Option<String> {
        let (before, game) = (self.game.stdout().len(), &mut self.game);
        game.try_send(words.join("\t") + "\n").ok()?;
        let has_answered = |game: &Running| game.stdout()[before..].ends_with('\n');
        wait_until("an answer", || has_answered(game) || game.has_ended());
        let answer = has_answered(game).then(|| game.stdout()[before..].trim_end().to_owned());
        println!("  {:.30}: {:.30}", words.join(" "), answer.as_deref().unwrap_or_default());
        answer
    }

    fn stands_in(&self) -> bool {
        self.game.stderr().contains("playing the stored version")
    }
}
