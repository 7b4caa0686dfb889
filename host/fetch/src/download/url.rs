use brinebox_core::GamePath;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Url;

/// All but `/` and what no server gives a meaning to.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The URL of `path` in the folder `base`. There is none if a server could take the name as
/// climbing out: those on Windows read `\` as `/`, even when it is escaped.
pub fn child(base: &Url, path: &GamePath) -> Option<Url> {
    if path.as_str().split(['/', '\\']).any(|name| name.trim_end() == "..") {
        return None;
    }
    let mut url = as_folder(base);
    url.set_path(&format!("{}{}", url.path(), utf8_percent_encode(path.as_str(), ESCAPED)));
    Some(url)
}

/// With a final `/`, and no query.
pub fn as_folder(url: &Url) -> Url {
    let mut folder = url.clone();
    if !url.path().ends_with('/') {
        folder.set_path(&format!("{}/", url.path()));
    }
    parent(&folder)
}

/// The folder that holds a file.
pub fn parent(url: &Url) -> Url {
    url.join(".").expect("an HTTP URL can be a base")
}

#[cfg(test)]
mod tests {
    use percent_encoding::percent_decode_str;

    use super::*;

    #[test]
    fn any_name_stays_below_the_base_and_decodes_to_itself() {
        let base = Url::parse("https://game.example/a/b?token=1").unwrap();
        let parts =
            ["/", "..", ".", "%2e", "%2F", "\\", "?", "#", ";", "+", " ", "é", "\t", "x:", "@"];
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let text: String = (0..6).map(|_| parts[random.usize(..parts.len())]).collect();
            let path = GamePath::root().resolve(&text).unwrap();
            let Some(url) = child(&base, &path) else { continue };
            let rest = url.as_str().strip_prefix("https://game.example/a/b/").unwrap();
            assert_eq!(percent_decode_str(rest).decode_utf8().unwrap(), path.as_str());
            assert!(url.query().is_none() && url.fragment().is_none(), "{url}");
        }
        assert_eq!(child(&base, &GamePath::root().resolve(r"a\..\..\x").unwrap()), None);
    }
}
