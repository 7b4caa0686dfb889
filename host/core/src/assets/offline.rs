//! Which version of a game is the one to play offline, and answers that cannot be a game's file.

/// The version that plays offline now, as an update finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predecessor {
    /// There is no other version that could start.
    None,
    Partial,
    Whole,
}

/// How far the version being played has got.
#[derive(Clone, Copy, Debug)]
pub struct Successor {
    /// It has shown a frame, or exited, or is being pinned.
    pub has_played: bool,
    pub is_whole: bool,
    /// All that it has asked for so far has come.
    pub is_served: bool,
}

impl Successor {
    /// Whether it should now be the version to play offline.
    pub fn supersedes(self, predecessor: Predecessor) -> bool {
        match predecessor {
            Predecessor::None => true,
            Predecessor::Partial => self.has_played && (self.is_whole || self.is_served),
            Predecessor::Whole => self.has_played && self.is_whole,
        }
    }
}

/// What a player says when it starts the stored version, which it does whatever the server's fault.
pub fn stand_in_notice(cause: &dyn std::fmt::Display) -> String {
    format!("playing the stored version: {cause}")
}

/// For a `Content-Type`.
pub fn is_html_type(value: &str) -> bool {
    value.split(';').next().is_some_and(|essence| essence.trim().eq_ignore_ascii_case("text/html"))
}

/// Enough to get past the blank lines at the top of a page.
pub const SNIFFED_BYTES: usize = 256;

fn markup(start: &[u8]) -> Option<&[u8]> {
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    text.trim_ascii_start().strip_prefix(b"<")
}

/// No module, manifest or settings file starts as markup does.
pub fn is_markup(start: &[u8]) -> bool {
    markup(start).is_some()
}

/// Whether it starts as a web page does, and not as other markup that a game may ship.
pub fn is_web_page(start: &[u8]) -> bool {
    const TAGS: [&str; 7] = ["!doctype html", "html", "head", "body", "meta", "script", "title"];
    let opens_with = |text: &[u8], tag: &str| {
        text.split_at_checked(tag.len()).is_some_and(|(name, rest)| {
            name.eq_ignore_ascii_case(tag.as_bytes())
                && rest.first().is_some_and(|&next| next == b'>' || next.is_ascii_whitespace())
        })
    };
    markup(start).is_some_and(|text| TAGS.iter().any(|tag| opens_with(text, tag)))
}
