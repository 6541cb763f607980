//! Adding the games of a backup to those that are stored.

use std::collections::HashMap;

use super::{StoredGame, versions};

impl StoredGame {
    /// The records that bring a backup's games into the database. A game that is there already is
    /// left out, and one that only adds to a stored version takes its place. Otherwise both
    /// versions stay.
    pub fn merge(stored: &[StoredGame], backup: &[StoredGame]) -> Vec<StoredGame> {
        let mut unmatched = Unmatched::of(stored);
        // Equal games are paired first, so that no other version takes their partner.
        let equals = Vec::from_iter(
            backup.iter().map(|game| unmatched.take(game, |record| record.text == game.text)),
        );
        let mut records = Vec::new();
        for (game, equal) in backup.iter().zip(equals) {
            let is_later = |record: &StoredGame| continues(record, game);
            let is_earlier =
                |record: &StoredGame| (record.draft || !game.draft) && continues(game, record);
            if let Some(later) = equal.or_else(|| unmatched.take(game, is_later)) {
                if later.draft && !game.draft {
                    records.push(StoredGame {
                        draft: false,
                        played: game.played.clone(),
                        ..later.clone()
                    });
                }
            } else if let Some(earlier) = unmatched.take(game, is_earlier) {
                records.push(StoredGame {
                    id: earlier.id,
                    original: Some(earlier.source().to_owned()),
                    played: earlier.played.clone().or_else(|| game.played.clone()),
                    ..game.clone()
                });
            } else {
                records.push(StoredGame { id: None, ..game.clone() });
            }
        }
        records
    }
}

/// Whether a game was edited from another, or has all of it.
fn continues(later: &StoredGame, earlier: &StoredGame) -> bool {
    let has_all = || match (later.text.parse(), earlier.text.parse()) {
        (Ok(whole), Ok(part)) => versions::includes(&whole, &part),
        _ => false,
    };
    later.original.as_ref() == Some(&earlier.text) || has_all()
}

/// The stored games that no game of the backup has been paired with yet.
struct Unmatched<'a> {
    records: Vec<Option<&'a StoredGame>>,
    /// The indices of the records with each text or original.
    by_text: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Unmatched<'a> {
    fn of(stored: &'a [StoredGame]) -> Unmatched<'a> {
        let mut by_text = HashMap::<_, Vec<_>>::new();
        for (index, record) in stored.iter().enumerate() {
            for text in texts(record) {
                by_text.entry(text).or_default().push(index);
            }
        }
        Unmatched { records: stored.iter().map(Some).collect(), by_text }
    }

    /// Takes the first record that shares a text with the game, and fits.
    fn take(
        &mut self,
        game: &StoredGame,
        fits: impl Fn(&StoredGame) -> bool,
    ) -> Option<&'a StoredGame> {
        // Two games that were played here are two, even with the same moves.
        let is_another = |record: &StoredGame| {
            record.played.is_some() && game.played.is_some() && record.played != game.played
        };
        let mut related = texts(game).filter_map(|text| self.by_text.get(text)).flatten();
        let is_partner = |&&index: &&usize| {
            self.records[index].is_some_and(|record| !is_another(record) && fits(record))
        };
        let &index = related.find(is_partner)?;
        self.records[index].take()
    }
}

fn texts(game: &StoredGame) -> impl Iterator<Item = &str> {
    [Some(game.text.as_str()), game.original.as_deref()].into_iter().flatten()
}
