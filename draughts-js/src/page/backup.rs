//! The backup of all that the page stores.

use draughts_app::{Backup, BackupError, BackupFile, StoredGame, StoredReview};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::boundary::{Thrown, all_from_js, all_to_js, from_js, from_opaque, out_of_range, to_js};

/// Whether a file that starts like this claims to be a backup.
#[wasm_bindgen(js_name = claimsBackup)]
pub fn claims_backup(start: &str) -> bool {
    BackupFile::is_claimed_by(start)
}

/// The text of a backup of these, and of the browser's saves. It throws if those are blocked.
#[wasm_bindgen(js_name = writeBackup)]
pub fn write_backup(
    games: Vec<Ts<StoredGame>>,
    reviews: Vec<Ts<StoredReview>>,
    board: Option<String>,
    seats: &str,
) -> Thrown<String> {
    let saves = Backup::of(&mut LocalStorage).map_err(out_of_range)?;
    let (games, reviews) = (all_from_js(&games)?, all_from_js(&reviews)?);
    Ok(BackupFile { saves, games, reviews, board, seats: from_opaque(seats)? }.write())
}

#[derive(Debug, Serialize, Tsify)]
#[serde(untagged)]
pub enum BackupReading {
    Sound(BackupFile),
    Refused(BackupError),
}

#[wasm_bindgen(js_name = readBackup)]
pub fn read_backup(text: &str) -> Ts<BackupReading> {
    to_js(&BackupFile::read(text).map_or_else(BackupReading::Refused, BackupReading::Sound))
}

/// See [`StoredGame::merge`].
#[wasm_bindgen(js_name = mergeGames)]
pub fn merge_games(
    stored: Vec<Ts<StoredGame>>,
    backup: Vec<Ts<StoredGame>>,
) -> Thrown<Vec<Ts<StoredGame>>> {
    Ok(all_to_js(StoredGame::merge(&all_from_js(&stored)?, &all_from_js(&backup)?)))
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RestoredSaves {
    /// The games in play that found no free board.
    unseated: Vec<StoredGame>,
    /// Whether every save could be read.
    is_whole: bool,
}

/// Adds a backup's saves to the browser's. It throws if the storage is full or blocked.
#[wasm_bindgen(js_name = restoreSaves)]
pub fn restore_saves(saves: Ts<Backup>) -> Thrown<Ts<RestoredSaves>> {
    let left_over = from_js(&saves)?.restore(&mut LocalStorage).map_err(out_of_range)?;
    let unseated = left_over.games.iter().map(|saved| StoredGame::kept(saved.to_pdn().to_string()));
    Ok(to_js(&RestoredSaves {
        unseated: unseated.collect(),
        is_whole: left_over.unreadable.is_empty(),
    }))
}
