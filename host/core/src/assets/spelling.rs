use unicode_normalization::UnicodeNormalization;

use crate::GamePath;

/// Gives the same text for paths that differ only in letter case, Unicode normal form or `\` for
/// `/`, as they may in a game written on Windows or macOS.
pub fn fold_spelling(path: &str) -> String {
    let slashed = path.replace('\\', "/");
    let resolved = GamePath::root().resolve(&slashed);
    let text = resolved.as_ref().map_or(slashed.as_str(), GamePath::as_str);
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let without_final_sigma = |letter| if letter == 'ς' { 'σ' } else { letter };
    text.nfd().flat_map(char::to_lowercase).map(without_final_sigma).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_case_normal_form_and_separators_are_ignored() {
        assert_eq!(fold_spelling(r".\DATA\x\..\Big.PAK"), "data/big.pak");
        assert_eq!(fold_spelling("CAF\u{c9}/ΟΔΟΣ"), fold_spelling("cafe\u{301}/οδος"));
        assert_ne!(fold_spelling("café"), fold_spelling("cafe"));
    }
}
