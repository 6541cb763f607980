use draughts_pdn::Listing;
use serde::{Deserialize, Serialize};

use super::versions;
use crate::SavedGame;

/// A game as the database holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredGame {
    /// Its key. A record with none is a new one, and the database gives it one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    /// The game as PDN, or as it was written if it is faulty.
    pub text: String,
    /// The text before the first edit, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<String>,
    /// Whether it only holds edits, of a game or a position that the player has not kept.
    pub draft: bool,
    /// If it was played here, its [id as a finished game](FinishedGame::id).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
}

impl StoredGame {
    /// A new record of a game that the player keeps.
    pub fn kept(text: String) -> StoredGame {
        StoredGame { text, ..StoredGame::default() }
    }

    /// The text before any edit.
    pub fn source(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text)
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        versions::listing(&self.text)
    }

    pub(super) fn original_listing(&self) -> Option<Listing> {
        versions::listing(self.original.as_ref()?)
    }
}

/// A review as the database holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredReview {
    /// All that the review depends on, as text.
    pub key: String,
    /// The review, as JSON.
    pub review: String,
}

/// A game that has ended here, on its way to the database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FinishedGame {
    /// Tells it from every other finished game.
    pub id: String,
    /// The game as PDN.
    pub text: String,
    /// The same without its date.
    pub undated: String,
}

impl FinishedGame {
    /// `None` unless the game is over and has moves. The date is as PDN writes it.
    pub fn of(saved: &SavedGame, date: &str) -> Option<FinishedGame> {
        let game = saved.game();
        game.outcome().filter(|_| !game.moves().is_empty())?;
        let mut pdn = saved.to_pdn();
        let undated = pdn.to_string();
        pdn.set_tag("Date", date).ok()?;
        // A backup can put one game in play on two devices, where it may end differently. So its id
        // in the saves is not enough.
        let id = format!("{}-{}-{}", saved.id(), game.moves().len(), game.position());
        Some(FinishedGame { id, text: pdn.to_string(), undated })
    }

    /// The record that keeps it. `edits` are the records whose original is the undated game: the
    /// player may have annotated it from its review already, and then those notes stay.
    pub fn record(&self, edits: Vec<StoredGame>) -> StoredGame {
        let edited = edits.into_iter().find(|edit| edit.played.is_none());
        let record = edited.unwrap_or_else(|| StoredGame::kept(self.text.clone()));
        StoredGame { draft: false, played: Some(self.id.clone()), ..record }
    }
}
