//! Iterative deepening at the root, with aspiration windows, for each line asked for (multi-PV).

use alloc::vec::Vec;
use core::{cmp::Reverse, ops::Range};

use draughts_core::Move;
use draughts_tablebase::Value;

use super::{
    Line,
    endgame::{Evidence, Verdict},
    pruning::Outlook,
    scale::{self, INFINITE, MAX_ESTIMATE, TABLE_WIN},
    search::Searcher,
    window::Window,
};
use crate::{Score, node::Node};

const MAX_DEPTH: u32 = 100;
/// The depth for a forced move that only has to be played: enough to name a reply.
const FORCED_DEPTH: u32 = 4;
/// Below this depth, scores swing too much for a narrow window.
const ASPIRATION_DEPTH: i32 = 4;
/// How far the search goes beyond a win that it has found, to find a quicker one.
const SPARE_PLIES: i32 = 6;

/// A legal move at the root, and what was last found of it.
#[derive(Clone)]
pub(super) struct RootMove {
    line: Vec<Move>,
    score: i32,
    /// The most that it can be worth, once it has been seen to lose.
    ceiling: i32,
    /// What the tables say of it.
    verdict: Option<Verdict>,
}

impl RootMove {
    pub(super) fn new(mv: Move, verdict: Option<Verdict>) -> RootMove {
        RootMove { line: alloc::vec![mv], score: 0, ceiling: INFINITE, verdict }
    }

    fn bounds(&self) -> Option<(Value, Value)> {
        self.verdict.map(Verdict::bounds)
    }

    /// `unlimited` is whether the game has no limit on quiet plies.
    fn to_line(&self, unlimited: bool) -> Line {
        let found = scale::to_score(self.score);
        let proved = scale::is_playable(self.score) || unlimited && !scale::is_estimate(self.score);
        let score = match self.verdict.map(|verdict| (verdict.value, verdict.evidence)) {
            Some((Value::Draw, _)) => Score::DRAW,
            Some((Value::Win, Evidence::Doubtful)) => found.max(Score::DRAW),
            Some((Value::Loss, Evidence::Doubtful)) => found.min(Score::DRAW),
            Some((Value::Win, _)) => found.max(Score::WIN),
            Some((Value::Loss, _)) => found.min(Score::LOSS),
            None => found,
        };
        let exact = self.verdict.is_some_and(Verdict::is_proved) || proved && score == found;
        Line { moves: self.line.clone(), score, exact }
    }
}

pub(super) struct IterativeDeepening<'a> {
    searcher: Searcher<'a>,
    /// By the tables' value, and then the best first.
    root_moves: Vec<RootMove>,
    lines: usize,
    /// The greatest depth completed.
    pub(super) depth: u32,
}

