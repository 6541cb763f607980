use std::collections::BTreeSet;

use draughts_core::{Game, Move};
use serde::{Deserialize, Serialize};

use crate::{Savable, Save};

/// One rule or idea, with positions to play. In the catalogue of words, `lesson-ID` is its title,
/// `lesson-ID-text` its few lines, and `lesson-ID-N` what its Nth task asks.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) id: &'static str,
    pub(super) is_rule: bool,
    pub(super) tasks: &'static [Task],
}

/// A position of a [`Lesson`], in which the learner has White and is to move.
#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) fen: &'static str,
    pub(super) goal: Goal,
}

/// What a [`Task`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// To play White's moves of one of these [lines](Task::lines).
    Play(&'static [&'static str]),
    /// To win against perfect defence.
    Win,
    /// To reach a draw against perfect play.
    Draw,
}

impl Lesson {
    /// The course, in its order: the rules, and then the ideas.
    pub const ALL: &[Lesson] = super::lessons::ALL;

    /// Its name for programs.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Whether it teaches a rule, and not an idea.
    pub fn is_rule(&self) -> bool {
        self.is_rule
    }

    /// Its positions, the easiest first.
    pub fn tasks(&self) -> &'static [Task] {
        self.tasks
    }
}

impl Task {
    /// The game that it begins with.
    pub fn game(&self) -> Game {
        Game::from_fen(self.fen).expect("the lessons are tested")
    }

    /// What it asks.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Every right answer, with Black's replies. A task that is played out has none.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        let Goal::Play(lines) = self.goal else { return Vec::new() };
        let read = |line: &&str| {
            let mut game = self.game();
            for text in line.split(' ') {
                game.parse_move(text).and_then(|mv| game.play(mv)).expect("the lessons are tested");
            }
            game.moves().to_vec()
        };
        lines.iter().map(read).collect()
    }
}

/// The tasks that a learner has finished, by their positions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonProgress {
    finished: BTreeSet<String>,
}

impl Savable for LessonProgress {
    const SAVE: Save = Save::LessonProgress;
}

impl LessonProgress {
    /// Notes that a task is done.
    pub fn finish(&mut self, task: &Task) {
        self.finished.insert(task.fen.to_owned());
    }

    /// Whether it is.
    pub fn has_finished(&self, task: &Task) -> bool {
        self.finished.contains(task.fen)
    }

    /// The place of a lesson's first task that is not.
    pub fn next_task(&self, lesson: &Lesson) -> Option<usize> {
        lesson.tasks.iter().position(|task| !self.has_finished(task))
    }

    pub(crate) fn merge(&mut self, other: LessonProgress) {
        self.finished.extend(other.finished);
    }
}
