//! The `draughts` binary, run as a user would.

mod diagrams;
mod openings;
mod pdn;
mod play;
mod positions;
mod runner;
mod tablebase;
