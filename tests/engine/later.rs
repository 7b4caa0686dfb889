//! A storage and assets that never answer at once, and hold `core` to the traits' contracts.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use brinebox_core::assets::{
    Asset, AssetError, AssetFile, AssetJob, AssetSource, Kind, Need, Progress, Unready,
};
use brinebox_core::job::Job;
use brinebox_core::storage::{self, Blob, BlobId, Change, Durability, Row, StorageJob, Version};
use brinebox_core::{GamePath, Stop};

#[derive(Default)]
pub struct Storage(Mutex<State>);

#[derive(Default)]
struct State {
    rows: BTreeMap<(GamePath, Version), Row>,
    blobs: BTreeMap<BlobId, Arc<Bytes>>,
    /// Each completed job answers one call.
    completed: Vec<StorageJob>,
    created: u64,
}

impl State {
    fn claim(&mut self, job: StorageJob) -> Result<(), Stop> {
        let index = self
            .completed
            .iter()
            .position(|&done| done == job)
            .ok_or(Stop::Wait(Job::Storage(job)))?;
        self.completed.remove(index);
        Ok(())
    }
}

impl Storage {
    pub fn complete(&self, job: StorageJob) {
        self.0.lock().unwrap().completed.push(job);
    }

    pub fn assert_no_leftovers(&self) {
        let state = self.0.lock().unwrap();
        let named: BTreeSet<_> = state.rows.values().filter_map(|row| row.blob).collect();
        assert_eq!(named, state.blobs.keys().copied().collect());
    }
}

impl storage::Storage for Storage {
    fn load(&self) -> io::Result<Vec<(Row, u64)>> {
        let state = self.0.lock().unwrap();
        let size = |row: &Row| {
            row.blob.map_or(0, |blob| state.blobs[&blob].0.lock().unwrap().len() as u64)
        };
        Ok(state.rows.values().map(|row| (row.clone(), size(row))).collect())
    }

    fn create(&self) -> Result<(BlobId, Arc<dyn Blob>), Stop> {
        let mut state = self.0.lock().unwrap();
        state.claim(StorageJob::Create)?;
        state.created += 1;
        let id = BlobId(state.created);
        Ok((id, state.blobs.entry(id).or_default().clone()))
    }

    fn open(&self, id: BlobId) -> Result<Arc<dyn Blob>, Stop> {
        let mut state = self.0.lock().unwrap();
        assert_eq!(Arc::strong_count(&state.blobs[&id]), 1, "handles are exclusive");
        state.claim(StorageJob::Open(id))?;
        Ok(state.blobs[&id].clone())
    }

    fn delete(&self, id: BlobId) {
        let mut state = self.0.lock().unwrap();
        assert!(state.rows.values().all(|row| row.blob != Some(id)), "a row still names it");
        assert_eq!(Arc::strong_count(&state.blobs.remove(&id).unwrap()), 1, "it is still open");
    }

    fn commit(&self, changes: &[Change], _: Durability) -> io::Result<()> {
        let rows = &mut self.0.lock().unwrap().rows;
        for change in changes.iter().cloned() {
            match change {
                Change::Put(row) => rows.insert((row.path.clone(), row.version), row),
                Change::Remove(path, version) => rows.remove(&(path, version)),
            };
        }
        Ok(())
    }
}

#[derive(Default)]
struct Bytes(Mutex<Vec<u8>>);

impl Blob for Bytes {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        buffer.copy_from_slice(&self.0.lock().unwrap()[offset as usize..][..buffer.len()]);
        Ok(())
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut own = self.0.lock().unwrap();
        let length = own.len().max(offset as usize + bytes.len());
        own.resize(length, 0);
        own[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        self.0.lock().unwrap().resize(length as usize, 0);
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Assets(BTreeMap<GamePath, Arc<File>>);

struct File {
    path: GamePath,
    bytes: Vec<u8>,
    met: Mutex<Vec<Need>>,
}

impl Assets {
    pub fn new(files: Vec<(&str, Vec<u8>)>) -> Self {
        let file = |(name, bytes)| {
            let path = GamePath::root().resolve(name).unwrap();
            (path.clone(), Arc::new(File { path, bytes, met: Mutex::default() }))
        };
        Self(files.into_iter().map(file).collect())
    }

    pub fn complete(&self, job: AssetJob) {
        self.0[&job.path].met.lock().unwrap().push(job.need);
    }
}

impl File {
    fn need(&self, need: Need) -> Result<(), Unready> {
        let is_met = self.met.lock().unwrap().contains(&need);
        is_met.then_some(()).ok_or(Unready::Wait(AssetJob { path: self.path.clone(), need }))
    }
}

impl AssetSource for Assets {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        match self.peek(path).ok_or(AssetError::Missing(String::new()))? {
            Kind::Directory => Ok(Asset::Directory),
            Kind::File => {
                self.0[path].need(Need::Lookup).map(|()| Asset::File(self.0[path].clone()))
            }
        }
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        let is_directory = self.0.keys().any(|file| file.below(path).is_some());
        if is_directory { Some(Kind::Directory) } else { self.0.get(path).map(|_| Kind::File) }
    }

    fn knows_all_names(&self) -> bool {
        true
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        let entry = |rest: &str| {
            rest.split_once('/')
                .map_or((rest.into(), Kind::File), |(name, _)| (name.into(), Kind::Directory))
        };
        self.0.keys().filter_map(|file| file.below(directory)).map(entry).collect()
    }

    fn progress(&self, _: &GamePath) -> Progress {
        Progress::default()
    }
}

impl AssetFile for File {
    fn size(&self) -> Result<u64, Unready> {
        self.need(Need::Whole).map(|()| self.bytes.len() as u64)
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        self.need(Need::Bytes(range.clone()))?;
        Ok(range.end.min(self.bytes.len() as u64).saturating_sub(range.start))
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
        buffer.copy_from_slice(&self.bytes[offset as usize..][..buffer.len()]);
        Ok(())
    }
}
