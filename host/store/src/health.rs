use crate::cache::Cache;
use crate::saves::SaveStore;
use crate::{Home, StoreError};

const PROBE: &str = "probe";

impl Home {
    /// Checks that the store can be written, and that its cache and all its saves can be read.
    pub fn check(&self) -> Result<(), StoreError> {
        for path in [&self.data, &self.cache] {
            let folder = Self::open_ambient_folder(path)?;
            let name = format!("{PROBE}-{}", std::process::id());
            let written = folder.write(&name, PROBE).and(folder.remove_file(&name));
            written.map_err(|cause| StoreError::Folder { path: path.clone(), cause })?;
        }
        Cache::open_ambient(self, u64::MAX)?;
        let store = SaveStore::open(self)?;
        store.games()?.iter().try_for_each(|info| store.read(&info.game).map(drop))
    }
}
