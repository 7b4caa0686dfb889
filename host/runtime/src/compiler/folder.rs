//! The folder of compiled code. wasmtime would run damaged code, so each file ends with the CRC-32 of
//! the rest.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use brinebox_rewrite::repairs;
use wasmtime::Engine;

use crate::CompileOptions;

/// The code used longest ago goes when the folder holds more than this.
const MAX_FOLDER_BYTES: u64 = 2 << 30;
/// A temporary file this old was left by a kill.
const ABANDONED: Duration = Duration::from_secs(600);

pub fn file_name(engine: &Engine, sha256: &[u8; 32], options: CompileOptions) -> String {
    let mut settings = DefaultHasher::new();
    (engine.precompile_compatibility_hash(), options, repairs::VERSION).hash(&mut settings);
    format!("{}-{:016x}.cwasm", hex::encode(sha256), settings.finish())
}

pub fn open_checked(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    let mut code =
        BufReader::with_capacity(1 << 16, (&file).take(file.metadata()?.len().saturating_sub(4)));
    let (mut crc, mut expected) = (crc32fast::Hasher::new(), [0; 4]);
    while let part @ [_, ..] = code.fill_buf()? {
        crc.update(part);
        let length = part.len();
        code.consume(length);
    }
    (&file).read_exact(&mut expected)?;
    let is_sound = crc.finalize() == u32::from_le_bytes(expected);
    is_sound.then_some(file).ok_or_else(|| io::Error::other("it is damaged"))
}

pub fn store(folder: &Path, name: &str, code: &[u8]) -> io::Result<()> {
    let _ = make_room(folder, code.len() as u64);
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(code)?;
    file.write_all(&crc32fast::hash(code).to_le_bytes())?;
    file.as_file().sync_data()?;
    let path = folder.join(name);
    match file.persist(&path).map_err(|failure| failure.error) {
        // Windows replaces no file that is in use. Another player has just stored the same code.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && path.is_file() => Ok(()),
        stored => stored.map(drop),
    }
}

fn make_room(folder: &Path, needed: u64) -> io::Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, metadata) = entry.and_then(|entry| Ok((entry.path(), entry.metadata()?)))?;
        let used = metadata.accessed().unwrap_or(SystemTime::UNIX_EPOCH).max(metadata.modified()?);
        if path.extension().is_some() {
            files.push((Reverse(used), metadata.len(), path));
        } else if used.elapsed().is_ok_and(|age| age > ABANDONED) {
            fs::remove_file(path)?;
        }
    }
    files.sort();
    let mut total = needed;
    for (_, size, path) in files {
        total += size;
        if total > MAX_FOLDER_BYTES {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
