//! The SDKs against the one definition of the ABI.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use brinebox_core::imports::{self, BRINEBOX, ValueType};
use brinebox_tests::{Player, repository, write};

#[test]
fn the_c_header_declares_every_import_with_its_signature() {
    let names =
        imports::all().filter(|(module, _)| *module == BRINEBOX).map(|(_, import)| import.name);
    let addresses: String = names.map(|name| format!("(void *)bb_sys_{name},")).collect();
    let player = Player::new();
    let source = format!(
        "#include <brinebox.h>\nvoid *volatile all[] = {{{addresses}}};\nint main(int n, char **) {{ return !all[n]; }}\n"
    );
    for (driver, file) in [("cc", "all.c"), ("c++", "all.cpp")] {
        write(
            player.path(file),
            source.replace("char **", "char **unused __attribute__((unused))"),
        );
        player
            .brinebox(&[driver, "-Wall", "-Wextra", "-pedantic", "-Werror", file, "-o", "all.wasm"])
            .ok();
        // The player refuses a module whose imports differ from its own.
        player.brinebox(&["run", "all.wasm", "--headless"]).ok();
    }
}

/// Each `fn name(parameter: type, …);` inside an `imports!`, with its parameters' wasm types.
fn rust_imports(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            rust_imports(&path, found);
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        for block in source.split("imports! {").skip(1).map(|rest| rest.split('}').next().unwrap())
        {
            for (name, rest) in
                block.split("fn ").skip(1).map(|entry| entry.split_once('(').unwrap())
            {
                let types = rest.split(')').next().unwrap().split(": ").skip(1);
                let types = types.map(|text| {
                    if text.starts_with("u64") || text.starts_with("i64") {
                        ValueType::I64
                    } else {
                        ValueType::I32
                    }
                });
                found.insert(format!("{name} {:?}", types.collect::<Vec<_>>()));
            }
        }
    }
}

#[test]
fn the_rust_sdk_declares_every_import_with_its_signature() {
    let mut declared = BTreeSet::new();
    rust_imports(&repository().join("guest-sdk/rust/src"), &mut declared);
    let defined = imports::all().filter(|(module, _)| *module == BRINEBOX);
    let defined: BTreeSet<_> =
        defined.map(|(_, import)| format!("{} {:?}", import.name, import.parameters)).collect();
    assert_eq!(declared.symmetric_difference(&defined).collect::<Vec<_>>(), [""; 0]);
}
