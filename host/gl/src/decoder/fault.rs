//! The ways in which a command can fail.

use crate::consts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// OpenGL's error: the command is skipped, and the game is told.
    Error(u32),
    /// No encoder of ours sends it.
    Malformed(&'static str),
    Driver(&'static str),
}

pub(super) type Outcome<T = ()> = Result<T, Fault>;

pub(super) const BAD_ENUM: Fault = Fault::Error(consts::INVALID_ENUM);
pub(super) const BAD_VALUE: Fault = Fault::Error(consts::INVALID_VALUE);
pub(super) const BAD_OPERATION: Fault = Fault::Error(consts::INVALID_OPERATION);
pub(super) const BAD_FRAMEBUFFER: Fault = Fault::Error(consts::INVALID_FRAMEBUFFER_OPERATION);
pub(super) const OVER_BUDGET: Fault = Fault::Error(consts::OUT_OF_MEMORY);
pub(super) const WRONG_LENGTH: Fault = Fault::Malformed("data of the wrong length");
pub(super) const REPLY_TOO_LARGE: Fault = Fault::Malformed("a query whose reply is too large");

pub(super) fn require(holds: bool, otherwise: Fault) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Why a context is of no more use, in a sentence for the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lost(pub String);

impl From<Fault> for Lost {
    fn from(fault: Fault) -> Self {
        Self(match fault {
            OVER_BUDGET => "the picture does not fit in the game's share of graphics memory; \
                raise it with --max-gpu-memory"
                .into(),
            Fault::Error(error) => format!(
                "the graphics driver refused a picture of that size and kind (error {error:#x}); \
                 try a smaller one"
            ),
            Fault::Malformed(what) => {
                format!("the game sent {what} among its OpenGL commands; tell its author")
            }
            Fault::Driver(what) => {
                format!("the graphics driver {what}; close other programs, or update the driver")
            }
        })
    }
}
