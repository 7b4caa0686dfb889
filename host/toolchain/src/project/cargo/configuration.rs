//! Cargo's own settings, which a stable cargo has no command to tell.

use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::Value;

/// The text, or the list of them, that cargo would use in `project`. It is empty if there is none.
/// Cargo reports any file that is malformed.
pub fn setting(project: &Path, keys: &[&str]) -> Vec<String> {
    let variable = format!("CARGO_{}", keys.join("_").replace('-', "_").to_uppercase());
    if let Some(text) = env::var(variable).ok().filter(|text| !text.is_empty()) {
        return vec![text];
    }
    let project = dunce::canonicalize(project).unwrap_or_default();
    let own_home = env::var_os("CARGO_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let home = own_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders = project.ancestors().map(|folder| folder.join(".cargo")).chain(home);
    let mut texts = Vec::new();
    for value in folders.filter_map(|folder| value_in(&folder, keys)) {
        match value {
            Value::String(nearest) => return vec![nearest],
            // The lists of all files are joined.
            Value::Array(list) => {
                texts.extend(list.iter().filter_map(Value::as_str).map(Into::into))
            }
            _ => {}
        }
    }
    texts
}

fn value_in(folder: &Path, keys: &[&str]) -> Option<Value> {
    let read = |name| fs::read_to_string(folder.join(name)).ok();
    let settings = Value::Table(read("config").or_else(|| read("config.toml"))?.parse().ok()?);
    keys.iter().try_fold(&settings, |value, key| value.get(key)).cloned()
}
