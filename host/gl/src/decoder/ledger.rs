//! Counts what is held against the [budget](crate::budget).

use std::cell::Cell;
use std::rc::Rc;

use super::fault::{OVER_BUDGET, Outcome};

/// One for all of a game's contexts.
pub struct Ledger {
    budget: u64,
    held: Cell<u64>,
    refusals: Cell<u64>,
}

impl Ledger {
    pub fn new(budget: u64) -> Rc<Self> {
        Rc::new(Self { budget, held: Cell::new(0), refusals: Cell::new(0) })
    }

    pub fn held(&self) -> u64 {
        self.held.get()
    }

    pub fn has_refused(&self) -> bool {
        self.refusals.get() > 0
    }

    pub(super) fn charge(self: &Rc<Self>, bytes: u64) -> Outcome<Charge> {
        let charge = Charge { ledger: self.clone(), bytes: Cell::new(0) };
        charge.change_for(bytes, || Ok(()))?;
        Ok(charge)
    }
}

/// What one object holds, until this is dropped.
pub(super) struct Charge {
    ledger: Rc<Ledger>,
    bytes: Cell<u64>,
}

impl Charge {
    /// Runs `allocate` if the budget has room for this charge to be `bytes`, which it then is.
    pub fn change_for(&self, bytes: u64, allocate: impl FnOnce() -> Outcome) -> Outcome {
        let Ledger { budget, held, refusals } = &*self.ledger;
        if (held.get() - self.bytes.get()).saturating_add(bytes) > *budget {
            refusals.set(refusals.get() + 1);
            return Err(OVER_BUDGET);
        }
        allocate()?;
        held.set(held.get() - self.bytes.replace(bytes) + bytes);
        Ok(())
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.ledger.held.set(self.ledger.held.get() - self.bytes.get());
    }
}
