//! What a fragment shader writes. OpenGL ES 3.0 cannot be asked, so it is read from the source.

use crate::table::Scalar;

/// For each [`Scalar`], a bit for each draw buffer that may be given values of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Outputs([u32; 3]);

impl Outputs {
    /// The source has no comments. It gives `None` wherever a macro may be hiding an output, and takes
    /// both sides of an `#if`, so it never lacks one that there is.
    pub fn of(source: &str) -> Option<Self> {
        let mut code = Vec::new();
        for line in source.lines() {
            let is_directive = line.starts_with('#');
            if is_directive && tokens(line).any(|token| token == "out") {
                return None;
            }
            code.extend(tokens(line).filter(|_| !is_directive));
        }
        if code.iter().any(|token| matches!(*token, "gl_FragColor" | "gl_FragData")) {
            // In the later language these can only be macros.
            return Self::default().with(Scalar::Float, 0, 1).filter(|_| !code.contains(&"out"));
        }
        let (mut outputs, mut depth) = (Self::default(), 0);
        for statement in code.split(|token| matches!(*token, ";" | "{" | "}")) {
            for (place, token) in statement.iter().enumerate() {
                depth += i32::from(*token == "(") - i32::from(*token == ")");
                if *token == "out" && depth == 0 {
                    outputs = outputs.declare(&statement[..place], &statement[place + 1..])?;
                }
            }
        }
        Some(outputs).filter(|outputs| depth == 0 && *outputs != Self::default())
    }

    pub fn has(self, scalar: Scalar, draw_buffer: u32) -> bool {
        self.0[scalar as usize] >> draw_buffer & 1 != 0
    }

    /// With the tokens on either side of `out`.
    fn declare(self, before: &[&str], after: &[&str]) -> Option<Self> {
        let first = match before {
            [] => 0,
            ["layout", "(", "location", "=", number, ")"] => number.parse().ok()?,
            _ => return None,
        };
        let after = match after {
            ["lowp" | "mediump" | "highp", rest @ ..] | rest => rest,
        };
        let (type_name, count) = match after {
            [type_name, _] => (type_name, 1),
            [type_name, _, "[", count, "]"] => (type_name, count.parse().ok()?),
            _ => return None,
        };
        let scalar = match type_name.trim_end_matches(['2', '3', '4']) {
            "float" | "vec" => Scalar::Float,
            "int" | "ivec" => Scalar::Int,
            "uint" | "uvec" => Scalar::Uint,
            _ => return None,
        };
        self.with(scalar, first, count)
    }

    fn with(mut self, scalar: Scalar, first: u32, count: u32) -> Option<Self> {
        self.0[scalar as usize] |= (1u32.checked_shl(count)? - 1).checked_shl(first)?;
        Some(self)
    }
}

/// Words and numbers, and each other sign by itself.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_sign = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let pieces = line.split_inclusive(is_sign).flat_map(move |piece| {
        <[&str; 2]>::from(piece.split_at(piece.find(is_sign).unwrap_or(piece.len())))
    });
    pieces.filter(|token| !token.trim().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_found_and_parameters_are_not_taken_for_them() {
        let source = "#version 300 es\nlayout(location=1)out highp vec4 a[2];\n\
                      void f(out int b) {} layout (location = 0) out uvec2 c;";
        assert_eq!(Outputs::of(source), Some(Outputs([0b110, 0, 1])));
        assert_eq!(Outputs::of("void main() { gl_FragColor = a; }"), Some(Outputs([1, 0, 0])));
    }

    #[test]
    fn nothing_is_claimed_of_a_shader_whose_macros_may_hide_an_output() {
        for source in [
            "#define MORE layout(location = 1) out vec4 b;\nout vec4 a; MORE",
            "layout(location = PLACE) out vec4 a;",
            "out COLOUR a;",
            "layout(location = 99) out vec4 a;",
        ] {
            assert_eq!(Outputs::of(source), None, "{source}");
        }
    }
}
