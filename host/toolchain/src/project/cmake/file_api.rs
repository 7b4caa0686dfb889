//! What CMake says of a project that it has configured.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::error::{At, Result};
use crate::files;

/// Where CMake takes questions about a project, and leaves its answers.
const FILE_API: &str = ".cmake/api/v1";

pub fn ask_for_replies(work: &Path) -> Result<()> {
    files::write(&work.join(FILE_API).join("query/codemodel-v2"), "")
}

fn replies(work: &Path) -> Result<Vec<Value>> {
    let read =
        |path: PathBuf| Ok(serde_json::from_slice(&fs::read(&path).at(&path)?).unwrap_or_default());
    let paths = files::with_extension(&work.join(FILE_API).join("reply"), &["json"])?;
    paths.into_iter().map(read).collect()
}

/// CMake's own steps keep to `DESTDIR`, unless `..` leads out of it. Those of `install(CODE)` and
/// `install(SCRIPT)` need not.
pub fn install_only_copies(work: &Path) -> Result<bool> {
    let replies = replies(work)?;
    let mut steps = replies.iter().filter_map(|reply| reply["installers"].as_array()).flatten();
    Ok(!steps.any(|step| {
        let names = step["paths"].as_array().into_iter().flatten().map(|path| &path["to"]);
        let mut places = names.chain([&step["destination"]]).filter_map(Value::as_str);
        places.any(|place| place.split(['/', '\\']).any(|part| part == ".."))
            || step["type"] == "code"
            || step["type"] == "script"
    }))
}

/// Only CMake knows which they are: a project may put them anywhere, and old ones lie about.
pub fn programs(work: &Path) -> Result<Vec<PathBuf>> {
    let mut programs = Vec::new();
    for reply in replies(work)? {
        if reply["type"] == "EXECUTABLE" && reply["imported"] != true {
            programs.extend(reply["artifacts"][0]["path"].as_str().map(|path| work.join(path)));
        }
    }
    // Some are built only on request.
    programs.retain(|program| program.exists());
    Ok(programs)
}

/// Those that lie outside the project's folder.
pub fn sources_elsewhere(work: &Path) -> Result<Vec<PathBuf>> {
    let replies = replies(work)?;
    let sources = replies.iter().filter_map(|reply| reply["sources"].as_array()).flatten();
    let paths = sources.filter_map(|source| source["path"].as_str()).map(PathBuf::from);
    Ok(paths.filter(|path| path.is_absolute()).collect())
}
