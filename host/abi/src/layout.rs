//! The types of a description, and how they lie in a game's memory: as C has them on wasm32.

use crate::description::{constants, enums, structs};
use crate::model::{Field, Number, Struct};

/// An event is its type, and then its body, padded with zeros.
pub const EVENT_BYTES: u32 = 32;

/// Written as in Rust. `&T` points to one value and `*const T` to any number. `char` is a byte of
/// text, and `void` is a byte of anything.
pub enum Type {
    Scalar(&'static Scalar),
    Enum(&'static str),
    Struct(&'static Struct),
    /// The game's type for any event, which [`crate::description::EVENTS`] makes.
    Event,
    Array(Box<Type>, u32),
    Pointer {
        to: Box<Type>,
        is_mutable: bool,
        is_single: bool,
    },
}

pub struct Scalar {
    name: &'static str,
    bytes: u32,
    pub c: &'static str,
    /// In the Rust SDK.
    pub guest: &'static str,
    /// In core.
    pub host: &'static str,
}

#[rustfmt::skip]
const SCALARS: &[Scalar] = &[
    Scalar { name: "char",  bytes: 1, c: "char",     guest: "u8",    host: "u8" },
    Scalar { name: "void",  bytes: 1, c: "void",     guest: "u8",    host: "u8" },
    Scalar { name: "u32",   bytes: 4, c: "uint32_t", guest: "u32",   host: "u32" },
    Scalar { name: "i32",   bytes: 4, c: "int32_t",  guest: "i32",   host: "i32" },
    Scalar { name: "usize", bytes: 4, c: "size_t",   guest: "usize", host: "u32" },
    Scalar { name: "f32",   bytes: 4, c: "float",    guest: "f32",   host: "f32" },
    Scalar { name: "u64",   bytes: 8, c: "uint64_t", guest: "u64",   host: "u64" },
    Scalar { name: "i64",   bytes: 8, c: "int64_t",  guest: "i64",   host: "i64" },
    // A function of the game's that takes one pointer.
    Scalar { name: "Job",   bytes: 4, c: "bb_job",   guest: "Job",   host: "u32" },
];

impl Type {
    fn parse(text: &str) -> Self {
        let text = text.trim();
        for (sign, is_mutable, is_single) in [
            ("*const", false, false),
            ("*mut", true, false),
            ("&mut", true, true),
            ("&", false, true),
        ] {
            if let Some(to) = text.strip_prefix(sign) {
                return Self::Pointer { to: Self::parse(to).into(), is_mutable, is_single };
            }
        }
        if let Some((of, count)) = text.strip_prefix('[').and_then(|rest| rest.rsplit_once(';')) {
            return Self::Array(Self::parse(of).into(), length(count.trim_matches([' ', ']'])));
        }
        (SCALARS.iter().find(|it| it.name == text).map(Self::Scalar))
            .or_else(|| enums().find(|it| it.name == text).map(|it| Self::Enum(it.name)))
            .or_else(|| structs().find(|it| it.name == text).map(Self::Struct))
            .or_else(|| (text == "Key").then_some(Self::Enum("Key")))
            .or_else(|| (text == "Event").then_some(Self::Event))
            .unwrap_or_else(|| panic!("the description has no type {text}"))
    }

    pub fn size(&self) -> u32 {
        match self {
            Self::Scalar(scalar) => scalar.bytes,
            Self::Enum(_) | Self::Pointer { .. } => 4,
            Self::Struct(it) => it.size(),
            Self::Event => EVENT_BYTES,
            Self::Array(of, count) => of.size() * count,
        }
    }

    pub fn alignment(&self) -> u32 {
        match self {
            Self::Struct(it) => it.alignment(),
            Self::Array(of, _) => of.alignment(),
            Self::Event => 4,
            _ => self.size(),
        }
    }
}

/// A number, or a constant's name.
fn length(text: &str) -> u32 {
    match constants().find(|it| it.name == text).map(|it| it.value) {
        Some(Number::Integer(value)) => value as u32,
        _ => text.parse().unwrap_or_else(|_| panic!("{text} is no length for an array")),
    }
}

impl Field {
    pub fn parsed(&self) -> Type {
        Type::parse(self.kind)
    }

    /// Without the `r#` of a Rust keyword.
    pub fn plain_name(&self) -> &'static str {
        self.name.trim_start_matches("r#")
    }
}

impl Struct {
    /// Each field, with its offset.
    pub fn placed(&self) -> impl Iterator<Item = (&'static Field, u32)> {
        self.fields.iter().scan(0_u32, |end, field| {
            let offset = end.next_multiple_of(field.parsed().alignment());
            *end = offset + field.parsed().size();
            Some((field, offset))
        })
    }

    pub fn size(&self) -> u32 {
        let ends = self.placed().map(|(field, offset)| offset + field.parsed().size());
        ends.last().unwrap_or(0).next_multiple_of(self.alignment())
    }

    fn alignment(&self) -> u32 {
        self.fields.iter().map(|field| field.parsed().alignment()).max().unwrap_or(1)
    }
}
