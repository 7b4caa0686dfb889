//! Limits on memories and tables. wasmtime's are for one store, and each thread has its own, so
//! these draw on budgets that all the threads share.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use brinebox_core::tables::{MAX_ENTRIES, MAX_TABLES};
use bytesize::ByteSize;
use wasmtime::{ResourceLimiter, Result};

use crate::heap;

/// wasmtime keeps exceptions in a memory of their own. This much beyond the limit is for those.
const EXCEPTION_BYTES: usize = 64 << 20;

pub struct Budgets {
    memory_limit: usize,
    bytes: AtomicUsize,
    elements: AtomicUsize,
    is_in_parts: bool,
}

impl Budgets {
    /// A shared memory is made with the limit as its maximum, and never comes here.
    pub fn new(memory_limit: u64, has_shared_memory: bool) -> Self {
        let memory_limit = memory_limit.min(1 << 32) as usize;
        let bytes = EXCEPTION_BYTES + if has_shared_memory { 0 } else { memory_limit };
        let elements = (MAX_ENTRIES as usize).into();
        Self { memory_limit, bytes: bytes.into(), elements, is_in_parts: false }
    }

    /// The tables that join a game's parts are not its own, and such a game can grow none.
    pub fn allow_for_parts(&mut self, entries: usize) {
        *self.elements.get_mut() += entries;
        self.is_in_parts = true;
    }
}

pub struct Limiter {
    budgets: Arc<Budgets>,
    bytes: usize,
    elements: usize,
}

impl Limiter {
    pub fn new(budgets: Arc<Budgets>) -> Self {
        Self { budgets, bytes: 0, elements: 0 }
    }
}

fn draw(budget: &AtomicUsize, drawn: &mut usize, amount: usize) -> bool {
    let granted = budget.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(amount)).is_ok();
    *drawn += if granted { amount } else { 0 };
    granted
}

impl ResourceLimiter for Limiter {
    fn memory_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool> {
        let limit = self.budgets.memory_limit;
        if maximum.is_some_and(|maximum| desired > maximum) {
            return Ok(false);
        }
        let granted =
            desired <= limit && draw(&self.budgets.bytes, &mut self.bytes, desired - current);
        if !granted {
            let limit = ByteSize(limit as u64);
            heap::unwatched(|| {
                tracing::warn!(
                    "the game asked for more memory than the limit of {limit}; raise it with --max-memory"
                );
            });
        }
        Ok(granted)
    }

    fn table_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool> {
        if maximum.is_some_and(|maximum| desired > maximum) {
            return Ok(false);
        }
        let granted = draw(&self.budgets.elements, &mut self.elements, desired - current);
        if !granted {
            heap::unwatched(|| {
                tracing::warn!(
                    "the game's tables would pass the limit of {MAX_ENTRIES} entries, over all its threads"
                );
            });
        }
        Ok(granted)
    }

    fn tables(&self) -> usize {
        if self.budgets.is_in_parts { usize::MAX } else { MAX_TABLES }
    }

    /// There is one for each part, and the compiler bounds those.
    fn instances(&self) -> usize {
        usize::MAX
    }
}

impl Drop for Limiter {
    fn drop(&mut self) {
        self.budgets.bytes.fetch_add(self.bytes, Relaxed);
        self.budgets.elements.fetch_add(self.elements, Relaxed);
    }
}
