//! The `draughts` binary, run as a user would.

mod analysis;
mod book;
mod carriers;
mod diagrams;
mod help;
mod hub;
mod losing_nothing;
mod matches;
mod openings;
mod pdn;
mod perft;
mod play;
mod positions;
mod puzzles;
mod review;
mod runner;
mod solve;
mod tablebase;
mod tournaments;
