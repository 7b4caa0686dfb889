//! Running programs in turn, and reading what they report.

use std::collections::{BTreeSet, HashMap};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use brinebox_tests::{finish, has_gone, status_bytes, with_game_process};

/// What one run reported, on lines of the form `figure NAME VALUE`.
pub struct Report(HashMap<String, f64>);

/// One side's reports, a round each.
pub struct Rounds(Vec<Report>);

/// Runs a program to its end. Its report gains `seconds`, from start to exit.
pub fn run(command: &mut Command) -> Report {
    run_and_tell(command, drop)
}

/// As [`run`], and the report gains the peak memory of the program and of its game's process.
pub fn run_for_memory(command: &mut Command) -> Report {
    let (sender, started) = mpsc::channel();
    let watcher = thread::spawn(move || {
        let (program, mut peaks) = (started.recv().unwrap(), HashMap::new());
        let mut unshared = 0;
        while !has_gone(program) {
            let processes = with_game_process(program).into_iter();
            peaks.extend(processes.clone().filter_map(|id| Some((id, status_bytes(id, "VmHWM")?))));
            let own = |id| Some(status_bytes(id, "RssAnon")? + status_bytes(id, "RssShmem")?);
            unshared = unshared.max(processes.filter_map(own).sum());
            thread::sleep(Duration::from_millis(2));
        }
        [peaks.values().sum::<u64>(), unshared]
    });
    let report = run_and_tell(command, |id| sender.send(id).unwrap());
    let [peak, unshared] = watcher.join().unwrap();
    report.and("peak_bytes", peak as f64).and("peak_bytes_less_files", unshared as f64)
}

fn run_and_tell(command: &mut Command, on_start: impl FnOnce(u32)) -> Report {
    let start = Instant::now();
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let child = child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    on_start(child.id());
    let output = child.wait_with_output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed with {}:\n{text}", output.status);
    let figure = |line: &str| {
        let (name, value) = line.strip_prefix("figure ")?.split_once(' ')?;
        Some((name.to_owned(), value.parse().ok()?))
    };
    Report(text.lines().filter_map(figure).chain([("seconds".into(), seconds)]).collect())
}

/// Runs each side once a round, starting each round with the next side.
pub fn interleave<const N: usize>(rounds: usize, sides: [&dyn Fn() -> Report; N]) -> [Rounds; N] {
    // Or the kernel would write out what was prepared while the first rounds run.
    finish(&mut Command::new("sync")).ok();
    let mut reports = std::array::from_fn(|_| Rounds(Vec::new()));
    for round in 0..rounds {
        for side in (0..N).map(|turn| (round + turn) % N) {
            reports[side].0.push(sides[side]());
        }
    }
    let mut sums = reports.iter().flat_map(|side| &side.0).filter_map(|run| run.0.get("sum"));
    let first = sums.next();
    assert!(sums.all(|sum| Some(sum) == first), "the sides did not all compute the same");
    reports
}

/// For guests that report their picture's `brightness`. Drivers differ a little.
pub fn check_same_picture(ours: &Rounds, theirs: &Rounds) {
    const TOLERANCE: f64 = 0.02;
    let ratio = ours.all("brightness")[0] / theirs.all("brightness")[0];
    assert!((ratio - 1.0).abs() <= TOLERANCE, "one side's picture is {ratio} times as bright");
}

impl Report {
    pub fn of(name: &str, value: f64) -> Self {
        Self(HashMap::new()).and(name, value)
    }

    pub fn and(mut self, name: &str, value: f64) -> Self {
        self.0.insert(name.into(), value);
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.remove(name);
        self
    }

    pub fn get(&self, name: &str) -> f64 {
        *self.0.get(name).unwrap_or_else(|| panic!("no {name} among {:?}", self.0))
    }
}

impl Rounds {
    pub fn all(&self, name: &str) -> Vec<f64> {
        self.scaled(name, 1.0)
    }

    /// Of all that the first round reported, in alphabetical order.
    pub fn names(&self) -> BTreeSet<String> {
        self.0[0].0.keys().cloned().collect()
    }

    pub fn scaled(&self, name: &str, factor: f64) -> Vec<f64> {
        self.0.iter().map(|report| report.get(name) * factor).collect()
    }

    /// For runs by [`run_for_memory`].
    pub fn peak_bytes(&self) -> Vec<f64> {
        self.all("peak_bytes")
    }
}
