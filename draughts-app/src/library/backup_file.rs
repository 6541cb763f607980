use serde::{Deserialize, Serialize};

use super::{StoredGame, StoredReview};
use crate::Backup;

const FORMAT: &str = "draughts-backup";
const VERSION: u64 = 1;

/// All that the page stores, as one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BackupFile {
    /// The games in play, the statistics, the options and the progress.
    pub saves: Backup,
    /// The kept games and the drafts.
    pub games: Vec<StoredGame>,
    /// The reviews.
    pub reviews: Vec<StoredReview>,
    /// The position last analysed, as a game with no moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The secrets of the games and evenings on a server: each one's name, and its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<(String, String)>,
}

/// Why a [`BackupFile`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BackupError {
    /// It is damaged or cut short.
    #[error("the backup is damaged or cut short")]
    Damaged,
    /// It is from a newer version.
    #[error("the backup is from a newer version")]
    Newer,
}

#[derive(Serialize)]
struct Written {
    /// It comes first, so that the start of a file tells a backup.
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    content: BackupFile,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl BackupFile {
    /// Whether a text that starts like this claims to be a backup.
    pub fn is_claimed_by(start: &str) -> bool {
        let start = String::from_iter(start.split_whitespace());
        start.starts_with(&format!(r#"{{"format":"{FORMAT}""#))
    }

    /// Reads and checks the whole of a backup.
    ///
    /// # Errors
    ///
    /// It is damaged, or from a newer version.
    pub fn read(text: &str) -> Result<BackupFile, BackupError> {
        match serde_json::from_str::<Header>(text).map_err(|_| BackupError::Damaged)?.version {
            VERSION => serde_json::from_str(text).map_err(|_| BackupError::Damaged),
            0 => Err(BackupError::Damaged),
            _ => Err(BackupError::Newer),
        }
    }

    /// The file's text. The games lose their ids, which belong to one database alone.
    pub fn write(mut self) -> String {
        for game in &mut self.games {
            game.id = None;
        }
        let written = Written { format: FORMAT, version: VERSION, content: self };
        serde_json::to_string_pretty(&written).expect("every key is a text")
    }
}
