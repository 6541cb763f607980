use std::collections::{BTreeMap, HashSet};

use draughts_pdn::{Collection, Listing, Summary};
use serde::{Deserialize, Serialize};

use super::{StoredGame, versions};

/// All that searching some games needs, without their texts. Its [bytes](Self::to_bytes) are read
/// many times faster than those texts are.
///
/// ```
/// use draughts_app::{Filter, Index, StoredGame};
///
/// let mut index = Index::default();
/// index.put(&StoredGame { id: Some(7), ..StoredGame::kept("[Round \"3\"] 1. 22-18 *".into()) });
/// let index = Index::from_bytes(&index.to_bytes()).unwrap();
/// let filter = Filter { words: "turno 3".into(), ..Filter::default() };
/// assert!(filter.search(&index).map(|(id, _)| id).eq([7]));
/// ```
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Index(BTreeMap<u32, IndexedGame>);

/// A game of an [`Index`].
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct IndexedGame {
    /// `None` if no part of it is sound.
    pub summary: Option<Summary>,
    /// As [`StoredGame::draft`].
    pub is_draft: bool,
    /// Whether its text has a fault.
    pub is_faulty: bool,
    /// See [`versions::keys`].
    keys: Vec<u64>,
}

impl IndexedGame {
    fn of(listing: &Listing) -> IndexedGame {
        IndexedGame {
            summary: listing.summary().cloned(),
            is_draft: false,
            is_faulty: listing.fault().is_some(),
            keys: Vec::new(),
        }
    }
}

impl Index {
    /// That of a file's games, by their numbers.
    pub fn of_file(file: &Collection) -> Index {
        Index(file.iter().map(|(number, game)| (number as u32, IndexedGame::of(game))).collect())
    }

    /// Takes a record of the database, in place of any with its id.
    pub fn put(&mut self, record: &StoredGame) {
        let Some(id) = record.id else { return };
        self.0.remove(&id);
        let Some(listing) = record.listing() else { return };
        let mut keys = versions::keys(&listing);
        keys.extend(record.original_listing().iter().flat_map(versions::keys));
        self.0
            .insert(id, IndexedGame { is_draft: record.draft, keys, ..IndexedGame::of(&listing) });
    }

    /// Forgets the games that the database no longer has.
    pub fn retain(&mut self, ids: &[u32]) {
        let left = HashSet::<_>::from_iter(ids);
        self.0.retain(|id, _| left.contains(id));
    }

    /// All the games, by id.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (u32, &IndexedGame)> + DoubleEndedIterator {
        self.0.iter().map(|(&id, game)| (id, game))
    }

    /// The ids of the records among which [`Library::find_kept`](super::Library::find_kept) may
    /// find a game.
    pub fn related_to(&self, text: &str) -> Vec<u32> {
        let Some(wanted) = versions::listing(text) else { return Vec::new() };
        let wanted = versions::sought_keys(&wanted);
        let related =
            self.iter().filter(|(_, game)| wanted.iter().any(|it| game.keys.contains(it)));
        related.map(|(id, _)| id).collect()
    }

    /// It is a cache, which only the build that wrote it may read.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every list has a known length")
    }

    /// `None` if they are cut short.
    pub fn from_bytes(bytes: &[u8]) -> Option<Index> {
        postcard::from_bytes(bytes).ok()
    }
}
