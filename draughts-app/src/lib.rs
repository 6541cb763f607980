//! The game around the board, once for every front end: the two modes, the
//! alternation of colours, clocks, statistics, options and saves. A [`Course`] does the same
//! for puzzles, a [`Study`] for a game with its variations and notes, and a [`Library`] for the
//! games that a player keeps. [`Lesson`]s and [`Practice`] are for learners, and an
//! [`ExerciseSet`] for coaches. A [`Preparation`] holds a tournament player's repertoires.
//!
//! It does no I/O. A front end gives [`App`] a [`Storage`], passes on what the
//! player does, runs the bot where it likes, and shows the result.
//!
//! ```
//! use draughts_app::{App, MemoryStorage, Mode, NewGame};
//!
//! let mut app = App::open(MemoryStorage::default(), 1);
//! app.start(NewGame::two_players());
//! app.play("22-18")?;
//!
//! let mut reopened = App::open(app.into_storage(), 2);
//! assert_eq!(reopened.mode(), Mode::TwoPlayers);
//! assert_eq!(reopened.table().unwrap().game().moves().len(), 1);
//! # Ok::<(), draughts_app::Refusal>(())
//! ```

mod app;
mod backup;
mod bot_turn;
mod coded;
mod gesture;
mod learn;
mod library;
pub mod link;
mod new_game;
mod notice;
mod options;
mod prepare;
mod puzzles;
mod refusal;
mod saved;
mod saved_game;
mod slot;
mod statistics;
mod storage;
mod study;
mod teach;

pub use app::App;
pub use backup::{Backup, LeftOver};
pub use bot_turn::BotTurn;
pub use gesture::Gesture;
pub use learn::{Drill, Goal, Lesson, LessonProgress, Practice, Risk, Task};
pub use library::{
    Autosave, BackupError, BackupFile, Change, Filter, FinishedGame, Index, IndexedGame, Library,
    StoredGame, StoredReview, Unsaved,
};
pub use new_game::{Mode, NewGame, Warning};
pub use notice::{Notice, Save};
pub use options::Options;
pub use prepare::{Preparation, RepertoireDrill, Workload};
pub use puzzles::{Attempt, Course, Hint, Stage, Success};
pub use refusal::Refusal;
pub use saved::{Savable, Saved};
pub use saved_game::SavedGame;
pub use statistics::{Statistics, Tally};
pub use storage::{MAX_SAVE_BYTES, MemoryStorage, Storage, StorageError};
pub use study::{Study, StudyError};
pub use teach::{
    Exercise, ExerciseSet, Homework, Marksheet, Material, NoSolution, PerPage, Reading, SetError,
};
