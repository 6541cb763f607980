//! The engine as a plug-in for Martin Fierz's and Ed Gilbert's program `CheckerBoard`, for its game
//! type 22. `docs/players/checkerboard.md` says how to build and install it.

mod board;
mod commands;
mod exports;
mod move_list;
mod player;
mod settings;
mod status;

pub use board::{Board, CbMove};
pub use exports::{enginecommand, getmove, islegal};
