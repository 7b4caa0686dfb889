//! Which saves a game plays with, when its place has held other versions under other keys.
//!
//! A game whose author chose no id can change its key from one version to the next. The new key
//! starts with a copy of the last one's saves, and at a URL the earlier key then plays with that
//! copy too, since it may still be the version to play offline.

use std::io;

use super::Saves;
use crate::{GameId, PlaceKind};

/// What inheritance needs to know of a game.
#[derive(Clone, Debug)]
pub struct GameIdentity {
    pub key: String,
    pub id: Option<GameId>,
    pub title: Option<String>,
}

impl GameIdentity {
    /// For the key of a game at a URL, if its author chose no id.
    pub fn from_key(key: &str) -> Self {
        let id = key.rsplit_once('#').and_then(|(_, id)| GameId::try_from(id.to_owned()).ok());
        Self { key: key.into(), id: id.filter(GameId::is_generated), title: None }
    }

    /// `earlier` has been run from the same place.
    pub fn inherits_from(&self, earlier: &Self, place: PlaceKind) -> bool {
        // Many a download is called `game.brine`.
        let is_alike = place == PlaceKind::Url || self.title == earlier.title;
        self.key != earlier.key
            && is_alike
            && GameId::inherits(self.id.as_ref(), earlier.id.as_ref(), place)
    }
}

/// A game, and those that have been run from its place.
pub struct Lineage {
    pub game: GameIdentity,
    pub place: PlaceKind,
    /// The newest last. It includes the game, if that has been run from there before.
    pub history: Vec<GameIdentity>,
}

impl Lineage {
    /// Whether a game with this id can have an heir or a predecessor. If not, it needs no history.
    pub fn applies_to(id: Option<&GameId>) -> bool {
        id.is_none_or(GameId::is_generated)
    }

    /// The key whose saves the game plays with: its own, or that of its newest heir.
    pub fn owner(&self) -> &str {
        let later = self.history.iter().skip_while(|other| other.key != self.game.key);
        let heirs = later.filter(|other| other.inherits_from(&self.game, self.place));
        let heir = heirs.last().filter(|_| self.place == PlaceKind::Url);
        &heir.unwrap_or(&self.game).key
    }

    /// The newest first.
    fn predecessors(&self) -> impl Iterator<Item = &str> {
        let is_own = self.owner() == self.game.key;
        let all = self.history.iter().rev();
        all.filter(move |other| is_own && self.game.inherits_from(other, self.place))
            .map(|other| other.key.as_str())
    }

    /// Makes the saves of [`Self::owner`] ready for play. If they have never been used, they become
    /// a copy of the newest predecessor's that have. `read` opens a predecessor's, if it has any.
    pub async fn prepare<E: From<io::Error>>(
        &self,
        saves: &Saves,
        read: impl AsyncFn(&str) -> Result<Option<Saves>, E>,
    ) -> Result<(), E> {
        for key in self.predecessors().filter(|_| saves.is_unused()) {
            if let Some(earlier) = read(key).await?.filter(|earlier| !earlier.is_unused()) {
                saves.inherit(&earlier).await.map_err(|cause| {
                    let what = "cannot bring over the saves of the game's earlier version";
                    io::Error::new(cause.kind(), format!("{what}: {cause}"))
                })?;
                break;
            }
        }
        saves.seal_all().await;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NO_ID: &str = "https://game.example/a/";
    const FIRST: &str = "https://game.example#auto-0000000000000001";
    const SECOND: &str = "https://game.example#auto-0000000000000002";

    fn lineage(game: &str, place: PlaceKind, history: &[&str]) -> Lineage {
        let history = history.iter().copied().map(GameIdentity::from_key).collect();
        Lineage { game: GameIdentity::from_key(game), place, history }
    }

    #[test]
    fn a_new_generated_id_has_its_own_saves_and_inherits_from_the_newest_first() {
        let new = lineage(SECOND, PlaceKind::Url, &[NO_ID, FIRST]);
        assert_eq!(new.owner(), SECOND);
        assert!(new.predecessors().eq([FIRST, NO_ID]));
    }

    #[test]
    fn an_earlier_version_plays_with_its_newest_heir_only_at_a_url() {
        let history = [NO_ID, FIRST, SECOND];
        for earlier in [NO_ID, FIRST] {
            assert_eq!(lineage(earlier, PlaceKind::Url, &history).owner(), SECOND);
            assert_eq!(lineage(earlier, PlaceKind::Url, &history).predecessors().count(), 0);
            assert_eq!(lineage(earlier, PlaceKind::Path, &history).owner(), earlier);
        }
    }

    #[test]
    fn a_game_with_no_id_takes_nothing_from_one_that_had_an_id() {
        assert_eq!(lineage(NO_ID, PlaceKind::Url, &[FIRST]).predecessors().count(), 0);
        assert_eq!(lineage(FIRST, PlaceKind::Url, &[FIRST, NO_ID]).owner(), FIRST);
    }
}
