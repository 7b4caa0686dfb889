use std::collections::HashSet;
use std::task::Poll;

use brinebox_core::assets::FileVersion;
use brinebox_core::assets::packed::{ChunkStore, ContentHash};

use super::*;
use crate::GameKey;

struct Fixture {
    folder: tempfile::TempDir,
    budget: u64,
}

impl Fixture {
    fn new(budget: u64) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), budget }
    }

    /// As a process of its own would see it.
    fn game(&self, key: &str) -> Arc<GameCache> {
        let cache = Cache::open_ambient(&Home::under(self.folder.path()), self.budget).unwrap();
        GameCache::new(cache, GameKey::new(key))
    }
}

fn add(game: &Arc<GameCache>, name: &str, etag: &str, size: u64) -> Arc<CachedFile> {
    let version =
        FileVersion { etag: Some(etag.into()), size: Some(size), ..FileVersion::default() };
    let (base, name, kind) = ("base".into(), name.into(), ItemKind::File);
    let item = game.add(ItemLabel { base, name, kind, version, freshness: Freshness::default() });
    Arc::new(CachedFile::new(game.clone(), &item.unwrap()))
}

fn write(file: &Arc<CachedFile>, offset: u64, length: u64) {
    let mut writer = FileWriter::new(file.clone(), offset).unwrap();
    let bytes: Vec<u8> = (offset..offset + length).map(|at| (at % 251) as u8).collect();
    bytes.chunks(100_000).for_each(|part| writer.write(part).unwrap());
}

fn names(game: &GameCache) -> Vec<String> {
    game.items().unwrap().into_iter().map(|item| item.label.name).collect()
}

#[test]
fn ranges_stored_by_two_players_add_up() {
    let fixture = Fixture::new(1 << 30);
    let [first, second] = [(); 2].map(|()| add(&fixture.game("g"), "a", "1", 3 * BLOCK));
    write(&first, 0, BLOCK + 10);
    write(&second, 2 * BLOCK, BLOCK);
    let later = add(&fixture.game("g"), "a", "1", 3 * BLOCK);
    assert_eq!(later.first_gap(0..3 * BLOCK), Some(BLOCK + 10));
    assert!(later.check(&later.open().unwrap(), 2 * BLOCK..3 * BLOCK));
    write(&later, BLOCK, BLOCK);
    assert!(
        later.read_whole().unwrap().iter().zip(0..).all(|(&byte, at)| at % 251 == u32::from(byte))
    );
}

#[test]
fn a_whole_version_stays_until_the_next_is_whole() {
    let fixture = Fixture::new(1 << 30);
    let game = fixture.game("g");
    let tags = || game.items().unwrap().into_iter().map(|item| item.label.version.etag.unwrap());
    write(&add(&game, "a", "1", 10), 0, 10);
    write(&add(&game, "a", "2", 10), 0, 5);
    let third = add(&game, "a", "3", 10);
    assert!(tags().eq(["1", "3"]));
    write(&third, 0, 10);
    assert!(tags().eq(["3"]));
    assert_eq!(game.cache.blobs.entries().unwrap().count(), 1);
}

#[test]
fn a_damaged_block_stops_being_present() {
    let fixture = Fixture::new(1 << 30);
    let file = add(&fixture.game("g"), "a", "1", 2 * BLOCK);
    write(&file, 0, 2 * BLOCK);
    file.open().unwrap().write_at(BLOCK + 7, b"!").unwrap();
    let later = add(&fixture.game("g"), "a", "1", 2 * BLOCK);
    assert!(!later.check(&later.open().unwrap(), 0..2 * BLOCK));
    assert_eq!(fixture.game("g").items().unwrap()[0].stored(), BLOCK);
}

#[test]
fn making_room_spares_open_files_and_pinned_games() {
    let fixture = Fixture::new(3 * BLOCK);
    let [pinned, other, playing] = ["pinned", "other", "playing"].map(|key| fixture.game(key));
    pinned.set_pinned(true).unwrap();
    for (game, name) in [(&pinned, "kept"), (&other, "gone"), (&playing, "closed")] {
        write(&add(game, name, "1", BLOCK), 0, BLOCK);
    }
    let file = add(&playing, "open", "1", BLOCK);
    let _blob = file.open().unwrap();
    write(&file, 0, BLOCK);
    playing.make_room(10 * BLOCK, HashSet::new).unwrap();
    assert_eq!([names(&pinned), names(&other), names(&playing)].concat(), ["kept", "open"]);
}

#[test]
fn making_room_spares_a_file_whose_download_is_about_to_begin() {
    let fixture = Fixture::new(BLOCK);
    add(&fixture.game("g"), "abandoned", "1", BLOCK);
    let game = fixture.game("g");
    add(&game, "new", "1", BLOCK);
    game.make_room(BLOCK, HashSet::new).unwrap();
    assert_eq!(names(&game), ["new"]);
}

#[test]
fn a_data_file_that_this_run_has_evicted_is_not_said_to_be_stored() {
    let fixture = Fixture::new(BLOCK);
    let (chunks, file) = (|| CachedChunks::new(fixture.game("g")).unwrap(), ContentHash::of(b"a"));
    let Poll::Ready(Ok(segment)) = chunks().open(&file) else { panic!("it did not open") };
    segment.put(0, &file, b"a").unwrap();
    let later = chunks();
    assert_eq!(later.stored(&file), [0]);
    assert!(later.make_room(BLOCK, &Vec::new).unwrap() == [file]);
    assert!(later.stored(&file).is_empty());
}
