//! The files that are made from the description.

/// Adds a formatted line to a `String`.
macro_rules! emit {
    ($out:expr, $($format:tt)*) => {{
        $out.push_str(&format!($($format)*));
        $out.push('\n');
    }};
}

mod c;
mod core;
pub mod facts;
mod players;
mod rust;
mod rust_sdk;

const NOTICE: &str =
    "Generated from host/abi/src/description by `cargo xtask generate`. Do not edit.";

/// Each file's path from the repository's root, and its text.
pub fn outputs() -> Vec<(&'static str, String)> {
    let with_notice = |(path, text): (&'static str, String)| match path.ends_with(".h") {
        true => (path, format!("/* {NOTICE} */\n{text}")),
        false => (path, format!("// {NOTICE}\n{text}")),
    };
    let files = [
        ("guest-sdk/c/include/brinebox/abi.generated.h", c::header()),
        ("guest-sdk/rust/src/sys/generated.rs", rust_sdk::module()),
        (
            "host/abi/facts.generated.txt",
            facts::facts().into_iter().map(|fact| fact + "\n").collect(),
        ),
        ("host/core/src/abi/generated.rs", core::module()),
        ("host/core/src/imports/generated.rs", core::import_table()),
        ("host/desktop/src/window/keys/generated.rs", players::desktop_keys()),
        ("host/web/js/page/abi.generated.js", players::page()),
    ];
    files.map(with_notice).into()
}

/// `LeftShoulder` gives `left_shoulder`.
fn snake_case(name: &str) -> String {
    let mut text = String::new();
    for (before, letter) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
        if letter.is_ascii_uppercase() && before.is_ascii_lowercase() {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
    }
    text
}

#[test]
fn generated_abi_files_are_not_stale() {
    let repository = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (path, text) in outputs() {
        let written = std::fs::read_to_string(repository.join(path)).unwrap_or_default();
        assert!(written == text, "{path} is stale; run `cargo xtask generate`");
    }
}
