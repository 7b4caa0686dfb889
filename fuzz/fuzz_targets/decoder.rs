//! OpenGL's decoder, on the system's driver. The input makes the choices that the property test makes
//! at random.

#![no_main]

#[path = "../../host/gpu/tests/decoder/arbitrary.rs"]
mod arbitrary;
#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../../host/gpu/tests/decoder/harness.rs"]
mod harness;

use std::cell::RefCell;

/// About what one command uses up.
const CHOICES_PER_COMMAND: usize = 12;

thread_local! {
    static CLIFF: RefCell<arbitrary::Cliff> = arbitrary::Cliff::new().into();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut choices = bytes.iter();
    // Zero is the rarest and wildest choice, so an input that runs out goes on with another.
    let mut choose = |below| usize::from(*choices.next().unwrap_or(&5)) % below;
    let commands = bytes.len().div_ceil(CHOICES_PER_COMMAND);
    CLIFF.with_borrow_mut(|cliff| arbitrary::play(&mut choose, cliff, commands));
});
