//! LLVM's assembly language, for `-flto`.

use std::collections::BTreeSet;

use super::Unit;

const UNSHARED_OR_WEAK: &[&str] =
    &["available_externally", "internal", "linkonce", "private", "weak"];

pub struct Assembly(String);

impl Unit for Assembly {
    fn flags(merges_globals: bool) -> &'static [&'static str] {
        if merges_globals { &["-emit-llvm", "-fcommon"] } else { &["-emit-llvm"] }
    }

    fn read(bytes: Vec<u8>) -> Result<Self, String> {
        String::from_utf8(bytes).map(Self).map_err(|cause| cause.to_string())
    }

    fn functions(&self) -> BTreeSet<String> {
        self.0.lines().filter_map(function_defined_by).map(Into::into).collect()
    }

    fn weakened(self, functions: &BTreeSet<String>, _: bool) -> Vec<u8> {
        let mut text = String::with_capacity(self.0.len());
        // The summary is made again.
        for line in self.0.split_inclusive('\n').filter(|line| !line.starts_with('^')) {
            let is_common =
                || line.split_once(" = ").is_some_and(|(_, rest)| rest.starts_with("common "));
            if function_defined_by(line).is_some_and(|name| functions.contains(name)) {
                text += &line.replacen("define ", "define weak ", 1);
            } else if line.starts_with('@') && is_common() {
                text += &line.replacen(" = common ", " = weak ", 1);
            } else {
                text += line;
            }
        }
        text.into()
    }
}

fn function_defined_by(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("define ")?;
    let name = rest.split_once('@')?.1.split_once('(')?.0;
    (!UNSHARED_OR_WEAK.iter().any(|linkage| rest.starts_with(linkage))).then_some(name)
}
