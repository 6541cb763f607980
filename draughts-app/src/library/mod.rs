//! The games that a player keeps. A front end holds the records in a database of its own, and asks
//! here what to write: which game is a double, what is a draft, and what stays when two windows
//! disagree.

mod autosave;
mod backup_file;
mod filter;
mod index;
mod merge;
mod record;
mod stored_games;
mod versions;

pub use self::{
    autosave::{Autosave, Change, Unsaved},
    backup_file::{BackupError, BackupFile},
    filter::Filter,
    index::{Index, IndexedGame},
    record::{FinishedGame, StoredGame, StoredReview},
    stored_games::Library,
};
