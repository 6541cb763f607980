//! The search at the root: one depth after another, for each line asked for.

use alloc::vec::Vec;
use core::cmp::Reverse;

use draughts_core::Move;
use draughts_tablebase::Value;

use super::{
    Line, pruning,
    tree::Tree,
    worth::{self, INFINITE, TABLE_WIN},
};
use crate::{Score, node::Node};

const MAX_DEPTH: u32 = 100;
/// Below this depth, scores swing too much for a narrow window.
const WINDOW_DEPTH: i32 = 4;
/// How far the search goes beyond a win that it has found, to find a quicker one.
const SPARE_PLIES: i32 = 6;

/// A legal move at the root, and what was last found of it.
#[derive(Clone)]
pub(super) struct Candidate {
    line: Vec<Move>,
    worth: i32,
    /// What the tables say of it.
    value: Option<Value>,
}

impl Candidate {
    pub(super) fn new(mv: Move, value: Option<Value>) -> Candidate {
        Candidate { line: alloc::vec![mv], worth: 0, value }
    }

    fn to_line(&self) -> Line {
        let found = worth::to_score(self.worth);
        let score = match self.value {
            Some(Value::Draw) => Score::DRAW,
            Some(Value::Win) => found.max(Score::WIN),
            Some(Value::Loss) => found.min(Score::LOSS),
            None => found,
        };
        let exact = self.value.is_some() || !worth::is_estimate(self.worth);
        Line { moves: self.line.clone(), score, exact }
    }
}

pub(super) struct Deepening<'a> {
    tree: Tree<'a>,
    /// By the tables' value, and then the best first.
    candidates: Vec<Candidate>,
    lines: usize,
    /// The greatest depth completed.
    pub(super) depth: u32,
}

impl<'a> Deepening<'a> {
    pub(super) fn new(tree: Tree<'a>, candidates: &[Candidate]) -> Deepening<'a> {
        let mut candidates = candidates.to_vec();
        candidates.sort_by_key(|candidate| Reverse(candidate.value));
        let lines = tree.task.limits.lines.clamp(1, candidates.len());
        Deepening { tree, candidates, lines, depth: 0 }
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        self.candidates[..self.lines].iter().map(Candidate::to_line).collect()
    }

    /// Deepens until a limit is reached, and reports each depth. A helper thread
    /// looks `ahead` by some plies, so that the threads do not all do the same work.
    pub(super) fn run(&mut self, ahead: u32, mut report: impl FnMut(&Deepening<'_>)) {
        let (task, mut steady_depths) = (self.tree.task, 0);
        for depth in 1..=task.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let before = self.candidates[0].line[0];
            let completed = (self.lines > 1 && depth > 1).then(|| self.candidates.clone());
            for place in 0..self.lines {
                self.settle(place, (depth + ahead) as i32);
                if self.tree.stopped {
                    return self.break_off(completed);
                }
                let settled = &mut self.candidates[..=place];
                settled.sort_by_key(|candidate| Reverse((candidate.value, candidate.worth)));
            }
            self.depth = depth;
            self.tree.poll();
            report(self);
            steady_depths =
                if self.candidates[0].line[0] == before { steady_depths + 1 } else { 0 };
            let forced = self.candidates.len() == 1;
            if self.is_solved() || task.timer.has_had_enough(steady_depths, forced) {
                return;
            }
        }
    }

    /// Scores of two depths cannot be compared, so several lines go back to the last depth
    /// that was completed. Before there is one, no line is to score above an earlier one.
    fn break_off(&mut self, completed: Option<Vec<Candidate>>) {
        self.tree.poll();
        if let Some(completed) = completed {
            self.candidates = completed;
            return;
        }
        for place in 1..self.lines {
            let above = self.candidates[place - 1].worth;
            let candidate = &mut self.candidates[place];
            if worth::is_estimate(above) {
                candidate.worth = candidate.worth.min(above);
            }
        }
    }

    /// Whether every line has been followed to the end of the game, with depth to spare.
    fn is_solved(&self) -> bool {
        self.tree.task.limits.depth.is_none()
            && self.candidates[..self.lines].iter().all(|candidate| {
                let plies =
                    worth::plies(candidate.worth).filter(|_| candidate.worth.abs() > TABLE_WIN);
                plies.is_some_and(|plies| 2 * plies + SPARE_PLIES <= self.depth as i32)
            })
    }

    /// Brings the best of the candidates from `place` on to that place, in a window
    /// that widens until it holds the score.
    fn settle(&mut self, place: usize, depth: i32) {
        let last = self.candidates[place].worth;
        let narrow = depth >= WINDOW_DEPTH && worth::is_estimate(last);
        let mut width = if narrow { pruning::WINDOW } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (last - width, last + width);
        loop {
            let worth = self.compare(place, depth, alpha.max(-INFINITE), beta.min(INFINITE));
            width *= 2;
            if self.tree.stopped || alpha < worth && worth < beta {
                return;
            } else if worth <= alpha {
                alpha = worth - width;
            } else {
                beta = worth + width;
            }
        }
    }

    /// Searches the candidates from `first` on that the tables do not tell apart.
    fn compare(&mut self, first: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (root, value) = (Node::root(self.tree.task.game), self.candidates[first].value);
        let mut best = -INFINITE;
        for place in first..self.candidates.len() {
            let candidate = &mut self.candidates[place];
            if candidate.value != value || best >= beta {
                break;
            }
            let (mv, rank) = (candidate.line[0], place - first);
            let reduction = (rank > 0).then(|| pruning::reduction(depth, rank, 0, true));
            let worth =
                self.tree.try_move::<true>((&root, mv), (depth - 1, reduction), (alpha, beta));
            if self.tree.stopped {
                break;
            }
            best = best.max(worth);
            if worth > alpha {
                (alpha, candidate.worth) = (worth, worth);
                candidate.line.truncate(1);
                candidate.line.extend(self.tree.continuation());
                self.candidates[first..=place].rotate_right(1);
            }
        }
        best
    }
}
