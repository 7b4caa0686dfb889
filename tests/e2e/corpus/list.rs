//! The list of games, and their sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::debian::download;
use brinebox_tests::{finish, repository};

/// `games.toml` says what each field means.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    archive: String,
    sha256: String,
    /// Names in the pool, and their hashes.
    #[serde(default)]
    also: BTreeMap<String, String>,
    #[serde(default)]
    data: BTreeMap<String, String>,
    data_folder: Option<String>,
    pub program: Option<String>,
    #[serde(default)]
    pub script: String,
    #[serde(default)]
    pub silent: bool,
    pub saves: Option<String>,
    pub fails: Option<String>,
}

pub fn games() -> BTreeMap<String, Game> {
    let list = fs::read_to_string(repository().join("tests/e2e/corpus/games.toml")).unwrap();
    toml::from_str(&list).unwrap()
}

impl Game {
    /// Gives the project's own folder, somewhere in `folder`.
    pub fn unpack(&self, name: &str, folder: &Path) -> PathBuf {
        let folder = folder.join(name);
        fs::create_dir_all(&folder).unwrap();
        for (archive, sha256) in self.also.iter().chain([(&self.archive, &self.sha256)]) {
            let mut tar = Command::new("tar");
            tar.args(["--no-same-owner", "-xf"]).arg(download(archive, sha256));
            finish(tar.current_dir(&folder)).ok();
        }
        let ours = fs::read_dir(repository().join("tests/e2e/corpus").join(name));
        for file in ours.into_iter().flatten().map(Result::unwrap) {
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        let tops: Vec<_> = fs::read_dir(&folder).unwrap().map(|top| top.unwrap().path()).collect();
        if let [only] = &tops[..] { only.clone() } else { folder }
    }

    /// Gives the folder for `--data`, if it has data apart.
    pub fn unpack_data(&self, name: &str, folder: &Path) -> Option<PathBuf> {
        let folder = folder.join(format!("{name}-data"));
        for (package, sha256) in &self.data {
            let mut dpkg = Command::new("dpkg-deb");
            finish(dpkg.arg("--extract").arg(download(package, sha256)).arg(&folder)).ok();
        }
        Some(folder.join(self.data_folder.as_ref()?))
    }
}
