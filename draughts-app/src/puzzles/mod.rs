//! Solving puzzles: one attempt, and the player's way through a set.

mod attempt;
mod course;
pub(crate) mod progress;

pub use self::{
    attempt::{Attempt, Hint, Stage, Success},
    course::Course,
};
