//! The searches that judge a game's moves.
//!
//! In each position the engine searches the moves that were not played. The move that was
//! played is worth what followed it, by minimax along the game, so it is judged with hindsight.

use std::time::Duration;

use draughts_bot::{
    Score,
    engine::{Engine, Limits, Line},
};
use draughts_core::{Color, DrawRules, Game, Move, Position};
use draughts_pdn::GameResult;

use crate::{
    Cause, Defeat, Judgement, Mistake, Severity,
    chances::{LEVEL, LOST, expected_points},
};

/// How many times the budget a search gets: before a move is marked, and before it is
/// named the turning point.
const SECOND_LOOK: u32 = 4;
const DEEP_LOOK: u32 = 16;
/// A deep look may move the blame to another move. After this many, second looks decide.
const MOST_DEEP_LOOKS: usize = 6;
/// A second look goes on for this many plies, in which a sacrifice may show its point.
const SEQUEL_PLIES: usize = 4;

/// In a game that began badly, the least that a turning point gives away, and the deficit
/// beyond which nothing more can be. Both are in hundredths of a man.
const REAL_LOSS: i32 = 15;
const HOPELESS: i32 = -150;

/// How long each position is searched. Suspect moves get several times as much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This long.
    Time(Duration),
    /// This many nodes; with one thread, the review is then always the same.
    Nodes(u64),
}

/// A position of the game, with the move played in it unless the line of play ends there.
struct Stop {
    position: Position,
    /// The move, and what it is worth by what followed.
    played: Option<(Move, Score)>,
    /// The best line that leaves the game, unless the move was forced.
    other: Option<Line>,
    /// How many times the budget that line was searched with.
    look: u32,
}

impl Stop {
    /// For the side to move.
    fn best(&self) -> Score {
        let played = self.played.map(|(_, score)| score);
        played.max(self.other.as_ref().map(Line::score)).unwrap_or(Score::DRAW)
    }

    fn points(&self, color: Color) -> f64 {
        expected_points(if color == self.position.turn() { self.best() } else { -self.best() })
    }

    fn points_given_away(&self) -> f64 {
        self.played.map_or(0.0, |(_, score)| expected_points(self.best()) - expected_points(score))
    }

    /// In hundredths of a man, as far as the deficit was one that a player might survive.
    fn material_given_away(&self) -> i32 {
        let lead = |score: Score| score.estimate().unwrap_or(HOPELESS).max(HOPELESS);
        self.played.map_or(0, |(_, score)| lead(self.best()) - lead(score))
    }

    fn severity(&self) -> Option<Severity> {
        Severity::of(self.best(), self.played?.1)
    }
}

