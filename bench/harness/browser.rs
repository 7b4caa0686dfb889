use std::process::Command;

use crate::builds;
use crate::measure::{Report, run};

/// Loads a page in a Chromium with a new profile, each time until it has reported `figure`. The
/// report is of the last load.
pub fn visit(url: &str, figure: &str, loads: usize) -> Report {
    let profile = tempfile::tempdir().unwrap();
    let mut node = Command::new("node");
    node.arg(builds::source("visit.js")).args([url, figure]);
    run(node.arg(profile.path()).arg(loads.to_string()))
}
