//! Seeded saves, kills, power losses and damage, on a folder in memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::task::Poll;

use parking_lot::Mutex;

use super::*;
use crate::record_log::RecordLog;
use crate::storage::{Blob, BlobId, Change, Durability, Row, Storage, Version};
use crate::{GamePath, Stop};

#[derive(Default)]
struct Disk {
    /// Each file's bytes, and those that are synced.
    files: BTreeMap<String, [Vec<u8>; 2]>,
    /// How many more changes take effect before the kill.
    changes_left: usize,
}

#[derive(Clone, Default)]
struct Folder(Arc<Mutex<Disk>>);

struct File(Folder, String);

impl Folder {
    fn change(&self, change: impl FnOnce(&mut Disk)) -> io::Result<()> {
        let mut disk = self.0.lock();
        disk.changes_left = disk.changes_left.checked_sub(1).ok_or(io::ErrorKind::Interrupted)?;
        change(&mut disk);
        Ok(())
    }

    fn file(&self, name: String) -> (Arc<dyn Blob>, u64) {
        let length = self.0.lock().files.entry(name.clone()).or_default()[0].len();
        (Arc::new(File(self.clone(), name)), length as u64)
    }

    fn logs(&self) -> [crate::record_log::LogFiles; 2] {
        LOG_NAMES.map(|name| ["a", "b"].map(|end| self.file(format!("{name}.{end}"))))
    }

    fn saves(&self) -> Result<Saves, OpenError> {
        self.0.lock().changes_left = usize::MAX;
        let blob = |(name, [bytes, _]): (&String, &[Vec<u8>; 2])| {
            Some((BlobId(name.parse().ok()?), bytes.len() as u64))
        };
        let blobs = self.0.lock().files.iter().filter_map(blob).collect();
        let found = FolderContents { logs: self.logs(), blobs, rows_of_format_1: Vec::new() };
        Saves::open(self.clone(), found, Access::Write)
    }
}

impl BlobFolder for Folder {
    fn create(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        self.change(|disk| assert!(!disk.files.contains_key(&id.0.to_string())))?;
        BlobFolder::open(self, id)
    }

    fn open(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        Ok(self.file(id.0.to_string()).0).into()
    }

    fn delete(&self, id: BlobId) {
        let _ = self.change(|disk| _ = disk.files.remove(&id.0.to_string()));
    }

    fn sync_names(&self) -> io::Result<()> {
        Ok(())
    }
}

impl File {
    fn change(&self, change: impl FnOnce(&mut [Vec<u8>; 2])) -> io::Result<()> {
        self.0.change(|disk| change(disk.files.get_mut(&self.1).unwrap()))
    }
}

impl Blob for File {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        buffer
            .copy_from_slice(&self.0.0.lock().files[&self.1][0][offset as usize..][..buffer.len()]);
        Ok(())
    }

    fn write_at(&self, offset: u64, new: &[u8]) -> io::Result<()> {
        self.change(|[bytes, _]| write_into(bytes, offset as usize, new))
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        self.change(|[bytes, _]| bytes.resize(length as usize, 0))
    }

    fn sync(&self) -> io::Result<()> {
        self.change(|[bytes, synced]| synced.clone_from(bytes))
    }
}

fn write_into(bytes: &mut Vec<u8>, offset: usize, new: &[u8]) {
    bytes.resize(bytes.len().max(offset + new.len()), 0);
    bytes[offset..][..new.len()].copy_from_slice(new);
}

fn current(saves: &Saves, path: &GamePath) -> Option<(Row, u64)> {
    saves.rows_of(Version::Current).into_iter().find(|(row, _)| row.path == *path)
}

fn read(saves: &Saves, path: &GamePath) -> Result<Vec<u8>, Stop> {
    let Some((row, size)) = current(saves, path) else { return Ok(Vec::new()) };
    let mut bytes = vec![0; size as usize];
    saves.open(row.blob.unwrap())?.read_at(0, &mut bytes)?;
    Ok(bytes)
}

fn rewrite(saves: &Saves, path: &GamePath, bytes: &[u8]) -> Result<(), Stop> {
    let (id, blob) = saves.create()?;
    blob.write_at(0, bytes)?;
    blob.sync()?;
    let (path, version) = (path.clone(), Version::Current);
    let old = current(saves, &path).and_then(|(row, _)| row.blob);
    let row = Row { path, version, blob: Some(id), accessed: 0, modified: 0 };
    saves.commit(&[Change::Put(row)], Durability::PowerLoss)?;
    old.inspect(|&old| saves.delete(old));
    Ok(())
}

fn overwrite(saves: &Saves, row: &Row, offset: usize, bytes: &[u8]) -> Result<(), Stop> {
    let blob = saves.open(row.blob.unwrap())?;
    blob.write_at(offset as u64, bytes)?;
    Ok(blob.sync()?)
}

