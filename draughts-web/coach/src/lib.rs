//! What the coach's screens hold, and the worker that searches the games. It is no part of the
//! first load, and has no engine. `page/assets/coach/wasm/coach.d.ts` declares it.

mod library;
mod puzzles;
mod set_up;
mod study;

pub use library::WebLibrary;
pub use puzzles::WebPuzzles;
pub use set_up::WebSetUp;
pub use study::{WebStudy, game_from, only_fault};