/// Judges the moves of one game, from the last to the first.
pub(crate) struct Judge<'a> {
    engine: &'a mut Engine,
    budget: Budget,
    should_stop: &'a mut dyn FnMut() -> bool,
    /// The last position first.
    stops: Vec<Stop>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        engine: &'a mut Engine,
        budget: Budget,
        should_stop: &'a mut dyn FnMut() -> bool,
        last: Position,
    ) -> Judge<'a> {
        engine.clear();
        engine.prepare(&Game::with_rules(last, DrawRules::NONE, 0), &Limits::new(), || ());
        let mut judge = Judge { engine, budget, should_stop, stops: Vec::new() };
        judge.add(last, None);
        judge
    }

    /// Takes in the move before those judged so far.
    pub(crate) fn judge(&mut self, position: Position, played: Move) {
        let after = position.play_unchecked(played);
        if self.stops.last().is_none_or(|later| later.position != after) {
            self.add(after, None);
        }
        self.add(position, Some(played));
        if self.stops.last().is_some_and(|stop| stop.severity().is_some()) {
            self.look_again(self.stops.len() - 1, SECOND_LOOK);
        }
    }

    /// The judgements from the first move on, and what explains the result.
    pub(crate) fn finish(mut self, result: GameResult) -> (Vec<Judgement>, Option<Defeat>) {
        self.confirm_marks();
        let defeat = self.loser(result).map(|loser| Defeat { loser, cause: self.cause(loser) });
        let mut judgements = Vec::new();
        for stop in self.stops.into_iter().rev() {
            let Some((played, score)) = stop.played else { continue };
            let turns = defeat.is_some_and(|it| it.cause == Cause::TurningPoint(judgements.len()));
            let severity = stop.severity().or(turns.then_some(Severity::Inaccuracy));
            let mistake =
                severity.zip(stop.other).map(|(severity, better)| Mistake { severity, better });
            judgements.push(Judgement { position: stop.position, played, score, mistake });
        }
        (judgements, defeat)
    }

    fn add(&mut self, position: Position, played: Option<Move>) {
        let played = played.map(|mv| (mv, Score::DRAW));
        self.stops.push(Stop { position, played, other: None, look: 0 });
        self.search(self.stops.len() - 1, 1);
    }

    /// Searches the moves that leave the game at a stop, and lets earlier moves know.
    fn search(&mut self, at: usize, look: u32) {
        let stop = &mut self.stops[at];
        let game = Game::with_rules(stop.position, DrawRules::NONE, 0);
        let after = |mv| game.position().play_unchecked(mv);
        let mut others = game.legal_moves().to_vec();
        others.retain(|&mv| stop.played.is_none_or(|(played, _)| after(mv) != after(played)));
        if stop.look < look && (stop.played.is_none() || !others.is_empty()) {
            let limits = match self.budget {
                Budget::Time(time) => Limits::new().time(time.saturating_mul(look)),
                Budget::Nodes(nodes) => Limits::new().nodes(nodes.saturating_mul(look.into())),
            };
            let analysis = self.engine.search_until(
                &game,
                &limits.only(others),
                |_| (),
                &mut self.should_stop,
            );
            stop.other = Some(analysis.best_line().clone());
        }
        stop.look = stop.look.max(look);
        for earlier in at.max(1)..self.stops.len() {
            let later = self.stops[earlier - 1].best();
            if let Some((_, score)) = &mut self.stops[earlier].played {
                *score = a_ply_earlier(later);
            }
        }
    }

    /// Searches a suspect move's alternatives, and the ways in which its side could have gone on.
    fn look_again(&mut self, at: usize, look: u32) {
        let mover = self.stops[at].position.turn();
        for later in at.saturating_sub(SEQUEL_PLIES)..at {
            let stop = &self.stops[later];
            if stop.position.turn() == mover || stop.played.is_none() {
                self.search(later, SECOND_LOOK);
            }
        }
        self.search(at, look);
    }

    /// One second look may cast suspicion on another move.
    fn confirm_marks(&mut self) {
        let is_suspect = |stop: &Stop| stop.look < SECOND_LOOK && stop.severity().is_some();
        while let Some(at) = self.stops.iter().position(is_suspect) {
            self.look_again(at, SECOND_LOOK);
        }
    }

    fn loser(&mut self, result: GameResult) -> Option<Color> {
        match result {
            GameResult::Win(winner) => Some(!winner),
            GameResult::Unknown => {
                let is_lost =
                    |end: &Stop| Color::ALL.into_iter().find(|&side| end.points(side) < LOST);
                is_lost(&self.stops[0])?;
                self.search(0, SECOND_LOOK);
                self.confirm_marks();
                is_lost(&self.stops[0])
            }
            _ => None,
        }
    }

    fn cause(&mut self, loser: Color) -> Cause {
        if self.stops[0].points(loser) >= LOST {
            self.search(0, DEEP_LOOK);
        }
        for looks in 0.. {
            self.confirm_marks();
            match self.stops[0].points(loser) {
                points if points > 1.0 - LEVEL => return Cause::AheadAtEnd,
                points if points >= LEVEL => return Cause::LevelAtEnd,
                _ => {}
            }
            let look = if looks < MOST_DEEP_LOOKS { DEEP_LOOK } else { SECOND_LOOK };
            match self.costliest_move(loser) {
                Some(at) if self.stops[at].look < look => self.look_again(at, look),
                Some(at) => {
                    let before = self.stops[at + 1..].iter().filter(|stop| stop.played.is_some());
                    return Cause::TurningPoint(before.count());
                }
                None => break,
            }
        }
        Cause::LostFromStart
    }

    /// Of the loser's moves since it last stood level, the one that gave most away. If it stood
    /// lost all along, the one that gave away most material.
    fn costliest_move(&self, loser: Color) -> Option<usize> {
        let played = 1 + self.stops[1..].iter().take_while(|stop| stop.played.is_some()).count();
        let level = self.stops[..played].iter().position(|stop| stop.points(loser) >= LEVEL);
        let slide = self.stops[..level.map_or(played, |at| at + 1)].iter().enumerate();
        let moves = slide.filter(|(_, stop)| stop.position.turn() == loser);
        let by_points = moves
            .clone()
            .filter(|(_, it)| it.points(loser) >= LOST && it.points_given_away() > 0.0);
        let by_material = moves.filter(|(_, stop)| stop.material_given_away() >= REAL_LOSS);
        let costliest =
            by_points.max_by(|a, b| a.1.points_given_away().total_cmp(&b.1.points_given_away()));
        costliest
            .or_else(|| by_material.max_by_key(|(_, stop)| stop.material_given_away()))
            .map(|(at, _)| at)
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
