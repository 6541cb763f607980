use serde::{Deserialize, Serialize};

use super::StoredGame;

/// Decides where the edits of one study are stored: in the game itself if the player has kept it,
/// and else in a draft. If another window has changed that record meanwhile, both versions stay.
///
/// ```
/// use draughts_app::{Autosave, StoredGame};
///
/// let (mut autosave, _) = Autosave::open("*".into(), None, false, None);
/// let draft = autosave.save("1. 22-18 *", None).put.unwrap();
/// assert!(draft.draft);
/// let draft = StoredGame { id: Some(7), ..draft };
/// autosave.set_stored(Some(draft.clone()));
///
/// // With every edit undone, the draft goes.
/// assert_eq!(autosave.save("*", Some(&draft)).remove, Some(7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autosave {
    source: String,
    is_free: bool,
    /// The record as this window last read or wrote it.
    stored: Option<StoredGame>,
}

/// Edits that the database does not have yet. A front end keeps them where a reload finds them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Unsaved {
    /// The game with the edits.
    pub text: String,
    /// What the database had.
    pub over: String,
    /// Whether it has refused them. Otherwise they were on their way.
    pub refused: bool,
}

/// What to write, in one transaction with the reading of the records that decided it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Change {
    /// A record to add, or to put in place of the one with its id.
    pub put: Option<StoredGame>,
    /// The id of a record to remove.
    pub remove: Option<u32>,
}

impl Autosave {
    /// Which record a game opens with, of those that were edited from it, oldest first. A free
    /// board, which began as a bare position, takes only a draft.
    pub fn latest_edit(edits: Vec<StoredGame>, is_free: bool) -> Option<StoredGame> {
        edits.into_iter().rfind(|edit| edit.draft || !is_free)
    }

    /// The autosave of a game with its record, if it has one, and the text to put on the board.
    pub fn open(
        text: String,
        mut stored: Option<StoredGame>,
        is_free: bool,
        unsaved: Option<Unsaved>,
    ) -> (Autosave, String) {
        let source = stored.as_ref().map_or(text, |stored| stored.source().to_owned());
        let stored_text = stored.as_ref().map_or(&source, |stored| &stored.text).clone();
        // Edits that were only on their way have arrived by now, unless the record is as it was.
        let pending = unsaved.filter(|unsaved| unsaved.refused || unsaved.over == stored_text);
        if let (Some(stored), Some(pending)) = (&mut stored, &pending) {
            stored.text.clone_from(&pending.over);
        }
        (Autosave { source, is_free, stored }, pending.map_or(stored_text, |pending| pending.text))
    }

    /// The game before any edit.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it began as a bare position, and has not been kept.
    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// Whether it is one of the player's games.
    pub fn is_kept(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| !stored.draft)
    }

    /// The id of its record.
    pub fn id(&self) -> Option<u32> {
        self.stored.as_ref()?.id
    }

    /// The text that needs no saving.
    pub fn saved_text(&self) -> &str {
        self.stored.as_ref().map_or(&self.source, |stored| &stored.text)
    }

    /// The text that a kept double of this game would have. A free board's is with its edits,
    /// since every analysis of the position has the same source.
    pub fn text_of_double<'a>(&'a self, text: &'a str) -> &'a str {
        if self.is_free { text } else { &self.source }
    }

    /// What stores this text. `current` is the record that the database has under [`id`](Self::id) now.
    pub fn save(&self, text: &str, current: Option<&StoredGame>) -> Change {
        let own = self.unchanged(current);
        if !self.is_kept() && text == self.source {
            return Change {
                put: None,
                remove: own.filter(|own| own.draft).and_then(|own| own.id),
            };
        }
        let draft = !self.is_kept() && own.is_none_or(|own| own.draft);
        Change { put: Some(replacing(own, self.record(text, draft))), remove: None }
    }

    /// What makes it one of the player's games. `double` is the kept game that is
    /// [found](crate::Library::find_kept) for [`text_of_double`](Self::text_of_double), which it
    /// replaces if that was never edited.
    pub fn keep(
        &self,
        text: &str,
        current: Option<&StoredGame>,
        double: Option<&StoredGame>,
    ) -> Change {
        let own = self.unchanged(current);
        let is_plain = |double: &&StoredGame| {
            double.text == self.text_of_double(text) && double.original.is_none()
        };
        let double = double.filter(is_plain);
        // With no original, the bare position is left free for the next analysis.
        let record =
            if self.is_free { StoredGame::kept(text.to_owned()) } else { self.record(text, false) };
        let replaced_draft = own.filter(|own| own.draft && double.is_some());
        Change {
            put: Some(replacing(double.or(own), record)),
            remove: replaced_draft.and_then(|draft| draft.id),
        }
    }

    /// Takes the record that a change has put, with its id, or `None` if there is none any more.
    pub fn set_stored(&mut self, stored: Option<StoredGame>) {
        if let Some(kept) = stored.as_ref().filter(|stored| !stored.draft) {
            self.source = kept.source().to_owned();
            self.is_free = false;
        }
        self.stored = stored;
    }

    /// The current record, unless another window has changed its text.
    fn unchanged<'a>(&self, current: Option<&'a StoredGame>) -> Option<&'a StoredGame> {
        current.filter(|current| self.stored.is_some() && current.text == self.saved_text())
    }

    fn record(&self, text: &str, draft: bool) -> StoredGame {
        let original = (text != self.source).then(|| self.source.clone());
        StoredGame { text: text.to_owned(), original, draft, ..StoredGame::default() }
    }
}

fn replacing(old: Option<&StoredGame>, new: StoredGame) -> StoredGame {
    match old {
        Some(old) => StoredGame { id: old.id, played: old.played.clone(), ..new },
        None => new,
    }
}
