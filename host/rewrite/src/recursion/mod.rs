//! Deep recursion in a browser, whose stacks hold under 1 MiB of calls where Linux's hold 8.
//!
//! The linker notes the calls that close a cycle. A browser's player makes those count how deep they
//! are, and go on now and then on a fresh stack, which JavaScript Promise Integration can give.

mod cycles;
mod fresh_stacks;

pub use cycles::note_cycles;
pub use fresh_stacks::with_fresh_stacks;

/// It holds three numbers for each such call, in LEB128: the caller, the callee, and a guess at the
/// bytes of stack that one turn of the cycle takes.
const SECTION: &str = "brinebox.recursion";
