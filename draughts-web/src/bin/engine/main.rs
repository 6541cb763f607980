//! The page's second WebAssembly module, which runs in a worker: Master, analysis,
//! and the reading and review of game files.
//!
//! Structured values cross as JSON; `page/assets/coach/view.d.ts` gives their shapes.

mod analysis;
mod bindings;
#[path = "../../board_view.rs"]
mod board_view;
mod fault;
mod game_file;
#[path = "../../message.rs"]
mod message;
mod record;
mod review;

pub use bindings::{Coach, Listener, read_file, read_game, think};

/// It is a program only because a package has one library, and that is the game.
fn main() {}
