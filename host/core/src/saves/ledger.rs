//! The table, in two copies, so that damage to any one file loses nothing of it.

use std::io;

use super::table::{FORMAT, Table, TableEdit};
use crate::record_log::{LogFiles, RecordLog};
use crate::storage::Durability;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "the saves are from a newer Brinebox (this one reads format {FORMAT}), and were left \
         untouched; play the game with the newer one"
    )]
    NewerFormat,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Ledger {
    pub table: Table,
    /// With none, changes are only in memory.
    copies: Vec<LogCopy>,
}

struct LogCopy {
    log: RecordLog,
    /// It lacks a commit or is in format 1, so it must be written afresh.
    is_behind: bool,
}

impl Ledger {
    /// Takes the copy that is ahead. It also says whether the other had lost more than a kill costs.
    pub fn load(logs: [LogFiles; 2]) -> Result<(Self, bool), OpenError> {
        let (mut loaded, mut failure) = (Vec::new(), None);
        for files in logs {
            match RecordLog::load(files, Table::apply) {
                Ok((table, _)) if table.format > FORMAT => return Err(OpenError::NewerFormat),
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(OpenError::NewerFormat);
                }
                Ok(copy) => loaded.push(copy),
                Err(error) => failure = Some(error),
            }
        }
        let serials = || loaded.iter().map(|(table, _)| table.serial);
        let (least, serial) = (serials().min().unwrap_or(0), serials().max().unwrap_or(0));
        if let Some(error) = failure.filter(|_| serial == 0) {
            return Err(error.into());
        }
        let (mut ahead, mut copies) = (None, Vec::new());
        for (table, log) in loaded {
            copies.push(LogCopy { log, is_behind: table.serial < serial || table.format < FORMAT });
            if table.serial == serial {
                ahead.get_or_insert(table);
            }
        }
        Ok((Self { table: ahead.unwrap_or_default(), copies }, least + 1 < serial))
    }

    pub fn stop_writing(&mut self) {
        self.copies.clear();
    }

    pub fn is_writing(&self) -> bool {
        !self.copies.is_empty()
    }

    pub fn has_copy_behind(&self) -> bool {
        self.copies.iter().any(|copy| copy.is_behind)
    }

    /// Applies all the edits, or none. One copy is enough, and only one is synced.
    pub fn commit(&mut self, mut edits: Vec<TableEdit>, durability: Durability) -> io::Result<()> {
        edits.push(TableEdit::Serial(self.table.serial + 1));
        let mut results = Vec::new();
        for copy in &mut self.copies {
            let is_stored = results.iter().any(Result::is_ok);
            let durability = if is_stored { Durability::Kill } else { durability };
            results.push(copy.commit(&self.table, &edits, durability));
        }
        if results.iter().all(Result::is_err) {
            results.pop().unwrap_or(Ok(()))?;
        }
        for (copy, result) in self.copies.iter_mut().zip(results) {
            copy.is_behind = result.is_err();
        }
        edits.into_iter().for_each(|edit| self.table.apply(edit));
        Ok(())
    }
}

impl LogCopy {
    fn commit(&mut self, table: &Table, edits: &[TableEdit], how: Durability) -> io::Result<()> {
        if self.is_behind {
            self.log.start_generation(&table.snapshot())?;
            self.is_behind = false;
        }
        self.log.commit(edits, how, || table.snapshot())
    }
}
