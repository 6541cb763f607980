//! The `draughts` binary, run as a user would.

mod play;
mod positions;
mod runner;
