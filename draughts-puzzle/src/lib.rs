//! Puzzles of Italian draughts: the built-in ones, and files of your own.
//!
//! `draughts-review` finds them in games, and `draughts-app` lets a player solve them.
//!
//! ```
//! use draughts_puzzle::{Puzzle, Theme};
//!
//! let puzzles = Puzzle::built_in();
//! let is_easy_sacrifice = |puzzle: &&Puzzle| puzzle.grade() == 1 && puzzle.theme() == Theme::Sacrifice;
//! let easy = puzzles.iter().find(is_easy_sacrifice).unwrap();
//! assert!(easy.position().legal_moves().contains(&easy.solution()[0]));
//! ```
//!
//! The built-in puzzles come from self-play, and the beginners' stand first in their file, the
//! simplest first. These commands make such a set, in some 25 core-minutes:
//!
//! ```sh
//! draughts tablebase build --pieces 6 --dir tables
//! draughts match master-2 master-2 --games 14000 --random-plies 2 --seed 1 --concurrency 1 --pdn games.pdn
//! draughts puzzles mine games.pdn --most-of-a-kind 70 --tables tables --cache 1500 >draughts-puzzle/src/puzzles.jsonl
//! draughts match medium medium --games 12000 --random-plies 6 --seed 1 --concurrency 1 --pdn easy.pdn
//! draughts puzzles mine easy.pdn --beginners --most-of-a-kind 120 --nodes 200000 >beginners.jsonl
//! ```

mod file;
mod puzzle;
mod theme;

pub use file::ReadError;
pub use puzzle::{Puzzle, PuzzleError};
pub use theme::Theme;
