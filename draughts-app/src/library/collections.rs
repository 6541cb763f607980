use std::collections::{HashMap, HashSet};

use draughts_pdn::{Collection, Fault, Listing, Reader};
use serde::{Deserialize, Serialize};

use super::{
    StoredGame,
    versions::{self, Versions},
};

/// One of the collections of a [`Library`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CollectionName {
    /// The player's own games.
    Kept,
    /// Edits of games and positions that are not kept.
    Drafts,
    /// The games of the opened file.
    File,
}

/// A copy of the stored games and an opened file, ready to be searched. A stored game has its id as
/// its number.
///
/// ```
/// use draughts_app::{Library, StoredGame};
///
/// let mut library = Library::default();
/// library.put(StoredGame { id: Some(1), ..StoredGame::kept("1. 22-18 {the centre} *".into()) });
/// library.open_file(b"1. 22-18 *\n\n1. 21-17 *\n\n1. 21-17 *")?;
/// assert_eq!(library.file_to_keep().len(), 1);
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Debug, Default)]
pub struct Library {
    file: Collection,
    kept: Collection,
    drafts: Collection,
    /// The kept games that have been edited, as they were before.
    originals: Collection,
    draft_records: HashMap<u32, StoredGame>,
}

impl Library {
    /// Reads a file in place of the last.
    ///
    /// # Errors
    ///
    /// It is no file of games. The last one stays open.
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.file = Collection::read(bytes)?;
        Ok(())
    }

    /// Takes a record of the database, in place of any with its id.
    pub fn put(&mut self, record: StoredGame) {
        let Some(id) = record.id else { return };
        self.remove(id);
        let Some(game) = listing(&record.text) else { return };
        if record.draft {
            self.drafts.insert(id.into(), game);
            self.draft_records.insert(id, record);
            return;
        }
        self.kept.insert(id.into(), game);
        if let Some(original) = record.original.as_deref().and_then(listing) {
            self.originals.insert(id.into(), original);
        }
    }

    /// Forgets the stored games that the database no longer has.
    pub fn retain(&mut self, ids: &[u32]) {
        let left: HashSet<_> = ids.iter().collect();
        for id in [self.ids(CollectionName::Kept), self.ids(CollectionName::Drafts)].concat() {
            if !left.contains(&id) {
                self.remove(id);
            }
        }
    }

    /// The games of a collection.
    pub fn collection(&self, name: CollectionName) -> &Collection {
        match name {
            CollectionName::Kept => &self.kept,
            CollectionName::Drafts => &self.drafts,
            CollectionName::File => &self.file,
        }
    }

    /// Their numbers.
    pub fn ids(&self, name: CollectionName) -> Vec<u32> {
        self.collection(name).iter().filter_map(|(number, _)| number.try_into().ok()).collect()
    }

    /// A collection as PDN, in which an edited game can still be recognised as its original.
    pub fn export(&self, name: CollectionName) -> String {
        let mut exported = Collection::new();
        for (number, game) in self.collection(name).iter() {
            let original = self.originals.get(number).filter(|_| name == CollectionName::Kept);
            let marked = original.and_then(|original| versions::marked(game, original));
            if let Some(game) = listing(&marked.unwrap_or_else(|| game.to_string())) {
                exported.insert(number, game);
            }
        }
        exported.to_string()
    }

    /// The records that keep the file's games: each game once, and none that is kept already. A
    /// game that has a draft is kept with that draft's edits.
    pub fn file_to_keep(&self) -> Vec<StoredGame> {
        let mut drafts = Vec::from_iter(self.draft_records.values());
        drafts.sort_by_key(|draft| draft.id);
        let latest_drafts: HashMap<_, _> =
            drafts.into_iter().map(|draft| (draft.source(), draft)).collect();
        let record = |text: String| match latest_drafts.get(text.as_str()) {
            Some(&draft) => StoredGame { draft: false, ..draft.clone() },
            None => StoredGame::kept(text),
        };
        let known = self.versions();
        let mut seen = HashSet::new();
        let games = self.file.iter().map(|(_, game)| game);
        let new = games.filter(|&game| seen.insert(game) && known.find(game).is_none());
        new.map(Listing::to_string).filter(|text| !text.trim().is_empty()).map(record).collect()
    }

    /// The id of the kept game that is this one, has all of it, or was edited from it.
    pub fn find_kept(&self, text: &str) -> Option<u32> {
        self.versions().find(&listing(text)?)?.try_into().ok()
    }

    fn remove(&mut self, id: u32) {
        for collection in [&mut self.kept, &mut self.drafts, &mut self.originals] {
            collection.remove(id.into());
        }
        self.draft_records.remove(&id);
    }

    fn versions(&self) -> Versions<'_> {
        Versions::of(self.kept.iter().chain(self.originals.iter()))
    }
}

fn listing(text: &str) -> Option<Listing> {
    Reader::new(text.as_bytes()).next().map(Listing::from)
}
