//! Keeps a shader within the language that WebGL 2 has, whatever else the driver can compile.

use super::outputs::tokens;
use crate::budget::MAX_SHADER_BYTES;

const ALWAYS_DEFINED: [&str; 2] = ["GL_ES", "GL_FRAGMENT_PRECISION_HIGH"];

/// The source to give the driver, with the same line numbers. What is refused becomes `#error`, so
/// that the game finds the reason in the shader's log.
pub fn admitted(source: &[u8], is_offered: impl Fn(&str) -> bool) -> String {
    if source.len() > MAX_SHADER_BYTES {
        return format!("#error a shader may be at most {MAX_SHADER_BYTES} bytes long\n");
    }
    let mut admitted = String::with_capacity(source.len() + 1);
    for line in without_comments(source).split('\n') {
        match line.trim_start().strip_prefix('#') {
            Some(directive) => admitted += &admitted_directive(directive, &is_offered),
            None if tokens(line).any(|token| is_reserved(token.as_bytes())) => {
                admitted += "#error names that start with webgl_ are reserved";
            }
            None => admitted += line,
        }
        admitted.push('\n');
    }
    admitted
}

pub fn is_reserved(name: &[u8]) -> bool {
    name.starts_with(b"webgl_") || name.starts_with(b"_webgl_")
}

fn admitted_directive(directive: &str, is_offered: impl Fn(&str) -> bool) -> String {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let words: Vec<&str> =
        directive.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["version", "100"] | ["version", "300", "es"] => format!("#{directive}"),
        [first, ..] if first.starts_with("version") => {
            "#error the version must be 100, or 300 es".into()
        }
        // Mesa needs no space there.
        [first, ..] if first != "extension" && first.starts_with("extension") => {
            "#error a space must follow #extension".into()
        }
        // It would turn on every extension that the driver has.
        ["extension", "all", "warn"] => String::new(),
        ["extension" | "if" | "ifdef" | "ifndef" | "elif", ..] => {
            let mut line = String::from("#");
            for piece in directive.split_inclusive(|letter| !is_in_word(letter)) {
                let word = piece.trim_end_matches(|letter| !is_in_word(letter));
                line += word;
                if word.starts_with("GL_") && !ALWAYS_DEFINED.contains(&word) && !is_offered(word) {
                    line += "_is_not_in_WebGL2";
                }
                line += &piece[word.len()..];
            }
            line
        }
        _ => format!("#{directive}"),
    }
}

/// Joins continued lines and blanks comments, as a preprocessor begins by doing, so that no
/// directive can hide in them. A byte that the language lacks becomes `$`, which it lacks too.
fn without_comments(source: &[u8]) -> String {
    #[derive(Clone, Copy, PartialEq)]
    enum Within {
        Code,
        LineComment,
        BlockComment,
    }
    let source = String::from_utf8_lossy(source).replace("\r\n", "\n").replace('\r', "\n");
    let (mut text, mut within) = (String::with_capacity(source.len()), Within::Code);
    let (mut letters, mut owed_lines, mut previous) = (source.chars().peekable(), 0, ' ');
    while let Some(letter) = letters.next() {
        if letter == '\\' && letters.next_if_eq(&'\n').is_some() {
            owed_lines += 1;
            continue;
        }
        let pair = (std::mem::replace(&mut previous, letter), letter);
        match (within, pair) {
            (Within::Code, ('/', '/' | '*')) => {
                text.pop();
                text.push(' ');
                within = if letter == '/' { Within::LineComment } else { Within::BlockComment };
                previous = ' ';
            }
            (Within::BlockComment, ('*', '/')) => (within, previous) = (Within::Code, ' '),
            (Within::BlockComment, (_, '\n')) => owed_lines += 1,
            (_, (_, '\n')) => {
                text.extend(std::iter::repeat_n('\n', 1 + std::mem::take(&mut owed_lines)));
                within = Within::Code;
            }
            (Within::Code, (_, '\t' | '\x0b' | '\x0c')) => text.push(' '),
            (Within::Code, (_, ' '..='~')) if letter != '\\' => text.push(letter),
            (Within::Code, _) => text.push('$'),
            _ => {}
        }
    }
    if within == Within::BlockComment {
        text += "\n#error a comment is not closed";
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(source: &str) -> String {
        admitted(source.as_bytes(), |name| name == "GL_EXT_offered")
    }

    #[test]
    fn later_versions_are_refused_however_they_are_spelled() {
        let spellings = [
            "#version 310 es",
            "  # version 320 es",
            "#ver\\\nsion 310 es",
            "/* a\nb */#/**/version 310 es",
            "//\r#version 310 es",
            "/\\\n* */ #version 310 es",
        ];
        for source in spellings {
            assert!(admit(source).contains("#error the version"), "{source:?}");
        }
        assert_eq!(admit("#version 300 es\nvoid main() {}"), "#version 300 es\nvoid main() {}\n");
    }

    #[test]
    fn only_offered_extensions_can_be_seen() {
        let source = "#if defined(GL_ES) && GL_EXT_offered || GL_EXT_other";
        assert_eq!(admit(source), format!("{source}_is_not_in_WebGL2\n"));
        assert_eq!(
            admit("#extension GL_EXT_other:require"),
            "#extension GL_EXT_other_is_not_in_WebGL2:require\n"
        );
        assert_eq!(admit("#extension all : warn"), "\n");
        for unspaced in ["#extensionGL_EXT_other : enable", "#extensionall : warn"] {
            assert!(admit(unspaced).starts_with("#error"));
        }
    }

    #[test]
    fn lines_keep_their_numbers() {
        assert_eq!(admit("a /* é\n*/ b \\\nc // d\r\ne / f"), "a   b c  \n\n\ne / f\n");
    }

    #[test]
    fn an_overlong_shader_is_refused() {
        assert!(admit(&" ".repeat(MAX_SHADER_BYTES + 1)).starts_with("#error"));
    }
}
