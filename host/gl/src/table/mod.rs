//! Every command, the values that its parameters may take, and what a context says of itself.
//! It is part of the ABI, so each list only grows, at its end.

mod commands;
mod context;
pub mod enums;

pub use commands::{COMMANDS, opcode};
pub use context::{EXTENSIONS, Extension, LIMITS, Limit, extension};

#[derive(Debug)]
pub struct Command {
    /// One more than its place in [`COMMANDS`].
    pub opcode: u16,
    /// OpenGL's name, where it has one, without `gl`.
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    pub service: Service,
    pub client: Client,
    /// Whether it is a query, which may only end a batch that asks for a reply.
    pub reply: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    /// Once each parameter is checked, it is OpenGL's call of that name.
    Direct,
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    /// The encoder remembers nothing of it, so its entry point is generated.
    Generated,
    ByHand,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
}

/// Each takes one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Int,
    Uint,
    /// Signed, and `INVALID_VALUE` if negative.
    Size,
    /// As [`Self::Size`], but as wide as a pointer to OpenGL: a place or a length in a buffer.
    Offset,
    Float,
    Bool,
    /// `INVALID_VALUE` with any other bit.
    Bits(u32),
    /// `INVALID_ENUM` if not in the set.
    Enum(&'static EnumSet),
    /// `INVALID_VALUE` unless below [`crate::wire::MAX_ATTRIBS`].
    AttribIndex,
    /// An object's name, or zero. An unknown name is `INVALID_OPERATION`.
    Object(ObjectKind),
    /// As [`Self::Object`], but never zero.
    Existing(ObjectKind),
    /// A name that is free. Any other is malformed.
    New(ObjectKind),
    /// As given to `NameUniform`. With one that was not, the command does nothing.
    Location,
    /// Always the last parameter. See [`crate::wire::DATA_STAGED`] for its word.
    Data(Data),
}

/// Data of a length that its rule does not allow is malformed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Data {
    Bytes,
    NullableBytes,
    /// UTF-8, with no terminator.
    Text,
    /// Any number of groups, each of this many elements.
    Array {
        element: Scalar,
        group: u32,
    },
    /// A word for each.
    Enums(&'static EnumSet),
    /// Exactly the command's width, height and depth, in its format and type, with no gaps.
    Pixels {
        nullable: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Float,
    Int,
    Uint,
}

/// Each kind has names of its own, which the encoder hands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ObjectKind {
    Buffer,
    Texture,
    Framebuffer,
    Renderbuffer,
    VertexArray,
    Sampler,
    Query,
    TransformFeedback,
    Shader,
    Program,
}

impl ObjectKind {
    pub const ALL: [Self; 10] = [
        Self::Buffer,
        Self::Texture,
        Self::Framebuffer,
        Self::Renderbuffer,
        Self::VertexArray,
        Self::Sampler,
        Self::Query,
        Self::TransformFeedback,
        Self::Shader,
        Self::Program,
    ];
}

/// It includes the values of extensions, which a driver that lacks them refuses.
#[derive(Debug, PartialEq)]
pub struct EnumSet {
    /// That of its constant in [`enums`].
    pub name: &'static str,
    pub values: &'static [u32],
}

impl EnumSet {
    pub fn contains(&self, value: u32) -> bool {
        self.values.contains(&value)
    }
}

impl Command {
    pub fn with_opcode(opcode: u16) -> Option<&'static Self> {
        COMMANDS.get(usize::from(opcode).checked_sub(1)?)
    }

    /// Its length with no inline data.
    pub fn fixed_words(&self) -> u32 {
        1 + self.parameters.len() as u32
    }

    pub fn data(&self) -> Option<Data> {
        match self.parameters.last()?.kind {
            Kind::Data(data) => Some(data),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opcodes_follow_one_another_and_data_comes_last() {
        for (command, opcode) in COMMANDS.iter().zip(1..) {
            assert_eq!(command.opcode, opcode, "{}", command.name);
            let mut others = command.parameters.iter().rev().skip(1);
            assert!(!others.any(|it| matches!(it.kind, Kind::Data(_))), "{}", command.name);
        }
    }
}
