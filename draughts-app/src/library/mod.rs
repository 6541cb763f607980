//! The games that a player keeps. A front end holds the records in a database of its own, and asks
//! here what to write: which game is a double, what is a draft, and what stays when two windows
//! disagree.

mod autosave;
mod backup_file;
mod collections;
mod merge;
mod record;
mod versions;

pub use self::{
    autosave::{Autosave, Change, Unsaved},
    backup_file::{BackupError, BackupFile},
    collections::{CollectionName, Library},
    record::{FinishedGame, StoredGame, StoredReview},
};
