//! Puts each function of a module next to those that it is most like, since zlib looks back only
//! 32 KiB. Rust makes many near copies of a generic function, and the linker scatters them.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::streams::{CALL, instructions};

/// Functions are alike as far as they share runs of this many instructions.
const RUN: usize = 6;
/// A run that more functions than this have says nothing about them.
const COMMON: usize = 200;
/// How much of its pull a function keeps for each one that is placed after it.
const FADING: f32 = 0.9;
const FAINT: f32 = 0.001;

/// It looks at `depth` instructions of each function.
pub fn reordered(module: &[u8], depth: usize) -> Result<Vec<u8>, Error> {
    let (mut imported, mut runs) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => runs.push(runs_of(&instructions(&body, depth)?)),
            _ => {}
        }
    }
    let order = by_likeness(&runs);
    let mut numbers: Vec<_> = (0..imported + order.len() as u32).collect();
    for (number, &function) in (imported..).zip(&order) {
        numbers[imported as usize + function] = number;
    }
    let mut reordered = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// A hash of each, once. Of the operands, only the function that is called counts.
fn runs_of(instructions: &[&[u8]]) -> Vec<u64> {
    let hash = |end: usize| {
        let run = instructions[end.saturating_sub(RUN)..end].iter();
        let bytes = run.flat_map(|bytes| if bytes[0] == CALL { bytes } else { &bytes[..1] });
        bytes.fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(u64::from(byte) + 1))
    };
    let mut runs: Vec<_> = (1..=instructions.len()).map(hash).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

/// Next comes the function that is most like the last few.
fn by_likeness(runs: &[Vec<u64>]) -> Vec<usize> {
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(function));
    }
    holders.retain(|_, holders| holders.len() < COMMON);

    let (mut order, mut is_placed) = (Vec::new(), vec![false; runs.len()]);
    // The candidates are the functions that have any pull.
    let (mut pulls, mut candidates) = (vec![0_f32; runs.len()], Vec::new());
    let mut in_linkers_order = 0..runs.len();
    loop {
        let likeness = |&function: &usize| pulls[function] / (runs[function].len() as f32).sqrt();
        let best = candidates.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let Some(next) = best.or_else(|| in_linkers_order.find(|&other| !is_placed[other])) else {
            return order;
        };
        order.push(next);
        is_placed[next] = true;
        candidates.retain(|&function| {
            let pull = &mut pulls[function];
            *pull = if function == next || *pull < FAINT { 0.0 } else { *pull * FADING };
            *pull > 0.0
        });
        for holders in runs[next].iter().filter_map(|run| holders.get(run)) {
            for &function in holders.iter().filter(|&&function| !is_placed[function]) {
                if pulls[function] == 0.0 {
                    candidates.push(function);
                }
                pulls[function] += 1.0 / holders.len() as f32;
            }
        }
    }
}

struct Renumbering {
    /// Counts from the first function that is not imported.
    order: Vec<usize>,
    /// Each function's new number, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&function| _ = functions.function(types[function]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|function| self.parse_function_body(code, bodies[function].clone()))
    }
}
