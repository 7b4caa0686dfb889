//! Programs under the names of this computer's own tools, for builds that name those outright.

use std::path::Path;

use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;
use crate::wrapper::Wrapper;

pub const FOLDER: &str = "native-names";

/// It drops the owner and the group, which this computer may not have. It is a script everywhere,
/// since the real `install` comes with a shell.
const INSTALL: &str = r#"#!/bin/sh
for word; do
    shift
    if [ "$is_name" ]; then is_name=; continue; fi
    case $word in
    -o | -g | --owner | --group) is_name=yes ;;
    -o?* | -g?* | --owner=* | --group=*) ;;
    *) set -- "$@" "$word" ;;
    esac
done
command -p install "$@"
"#;

/// Names, the variable of the tool that they mean, and flags for it.
const TOOLS: &[(&[&str], &str, &[&str])] = &[
    (&["cc", "clang", "gcc"], "CC", &[]),
    (&["c++", "clang++", "g++"], "CXX", &[]),
    (&["cpp"], "CC", &["-E"]),
    (&["ar", "gcc-ar"], "AR", &[]),
    (&["gcc-ranlib", "ranlib"], "RANLIB", &[]),
    (&["ld"], "LD", &[]),
];

#[rustfmt::skip]
const IGNORED: &[&str] = &[
    // The preset decides what a module keeps.
    "objcopy", "strip", "upx",
    // A game's files have no owners, and it has no desktop to tell of them.
    "chgrp", "chown", "gtk-update-icon-cache", "ldconfig", "mandb", "update-desktop-database",
    "update-mime-database", "xdg-desktop-menu", "xdg-icon-resource", "xdg-mime",
];

pub fn has(name: &str) -> bool {
    let mut lists = TOOLS.iter().map(|(names, ..)| *names).chain([IGNORED, &["install", "sudo"]]);
    lists.any(|names| names.contains(&name))
}

/// Gives each name such as `g++-4.1` in a makefile's text a wrapper in `folder`, for the plain tool.
pub fn write_versioned(folder: &Path, makefile: &str) -> Result<()> {
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "+-._".contains(letter);
    for word in makefile.split(|letter| !is_in_a_name(letter)) {
        let Some((plain, version)) = word.rsplit_once('-') else { continue };
        if has(plain) && version.split('.').all(|number| number.parse::<u8>().is_ok()) {
            Wrapper::new(word, [plain]).write_in(folder)?;
        }
    }
    Ok(())
}

pub struct NativeNames(Vec<Wrapper>);

impl NativeNames {
    /// Each tool is given with its variable.
    pub fn for_tools(tools: &[(&str, Wrapper)]) -> Result<Self> {
        let mut all = vec![Wrapper::new("sudo", None::<&str>)];
        for (names, variable, flags) in TOOLS {
            for (_, tool) in tools.iter().filter(|(own, _)| own == variable) {
                all.extend(names.iter().map(|name| tool.renamed(name).with(*flags)));
            }
        }
        let nothing = Wrapper::of_build_tool("", "nothing")?;
        all.extend(IGNORED.iter().map(|name| nothing.renamed(name)));
        Ok(Self(all))
    }

    pub fn key(&self) -> String {
        keyed(FOLDER, self.0.iter().map(Wrapper::ingredients).chain([INSTALL.into()]))
    }

    pub fn write(&self, item: &Path) -> Result<()> {
        self.0.iter().try_for_each(|wrapper| wrapper.write_in(&item.join(FOLDER)))?;
        files::write(&item.join(FOLDER).join("install"), INSTALL)
    }
}
