use draughts_puzzle::ReadError;
use serde::{Deserialize, Serialize};

use super::{Exercise, Material, Reading, exercise::one_line};
use crate::{
    Savable, Save,
    link::{self, LinkError},
};

/// A coach's exercises, in order, under a name.
///
/// ```
/// use draughts_app::{Exercise, ExerciseSet};
///
/// let mut set = ExerciseSet::default();
/// set.rename("Tiri");
/// set.add(Exercise::of(&"W:W28,31:B18,20\n28-23 20x27 31x22x13".parse()?)?)?;
/// assert_eq!(ExerciseSet::from_link(&set.to_link())?, set);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseSet {
    name: String,
    exercises: Vec<Exercise>,
}

/// Why exercises cannot be read, or added.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// A file of puzzles is faulty.
    #[error(transparent)]
    Puzzles(#[from] ReadError),
    /// There are more than this.
    #[error("there are more than {0} exercises")]
    TooMany(usize),
    /// A link cannot be read.
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl Savable for ExerciseSet {
    const SAVE: Save = Save::ExerciseSet;
}

impl ExerciseSet {
    /// The most that can be [added](Self::add), so that a set always fits its save.
    pub const MOST: usize = 1_200;

    /// A set of any size, as for a worksheet.
    pub fn new(name: &str, exercises: Vec<Exercise>) -> ExerciseSet {
        ExerciseSet { name: one_line(name), exercises }
    }

    /// It may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sets the name, cut to one line of a hundred characters.
    pub fn rename(&mut self, name: &str) {
        self.name = one_line(name);
    }

    /// The exercises.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// Adds one at the end, and says whether it is new: a set has no solution twice.
    ///
    /// # Errors
    ///
    /// The set is full.
    pub fn add(&mut self, exercise: Exercise) -> Result<bool, SetError> {
        let (position, solution) = (exercise.puzzle().position(), exercise.puzzle().solution());
        let mut puzzles = self.exercises.iter().map(Exercise::puzzle);
        if puzzles.any(|it| it.position() == position && it.solution() == solution) {
            return Ok(false);
        } else if self.exercises.len() >= ExerciseSet::MOST {
            return Err(SetError::TooMany(ExerciseSet::MOST));
        }
        self.exercises.push(exercise);
        Ok(true)
    }

    /// Gives a new title to the one whose puzzle has this key.
    pub fn retitle(&mut self, key: &str, title: &str) {
        if let Some(at) = self.place_of(key) {
            self.exercises[at] = Exercise::new(self.exercises[at].puzzle().clone(), title);
        }
    }

    /// Moves it one place towards the start.
    pub fn move_up(&mut self, key: &str) {
        if let Some(at @ 1..) = self.place_of(key) {
            self.exercises.swap(at - 1, at);
        }
    }

    /// Moves it to just before another, if that stands earlier.
    pub fn move_before(&mut self, key: &str, other: &str) {
        if let (Some(from), Some(to)) = (self.place_of(key), self.place_of(other))
            && to < from
        {
            self.exercises[to..=from].rotate_right(1);
        }
    }

    /// Takes it out.
    pub fn remove(&mut self, key: &str) {
        self.exercises.retain(|exercise| exercise.puzzle().key() != key);
    }

    /// The set as a file, which other programs read as problems.
    pub fn to_pdn(&self) -> String {
        let written = |exercise: &Exercise| {
            let mut game = exercise.to_pdn();
            if !self.name.is_empty() {
                game.set_tag("Event", &self.name).expect("a name is one short line");
            }
            game.to_string()
        };
        Vec::from_iter(self.exercises.iter().map(written)).join("\n")
    }

    /// [Its file](Self::to_pdn), [packed](link::pack) for an address.
    pub fn to_link(&self) -> String {
        link::pack(&self.to_pdn())
    }

    /// Reads [a link](Self::to_link).
    ///
    /// # Errors
    ///
    /// It is damaged, or newer.
    pub fn from_link(link: &str) -> Result<ExerciseSet, SetError> {
        let Reading { name, material, faults, .. } = Reading::of(link::unpack(link)?.as_bytes())?;
        let exercises: Option<Vec<_>> = material.into_iter().map(Material::into_exercise).collect();
        let exercises = exercises.filter(|it| !it.is_empty() && faults.is_empty());
        Ok(ExerciseSet::new(&name, exercises.ok_or(LinkError::Damaged)?))
    }

    /// A backup's exercises come after those that are here, however many that makes.
    pub(crate) fn merge(&mut self, mut other: ExerciseSet) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        let known = Vec::from_iter(self.exercises.iter().map(|it| it.puzzle().key()));
        other.exercises.retain(|it| !known.contains(&it.puzzle().key()));
        self.exercises.append(&mut other.exercises);
    }

    fn place_of(&self, key: &str) -> Option<usize> {
        self.exercises.iter().position(|exercise| exercise.puzzle().key() == key)
    }
}
