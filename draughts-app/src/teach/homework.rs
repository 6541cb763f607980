use serde::{Deserialize, Serialize};

use super::{Exercise, ExerciseSet};
use crate::{Attempt, Savable, Save, Saved, Stage, Storage, Success};

/// Beyond this many, the oldest marks are forgotten.
const MOST_MARKS: usize = 20_000;

/// How a pupil has done in each exercise, of whichever set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marksheet {
    /// The oldest first.
    marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Mark {
    /// That of the puzzle.
    key: String,
    success: Success,
    finished: bool,
}

impl Savable for Marksheet {
    const SAVE: Save = Save::Marksheet;
}

impl Marksheet {
    fn find(&self, key: &str) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.key == key)
    }

    /// The first finish stands.
    fn note(&mut self, mark: Mark) {
        if !self.find(&mark.key).is_some_and(|known| known.finished) {
            self.marks.retain(|known| known.key != mark.key);
            self.marks.push(mark);
            self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
        }
    }

    pub(crate) fn merge(&mut self, other: Marksheet) {
        other.marks.into_iter().for_each(|mark| self.note(mark));
    }
}

/// A pupil's way through a coach's set. A miss is saved at once, so a reload does not undo it.
///
/// ```
/// use draughts_app::{Exercise, ExerciseSet, Homework, MemoryStorage, Success};
///
/// let set = ExerciseSet::new("Prese", vec![Exercise::of(&"W:W22:B18\n22x13".parse()?)?]);
/// let mut homework = Homework::open(MemoryStorage::default(), set).unwrap();
/// homework.act(|attempt| attempt.play("22x13"))?;
/// assert_eq!(homework.results(), [Some(Success::Flawless)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Homework<S> {
    set: ExerciseSet,
    marksheet: Saved<S, Marksheet>,
    at: usize,
    attempt: Attempt,
}

impl<S: Storage> Homework<S> {
    /// Begins at the first exercise that is not finished. `None` if the set is empty.
    pub fn open(storage: S, set: ExerciseSet) -> Option<Homework<S>> {
        let attempt = Attempt::of(set.exercises().first()?.puzzle().clone());
        let mut homework = Homework { set, marksheet: Saved::open(storage), at: 0, attempt };
        homework.go_to(homework.results().iter().position(Option::is_none).unwrap_or(0));
        Some(homework)
    }

    /// The set.
    pub fn set(&self) -> &ExerciseSet {
        &self.set
    }

    /// The place of the current exercise.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The attempt at it.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Does something to the attempt, and saves how it has gone.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Attempt) -> T) -> T {
        let standing = |attempt: &Attempt| {
            let success = attempt.success();
            (success, attempt.stage() == Stage::Solved || success == Success::Shown)
        };
        let before = standing(&self.attempt);
        let result = action(&mut self.attempt);
        let (success, finished) = standing(&self.attempt);
        if (success, finished) != before {
            let mark = Mark { key: self.attempt.puzzle().key(), success, finished };
            self.marksheet.change(|marksheet| marksheet.note(mark));
        }
        result
    }

    /// Goes to the exercise at a place, if there is one. Solving it again does not change its result.
    pub fn go_to(&mut self, at: usize) {
        let Some(puzzle) = self.set.exercises().get(at).map(Exercise::puzzle) else { return };
        let begun = self.marksheet.get().find(&puzzle.key()).filter(|mark| !mark.finished);
        let so_far = begun.map_or(Success::Flawless, |mark| mark.success);
        (self.at, self.attempt) = (at, Attempt::resumed(puzzle.clone(), so_far));
    }

    /// Goes on to the next that is not finished, and round to the start.
    pub fn next_exercise(&mut self) {
        let results = self.results();
        let mut later = (1..=results.len()).map(|step| (self.at + step) % results.len());
        if let Some(at) = later.find(|&at| results[at].is_none()) {
            self.go_to(at);
        }
    }

    /// How each exercise was finished, if it is.
    pub fn results(&self) -> Vec<Option<Success>> {
        let result = |exercise: &Exercise| {
            let mark = self.marksheet.get().find(&exercise.puzzle().key())?;
            mark.finished.then_some(mark.success)
        };
        self.set.exercises().iter().map(result).collect()
    }

    /// Forgets this set's results, as for the next pupil at the same screen.
    pub fn start_again(&mut self) {
        let keys = Vec::from_iter(self.set.exercises().iter().map(|it| it.puzzle().key()));
        self.marksheet.change(|sheet| sheet.marks.retain(|mark| !keys.contains(&mark.key)));
        self.go_to(0);
    }

    /// The saved results, for their notices.
    pub fn marksheet(&mut self) -> &mut Saved<S, Marksheet> {
        &mut self.marksheet
    }
}
