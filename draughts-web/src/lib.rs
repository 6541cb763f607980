//! The WebAssembly face of `draughts-app`, for the page in `page/`.
//!
//! The values that cross are those of `view/`. What is fetched later is in `coach/` and `engine/`.

mod bindings;

pub use bindings::{WebApp, check_fen, diagram, opening_tables, openings, think};
