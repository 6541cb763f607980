use std::fmt;

use crate::StorageError;

/// One of the things that are stored, each under its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// The options, and what was played last.
    Settings,
    /// The results against the bot.
    Statistics,
    /// The game against the bot.
    BotGame,
    /// The game for two players.
    TwoPlayerGame,
}

impl Record {
    /// Its name in a [`Storage`](crate::Storage).
    pub fn name(self) -> &'static str {
        match self {
            Record::Settings => "settings",
            Record::Statistics => "statistics",
            Record::BotGame => "bot-game",
            Record::TwoPlayerGame => "two-player-game",
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Record::Settings => "the settings",
            Record::Statistics => "the statistics",
            Record::BotGame => "the game against the bot",
            Record::TwoPlayerGame => "the two-player game",
        })
    }
}

/// Something that the player should be told about the saves. Play goes on.
/// `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A record cannot be understood, and has been set aside.
    #[non_exhaustive]
    Damaged {
        /// Which one.
        record: Record,
        /// What is wrong with it, and where.
        cause: String,
        /// The name under which it is kept.
        kept_as: String,
    },
    /// A record comes from a newer version, and has been set aside.
    #[non_exhaustive]
    Newer {
        /// Which one.
        record: Record,
        /// The name under which it is kept.
        kept_as: String,
    },
    /// The storage is full or blocked. Saving is tried again at each change.
    NotSaved(StorageError),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::Damaged { record, cause, kept_as } => {
                write!(f, "the save of {record} is damaged ({cause}); it is set aside as {kept_as}")
            }
            Notice::Newer { record, kept_as } => {
                write!(
                    f,
                    "the save of {record} is from a newer version; it is set aside as {kept_as}"
                )
            }
            Notice::NotSaved(cause) => write!(f, "saving does not work ({cause}); play goes on"),
        }
    }
}
