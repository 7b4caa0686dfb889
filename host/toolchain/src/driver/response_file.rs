//! `@FILE` arguments.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::clang::joined;
use crate::error::{At, Error, Result};
use crate::files;

const MAX_NESTING: usize = 16;

pub fn expand(arguments: &[OsString]) -> Result<Vec<OsString>> {
    let mut expanded = Vec::new();
    arguments.iter().try_for_each(|argument| expand_into(&mut expanded, argument.clone(), 0))?;
    Ok(expanded)
}

fn expand_into(expanded: &mut Vec<OsString>, argument: OsString, depth: usize) -> Result<()> {
    let Some(path) = argument.to_str().and_then(|text| text.strip_prefix('@')) else {
        expanded.push(argument);
        return Ok(());
    };
    if depth == MAX_NESTING {
        return Err(Error::Refused(format!("the response file {path} includes itself")));
    }
    let words = words(path.as_ref())?;
    words.into_iter().try_for_each(|word| expand_into(expanded, word.into(), depth + 1))
}

pub fn words(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).at(path)?;
    shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).ok_or_else(|| {
        Error::Refused(format!("the response file {} has an unclosed quote", path.display()))
    })
}

/// Saves arguments that may be too many for a command line, and returns the one that stands for them.
pub fn write(path: &Path, arguments: &[OsString]) -> Result<OsString> {
    let mut text = Vec::new();
    for argument in arguments {
        text.push(b'"');
        for &byte in argument.as_encoded_bytes() {
            if matches!(byte, b'"' | b'\\') {
                text.push(b'\\');
            }
            text.push(byte);
        }
        text.extend(b"\"\n");
    }
    files::write(path, text)?;
    Ok(joined("@", path))
}
