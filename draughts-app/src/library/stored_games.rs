use std::collections::{HashMap, HashSet};

use draughts_pdn::{Collection, Listing};

use super::{
    StoredGame,
    versions::{self, Versions},
};

/// Some records of the database, read in full. An [`Index`](super::Index) tells which are needed.
///
/// ```
/// use draughts_app::{Library, StoredGame};
/// use draughts_pdn::Collection;
///
/// let library = Library::of(vec![StoredGame { id: Some(1), ..StoredGame::kept("1. 22-18 {the centre} *".into()) }]);
/// let file = Collection::read("1. 22-18 *\n\n1. 21-17 *\n\n1. 21-17 *".as_bytes())?;
/// assert_eq!(library.to_keep(&file).len(), 1);
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Debug, Default)]
pub struct Library {
    games: Collection,
    /// The kept games that have been edited, as they were before.
    originals: Collection,
    /// By their ids.
    drafts: HashMap<u64, StoredGame>,
}

impl Library {
    /// Reads records. A game has its id as its number.
    pub fn of(records: Vec<StoredGame>) -> Library {
        let mut library = Library::default();
        for record in records {
            let Some((id, game)) = record.id.zip(record.listing()) else { continue };
            library.games.insert(id.into(), game);
            if record.draft {
                library.drafts.insert(id.into(), record);
            } else if let Some(original) = record.original_listing() {
                library.originals.insert(id.into(), original);
            }
        }
        library
    }

    /// The kept games and the drafts.
    pub fn games(&self) -> &Collection {
        &self.games
    }

    /// Them all as PDN, in which an edited game can still be recognised as its original.
    pub fn export(&self) -> String {
        let mut exported = Collection::new();
        for (number, game) in self.games.iter() {
            let marked = self.originals.get(number).and_then(|it| versions::marked(game, it));
            if let Some(game) = versions::listing(&marked.unwrap_or_else(|| game.to_string())) {
                exported.insert(number, game);
            }
        }
        exported.to_string()
    }

    /// The records that keep a file's games: each game once, and none that is kept already. A
    /// game that has a draft is kept with that draft's edits.
    pub fn to_keep(&self, file: &Collection) -> Vec<StoredGame> {
        let mut drafts = Vec::from_iter(self.drafts.values());
        drafts.sort_by_key(|draft| draft.id);
        let latest_drafts: HashMap<_, _> =
            drafts.into_iter().map(|draft| (draft.source(), draft)).collect();
        let record = |text: String| match latest_drafts.get(text.as_str()) {
            Some(&draft) => StoredGame { draft: false, ..draft.clone() },
            None => StoredGame::kept(text),
        };
        let known = self.versions();
        let mut seen = HashSet::new();
        let games = file.iter().map(|(_, game)| game);
        let new = games.filter(|&game| seen.insert(game) && known.find(game).is_none());
        new.map(Listing::to_string).filter(|text| !text.trim().is_empty()).map(record).collect()
    }

    /// The id of the kept game that is this one, has all of it, or was edited from it.
    pub fn find_kept(&self, text: &str) -> Option<u32> {
        self.versions().find(&versions::listing(text)?)?.try_into().ok()
    }

    fn versions(&self) -> Versions<'_> {
        let kept = self.games.iter().filter(|(number, _)| !self.drafts.contains_key(number));
        Versions::of(kept.chain(self.originals.iter()))
    }
}
