//! For those who are learning the game: lessons, and practice games.

mod drill;
mod lesson;
mod lessons;
mod practice;
mod risk;

pub use self::{
    drill::Drill,
    lesson::{Goal, Lesson, LessonProgress, Task},
    practice::Practice,
    risk::Risk,
};
