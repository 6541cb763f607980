//! Three friendly bots for Italian draughts, and the parts they are made of.
//!
//! ```
//! use draughts_bot::{Bot, Level};
//! use draughts_core::Game;
//!
//! let mut game = Game::new();
//! let mut bot = Bot::new(Level::Medium, 7);
//! while let Some(mv) = bot.choose(&game) {
//!     game.play(mv)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), draughts_core::MoveError>(())
//! ```
//!
//! For a bot of your own, give [`search_with`] an evaluation, which may build
//! on [`evaluate`].
//!
//! # Features
//!
//! The crate is `no_std` and needs `alloc`.
//!
//! - `engine` adds the full-strength engine, in the module of that name. It needs `std`.
//! - `book` adds the engine and its built-in opening book, of at most 2 MB.
//! - `serde` serialises [`Level`], [`Opponent`], [`Score`] and the engine's analyses.

#![no_std]

extern crate alloc;
#[cfg(feature = "engine")]
extern crate std;

mod bot;
#[cfg(feature = "engine")]
pub mod engine;
mod evaluation;
mod level;
mod node;
mod opponent;
mod player;
mod pv_table;
mod random;
mod score;
mod search;

pub use bot::Bot;
pub use evaluation::{KING_VALUE, MAN_VALUE, evaluate};
pub use level::{Level, ParseLevelError};
pub use opponent::{Opponent, ParseOpponentError, Strength};
pub use player::Player;
#[doc(hidden)]
pub use random::random_move;
pub use score::{ParseScoreError, Score};
pub use search::{SearchResult, search, search_with, settled};
