//! The full-strength engine.
//!
//! ```
//! use std::time::Duration;
//!
//! use draughts_bot::engine::{Engine, Limits};
//! use draughts_core::Game;
//!
//! let (mut engine, mut game) = (Engine::new(), Game::new());
//! let analysis = engine.search(&game, &Limits::new().time(Duration::from_millis(20)));
//! println!("{} at depth {}", analysis.score(), analysis.depth());
//! game.play(analysis.best_move().unwrap())?;
//! # Ok::<(), draughts_core::MoveError>(())
//! ```

// The path of a search: `driver`, `root_probe` (the tables at the root), `lazy_smp` (threads),
// `iterative_deepening` (aspiration windows, MultiPV), `search` (PVS, quiescence), with
// `pruning`, `history`, `transposition_table` and `evaluation` (the NNUE in `network`).
// `docs/contributors/search.md` says how to change it.
mod analysis;
mod book;
mod distance;
mod driver;
mod endgame;
mod evaluation;
mod evaluation_cache;
mod history;
mod holding;
mod iterative_deepening;
mod lazy_smp;
mod limits;
mod master;
mod move_picker;
mod network;
mod options;
mod parameters;
mod planes;
mod proof;
mod pruning;
mod read_budget;
mod root_move;
mod root_probe;
mod scale;
mod search;
mod setup_error;
mod signal;
mod thread_data;
mod time_manager;
mod transposition_table;
mod window;

pub use analysis::{Analysis, Line};
#[doc(hidden)]
pub use book::file as book_file;
pub use book::{Book, BookError};
pub use draughts_tablebase::Value;
pub use driver::Engine;
pub use evaluation::{Evaluate, Evaluation};
pub use limits::Limits;
pub use master::Master;
pub use network::WeightsError;
#[doc(hidden)]
pub use network::layout;
pub use options::{EngineOptions, TableSource};
#[doc(hidden)]
pub use parameters::Parameters;
pub use proof::{MoveProof, Proof};
pub use setup_error::SetupError;
pub use signal::Signal;
