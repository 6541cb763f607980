//! The rules of Italian draughts (*dama italiana*), on bitboards.
//!
//! A [`Position`] lists and plays legal moves without touching the heap. A
//! [`Game`] adds the history, the draw rules and the [`Outcome`].
//!
//! ```
//! use draughts_core::Game;
//!
//! let mut game = Game::new();
//! for text in ["22-19", "11-15", "19-14"] {
//!     game.play(game.parse_move(text)?)?;
//! }
//! let error = game.parse_move("9-13").unwrap_err();
//! assert_eq!(error.to_string(), "9-13 is not legal: a capture is compulsory");
//! assert_eq!(error.legal_moves()[0].to_string(), "10x19");
//! # Ok::<(), draughts_core::MoveError>(())
//! ```
//!
//! # Features
//!
//! The crate is `no_std` and needs `alloc`.
//!
//! - `std` (default) lets the generator choose its instructions at run time.
//! - `serde` serialises positions, moves and games. Reading validates them.
//! - `proptest` adds the module `strategy`, for property tests. It needs `std`.
//! - `reference` adds the module of that name: a naive generator to check others against.
//! - `batch` adds the module `batch`, which works on many positions at once. It needs `std`.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "batch")]
pub mod batch;
mod clock;
mod coded;
mod color;
mod diagram;
mod draw_offers;
mod draw_rules;
mod entry;
mod fen;
mod fen_error;
mod game;
mod layout;
mod move_error;
mod move_list;
mod move_text;
mod movegen;
mod moves;
mod outcome;
mod packed;
mod perft;
mod piece;
mod position;
mod referee;
#[cfg(feature = "reference")]
pub mod reference;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
mod square;
mod square_set;
#[cfg(feature = "proptest")]
pub mod strategy;
mod svg;
mod time_control;
#[doc(hidden)]
pub mod typography;
mod violation;
#[doc(hidden)]
pub mod words;

pub use clock::{Clock, ClockError};
pub use coded::Coded;
pub use color::{Color, ParseColorError};
pub use diagram::Diagram;
pub use draw_offers::{DrawOfferError, DrawOffers};
pub use draw_rules::DrawRules;
pub use entry::{MoveEntry, Tap};
pub use fen_error::{FenError, FenErrorKind};
pub use game::Game;
pub use move_error::MoveError;
pub use move_list::{MoveList, MoveListIter};
pub use move_text::{MoveText, MoveTextError};
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use packed::UnpackError;
pub use perft::perft;
pub use piece::{Piece, Role};
pub use position::Position;
pub use setup::{Setup, SetupError, SetupProblem};
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
pub use time_control::{ParseTimeControlError, TimeControl};
pub use violation::{CaptureTest, Violation};
