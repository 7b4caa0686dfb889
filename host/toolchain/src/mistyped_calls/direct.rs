//! Calls that follow a wrong declaration. The linker, or the compiler if it sees both sides, sends
//! each to a stub that traps, and that is named after the function that was meant.

use std::collections::BTreeMap;

use brinebox_rewrite::{Editor, Survey};
use wasm_encoder::Function;

use super::conversion::Signature;

pub const STUB_PREFIX: &str = "signature_mismatch:";

pub struct StandIn {
    pub meant: u32,
    /// It has the stub's type, and calls the function that was meant.
    pub adapter: u32,
}

/// Each stub, with the name of the function that was meant.
pub fn wrongly_declared<'a>(survey: &Survey<'a>) -> impl Iterator<Item = (u32, &'a str)> {
    survey.names.iter().filter_map(|&(stub, name)| {
        let by_compiler = || Some(name.trim_start_matches(".L").split_once("_bitcast_invalid")?.0);
        Some((stub, name.strip_prefix(STUB_PREFIX).or_else(by_compiler)?))
    })
}

/// By their stubs.
pub fn stand_ins(survey: &Survey, editor: &mut Editor) -> BTreeMap<u32, StandIn> {
    let signature = |function| Signature::of(survey.type_of(function)?);
    let stand_in = |(stub, name)| {
        let meant = survey.exported_function(name).or_else(|| only_one_named(survey, name))?;
        let mut body = Function::new(Signature::scratch());
        signature(stub)?.forward(&mut body.instructions(), &signature(meant)?, |code| {
            code.call(meant);
        });
        body.instructions().end();
        let type_index = survey.function_types[stub as usize];
        let adapter = editor.add_function("[wrong declaration]", type_index, &body);
        Some((stub, StandIn { meant, adapter }))
    };
    wrongly_declared(survey).filter_map(stand_in).collect()
}

/// A static function cannot be exported.
fn only_one_named(survey: &Survey, name: &str) -> Option<u32> {
    let mut found = survey.names.iter().filter(|(_, other)| *other == name);
    found.next().filter(|_| found.next().is_none()).map(|(function, _)| *function)
}
