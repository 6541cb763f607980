use draughts_puzzle::{Puzzle, Theme};

use super::{
    Attempt, Stage,
    progress::{Credit, PuzzleProgress},
};
use crate::{Notice, Savable, Save, Saved, Storage};

impl Savable for PuzzleProgress {
    const SAVE: Save = Save::PuzzleProgress;
}

/// A player's way through a set of puzzles: the current one, the next at the player's level,
/// and the progress, which is saved at once. It may share its storage with an [`App`](crate::App).
///
/// ```
/// use draughts_app::{Course, MemoryStorage, Stage};
/// use draughts_puzzle::Puzzle;
///
/// let mut course = Course::open(MemoryStorage::default(), Puzzle::built_in()).unwrap();
/// for mv in course.attempt().puzzle().solution().to_vec().iter().step_by(2) {
///     course.act(|attempt| attempt.play(&mv.to_string()))?;
///     course.act(|attempt| attempt.advance());
/// }
/// assert_eq!((course.attempt().stage(), course.solved()), (Stage::Solved, 1));
/// course.next_puzzle();
/// # Ok::<(), draughts_app::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Course<S> {
    progress: Saved<S, PuzzleProgress>,
    puzzles: Vec<Puzzle>,
    attempt: Attempt,
    /// What the last miss took from the level, in case the move is [accepted](Attempt::accept).
    steps_lost: u8,
    theme: Option<Theme>,
}

impl<S: Storage> Course<S> {
    /// Loads the progress, and resumes the puzzle that was left, or else begins the next.
    /// `None` if there are no puzzles.
    pub fn open(storage: S, puzzles: Vec<Puzzle>) -> Option<Course<S>> {
        let attempt = Attempt::new(puzzles.first()?.clone(), Credit::Full);
        let progress = Saved::open(storage);
        let mut course = Course { progress, puzzles, attempt, steps_lost: 0, theme: None };
        course.change(|progress, puzzles, attempt| {
            let current = progress.current.as_ref().and_then(|(key, credit)| {
                let puzzle = puzzles.iter().find(|puzzle| puzzle.key() == *key)?;
                Some(Attempt::new(puzzle.clone(), *credit))
            });
            match current {
                Some(current) => *attempt = current,
                None => begin_attempt(progress, progress.next(puzzles, None, None), attempt),
            }
        });
        Some(course)
    }

    /// The current puzzle.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Does something to the attempt, and saves what that earns or costs.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Attempt) -> T) -> T {
        let standing = |attempt: &Attempt| (attempt.credit, attempt.stage() == Stage::Solved);
        let before = standing(&self.attempt);
        let result = action(&mut self.attempt);
        let (credit, is_solved) = standing(&self.attempt);
        if (credit, is_solved) != before {
            let mut steps_lost = self.steps_lost;
            self.change(|progress, _, attempt| {
                progress.current = Some((attempt.puzzle().key(), credit));
                if credit > before.0 {
                    progress.regain(steps_lost);
                }
                if is_solved {
                    progress.finish(attempt.puzzle(), credit);
                } else if credit == Credit::Missed {
                    steps_lost = progress.miss();
                }
            });
            self.steps_lost = steps_lost;
        }
        result
    }

    /// Goes on to a puzzle at the player's level. If the current one is not solved, it comes again
    /// after the others of its grade.
    pub fn next_puzzle(&mut self) {
        let theme = self.theme;
        self.change(|progress, puzzles, attempt| {
            if attempt.stage() != Stage::Solved {
                progress.postpone(attempt.puzzle());
            }
            begin_attempt(progress, progress.next(puzzles, Some(attempt.puzzle()), theme), attempt);
        });
    }

    /// Goes to the puzzle with this id, and says whether there is one.
    pub fn go_to(&mut self, id: &str) -> bool {
        if self.attempt.puzzle().id() != id {
            self.change(|progress, puzzles, attempt| {
                begin_attempt(progress, puzzles.iter().find(|puzzle| puzzle.id() == id), attempt);
            });
        }
        self.attempt.puzzle().id() == id
    }

    /// The theme that the next puzzles have, if one is chosen. It is not saved.
    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// Chooses a theme, or any, and goes on to a puzzle of it unless one is under way.
    pub fn set_theme(&mut self, theme: Option<Theme>) {
        self.theme = theme;
        if theme.is_some_and(|theme| self.attempt.puzzle().theme() != theme) {
            self.next_puzzle();
        }
    }

    /// The player's level, as one of the [grades](Puzzle::GRADES).
    pub fn grade(&self) -> u8 {
        self.progress.get().grade()
    }

    /// Sets the player's level, and goes on to a puzzle of that grade unless one is under way.
    pub fn set_grade(&mut self, grade: u8) {
        self.change(|progress, _, _| progress.set_grade(grade));
        if self.attempt.puzzle().grade() != self.grade() || self.attempt.stage() == Stage::Solved {
            self.next_puzzle();
        }
    }

    /// The whole set.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// How many of them are solved.
    pub fn solved(&self) -> usize {
        self.puzzles.iter().filter(|puzzle| self.progress.get().has_solved(puzzle)).count()
    }

    /// Loads what other windows have stored, and saves the progress if that failed before.
    /// Every change does this too.
    pub fn save(&mut self) {
        self.change(|_, _, _| ());
    }

    /// As [`App::is_saving`](crate::App::is_saving).
    pub fn is_saving(&self) -> bool {
        self.progress.is_saving()
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.progress.take_notices()
    }

    fn change(&mut self, change: impl FnOnce(&mut PuzzleProgress, &[Puzzle], &mut Attempt)) {
        self.progress.change(|progress| {
            // A restored backup can bring version 1 at any time.
            progress.replace_ids_with_keys(&self.puzzles);
            change(progress, &self.puzzles, &mut self.attempt);
        });
    }
}

fn begin_attempt(progress: &mut PuzzleProgress, puzzle: Option<&Puzzle>, attempt: &mut Attempt) {
    if let Some(puzzle) = puzzle {
        progress.current = Some((puzzle.key(), Credit::Full));
        *attempt = Attempt::new(puzzle.clone(), Credit::Full);
    }
}
