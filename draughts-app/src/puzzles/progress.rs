//! What is stored of a player's puzzles, and which one comes next.

use std::collections::BTreeSet;

use draughts_puzzle::{Puzzle, Theme};
use serde::{Deserialize, Serialize};

/// The level is a staircase: a step up for a flawless puzzle and two down for a missed one, so
/// that it settles where the player solves two in three.
const STEPS_A_GRADE: u8 = 4;
const STEPS_DOWN: u8 = 2;
/// Below this step, puzzles of one move come first.
const BEGINNERS_STEPS: u8 = 2;
const TOP_STEP: u8 = STEPS_A_GRADE * *Puzzle::GRADES.end() - 1;

/// What the current puzzle can still earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Credit {
    /// After a wrong move, or a move given away. The puzzle will come again.
    Missed,
    /// After a piece was named. The puzzle counts as solved, but the level stays.
    Hinted,
    /// With no wrong move and no hint. The level goes up.
    Full,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct PuzzleProgress {
    /// The player's level, from 0 to [`TOP_STEP`].
    step: u8,
    /// Puzzles' [keys](Puzzle::key), as in the other fields. Version 1 had ids in their place.
    solved: BTreeSet<String>,
    /// Missed or skipped, the longest ago first.
    postponed: Vec<String>,
    /// The puzzle under way. Its credit is saved, so that closing the game does not undo a mistake.
    #[serde(rename = "in_hand")]
    pub(super) current: Option<(String, Credit)>,
}

impl PuzzleProgress {
    /// Gives what version 1 stored under an id to the first of these puzzles that has it.
    pub(super) fn replace_ids_with_keys(&mut self, puzzles: &[Puzzle]) {
        for puzzle in puzzles {
            if self.solved.remove(puzzle.id()) {
                self.solved.insert(puzzle.key());
            }
            let current = self.current.as_mut().map(|(key, _)| key);
            for name in self.postponed.iter_mut().chain(current) {
                if name == puzzle.id() {
                    *name = puzzle.key();
                }
            }
        }
    }

    /// Adds progress that was made elsewhere. The level is that of whichever has solved more.
    pub(crate) fn merge(&mut self, other: PuzzleProgress) {
        let is_new = self.solved.is_empty() && self.postponed.is_empty();
        if is_new || other.solved.len() > self.solved.len() {
            self.step = other.step;
        }
        if is_new || self.current.is_none() {
            self.current = other.current;
        }
        self.solved.extend(other.solved);
        for key in other.postponed {
            if !self.postponed.contains(&key) {
                self.postponed.push(key);
            }
        }
    }

    pub(super) fn grade(&self) -> u8 {
        self.step.min(TOP_STEP) / STEPS_A_GRADE + 1
    }

    pub(super) fn set_grade(&mut self, grade: u8) {
        let grade = grade.clamp(*Puzzle::GRADES.start(), *Puzzle::GRADES.end());
        self.step = (grade - 1) * STEPS_A_GRADE + STEPS_DOWN;
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.key())
    }

    /// Lowers the level, and returns by how many steps.
    pub(super) fn miss(&mut self) -> u8 {
        let before = self.step.min(TOP_STEP);
        self.step = before.saturating_sub(STEPS_DOWN);
        before - self.step
    }

    /// Takes a miss back.
    pub(super) fn regain(&mut self, steps: u8) {
        self.step = self.step.saturating_add(steps).min(TOP_STEP);
    }

    pub(super) fn finish(&mut self, puzzle: &Puzzle, credit: Credit) {
        self.current = None;
        let key = puzzle.key();
        if credit == Credit::Missed || self.solved.contains(&key) {
            self.postpone(puzzle);
            return;
        }
        self.postponed.retain(|other| *other != key);
        self.solved.insert(key);
        if credit == Credit::Full {
            self.step = self.step.saturating_add(1).min(TOP_STEP);
        }
    }

    pub(super) fn postpone(&mut self, puzzle: &Puzzle) {
        let key = puzzle.key();
        self.postponed.retain(|other| *other != key);
        self.postponed.push(key);
    }

    /// An unsolved puzzle of the theme, and of the nearest grade: a new one, or else the one put off longest ago.
    /// Once all are solved, they come round again.
    pub(super) fn next<'a>(
        &self,
        puzzles: &'a [Puzzle],
        just_left: Option<&Puzzle>,
        theme: Option<Theme>,
    ) -> Option<&'a Puzzle> {
        puzzles.iter().min_by_key(|&puzzle| {
            let key = puzzle.key();
            (
                theme.is_some_and(|theme| puzzle.theme() != theme),
                Some(puzzle) == just_left,
                self.solved.contains(&key),
                puzzle.grade().abs_diff(self.grade()),
                puzzle.theme().is_for_beginners() != (self.step < BEGINNERS_STEPS),
                self.postponed.iter().position(|other| *other == key),
            )
        })
    }
}
