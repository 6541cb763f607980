use std::time::Duration;

use draughts_bot::{
    Score,
    engine::{Engine, Limits, Line},
};
use draughts_core::{Color, DrawRules, Game, Move, Position};
use draughts_pdn::{Node, PdnGame};

use crate::{
    Severity,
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

/// How far a review has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves judged.
    pub done: usize,
    /// The moves of the game.
    pub total: usize,
}

/// The engine's judgement of each move of a game's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    plies: Vec<Ply>,
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    position: Position,
    played: Move,
    score: Score,
    mistake: Option<Mistake>,
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    severity: Severity,
    better: Line,
}

impl Review {
    /// Reviews a game, with no draw rule. It goes from the last move to the first,
    /// so that the engine knows what followed; a forced move is never a mistake.
    pub fn of(
        game: &PdnGame,
        engine: &mut Engine,
        budget: Budget,
        mut progress: impl FnMut(Progress),
    ) -> Review {
        engine.clear();
        let (moves, mut judge) = (main_line(game), Judge { engine, budget, later: None });
        let judged = (1..).zip(moves.iter().rev()).map(|(done, &(position, played))| {
            let ply = judge.ply(position, played);
            progress(Progress { done, total: moves.len() });
            ply
        });
        let mut plies: Vec<_> = judged.collect();
        plies.reverse();
        Review { plies }
    }

    /// The moves, from the first.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// How many of a side's moves have this severity.
    pub fn count(&self, color: Color, severity: Severity) -> usize {
        let mistakes =
            self.plies.iter().filter(|ply| ply.position.turn() == color).filter_map(Ply::mistake);
        mistakes.filter(|mistake| mistake.severity == severity).count()
    }
}

impl Ply {
    /// The position before the move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// What the move is worth to the side that made it.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What is wrong with it, if anything.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }
}

impl Mistake {
    /// How bad it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The best line in its place.
    pub fn better(&self) -> &Line {
        &self.better
    }
}

/// Each move of the main line, with the position before it.
pub(crate) fn main_line(game: &PdnGame) -> Vec<(Position, Move)> {
    let (mut position, mut moves) = (game.start(), Vec::new());
    for node in game.nodes() {
        match *node {
            Node::Move(mv, _) => {
                moves.push((position, mv));
                position = position.play_unchecked(mv);
            }
            Node::SetUp(set_up) => position = set_up,
            _ => {}
        }
    }
    moves
}

struct Judge<'a> {
    engine: &'a mut Engine,
    budget: Budget,
    /// The position judged last, and its score for the side to move.
    later: Option<(Position, Score)>,
}

impl Judge<'_> {
    fn search(&mut self, position: Position, only: Option<Move>, times: u32) -> Line {
        let limits = match self.budget {
            Budget::Time(time) => Limits::new().time(time.saturating_mul(times)),
            Budget::Nodes(nodes) => Limits::new().nodes(nodes.saturating_mul(times.into())),
        };
        let game = Game::with_rules(position, DrawRules::NONE, 0);
        self.engine.search(&game, &limits.only(only)).best_line().clone()
    }

    fn ply(&mut self, position: Position, played: Move) -> Ply {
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
        Ply { position, played, score, mistake }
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
