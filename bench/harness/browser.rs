use std::process::Command;

use crate::builds;
use crate::measure::{Report, run};

/// Opens a page in a Chromium with a new profile, and waits until it has reported `figure`.
pub fn visit(url: &str, figure: &str) -> Report {
    let profile = tempfile::tempdir().unwrap();
    run(Command::new("node")
        .arg(builds::source("visit.js"))
        .args([url, figure])
        .arg(profile.path()))
}
