use std::fmt;

use crate::StorageError;

/// One of the things that are stored, each under its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Save {
    /// The options, and what was played last.
    Settings,
    /// The results against the bot.
    Statistics,
    /// The game against the bot.
    BotGame,
    /// The game for two players.
    TwoPlayerGame,
    /// The puzzles solved, and the player's level.
    PuzzleProgress,
    /// The positions of the lessons that have been played.
    LessonProgress,
    /// The practice game.
    PracticeGame,
    /// The coach's own set of exercises.
    ExerciseSet,
    /// A pupil's results in such sets.
    Marksheet,
    /// The repertoires, and how well they are remembered.
    Repertoire,
}

impl Save {
    /// Everything that is stored.
    pub const ALL: &[Save] = &[
        Save::Settings,
        Save::Statistics,
        Save::BotGame,
        Save::TwoPlayerGame,
        Save::PuzzleProgress,
        Save::LessonProgress,
        Save::PracticeGame,
        Save::ExerciseSet,
        Save::Marksheet,
        Save::Repertoire,
    ];

    /// The version of the format that is written. Every earlier one must stay readable.
    pub(crate) const fn version(self) -> u64 {
        match self {
            Save::Settings
            | Save::LessonProgress
            | Save::PracticeGame
            | Save::ExerciseSet
            | Save::Marksheet
            | Save::Repertoire => 1,
            Save::Statistics | Save::BotGame | Save::TwoPlayerGame | Save::PuzzleProgress => 2,
        }
    }

    /// Its name in a [`Storage`](crate::Storage).
    pub fn name(self) -> &'static str {
        match self {
            Save::Settings => "settings",
            Save::Statistics => "statistics",
            Save::BotGame => "bot-game",
            Save::TwoPlayerGame => "two-player-game",
            Save::PuzzleProgress => "puzzle-progress",
            Save::LessonProgress => "lesson-progress",
            Save::PracticeGame => "practice-game",
            Save::ExerciseSet => "exercise-set",
            Save::Marksheet => "marksheet",
            Save::Repertoire => "repertoire",
        }
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Save::Settings => "the settings",
            Save::Statistics => "the statistics",
            Save::BotGame => "the game against the bot",
            Save::TwoPlayerGame => "the two-player game",
            Save::PuzzleProgress => "the progress in puzzles",
            Save::LessonProgress => "the progress in lessons",
            Save::PracticeGame => "the practice game",
            Save::ExerciseSet => "the set of exercises",
            Save::Marksheet => "the results in exercises",
            Save::Repertoire => "the repertoire",
        })
    }
}

/// Something that the player should be told about the saves. Play goes on.
/// `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A save cannot be understood, and has been set aside.
    #[non_exhaustive]
    Damaged {
        /// Which one.
        save: Save,
        /// What is wrong with it, and where.
        cause: String,
        /// The name under which it is kept.
        kept_as: String,
    },
    /// A save comes from a newer version, and has been set aside.
    #[non_exhaustive]
    Newer {
        /// Which one.
        save: Save,
        /// The name under which it is kept.
        kept_as: String,
    },
    /// The storage is full or blocked. Saving is tried again at each change.
    NotSaved(StorageError),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::Damaged { save, cause, kept_as } => {
                write!(f, "the save of {save} is damaged ({cause}); it is set aside as {kept_as}")
            }
            Notice::Newer { save, kept_as } => {
                write!(
                    f,
                    "the save of {save} is from a newer version; it is set aside as {kept_as}"
                )
            }
            Notice::NotSaved(cause) => write!(f, "saving does not work ({cause}); play goes on"),
        }
    }
}
