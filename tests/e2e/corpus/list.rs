//! The list of games, and their sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{finish, repository, target_directory};
use sha2::{Digest, Sha256};

const POOL: &str = "http://deb.debian.org/debian/pool/main";

/// `games.toml` says what each field means.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    archive: String,
    sha256: String,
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
    pub fn unpack(&self, folder: &Path) -> PathBuf {
        let folder = folder.join(self.package());
        fs::create_dir_all(&folder).unwrap();
        let mut tar = Command::new("tar");
        finish(tar.args(["--no-same-owner", "-xf"]).arg(self.download()).current_dir(&folder)).ok();
        let tops: Vec<_> = fs::read_dir(&folder).unwrap().map(|top| top.unwrap().path()).collect();
        if let [only] = &tops[..] { only.clone() } else { folder }
    }

    fn package(&self) -> &str {
        self.archive.split('_').next().unwrap()
    }

    fn download(&self) -> PathBuf {
        let folder = target_directory().join("third-party/corpus");
        let path = folder.join(&self.archive);
        let digest =
            |path: &Path| fs::read(path).map(|bytes| format!("{:x}", Sha256::digest(bytes)));
        if !digest(&path).is_ok_and(|found| found == self.sha256) {
            fs::create_dir_all(&folder).unwrap();
            let (package, partial) =
                (self.package(), tempfile::NamedTempFile::new_in(folder).unwrap());
            let url = format!("{POOL}/{}/{package}/{}", &package[..1], self.archive);
            let flags = ["--fail", "--location", "--silent", "--show-error", "--retry", "3"];
            finish(Command::new("curl").args(flags).arg(&url).arg("-o").arg(partial.path())).ok();
            assert_eq!(digest(partial.path()).unwrap(), self.sha256, "{url} has changed");
            partial.persist(&path).unwrap();
        }
        path
    }
}
