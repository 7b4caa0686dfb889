use std::collections::BTreeSet;

use wasm_encoder::Encode;
use wasmparser::Operator;

use super::SECTION;
use crate::{Editor, Result, Survey};

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    /// With the bytes of stack that the calls leading to it take.
    Under {
        depth: u32,
    },
    Done,
}

#[derive(Default)]
struct Node {
    frame_bytes: u32,
    callees: BTreeSet<u32>,
}

/// Notes enough direct calls that every cycle of them has one.
pub fn note_cycles(survey: &Survey, editor: &mut Editor) -> Result<()> {
    let functions = 0..survey.function_types.len() as u32;
    let mut nodes = functions.clone().map(|f| node(survey, f)).collect::<Result<Vec<_>>>()?;
    let mut visits = vec![Visit::NotYet; nodes.len()];
    let mut notes = Vec::new();
    for root in functions {
        // Each function, with the depth that its own frame brings the stack to.
        let mut path: Vec<(u32, u32)> = Vec::new();
        let mut next = Some(root);
        loop {
            let (caller, depth) = path.last().copied().unwrap_or_default();
            match next.map(|callee| (callee, visits[callee as usize])) {
                Some((callee, Visit::NotYet)) => {
                    visits[callee as usize] = Visit::Under { depth };
                    path.push((callee, depth.saturating_add(nodes[callee as usize].frame_bytes)));
                }
                Some((callee, Visit::Under { depth: before })) => {
                    [caller, callee, depth - before].iter().for_each(|n| n.encode(&mut notes));
                }
                Some((_, Visit::Done)) => {}
                None => {
                    visits[caller as usize] = Visit::Done;
                    path.pop();
                }
            }
            let Some((current, _)) = path.last() else { break };
            next = nodes[*current as usize].callees.pop_first();
        }
    }
    if !notes.is_empty() {
        editor.add_custom_section(SECTION, notes);
    }
    Ok(())
}

fn node(survey: &Survey, function: u32) -> Result<Node> {
    let Some(body) = survey.body_of(function) else { return Ok(Node::default()) };
    let mut locals = survey.type_of(function).map_or(0, |of| of.params().len() as u32);
    for group in body.get_locals_reader()? {
        locals += group?.0;
    }
    let mut callees = BTreeSet::new();
    Survey::walk(body, |operator, _| {
        if let Operator::Call { function_index } = operator {
            callees.insert(function_index);
        }
        Ok(())
    })?;
    Ok(Node { frame_bytes: 64 + 6 * locals, callees })
}
