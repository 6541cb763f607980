//! Puzzles of Italian draughts: the built-in ones, and files of your own.
//!
//! `draughts-review` finds them in games, and `draughts-app` lets a player solve them.
//!
//! ```
//! use draughts_puzzle::{Puzzle, Theme};
//!
//! let puzzles = Puzzle::built_in();
//! let easy = puzzles.iter().find(|it| it.grade() == 1 && it.theme() == Theme::Sacrifice).unwrap();
//! assert!(easy.position().legal_moves().contains(&easy.solution()[0]));
//! ```

mod file;
mod puzzle;
mod theme;

pub use file::ReadError;
pub use puzzle::{Puzzle, PuzzleError};
pub use theme::Theme;
