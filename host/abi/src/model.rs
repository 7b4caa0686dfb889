//! The parts of a description, and the macros that write them.

/// The lines of a doc comment. They serve C and Rust alike, so they use the names of neither.
pub type Doc = &'static [&'static str];

/// Calls that belong together, with what they pass. `handlers::NAME` in core has their handlers.
pub struct Area {
    pub name: &'static str,
    pub constants: &'static [Constant],
    pub enums: &'static [Enum],
    /// Each comes after those that it holds.
    pub structs: &'static [Struct],
    pub calls: &'static [Call],
}

pub struct Constant {
    pub doc: Doc,
    pub name: &'static str,
    /// `u32`, `usize`, `u64` or `f32`.
    pub kind: &'static str,
    pub value: Number,
}

#[derive(Clone, Copy)]
pub enum Number {
    Integer(u64),
    Float(f32),
}

impl Number {
    pub const fn of(kind: &str, integer: u64, float: f32) -> Self {
        if kind.as_bytes()[0] == b'f' { Self::Float(float) } else { Self::Integer(integer) }
    }
}

/// 32 bits wide. Recordings keep a variant by its place in the list, so a new one goes last.
pub struct Enum {
    pub doc: Doc,
    pub name: &'static str,
    /// In C, `Left` is `BB_PREFIX_LEFT`.
    pub prefix: &'static str,
    pub variants: &'static [Variant],
}

pub struct Variant {
    pub doc: Doc,
    pub name: &'static str,
    pub value: u32,
    /// What a standard calls it: POSIX for an errno, CSS for a cursor, the DOM for a key.
    pub standard_name: Option<&'static str>,
}

pub struct Struct {
    pub doc: Doc,
    pub name: &'static str,
    pub fields: &'static [Field],
    /// Fields that follow in C, for the SDK's own use. The player never reads them.
    pub c_fields: &'static [Field],
}

/// A struct's field, a call's parameter, or what an event carries.
pub struct Field {
    pub doc: Doc,
    pub name: &'static str,
    /// As [`crate::layout::Type`] reads it.
    pub kind: &'static str,
}

/// It returns an errno.
pub struct Call {
    pub doc: Doc,
    pub name: &'static str,
    pub parameters: &'static [Field],
}

pub struct Event {
    pub variant: Variant,
    pub body: Option<Field>,
    /// The call by which a game asks for this event, if it must.
    pub after: Option<&'static str>,
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! fields {
    ($($(#[doc = $doc:literal])* $name:ident: $kind:ty),* $(,)?) => {
        &[$(Field { doc: &[$($doc),*], name: stringify!($name), kind: stringify!($kind) }),*]
    };
}

macro_rules! enumeration {
    ($(#[doc = $doc:literal])* $name:ident as $prefix:literal {
        $($(#[doc = $about:literal])* $variant:ident = $value:literal $($standard:literal)?,)*
    }) => {
        Enum {
            doc: &[$($doc),*],
            name: stringify!($name),
            prefix: $prefix,
            variants: &[$(Variant {
                doc: &[$($about),*],
                name: stringify!($variant),
                value: $value,
                standard_name: optional!($($standard)?),
            }),*],
        }
    };
}

macro_rules! events {
    ($($(#[doc = $doc:literal])* $name:ident $(($body:ident: $kind:ty))? = $value:literal
        $(after $call:ident)?,)*) => {
        &[$(Event {
            variant: Variant {
                doc: &[$($doc),*],
                name: stringify!($name),
                value: $value,
                standard_name: None,
            },
            body: optional!($(Field { doc: &[], name: stringify!($body), kind: stringify!($kind) })?),
            after: optional!($(stringify!($call))?),
        }),*]
    };
}

/// Each section may be left out.
macro_rules! area {
    (
        $name:ident
        $(constants { $($(#[doc = $a:literal])* $constant:ident: $kind:ident = $value:expr;)* })?
        $(enums { $($(#[doc = $b:literal])* $enum:ident as $prefix:literal $variants:tt)* })?
        $(structs {
            $($(#[doc = $c:literal])* $struct:ident { $($fields:tt)* } $(+ c { $($extra:tt)* })?)*
        })?
        $(calls { $($(#[doc = $d:literal])* $call:ident($($parameters:tt)*);)* })?
    ) => {
        Area {
            name: stringify!($name),
            constants: &[$($(Constant {
                doc: &[$($a),*],
                name: stringify!($constant),
                kind: stringify!($kind),
                value: Number::of(stringify!($kind), $value as u64, $value as f32),
            }),*)?],
            enums: &[$($(enumeration!($(#[doc = $b])* $enum as $prefix $variants)),*)?],
            structs: &[$($(Struct {
                doc: &[$($c),*],
                name: stringify!($struct),
                fields: fields!($($fields)*),
                c_fields: fields!($($($extra)*)?),
            }),*)?],
            calls: &[$($(Call {
                doc: &[$($d),*],
                name: stringify!($call),
                parameters: fields!($($parameters)*),
            }),*)?],
        }
    };
}

pub(crate) use {area, enumeration, events, fields, optional};
