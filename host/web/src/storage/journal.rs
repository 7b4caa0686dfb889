//! A table that is kept in core's [`RecordLog`].

use std::io;
use std::sync::Arc;

use brinebox_core::record_log::{LogFiles, RecordLog};
use brinebox_core::storage::{Blob, Durability};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::browser::File;

pub trait Table: Default {
    type Change: Clone + Serialize + DeserializeOwned;

    fn apply(&mut self, change: Self::Change);

    /// The changes that make this of an empty table.
    fn snapshot(&self) -> Vec<Self::Change>;
}

pub struct Journal<T> {
    pub table: T,
    log: RecordLog,
}

pub(super) async fn open_log(path: &str) -> io::Result<LogFiles> {
    let open = async |ending| {
        let file = File::open(&format!("{path}.{ending}")).await?;
        let size = file.size()?;
        io::Result::Ok((Arc::new(file) as Arc<dyn Blob>, size))
    };
    Ok([open("a").await?, open("b").await?])
}

impl<T: Table> Journal<T> {
    pub async fn open(path: &str) -> io::Result<Self> {
        let (table, log) = RecordLog::load(open_log(path).await?, T::apply)?;
        Ok(Self { table, log })
    }

    /// Applies all the changes, or none.
    pub fn commit(&mut self, changes: &[T::Change], durability: Durability) -> io::Result<()> {
        self.log.commit(changes, durability, || self.table.snapshot())?;
        changes.iter().for_each(|change| self.table.apply(change.clone()));
        Ok(())
    }
}
