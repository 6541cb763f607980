//! For coaches: sets of exercises, as links, files and worksheets, and a pupil's way through one.

mod exercise;
mod homework;
mod reading;
mod set;
mod worksheet;

pub(crate) use self::exercise::one_line;
pub use self::{
    exercise::{Exercise, NoSolution},
    homework::{Homework, Marksheet},
    reading::{Material, Reading},
    set::{ExerciseSet, SetError},
    worksheet::PerPage,
};
