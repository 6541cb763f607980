//! Finding puzzles in games, and answering a wrong try at one.

mod beginners;
mod exercises;
mod grade;
mod material;
mod miner;
mod refutation;
mod solution;
mod theme;

pub use self::{
    exercises::{Soundness, exercises_in},
    miner::{Leads, Miner},
    refutation::Refutation,
};
