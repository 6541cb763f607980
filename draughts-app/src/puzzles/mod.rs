//! Solving puzzles: one attempt, and the player's way through a set.

mod attempt;
mod course;
mod exercise;
pub(crate) mod progress;

pub use self::{
    attempt::{Attempt, Hint, Stage},
    course::Course,
    exercise::{Exercise, NoSolution},
};
