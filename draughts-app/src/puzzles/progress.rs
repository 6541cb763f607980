//! What is stored of a player's puzzles, and which one comes next.

use std::collections::BTreeSet;

use draughts_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::slot::Stored;

/// The level is a staircase: a step up for a flawless puzzle and two down for a missed one, so
/// that it settles where the player solves two in three.
const STEPS_A_GRADE: u8 = 4;
const STEPS_DOWN: u8 = 2;
const TOP_STEP: u8 = STEPS_A_GRADE * *Puzzle::GRADES.end() - 1;

/// What a puzzle in hand can still earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Credit {
    /// After a wrong move, or a move given away. The puzzle will come again.
    Missed,
    /// After a piece was named. The puzzle counts as solved, but the level stays.
    Hinted,
    Full,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    step: u8,
    /// Ids, as are the others.
    solved: BTreeSet<String>,
    /// Missed or skipped, the longest ago first.
    postponed: Vec<String>,
    /// So that closing the game wipes out no mistake.
    pub(super) in_hand: Option<(String, Credit)>,
}

impl Stored for Progress {}

impl Progress {
    pub(super) fn grade(&self) -> u8 {
        self.step.min(TOP_STEP) / STEPS_A_GRADE + 1
    }

    pub(super) fn set_grade(&mut self, grade: u8) {
        let grade = grade.clamp(*Puzzle::GRADES.start(), *Puzzle::GRADES.end());
        self.step = (grade - 1) * STEPS_A_GRADE + STEPS_DOWN;
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(puzzle.id())
    }

    pub(super) fn miss(&mut self) {
        self.step = self.step.min(TOP_STEP).saturating_sub(STEPS_DOWN);
    }

    pub(super) fn finish(&mut self, puzzle: &Puzzle, credit: Credit) {
        self.in_hand = None;
        self.postpone(puzzle);
        if credit != Credit::Missed && self.solved.insert(puzzle.id().to_owned()) {
            self.postponed.pop();
            self.step = self.step.saturating_add(u8::from(credit == Credit::Full)).min(TOP_STEP);
        }
    }

    pub(super) fn postpone(&mut self, puzzle: &Puzzle) {
        self.postponed.retain(|id| id != puzzle.id());
        self.postponed.push(puzzle.id().to_owned());
    }

    /// An unsolved puzzle of the nearest grade: a new one, or else the one put off longest ago.
    /// Once all are solved, they come round again.
    pub(super) fn next<'a>(&self, puzzles: &'a [Puzzle], not: Option<&str>) -> Option<&'a Puzzle> {
        puzzles.iter().min_by_key(|puzzle| {
            (
                Some(puzzle.id()) == not,
                self.has_solved(puzzle),
                puzzle.grade().abs_diff(self.grade()),
                self.postponed.iter().position(|id| id == puzzle.id()),
            )
        })
    }
}
