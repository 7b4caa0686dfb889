//! Others' sources, taken from crates: every user of Brinebox has cargo, set up for their network.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};

pub struct CrateSource {
    pub name: &'static str,
    pub version: &'static str,
    /// The SHA-256 of the packaged crate.
    pub checksum: &'static str,
}

impl CrateSource {
    /// The folder of its files. Nothing in it is run.
    pub fn obtain(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        let Self { name, version, .. } = self;
        let item = toolchain.item(&format!("{name}-{version}"), |item| {
            tracing::info!("downloading {name} {version}, once");
            self.download(item).map_err(|error| {
                error.getting(
                    format!("the crate {name} {version}"),
                    "This takes cargo and a network.",
                )
            })
        })?;
        Ok(item.join(name))
    }

    fn download(&self, item: &Path) -> Result<()> {
        let Self { name, version, checksum } = self;
        let manifest = format!(
            "[package]\nname = 'download'\nedition = '2021'\n[lib]\npath = 'none.rs'\n[workspace]\n\
             [dependencies]\n{name} = {{ version = '={version}', default-features = false }}\n"
        );
        let project = item.join("download");
        files::write(&project.join("Cargo.toml"), manifest)?;
        let mut cargo = Command::new("cargo");
        process::output(cargo.current_dir(&project).args(["vendor", "--respect-source-config"]))?;

        // Cargo has checked the download against the sum that it wrote here.
        let lock = project.join("Cargo.lock");
        if !fs::read_to_string(&lock).at(&lock)?.contains(&format!("checksum = \"{checksum}\"")) {
            return Err(Error::Refused(format!("its checksum is not {checksum}")));
        }
        fs::rename(project.join("vendor").join(name), item.join(name)).at(item)?;
        fs::remove_dir_all(&project).at(project)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_with_another_checksum_is_refused_and_not_kept() {
        let folder = tempfile::tempdir().unwrap();
        let source = CrateSource { name: "hex", version: "0.4.3", checksum: "0123" };
        let error = source.obtain(&Toolchain::in_folder(folder.path().into())).unwrap_err();
        assert!(error.to_string().contains("its checksum is not 0123"), "{error}");
        assert!(!folder.path().join("hex-0.4.3").exists());
    }
}
