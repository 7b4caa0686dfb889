//! What `pack` adds to a folder.

use std::path::Path;
use std::{fs, io};

use brinebox_core::GamePath;
use brinebox_core::assets::packed::Manifest;

use crate::player::{FILES, FOLDER, INDEX, PLAYERS, page};

/// Marks a page as ours to rewrite.
const GENERATED: &str = r#"<meta name="generator" content="Brinebox" />"#;

/// The player, and a page for it unless `out` has one of the author's own.
pub fn files_for_pack(out: &Path, manifest: &Manifest) -> Vec<(GamePath, Vec<u8>)> {
    let is_authors = |page: Vec<u8>| !String::from_utf8_lossy(&page).contains(GENERATED);
    let keeps_page = fs::read(out.join(INDEX)).is_ok_and(is_authors);
    if keeps_page {
        tracing::info!("keeping your own {INDEX}; delete it to get the stock page");
    }
    let stock = page(manifest.title.as_deref(), "./", "standalone", &[]);
    let files = FILES.iter().map(|(name, bytes)| (name.clone(), bytes.to_vec()));
    let files = files.chain((!keeps_page).then(|| (INDEX.into(), stock.into_bytes())));
    files.map(|(name, bytes)| (name.try_into().expect("a plain path"), bytes)).collect()
}

/// Removes the players that other versions of Brinebox left in `out`, unless the page names them.
pub fn remove_earlier_players(out: &Path) -> io::Result<()> {
    let page = fs::read(out.join(INDEX)).unwrap_or_default();
    let page = String::from_utf8_lossy(&page);
    for entry in fs::read_dir(out.join(PLAYERS)).into_iter().flatten() {
        let folder = format!("{PLAYERS}/{}", entry?.file_name().display());
        let is_player = out.join(&folder).join("core.wasm").is_file();
        if is_player && folder != *FOLDER && !page.contains(&folder) {
            fs::remove_dir_all(out.join(folder))?;
        }
    }
    Ok(())
}
