//! Chooses what to compile when a game first calls a function.

use std::collections::{BTreeSet, VecDeque};

use wasmparser::Operator;

use super::outline::Outline;
use super::{Part, Slot, Splitter, later};
use crate::{Error, Result, Survey};

/// A part that a game waits for is quick to compile. Each is a little larger than the last, so that no
/// module has more than a few thousand.
const SMALL_PART_BYTES: usize = 8 << 10;
const SMALL_PART_GROWTH: usize = 32;

pub struct SmallParts<'a> {
    outline: &'a Outline<'a>,
    /// The functions that none has yet.
    waiting: BTreeSet<u32>,
    count: usize,
}

impl<'a> SmallParts<'a> {
    pub fn new(Splitter { outline }: &'a Splitter<'a>) -> Self {
        Self { outline, waiting: outline.later_functions().collect(), count: 0 }
    }

    /// The slot's function, and some that may be called soon: those that it calls, and then those that
    /// follow it. `None` if the slot has no function, or an earlier part had it.
    pub fn part_for(&mut self, slot: Slot) -> Result<Option<Part>> {
        let wanted = self.outline.function_in(slot).filter(|it| self.waiting.contains(it));
        let Some(wanted) = wanted else { return Ok(None) };
        let budget = SMALL_PART_BYTES + self.count * SMALL_PART_GROWTH;
        self.count += 1;

        let (mut members, mut bytes, mut called) = (Vec::new(), 0, VecDeque::from([wanted]));
        while bytes < budget {
            let follower = || self.waiting.range(wanted..).next().copied();
            let is_small = |function: &u32| self.outline.size_of(*function) <= budget;
            let Some(next) = called.pop_front().or_else(|| follower().filter(is_small)) else {
                break;
            };
            if !self.waiting.remove(&next) {
                continue;
            }
            members.push(next);
            bytes += self.outline.size_of(next);
            Survey::walk(
                self.outline.survey.body_of(next).ok_or(Error::Missing)?,
                |operator, _| {
                    if let Operator::Call { function_index }
                    | Operator::ReturnCall { function_index } = operator
                    {
                        called.extend(Some(function_index).filter(is_small));
                    }
                    Ok(())
                },
            )?;
        }
        later::encode(self.outline, &members).map(Some)
    }
}
