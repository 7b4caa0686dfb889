use std::{fs, io};

/// Reads and parses an asset. An error names the file.
pub fn load<T>(path: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> io::Result<T> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    let parsed = text.and_then(|text| parse(text.trim_start_matches('\u{feff}')));
    parsed.map_err(|reason| io::Error::other(format!("cannot load {path}: {reason}")))
}

pub fn parse_colour(text: &str) -> Result<u32, String> {
    let colour = u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 6);
    colour.ok_or(format!("{text:?} is not a colour like ff8000"))
}
