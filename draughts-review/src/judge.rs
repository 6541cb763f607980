//! The searches that judge a move.

use std::time::Duration;

use draughts_bot::{
    Score,
    engine::{Engine, Limits, Line},
};
use draughts_core::{DrawRules, Game, Move, Position};

use crate::{
    Judgement, Mistake, Severity,
    severity::{self, HALF_A_MAN},
};

/// A move that seems to give away this much is searched again, before it is judged.
const SUSPICION: i32 = HALF_A_MAN * 6 / 10;
/// How many times the budget that search gets, for the move and for the best one.
const SECOND_LOOK: u32 = 4;

/// How long each position is searched. A suspect move gets eight times as much again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This long.
    Time(Duration),
    /// This many nodes; with one thread, the review is then always the same.
    Nodes(u64),
}

/// Judges the moves of one game, from the last to the first.
pub(crate) struct Judge<'a> {
    engine: &'a mut Engine,
    budget: Budget,
    /// The position judged last, and its score for the side to move.
    later: Option<(Position, Score)>,
}

impl Judge<'_> {
    pub(crate) fn new(engine: &mut Engine, budget: Budget) -> Judge<'_> {
        engine.clear();
        Judge { engine, budget, later: None }
    }

    fn search(&mut self, position: Position, only: Option<Move>, times: u32) -> Line {
        let limits = match self.budget {
            Budget::Time(time) => Limits::new().time(time.saturating_mul(times)),
            Budget::Nodes(nodes) => Limits::new().nodes(nodes.saturating_mul(times.into())),
        };
        let game = Game::with_rules(position, DrawRules::NONE, 0);
        self.engine.search(&game, &limits.only(only)).best_line().clone()
    }

    pub(crate) fn judge(&mut self, position: Position, played: Move) -> Judgement {
        let after = position.play_unchecked(played);
        let same = |mv: &Move| position.play_unchecked(*mv) == after;
        let mut score = match self.later {
            Some((later, score)) if later == after => a_ply_earlier(score),
            _ => self.search(position, Some(played), 1).score(),
        };
        let (mut best, mut mistake) = (score, None);
        if !position.legal_moves().iter().all(same) {
            let mut line = self.search(position, None, 1);
            let [most, got] = severity::comparable(line.score(), score);
            if most - got >= SUSPICION && !line.moves().first().is_some_and(same) {
                score = self.search(position, Some(played), SECOND_LOOK).score();
                line = self.search(position, None, SECOND_LOOK);
                let severity = Severity::of(line.score(), score)
                    .filter(|_| !line.moves().first().is_some_and(same));
                mistake = severity.map(|severity| Mistake { severity, better: line.clone() });
            }
            best = if line.moves().first().is_some_and(same) {
                score
            } else {
                line.score().max(score)
            };
        }
        self.later = Some((position, best));
        Judgement { position, played, score, mistake }
    }
}

/// A position's score, for the side whose move led to it.
fn a_ply_earlier(score: Score) -> Score {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => Score::loss_in(plies.saturating_add(1)),
        (_, Some(plies)) => Score::win_in(plies.saturating_add(1)),
        _ => -score,
    }
}
