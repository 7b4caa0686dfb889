//! Running other programs.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Output, Stdio};

use crate::error::{Error, Result};

/// How many of a failed program's last lines an error repeats.
const LINES_KEPT: usize = 20;

/// Runs a program that speaks to the user itself.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|cause| not_started(command, cause))?;
    reported(command, status)
}

/// As [`run`], but holds back its errors until it ends, so that several at once do not interleave.
pub fn run_grouped(command: &mut Command) -> Result<()> {
    let output = hold_errors(command)?;
    release_errors(command, &output)
}

/// The first half of [`run_grouped`], for a caller that may not want the errors shown.
pub fn hold_errors(command: &mut Command) -> Result<Output> {
    capture(command.stdin(Stdio::inherit()).stdout(Stdio::inherit()))
}

pub fn release_errors(command: &Command, output: &Output) -> Result<()> {
    let _ = io::stderr().write_all(&output.stderr);
    reported(command, output.status)
}

/// As [`run`], but returns what the program printed on its standard output.
pub fn run_for_output(command: &mut Command) -> Result<String> {
    let output = capture(command.stderr(Stdio::inherit()))?;
    reported(command, output.status)?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a program in silence and returns what it printed. Its errors go into ours.
pub fn output(command: &mut Command) -> Result<String> {
    let output = capture(command)?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned());
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<&str> = errors.trim_end().lines().collect();
    let output = lines[lines.len().saturating_sub(LINES_KEPT)..].join("\n");
    Err(Error::Failed { program: program(command), output })
}

pub fn capture(command: &mut Command) -> Result<Output> {
    command.output().map_err(|cause| not_started(command, cause))
}

pub fn shell_word(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn reported(command: &Command, status: ExitStatus) -> Result<()> {
    match status.code() {
        Some(0) => Ok(()),
        Some(code) => {
            Err(Error::Reported { program: program(command), status: code.try_into().unwrap_or(1) })
        }
        None => Err(Error::Failed { program: program(command), output: status.to_string() }),
    }
}

fn not_started(command: &Command, cause: io::Error) -> Error {
    Error::Start { program: command.get_program().display().to_string(), cause }
}

fn program(command: &Command) -> String {
    let path = Path::new(command.get_program());
    path.file_name().unwrap_or_default().display().to_string()
}
