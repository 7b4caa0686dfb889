use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cap_std::fs::{Dir, OpenOptions};
use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use crate::StoreError;

/// Held while the index is being made or deleted.
const SETUP_LOCK: &str = "setup.lock";
/// Left by whoever meets damage in the index.
const DAMAGE_MARK: &str = "damaged";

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
        let _setup = lock(folder, SETUP_LOCK)?;

        let (path, had_log) = (path.join("index.sqlite"), folder.exists("index.sqlite-wal"));
        let failed = |cause| failure(&path, cause);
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
        io::Error::new(kind, failure(&self.path, cause))
    }

    /// Whether any process has met damage in the index in `folder` since this was last asked.
    pub(crate) fn take_damage_mark(folder: &Dir) -> bool {
        folder.remove_file(DAMAGE_MARK).is_ok()
    }

    /// Deletes the index in `folder` and then has `delete_rest` run, before anyone can make another.
    pub(crate) fn delete(
        folder: &Dir,
        delete_rest: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        let _setup = lock(folder, SETUP_LOCK)?;
        for name in ["index.sqlite-wal", "index.sqlite-shm", "index.sqlite", DAMAGE_MARK] {
            if folder.exists(name) {
                folder.remove_file(name)?;
            }
        }
        delete_rest()
    }
}

/// Waits for the lock, which lasts as long as the file is open.
pub(crate) fn lock(folder: &Dir, name: &str) -> io::Result<std::fs::File> {
    let file = folder.open_with(name, OpenOptions::new().create(true).write(true))?.into_std();
    file.lock().map(|()| file)
}

pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

fn failure(path: &Path, cause: rusqlite::Error) -> StoreError {
    if is_damage(&cause) {
        // Without the mark, `cache verify` still finds the damage.
        let _ = std::fs::write(path.with_file_name(DAMAGE_MARK), "");
    }
    StoreError::Index { path: path.into(), cause }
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