impl<'a> IterativeDeepening<'a> {
    pub(super) fn new(
        mut searcher: Searcher<'a>,
        root_moves: &[RootMove],
    ) -> IterativeDeepening<'a> {
        let (mut root_moves, estimate) = (root_moves.to_vec(), searcher.root_estimate());
        root_moves.iter_mut().for_each(|root_move| root_move.score = estimate);
        root_moves.sort_by_key(|root_move| Reverse(root_move.bounds()));
        let lines = searcher.shared.limits.lines.clamp(1, root_moves.len());
        IterativeDeepening { searcher, root_moves, lines, depth: 0 }
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        let unlimited = self.searcher.shared.game.draw_rules().quiet_limit().is_none();
        self.root_moves[..self.lines].iter().map(|root_move| root_move.to_line(unlimited)).collect()
    }

    /// Deepens until a limit is reached, and reports each depth. Helper threads are
    /// numbered from 1; every other one looks a ply further, so that their work differs.
    pub(super) fn run(&mut self, thread: u32, mut report: impl FnMut(&IterativeDeepening<'_>)) {
        let (shared, mut steady_depths) = (self.searcher.shared, 0);
        let forced = self.root_moves.len() == 1;
        let deepest = if forced && shared.limits.to_play { FORCED_DEPTH } else { MAX_DEPTH };
        self.searcher.must_finish = thread == 0;
        for depth in 1..=shared.limits.depth.unwrap_or(deepest).clamp(1, deepest) {
            let (before, hope) = (self.root_moves[0].line[0], self.root_moves[0].score);
            let completed = (self.lines > 1 && depth > 1).then(|| self.root_moves.clone());
            for place in 0..self.lines {
                self.aspiration_search(place, (depth + thread % 2) as i32);
                if self.searcher.stopped {
                    return self.break_off(completed, hope);
                }
                self.rank(0..place + 1);
            }
            (self.depth, self.searcher.must_finish) = (depth, false);
            self.searcher.poll();
            report(self);
            steady_depths =
                if self.root_moves[0].line[0] == before { steady_depths + 1 } else { 0 };
            if self.is_solved() || shared.timer.has_had_enough(steady_depths, forced) {
                return;
            }
        }
    }

    fn rank(&mut self, places: Range<usize>) {
        self.root_moves[places]
            .sort_by_key(|root_move| Reverse((root_move.bounds(), root_move.score)));
    }

    /// Scores of two depths cannot be compared, so several lines go back to the last depth
    /// that was completed. Before there is one, no line is to score above the first.
    /// `hope` is the best score before this depth.
    fn break_off(&mut self, completed: Option<Vec<RootMove>>, hope: i32) {
        self.searcher.poll();
        if let Some(completed) = completed {
            self.root_moves = completed;
            return;
        }
        if self.root_moves[0].score < -MAX_ESTIMATE {
            self.replace_losing_move(hope);
        }
        let (first, bounds) = (self.root_moves[0].score, self.root_moves[0].bounds());
        for root_move in &mut self.root_moves[1..self.lines] {
            root_move.score = root_move.score.min(root_move.ceiling);
            if scale::is_estimate(first) && root_move.bounds() == bounds {
                root_move.score = root_move.score.min(first);
            }
        }
        self.rank(1..self.lines);
    }

    /// A loss that was found for one move says nothing of those not seen since, so the
    /// first place goes to the move that can still be worth most.
    fn replace_losing_move(&mut self, hope: i32) {
        let rank = |place: &usize| {
            let root_move = &self.root_moves[*place];
            Reverse((root_move.bounds(), root_move.ceiling))
        };
        let place = (0..self.root_moves.len()).min_by_key(rank).unwrap_or(0);
        self.root_moves[..=place].rotate_right(1);
        let best = &mut self.root_moves[0];
        best.score = if best.ceiling == INFINITE { hope.max(-MAX_ESTIMATE) } else { best.ceiling };
    }

    /// Whether every line has been followed to the end of the game, with depth to spare.
    fn is_solved(&self) -> bool {
        self.searcher.shared.limits.depth.is_none()
            && self.root_moves[..self.lines].iter().all(|root_move| {
                let plies =
                    scale::plies(root_move.score).filter(|_| root_move.score.abs() > TABLE_WIN);
                plies.is_some_and(|plies| 2 * plies + SPARE_PLIES <= self.depth as i32)
            })
    }

    /// Brings the best of the root moves from `place` on to that place, in a window
    /// that widens until it holds the score.
    fn aspiration_search(&mut self, place: usize, depth: i32) {
        let last = self.root_moves[place].score;
        let narrow = depth >= ASPIRATION_DEPTH && scale::is_estimate(last);
        let mut width =
            if narrow { self.searcher.shared.parameters.aspiration.max(1) } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (last - width, last + width);
        loop {
            let score = self.search_root(place, depth, alpha.max(-INFINITE), beta.min(INFINITE));
            width *= 2;
            if self.searcher.stopped || alpha < score && score < beta {
                return;
            } else if score <= alpha {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }

    /// Searches the root moves from `first` on that the tables do not tell apart.
    fn search_root(&mut self, first: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (root, bounds) =
            (Node::root(self.searcher.shared.game), self.root_moves[first].bounds());
        let (parameters, mut best) = (self.searcher.shared.parameters, -INFINITE);
        for place in first..self.root_moves.len() {
            let root_move = &mut self.root_moves[place];
            if root_move.bounds() != bounds || best >= beta {
                break;
            }
            let (mv, rank) = (root_move.line[0], place - first);
            let reduction = (rank > 0)
                .then(|| parameters.late_move_reduction(depth, rank, (0, 0), Outlook::ROOT));
            let score = self.searcher.search_move::<true>(
                &root,
                mv,
                depth - 1,
                reduction,
                Window { alpha, beta },
            );
            if self.searcher.stopped {
                break;
            }
            best = best.max(score);
            if score < beta.min(-MAX_ESTIMATE) {
                root_move.ceiling = root_move.ceiling.min(score);
            }
            if score > alpha {
                (alpha, root_move.score) = (score, score);
                root_move.line.truncate(1);
                root_move.line.extend(self.searcher.continuation());
                self.root_moves[first..=place].rotate_right(1);
            }
        }
        best
    }
}
