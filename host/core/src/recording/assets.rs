//! Assets in a recording. It holds the answers about names, the failures, and digests of the
//! bytes that were read, but not the bytes: a replay reads the real assets and compares.

use std::ops::Range;
use std::sync::Arc;

use super::{Recorder, digest};
use crate::GamePath;
use crate::assets::{
    Asset, AssetError, AssetFile, AssetSource, AssetStats, Kind, Progress, Unready,
};

/// Long reads are compared in the pieces that every player divides them into.
const PIECE: usize = 256 * 1024;

pub struct RecordedAssets {
    pub recorder: Arc<Recorder>,
    pub inner: Arc<dyn AssetSource>,
}

/// Fails where the recorded run did. Otherwise it gives the real answer, and compares its summary.
fn checked<T>(
    recorder: &Recorder,
    (query, path): (&str, &GamePath),
    live: impl FnOnce() -> Result<T, Unready>,
    summary: impl FnOnce(&T) -> u64,
) -> Result<T, Unready> {
    let key = (query, path);
    let recorded: Option<Result<u64, AssetError>> = recorder.recall(&key);
    if let Some(Err(error)) = recorded {
        return Err(error.into());
    }
    let result = live();
    let answer = match &result {
        Ok(value) => Ok(summary(value)),
        Err(Unready::Failed(error)) => Err(error.clone()),
        Err(Unready::Wait(_)) => return result,
    };
    recorder.note_fact(&key, &answer);
    if recorded.is_some_and(|recorded| recorded != answer) {
        recorder.report_difference(&format!("the asset {path}"));
    }
    result
}

impl AssetSource for RecordedAssets {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        let is_file = |asset: &Asset| matches!(asset, Asset::File(_)).into();
        Ok(match checked(&self.recorder, ("lookup", path), || self.inner.lookup(path), is_file)? {
            Asset::File(inner) => Asset::File(Arc::new(RecordedFile {
                recorder: self.recorder.clone(),
                path: path.clone(),
                inner,
            })),
            Asset::Directory => Asset::Directory,
        })
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        self.recorder.fact(&("peek", path), || self.inner.peek(path))
    }

    fn knows_all_names(&self) -> bool {
        self.recorder.fact(&"knows all names", || self.inner.knows_all_names())
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        self.recorder.fact(&("list", directory), || self.inner.list(directory))
    }

    fn respell(&self, path: &GamePath) -> Option<GamePath> {
        self.recorder.fact(&("respell", path), || self.inner.respell(path))
    }

    fn progress(&self, path: &GamePath) -> Progress {
        self.inner.progress(path)
    }

    fn stats(&self) -> AssetStats {
        self.inner.stats()
    }

    fn first_frame_shown(&self) {
        self.inner.first_frame_shown();
    }
}

struct RecordedFile {
    recorder: Arc<Recorder>,
    path: GamePath,
    inner: Arc<dyn AssetFile>,
}

impl AssetFile for RecordedFile {
    fn size(&self) -> Result<u64, Unready> {
        checked(&self.recorder, ("size", &self.path), || self.inner.size(), |&size| size)
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        let query = format!("ready {range:?}");
        checked(&self.recorder, (&query, &self.path), || self.inner.ready(range), |&count| count)
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
        for (offset, piece) in (offset..).step_by(PIECE).zip(buffer.chunks_mut(PIECE)) {
            let query = format!("read {offset} {}", piece.len());
            let read = || self.inner.read_at(offset, piece).map(|()| digest(piece));
            checked(&self.recorder, (&query, &self.path), read, |&digest| digest)?;
        }
        Ok(())
    }
}
