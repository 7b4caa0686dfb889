use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cap_std::fs::{Dir, OpenOptions};
use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use crate::StoreError;

/// A format version, and the SQL that creates it.
pub struct Schema {
    pub version: u32,
    pub tables: &'static str,
}

/// `index.sqlite` in a folder of the store. Several processes may have it open.
pub struct Database {
    connection: Mutex<Connection>,
    path: PathBuf,
}

impl Database {
    /// `folder` is `path`, opened: SQLite takes only a path.
    pub fn open(folder: &Dir, path: &Path, schema: &Schema) -> Result<Self, StoreError> {
        // Two processes that switch one new database to WAL at once get an error, not a wait.
        let setup = folder.open_with("setup.lock", OpenOptions::new().create(true).write(true))?;
        let setup = setup.into_std();
        setup.lock()?;

        let (path, had_log) = (path.join("index.sqlite"), folder.exists("index.sqlite-wal"));
        let failed = |cause| StoreError::Index { path: path.clone(), cause };
        let connection = Connection::open(&path).map_err(failed)?;
        connection.busy_timeout(Duration::from_secs(60)).map_err(failed)?;
        // This keeps the log's two files, without which a full disk could not even be read.
        let keep_log = |keep| {
            connection
                .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep)
                .map_err(failed)
        };
        keep_log(true)?;
        let found: u32 = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)?;
        if found > schema.version {
            keep_log(had_log)?;
            return Err(StoreError::NewerFormat { path, found, supported: schema.version });
        }
        let mut script = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
                          PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; \
                          PRAGMA journal_size_limit = 8388608;"
            .to_owned();
        if found == 0 {
            let Schema { version, tables } = schema;
            script += &format!("BEGIN; {tables} PRAGMA user_version = {version}; COMMIT;");
        }
        connection.execute_batch(&script).map_err(failed)?;
        Ok(Self { connection: Mutex::new(connection), path })
    }

    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> io::Result<T> {
        query(&self.connection.lock()).map_err(|error| self.to_io(error))
    }

    /// Runs `change` as one transaction, which survives a kill.
    pub fn write<T>(
        &self,
        change: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> io::Result<T> {
        transact(&mut self.connection.lock(), change).map_err(|error| self.to_io(error))
    }

    fn to_io(&self, cause: rusqlite::Error) -> io::Error {
        let kind = match cause.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull,
            _ => io::ErrorKind::Other,
        };
        io::Error::new(kind, StoreError::Index { path: self.path.clone(), cause })
    }
}

fn transact<T>(
    connection: &mut Connection,
    change: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = change(&transaction)?;
    transaction.commit()?;
    Ok(value)
}
