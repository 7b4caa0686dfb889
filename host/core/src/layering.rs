//! Holds that this crate's top-level modules form no cycle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Graph = BTreeMap<String, BTreeSet<String>>;

/// A file less its comments and its own tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn first_name(path: &str) -> String {
    path.trim_start().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()
}

/// The first name of a path, or of each path in `{a::b, c::{d, e}}`.
fn first_names(paths: &str) -> Vec<String> {
    if !paths.starts_with('{') {
        return vec![first_name(paths)];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, character) in paths.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        match (depth, character) {
            (0, _) => break,
            (1, '{' | ',') => names.push(first_name(&paths[index + 1..])),
            _ => {}
        }
    }
    names
}

/// What the code in a file or folder, `depth` modules down, names in the crate's root.
fn root_names(path: &Path, depth: usize) -> Vec<String> {
    if path.is_dir() {
        let children = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        let below = |child: &Path| depth + usize::from(!child.ends_with("mod.rs"));
        return children.flat_map(|child| root_names(&child, below(&child))).collect();
    }
    code(path)
        .replace(&"super::".repeat(depth), "crate::")
        .split("crate::")
        .skip(1)
        .flat_map(first_names)
        .collect()
}

fn dependencies(source: &Path) -> Graph {
    let mut homes = BTreeMap::new();
    for export in code(&source.join("lib.rs")).split("pub use ").skip(1) {
        let (module, names) = export.split_once("::").unwrap();
        homes.extend(first_names(names).into_iter().map(|name| (name, module.to_owned())));
    }
    let modules = fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path());
    modules
        .map(|path| {
            let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let used = root_names(&path, 1).into_iter();
            let used = used.map(|name| homes.get(&name).cloned().unwrap_or(name));
            (module.clone(), used.filter(|used| *used != module).collect())
        })
        .collect()
}

/// Some cycle, with its first module again at its end.
fn cycle(mut graph: Graph) -> Option<Vec<String>> {
    let next = |graph: &Graph, module: &String| {
        graph[module].iter().find(|&used| graph.contains_key(used)).cloned()
    };
    while let Some(leaf) = graph.keys().find(|module| next(&graph, module).is_none()).cloned() {
        graph.remove(&leaf);
    }
    let mut path = vec![graph.keys().next()?.clone()];
    loop {
        let module = next(&graph, path.last()?)?;
        if let Some(start) = path.iter().position(|earlier| *earlier == module) {
            return Some([&path[start..], &[module]].concat());
        }
        path.push(module);
    }
}

#[test]
fn top_level_modules_form_no_cycle() {
    let mut graph = dependencies(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert_eq!(cycle(graph.clone()), None, "move what these share into a module below them");

    graph.get_mut("stop").unwrap().insert("imports".into());
    assert!(cycle(graph).is_some(), "a leaf that uses the top must be noticed");
}
