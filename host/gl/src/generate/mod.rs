//! The files that are made from the table. `cargo xtask generate` writes them.

mod decoder;
mod encoder;
mod replayer;

use std::path::Path;
use std::{fs, io};

/// What each file's first line says, in a comment.
pub const NOTICE: &str = "Generated from host/gl/src/table by `cargo xtask generate`. Do not edit.";

pub struct Output {
    /// From the repository's root. Its name has `generated` in it.
    pub path: &'static str,
    pub text: String,
}

pub fn outputs(repository: &Path) -> io::Result<Vec<Output>> {
    let output = |path, text| Output { path, text };
    Ok(vec![
        decoder::output(),
        output("guest-sdk/ports/brinebox_gl/glue/table.generated.h", encoder::table_header()),
        output("guest-sdk/ports/brinebox_gl/glue/commands.generated.h", encoder::commands_header()),
        output("guest-sdk/ports/brinebox_gl/glue/plain.generated.c", encoder::entry_points()),
        output(
            "guest-sdk/ports/brinebox_gl/prefix/include/brinebox/gles.generated.h",
            encoder::entry_point_list(&encoder_sources(repository)?),
        ),
        output("host/web/js/gl/commands.generated.js", replayer::commands()),
        output("host/web/js/gl/table.generated.js", replayer::constants()),
        output("host/web/js/gl/types.generated.d.ts", replayer::types()),
    ])
}

fn encoder_sources(repository: &Path) -> io::Result<Vec<String>> {
    let mut sources = vec![encoder::entry_points()];
    for entry in fs::read_dir(repository.join("guest-sdk/ports/brinebox_gl/glue"))? {
        let path = entry?.path();
        if !path.ends_with("plain.generated.c") {
            sources.push(fs::read_to_string(path)?);
        }
    }
    Ok(sources)
}

/// `TexImage2DFromBuffer` gives `tex_image2d_from_buffer`.
pub fn snake_case(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        let starts_word = !text.is_empty() && !text.ends_with(|last: char| last.is_ascii_digit());
        if letter.is_ascii_uppercase() && starts_word {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_gl_files_are_not_stale() {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for Output { path, text } in outputs(&repository).unwrap() {
            let written = std::fs::read_to_string(repository.join(path)).unwrap_or_default();
            assert!(written == text, "{path} is stale; run `cargo xtask generate`");
        }
    }
}
