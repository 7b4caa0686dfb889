//! The project's own packages, and which of their programs is the game.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::process;
use crate::project::{narrow, undecided};

/// What `cargo metadata` says.
#[derive(Deserialize)]
pub struct Workspace {
    pub packages: Vec<Package>,
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    #[serde(rename = "target_directory")]
    pub target_folder: PathBuf,
    /// Those that plain `cargo build` would build in the project's folder.
    #[serde(default, rename = "workspace_default_members")]
    default_members: Vec<String>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub source: Option<String>,
    manifest_path: PathBuf,
    id: String,
    default_run: Option<String>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    crate_types: Vec<String>,
    #[serde(default, rename = "required-features")]
    required_features: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub package: &'a Package,
    target: &'a Target,
}

impl Workspace {
    /// It resolves no dependency, and so writes no lock file.
    pub fn of(project: &Path) -> Result<Self> {
        let mut cargo = Command::new("cargo");
        Self::from_command(cargo.current_dir(project).args(["metadata", "--no-deps"]))
    }

    pub fn from_command(metadata: &mut Command) -> Result<Self> {
        let json = process::run_for_output(metadata.arg("--format-version=1"))?;
        serde_json::from_str(&json)
            .map_err(|cause| Error::Refused(format!("cannot read `cargo metadata`: {cause}")))
    }

    /// The one that is named, in any member; or else the one that `cargo run` would take.
    pub fn program(&self, wanted: Option<&str>) -> Result<Program<'_>> {
        let all: Vec<_> = self.packages.iter().flat_map(Package::programs).collect();
        let is_default = |program: &Program| {
            self.default_members.is_empty() || self.default_members.contains(&program.package.id)
        };
        let mut likely = all.clone();
        likely.retain(|program| match wanted {
            Some(wanted) => program.is_called(wanted.trim_end_matches(".wasm")),
            None => is_default(program),
        });
        narrow(&mut likely, is_default);
        narrow(&mut likely, |program| !program.is_example());
        narrow(&mut likely, |program| {
            program.package.default_run.as_deref() == Some(program.name())
        });
        narrow(&mut likely, |program| program.target.required_features.is_empty());
        if let [only] = likely[..] {
            return Ok(only);
        }
        let listed = if likely.is_empty() { &all } else { &likely };
        let name = |program: &Program| match listed
            .iter()
            .filter(|other| other.name() == program.name())
            .count()
        {
            1 => program.name().to_owned(),
            _ => format!("{}/{}", program.package.name, program.name()),
        };
        let names: Vec<_> = listed.iter().map(name).collect();
        Err(undecided(&names))
    }
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    fn programs(&self) -> impl Iterator<Item = Program<'_>> {
        let has = |list: &[String], word: &str| list.iter().any(|item| item == word);
        let is_program = move |target: &&Target| {
            has(&target.kind, "bin")
                || has(&target.kind, "example") && has(&target.crate_types, "bin")
        };
        self.targets.iter().filter(is_program).map(|target| Program { package: self, target })
    }
}

impl Program<'_> {
    pub fn name(&self) -> &str {
        &self.target.name
    }

    pub fn is_example(&self) -> bool {
        self.target.kind.iter().any(|kind| kind == "example")
    }

    fn is_called(&self, name: &str) -> bool {
        match name.split_once('/') {
            Some((package, name)) => package == self.package.name && name == self.name(),
            None => name == self.name(),
        }
    }

    /// Selects its package, with the features that it cannot do without.
    pub fn package_flags(&self) -> Vec<String> {
        let features = self.target.required_features.iter();
        let features = features.map(|feature| format!("--features={feature}"));
        [format!("--package={}", self.package.id)].into_iter().chain(features).collect()
    }

    pub fn target_flag(&self) -> String {
        format!("--{}={}", if self.is_example() { "example" } else { "bin" }, self.name())
    }
}
