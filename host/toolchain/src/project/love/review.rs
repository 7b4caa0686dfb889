//! What a game's Lua says of its name and its needs. None of it is run.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::MAIN;
use super::script::{Require, Script};
use crate::error::{At, Error, Result};
use crate::files;
use crate::libraries::ports::Port;

const CONFIGURATION: &str = "conf.lua";
const LUAJIT_BYTECODE: &str = "\x1bLJ";
const LUAJIT_MODULES: &[&str] = &["ffi", "jit", "string.buffer"];

pub struct Review {
    pub identity: Option<String>,
    pub title: Option<String>,
    pub starts_threads: bool,
    pub warnings: Vec<String>,
}

/// By their paths in the game.
type Scripts<'a> = BTreeMap<&'a str, Script<'a>>;

impl Review {
    pub fn of(folder: &Path) -> Result<Self> {
        let sources = sources(folder)?;
        let scripts: Scripts =
            sources.iter().map(|(name, text)| (&**name, Script::read(text))).collect();
        let certain = sure_to_run(&scripts);
        if let Some(name) = certain.iter().find(|name| sources[**name].starts_with(LUAJIT_BYTECODE))
        {
            return Err(Error::Refused(format!(
                "{name} is LuaJIT's bytecode, and Brinebox runs LÖVE on plain Lua; build the game \
                 from its source"
            )));
        }
        let setting =
            |field| scripts.get(CONFIGURATION)?.last_value_of(field).filter(|it| !it.is_empty());
        let mut warnings = check_modules(&scripts, &certain)?;
        warnings.extend(setting("version").and_then(check_version));
        Ok(Self {
            identity: setting("identity").map(Into::into),
            title: setting("title").map(Into::into),
            starts_threads: scripts.values().any(|script| script.has_name("newThread")),
            warnings,
        })
    }
}

fn sources(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut paths = files::walk(folder, |inner| !files::name_of(inner).starts_with('.'))?;
    paths.retain(|path| files::has_extension(path, &["lua"]));
    let read = |path: &Path| {
        let name = files::slashed(path.strip_prefix(folder).unwrap_or(path));
        Ok((name, String::from_utf8_lossy(&fs::read(path).at(path)?).into_owned()))
    };
    paths.iter().map(|path| read(path)).collect()
}

fn file_of<'a>(scripts: &Scripts<'a>, module: &str) -> Option<&'a str> {
    let stem = module.replace('.', "/");
    let find = |end| scripts.get_key_value(&*format!("{stem}{end}")).map(|(name, _)| *name);
    find(".lua").or_else(|| find("/init.lua"))
}

fn sure_to_run<'a>(scripts: &Scripts<'a>) -> BTreeSet<&'a str> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![MAIN, CONFIGURATION]);
    while let Some(name) = waiting.pop() {
        if let Some(script) = scripts.get(name)
            && found.insert(name)
        {
            let certain = script.requires().into_iter().filter(|require| require.is_certain);
            waiting.extend(certain.filter_map(|require| file_of(scripts, require.module)));
        }
    }
    found
}

/// Gives a warning for each missing module that the game may come to require.
fn check_modules(scripts: &Scripts, certain: &BTreeSet<&str>) -> Result<Vec<String>> {
    let may_supply_them = scripts.values().any(|script| script.has_name("preload"));
    let mut warnings = Vec::new();
    for (name, script) in scripts {
        let takes_care = script.has_name("pcall") || script.has_name("jit");
        for Require { module, line, is_certain } in script.requires() {
            if !LUAJIT_MODULES.contains(&module) || file_of(scripts, module).is_some() {
                continue;
            }
            let fact = format!(
                "{name}:{line} requires {module}, which is missing: it is a part of LuaJIT, and \
                 Brinebox runs LÖVE on plain Lua"
            );
            if is_certain && certain.contains(name) && !may_supply_them {
                let remedy = format!("do without it when `pcall(require, \"{module}\")` fails");
                return Err(Error::Refused(format!("{fact}; {remedy}")));
            } else if is_certain || !takes_care {
                warnings.push(format!("{fact}; the game fails if it gets there"));
            }
        }
    }
    Ok(warnings)
}

fn check_version(wanted: &str) -> Option<String> {
    let ours = &Port::required("love").version;
    (wanted.split('.').next() != ours.split('.').next()).then(|| {
        format!(
            "{CONFIGURATION} says that the game is for LÖVE {wanted}, and Brinebox has only LÖVE \
             {ours}; the game may not work until it is changed for that"
        )
    })
}
