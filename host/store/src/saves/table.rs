//! The table of names, in SQLite.

use brinebox_core::GamePath;
use brinebox_core::storage::{BlobId, Change, Row, Version};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Result, params};

use crate::Schema;

pub const SCHEMA: Schema = Schema {
    version: 1,
    tables: "
        CREATE TABLE names (
            path TEXT NOT NULL,
            version TEXT NOT NULL,
            blob INTEGER,
            accessed INTEGER NOT NULL,
            modified INTEGER NOT NULL,
            PRIMARY KEY (path, version)
        ) WITHOUT ROWID;
        CREATE TABLE syncs (count INTEGER NOT NULL);
        INSERT INTO syncs VALUES (0);",
};

fn name(version: Version) -> &'static str {
    match version {
        Version::Current => "current",
        Version::Staged => "staged",
        Version::CutOff => "cut off",
        Version::Previous => "previous",
    }
}

pub fn rows(connection: &Connection) -> Result<Vec<Row>> {
    let query = "SELECT path, version, blob, accessed, modified FROM names ORDER BY path, version";
    let mut statement = connection.prepare(query)?;
    let rows = statement.query_map([], |row| {
        let stored: String = row.get(1)?;
        let versions = [Version::Current, Version::Staged, Version::CutOff, Version::Previous];
        let version = versions.into_iter().find(|&version| name(version) == stored);
        Ok(Row {
            path: GamePath::try_from(row.get::<_, String>(0)?).map_err(FromSqlError::other)?,
            version: version.ok_or(FromSqlError::InvalidType)?,
            blob: row.get::<_, Option<i64>>(2)?.map(|number| BlobId(number.cast_unsigned())),
            accessed: row.get::<_, i64>(3)?.cast_unsigned(),
            modified: row.get::<_, i64>(4)?.cast_unsigned(),
        })
    })?;
    rows.collect()
}

pub fn apply(connection: &Connection, changes: &[Change]) -> Result<()> {
    for change in changes {
        match change {
            Change::Put(row) => {
                let blob = row.blob.map(|blob| blob.0.cast_signed());
                let (accessed, modified) = (row.accessed.cast_signed(), row.modified.cast_signed());
                connection.prepare_cached("REPLACE INTO names VALUES (?, ?, ?, ?, ?)")?.execute(
                    params![row.path.as_str(), name(row.version), blob, accessed, modified],
                )?
            }
            Change::Remove(path, version) => connection
                .prepare_cached("DELETE FROM names WHERE path = ? AND version = ?")?
                .execute([path.as_str(), name(*version)])?,
        };
    }
    Ok(())
}

/// SQLite syncs nothing for a transaction that changes nothing, and earlier ones may need it to.
pub fn touch(connection: &Connection) -> Result<()> {
    connection.prepare_cached("UPDATE syncs SET count = count + 1")?.execute([]).map(drop)
}
