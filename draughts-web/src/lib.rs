//! The WebAssembly face of `draughts-app`, for the page in `page/`.
//!
//! Structured values cross as JSON; `page/assets/view.d.ts` gives their shapes.
//! The page gets states and codes, and supplies the drawing and the words.

mod bindings;
mod local_storage;
mod message;
mod request;
mod view;

pub use bindings::{WebApp, check_fen, diagram, openings, think};