#[test]
fn kills_power_losses_and_damage_to_one_file_cost_no_other_save_and_give_no_wrong_byte() {
    // Long, so that the record outgrows its file now and then.
    let paths = ["a", "b", "c"].map(|name| GamePath::try_from(name.repeat(250)).unwrap());
    for seed in 0..std::env::var("BRINEBOX_TEST_SEEDS").map_or(4, |count| count.parse().unwrap()) {
        let (mut random, folder) = (fastrand::Rng::with_seed(seed), Folder::default());
        let mut expected: [Vec<u8>; 3] = Default::default();
        for _ in 0..60 {
            let saves = folder.saves().unwrap();
            folder.0.lock().changes_left = random.usize(..120);
            let (torn, other) = loop {
                let which = random.usize(..3);
                let bytes = vec![random.u8(1..); random.usize(1..50)];
                let mut next = expected[which].clone();
                let result = match current(&saves, &paths[which]).filter(|_| random.u8(..4) == 0) {
                    Some((row, size)) => {
                        let offset = random.usize(..=2 * size as usize).min(size as usize);
                        write_into(&mut next, offset, &bytes);
                        overwrite(&saves, &row, offset, &bytes)
                    }
                    None => {
                        next = bytes;
                        rewrite(&saves, &paths[which], &next)
                    }
                };
                match result {
                    Ok(()) => expected[which] = next,
                    Err(_) => break (which, next),
                }
            };
            drop(saves);
            let has_lost_power = random.bool();
            for [bytes, synced] in folder.0.lock().files.values_mut() {
                if has_lost_power && random.bool() {
                    bytes.clone_from(synced);
                }
            }
            let saves = folder.saves().unwrap();
            for (which, path) in paths.iter().enumerate() {
                let found = read(&saves, path).unwrap();
                assert!(
                    found == expected[which] || (which, &found) == (torn, &other),
                    "seed {seed}"
                );
                expected[which] = found;
            }
            let blobs =
                paths.each_ref().map(|path| current(&saves, path).and_then(|(row, _)| row.blob));
            drop(saves);

            let damaged = damage_one(&mut folder.0.lock(), &mut random);
            let saves = folder.saves().unwrap();
            for (which, path) in paths.iter().enumerate() {
                if blobs[which].is_some_and(|blob| blob.0.to_string() == damaged) {
                    assert!(read(&saves, path).is_err() && saves.take_damage(), "seed {seed}");
                    rewrite(&saves, path, &expected[which]).unwrap();
                }
                assert_eq!(read(&saves, path).unwrap(), expected[which], "seed {seed}");
            }
        }
    }
}

/// Gives the file's name.
fn damage_one(disk: &mut Disk, random: &mut fastrand::Rng) -> String {
    let names = disk.files.iter().filter(|(_, [bytes, _])| !bytes.is_empty());
    let Some(name) = random.choice(names.map(|(name, _)| name.clone()).collect::<Vec<_>>()) else {
        return String::new();
    };
    let [mut bytes, _] = disk.files.remove(&name).unwrap();
    let at = random.usize(..bytes.len());
    match random.u8(..3) {
        0 => return name,
        1 => bytes.truncate(at),
        _ => bytes[at] ^= 1,
    }
    disk.files.insert(name.clone(), [bytes.clone(), bytes]);
    name
}

#[test]
fn a_save_with_two_damaged_versions_goes_back_to_its_sound_one() {
    let (folder, mut damaged) = (Folder::default(), Vec::new());
    let paths =
        Vec::from_iter((0..20).map(|it| GamePath::root().resolve(&format!("{it}")).unwrap()));
    let saves = folder.saves().unwrap();
    for path in &paths {
        for version in [Version::Recovered, Version::Previous, Version::Current] {
            let (id, blob) = saves.create().unwrap();
            blob.write_at(0, format!("{version:?}").as_bytes()).unwrap();
            blob.sync().unwrap();
            let row = Row { path: path.clone(), version, blob: Some(id), accessed: 0, modified: 0 };
            saves.commit(&[Change::Put(row)], Durability::PowerLoss).unwrap();
            damaged.extend((version != Version::Recovered).then(|| id.0.to_string()));
        }
    }
    drop(saves);
    for name in damaged {
        folder.0.lock().files.get_mut(&name).unwrap()[0].truncate(1);
    }
    let saves = folder.saves().unwrap();
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    assert!(matches!(std::pin::pin!(saves.repair()).poll(&mut context), Poll::Ready(Ok(_))));
    for path in &paths {
        assert_eq!(read(&saves, path).unwrap(), b"Recovered", "{path}");
    }
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let folder = Folder::default();
    rewrite(&folder.saves().unwrap(), &"save".to_owned().try_into().unwrap(), b"1").unwrap();
    let [_, copy] = folder.logs();
    let (_, mut log) = RecordLog::load(copy, table::Table::apply).unwrap();
    log.start_generation(&[table::TableEdit::Format(FORMAT + 1)]).unwrap();
    let before = folder.0.lock().files.clone();
    assert!(matches!(folder.saves(), Err(OpenError::NewerFormat)));
    assert_eq!(folder.0.lock().files, before);
}

#[test]
fn a_browser_player_of_format_1_refuses_the_record() {
    let folder = Folder::default();
    rewrite(&folder.saves().unwrap(), &"save".to_owned().try_into().unwrap(), b"1").unwrap();
    let [first, _] = folder.logs();
    assert!(RecordLog::load(first, |_: &mut (), _: Change| {}).is_err());
}
