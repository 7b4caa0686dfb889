//! Running programs in turn, and reading what they report.

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::time::Instant;

use brinebox_tests::finish;

/// GNU time, which adds a program's peak resident memory to what it reports.
pub const WITH_PEAK_MEMORY: &[&str] = &["time", "--format", "figure peak_kib %M"];

/// What one run reported, on lines of the form `figure NAME VALUE`.
pub struct Report(HashMap<String, f64>);

/// One side's reports, a round each.
pub struct Rounds(Vec<Report>);

/// Runs a program to its end. Its report gains `seconds`, from start to exit.
pub fn run(command: &mut Command) -> Report {
    let start = Instant::now();
    let output = command.stdin(Stdio::null()).output();
    let seconds = start.elapsed().as_secs_f64();
    let output = output.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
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

    pub fn scaled(&self, name: &str, factor: f64) -> Vec<f64> {
        self.0.iter().map(|report| report.get(name) * factor).collect()
    }

    /// For runs under [`WITH_PEAK_MEMORY`].
    pub fn peak_bytes(&self) -> Vec<f64> {
        self.scaled("peak_kib", 1024.0)
    }
}
