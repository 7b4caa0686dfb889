use serde::{Deserialize, Serialize};

use super::{Catalog, Contents, DataFile, PackError, PlacedChunk, Run, StartUp};
use crate::assets::offline::is_markup;
use crate::json::{Json, JsonError};
use crate::{GameId, Limits};

/// `brinebox.json`: the one file of a packed game that changes in place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    /// Whether the game needs OpenGL, so that a browser can fetch its replayer early.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gl: bool,
    /// The on-screen controls, as `brinebox.toml` lays them out. Only a page reads them, and it
    /// passes over what it does not understand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub controls: Option<serde_json::Value>,
    /// Its chunks, in order, are the [`super::Index`].
    pub index: DataFile,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Box<StartUp>>,
}

impl Manifest {
    pub const FILE_NAME: &str = "brinebox.json";
    pub const FORMAT: u64 = 1;

    /// The most of `brinebox.json` to read. It holds a line for each 64 KiB of the index, so it is
    /// held to a small share of the index's own limit.
    pub fn size_limit(limits: &Limits) -> u64 {
        (limits.manifest_bytes / 64).max(64 * 1024)
    }

    pub fn parse(json: &[u8]) -> Result<Self, PackError> {
        #[derive(Deserialize)]
        struct FormatField {
            format: u64,
        }
        if is_markup(json) {
            return Err(PackError::Page);
        }
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let invalid = |error: JsonError| PackError::BadManifest(error.to_string());
        let mut json = Json::parse(json).map_err(invalid)?;
        let controls = json.take("controls");
        // A newer format may have changed everything else.
        match json.read::<FormatField>().map_err(invalid)?.format {
            Self::FORMAT => Ok(Self { controls, ..json.read().map_err(invalid)? }),
            0 => Err(PackError::BadManifest("there is no format 0".into())),
            newer => Err(PackError::NewerFormat(newer)),
        }
    }

    /// The files that a player with nothing stored can ask for at once, whole, from the manifest's
    /// folder.
    pub fn first_requests(&self) -> Vec<String> {
        let files = self.start.iter().flat_map(|start| start.first_requests());
        let names = [&self.index.name].into_iter().chain(files.map(|file| &file.name));
        names.map(DataFile::path).collect()
    }

    /// Where the index's bytes are.
    pub(super) fn index_chunks(&self, limits: &Limits) -> Result<(Catalog, Contents), PackError> {
        let size = self.index.chunks.iter().map(|chunk| u64::from(chunk.size)).sum();
        PackError::check_size("index", size, limits.manifest_bytes, "--max-manifest")?;
        let catalog = Catalog::new(std::slice::from_ref(&self.index));
        let catalog = catalog.map_err(PackError::BadManifest)?;
        let run = Run { file: 0, first: 0, count: self.index.chunks.len() as u32 };
        let contents = catalog.contents(&[run]).map_err(PackError::BadManifest)?;
        Ok((catalog, contents))
    }

    /// The index, for a reader that has the chunks at hand. `read` gives one, checked and decoded.
    pub fn read_index<E: From<PackError>>(
        &self,
        limits: &Limits,
        read: impl FnMut(&PlacedChunk) -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, E> {
        let (catalog, _) = self.index_chunks(limits)?;
        Ok(catalog.chunks().iter().map(read).collect::<Result<Vec<_>, E>>()?.concat())
    }
}
