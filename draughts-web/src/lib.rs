//! The WebAssembly face of `draughts-app`, for the page in `page/`.
//!
//! Structured values cross as JSON; `page/assets/view.d.ts` gives their shapes.
//! The page gets states and codes, and supplies the drawing and the words.
//! The engine is a module of its own, in `src/bin/engine`.

mod app_message;
mod bindings;
mod board_view;
mod local_storage;
mod message;
mod request;
mod set_up;
mod study;
mod view;

pub use bindings::{WebApp, check_fen, diagram, openings, think};
pub use set_up::WebSetUp;
pub use study::WebStudy;
