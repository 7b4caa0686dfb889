//! The limits on a module's tables. Each of a game's threads has tables of its own.

pub const MAX_TABLES: usize = 16;
/// Over all tables of all threads.
pub const MAX_ENTRIES: u64 = 8 << 20;
/// A game gets fewer threads before its tables get less room than this.
const LEAST_GROWTH: u64 = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub struct TableSize {
    pub initial: u64,
    pub maximum: Option<u64>,
}

impl From<wasmparser::TableType> for TableSize {
    fn from(table: wasmparser::TableType) -> Self {
        Self { initial: table.initial, maximum: table.maximum }
    }
}

impl TableSize {
    fn can_grow(&self) -> bool {
        self.maximum != Some(self.initial)
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "it starts with more than {MAX_TABLES} tables, or {MAX_ENTRIES} entries in them; link fewer \
     functions into it"
)]
pub struct TablesTooLarge;

/// Gives how many entries a thread starts with.
pub fn check(tables: &[TableSize]) -> Result<u64, TablesTooLarge> {
    let entries = tables.iter().fold(0, |sum: u64, table| sum.saturating_add(table.initial));
    if tables.len() > MAX_TABLES || entries > MAX_ENTRIES {
        Err(TablesTooLarge)
    } else {
        Ok(entries)
    }
}

/// The limit divided in advance, for an engine that cannot be asked as a table grows.
#[derive(Debug, PartialEq, Eq)]
pub struct Shares {
    /// For each table, in each thread.
    pub maxima: Vec<u64>,
    pub threads: u64,
}

pub fn share_out(tables: &[TableSize], most_threads: u32) -> Result<Shares, TablesTooLarge> {
    let initial = check(tables)?;
    let growing = tables.iter().filter(|table| table.can_grow()).count() as u64;
    let wanted = initial + growing * LEAST_GROWTH;
    let threads = (MAX_ENTRIES / wanted.max(1)).min(most_threads.into()).max(1);
    let growth = (MAX_ENTRIES / threads - initial) / growing.max(1);
    let maximum = |table: &TableSize| table.maximum.unwrap_or(u64::MAX).min(table.initial + growth);
    Ok(Shares { maxima: tables.iter().map(maximum).collect(), threads })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_never_add_up_to_more_than_the_limit() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let (count, most_threads) = (random.usize(0..=18), random.u32(1..200));
            let mut size = || random.u64(..) >> random.u32(40..64);
            let table = |_| {
                let (initial, more) = (size(), size());
                TableSize { initial, maximum: (more % 2 == 0).then_some(initial + more) }
            };
            let tables: Vec<_> = (0..count).map(table).collect();
            let Ok(Shares { maxima, threads }) = share_out(&tables, most_threads) else { continue };
            assert!(threads * maxima.iter().sum::<u64>() <= MAX_ENTRIES, "{tables:?}");
            assert!(tables.iter().zip(maxima).all(|(table, maximum)| table.initial <= maximum));
        }
    }

    #[test]
    fn a_game_with_one_thread_gets_all_of_the_limit() {
        let table = TableSize { initial: 1000, maximum: None };
        let shares = |threads| share_out(&[table], threads).unwrap();
        assert_eq!(shares(1), Shares { maxima: vec![MAX_ENTRIES], threads: 1 });
        assert_eq!(shares(64), Shares { maxima: vec![MAX_ENTRIES / 64], threads: 64 });
    }
}
