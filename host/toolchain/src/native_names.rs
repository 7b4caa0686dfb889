//! Scripts under the names of this computer's own tools, for builds that name those outright.

use std::path::Path;

use crate::error::Result;
use crate::files;
use crate::process::shell_word;
use crate::toolchain::keyed;

pub const FOLDER: &str = "native-names";

/// It drops the owner and the group, which this computer may not have.
const INSTALL: &str = r#"for word; do
    shift
    if [ "$is_name" ]; then is_name=; continue; fi
    case $word in
    -o | -g | --owner | --group) is_name=yes ;;
    -o?* | -g?* | --owner=* | --group=*) ;;
    *) set -- "$@" "$word" ;;
    esac
done
command -p install "$@""#;

/// Names, and their script. `@` starts the name of one of Brinebox's wrappers.
const SCRIPTS: &[(&[&str], &str)] = &[
    (&["cc", "clang", "gcc"], r#"exec @cc "$@""#),
    (&["c++", "clang++", "g++"], r#"exec @c++ "$@""#),
    (&["cpp"], r#"exec @cc -E "$@""#),
    (&["ar", "gcc-ar"], r#"exec @ar "$@""#),
    (&["gcc-ranlib", "ranlib"], r#"exec @ranlib "$@""#),
    (&["ld"], r#"exec @ld "$@""#),
    (&["install"], INSTALL),
    (&["sudo"], r#"exec "$@""#),
    // The preset decides what a module keeps.
    (&["objcopy", "strip", "upx"], ""),
    // A game's files have no owners, and it has no desktop to tell of them.
    (&["chgrp", "chown", "ldconfig", "mandb"], ""),
    (&["gtk-update-icon-cache", "update-desktop-database", "update-mime-database"], ""),
    (&["xdg-desktop-menu", "xdg-icon-resource", "xdg-mime"], ""),
];

pub fn has(name: &str) -> bool {
    SCRIPTS.iter().any(|(names, _)| names.contains(&name))
}

/// Gives each name such as `g++-4.1` in a makefile's text a script in `folder`, for the plain tool.
pub fn write_versioned(folder: &Path, makefile: &str) -> Result<()> {
    let is_in_a_name = |letter: char| letter.is_ascii_alphanumeric() || "+-._".contains(letter);
    for word in makefile.split(|letter| !is_in_a_name(letter)) {
        let Some((plain, version)) = word.rsplit_once('-') else { continue };
        if has(plain) && version.split('.').all(|number| number.parse::<u8>().is_ok()) {
            files::write(&folder.join(word), format!("#!/bin/sh\nexec {plain} \"$@\"\n"))?;
        }
    }
    Ok(())
}

pub fn key() -> String {
    keyed(FOLDER, SCRIPTS.iter().flat_map(|(names, script)| names.iter().chain([script])))
}

/// The wrappers will be in `finished`.
pub fn write(item: &Path, finished: &Path) -> Result<()> {
    let wrapper = shell_word(&finished.join("bin/brinebox-").to_string_lossy());
    for (names, script) in SCRIPTS {
        let script = format!("#!/bin/sh\n{}\n", script.replace(" @", &format!(" {wrapper}")));
        names.iter().try_for_each(|name| files::write(&item.join(FOLDER).join(name), &script))?;
    }
    Ok(())
}
