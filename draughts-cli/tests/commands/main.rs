//! The `draughts` binary, run as a user would.

mod positions;
mod runner;
