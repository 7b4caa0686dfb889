//! Chooses what to compile when a game first calls a function.

use std::collections::BTreeSet;

use wasmparser::Operator;

use super::outline::Outline;
use super::{Part, Slot, Splitter, later};
use crate::{Error, Result, Survey};

/// A part takes about a millisecond, and as long again for each kilobyte. Most of what a function calls
/// is called soon, and what merely follows it in the module seldom is.
const CALLEE_BYTES: usize = 8 << 10;
const FOLLOWER_BYTES: usize = 2 << 10;
const LARGEST_FOLLOWER: usize = 512;
/// Past this many, parts are filled with any functions, and more with each. So no module has more than
/// about ten thousand.
const SPARING_PARTS: usize = 2000;
const GROWTH_BYTES: usize = 8;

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
        self.waiting.remove(&wanted);
        let mut members = vec![wanted];
        self.add_callees(&mut members)?;
        self.add_followers(&mut members);
        self.count += 1;
        later::encode(self.outline, &members).map(Some)
    }

    /// The nearest first.
    fn add_callees(&mut self, members: &mut Vec<u32>) -> Result<()> {
        let (outline, mut room, mut searched) = (self.outline, CALLEE_BYTES, 0);
        while let Some(&caller) = members.get(searched) {
            searched += 1;
            Survey::walk(outline.survey.body_of(caller).ok_or(Error::Missing)?, |operator, _| {
                if let Operator::Call { function_index } | Operator::ReturnCall { function_index } =
                    operator
                    && let Some(left) = room.checked_sub(outline.size_of(function_index))
                    && self.waiting.remove(&function_index)
                {
                    members.push(function_index);
                    room = left;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn add_followers(&mut self, members: &mut Vec<u32>) {
        let least = self.count.saturating_sub(SPARING_PARTS) * GROWTH_BYTES;
        let mut bytes = 0;
        while let Some(&next) = self.waiting.range(members[0]..).next().or(self.waiting.first()) {
            let size = self.outline.size_of(next);
            if bytes >= least && (bytes >= FOLLOWER_BYTES || size > LARGEST_FOLLOWER) {
                break;
            }
            bytes += size;
            self.waiting.remove(&next);
            members.push(next);
        }
    }
}
