//! The searches that judge a game's moves.
//!
//! In each position the engine searches the moves that were not played. The move that was
//! played is worth what followed it, by minimax along the game, so it is judged with hindsight.
//!
//! Every position gets a first search, or *look*, with the plain budget. A move that then seems to
//! be a mistake gets a longer *second look*, and one that seems to have lost the game a *deep
//! look*.

use std::time::Duration;

use draughts_bot::{
    Score,
    engine::{Engine, Limits, Line},
};
use draughts_core::{Color, Game, Move};
use draughts_pdn::GameResult;

use crate::{
    Cause, Defeat, Judgement, Mistake, Severity,
    chances::{Outlook, expected_points},
    turns::Turn,
};

/// A second look gets this many times the budget.
const SECOND_LOOK: u32 = 4;
/// A deep look gets this many times the budget.
const DEEP_LOOK: u32 = 16;
/// A deep look may move the blame to another move. After this many, second looks decide.
const MOST_DEEP_LOOKS: usize = 6;
/// A second look also covers this many later plies, in which a sacrifice may show its point.
const SEQUEL_PLIES: usize = 4;

/// If the loser stood lost all along, a turning point must give away this many hundredths of a man.
const REAL_LOSS: i32 = 15;
/// Any score below this, in hundredths of a man, is as bad as any other.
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

/// What the searches have found so far about one position of the game.
struct Verdict {
    game: Game,
    /// The move, and what it is worth by what followed. `None` where play ends.
    played: Option<(Move, Score)>,
    /// The best line that leaves the game, unless the move was forced.
    other: Option<Line>,
    /// How many times the budget that line was searched with.
    look: u32,
}

impl Verdict {
    /// What the position is worth to the side to move.
    fn best(&self) -> Score {
        let played = self.played.map(|(_, score)| score);
        played.max(self.other.as_ref().map(Line::score)).unwrap_or(Score::DRAW)
    }

    fn mover(&self) -> Color {
        self.game.position().turn()
    }

    fn outlook(&self, color: Color) -> Outlook {
        Outlook::of(if color == self.mover() { self.best() } else { -self.best() })
    }

    fn points_given_away(&self) -> f64 {
        self.played.map_or(0.0, |(_, score)| expected_points(self.best()) - expected_points(score))
    }

    /// What the move gave away in hundredths of a man, not counting what lies below [`HOPELESS`].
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
    /// The last position first, so a higher index is earlier in the game.
    verdicts: Vec<Verdict>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        engine: &'a mut Engine,
        budget: Budget,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Judge<'a> {
        engine.clear();
        Judge { engine, budget, should_stop, verdicts: Vec::new() }
    }

    /// Takes in the turn before those judged so far.
    pub(crate) fn judge(&mut self, Turn { game, played }: Turn) {
        let played = played.map(|mv| (mv, Score::DRAW));
        self.verdicts.push(Verdict { game, played, other: None, look: 0 });
        self.search(self.verdicts.len() - 1, 1);
        if self.verdicts.last().is_some_and(|verdict| verdict.severity().is_some()) {
            self.look_again(self.verdicts.len() - 1, SECOND_LOOK);
        }
    }

    /// The judgements from the first move on, and what explains the result.
    pub(crate) fn finish(mut self, result: GameResult) -> (Vec<Judgement>, Option<Defeat>) {
        self.confirm_marks();
        let defeat = self.loser(result).map(|loser| Defeat { loser, cause: self.cause(loser) });
        let mut judgements = Vec::new();
        for verdict in self.verdicts.into_iter().rev() {
            let Some((played, score)) = verdict.played else { continue };
            let is_turning_point =
                defeat.is_some_and(|defeat| defeat.cause == Cause::TurningPoint(judgements.len()));
            let severity = verdict.severity().or(is_turning_point.then_some(Severity::Inaccuracy));
            let position = verdict.game.position();
            let mistake =
                severity.zip(verdict.other).map(|(severity, better)| Mistake { severity, better });
            judgements.push(Judgement { position, played, score, mistake });
        }
        (judgements, defeat)
    }

    /// Searches the moves that were not played in a position, and passes the result back to earlier
    /// moves.
    fn search(&mut self, at: usize, look: u32) {
        let verdict = &mut self.verdicts[at];
        let game = &verdict.game;
        let after = |mv| game.position().play_unchecked(mv);
        let mut others = game.legal_moves().to_vec();
        // Two routes that lead to the same position count as one move.
        others.retain(|&mv| verdict.played.is_none_or(|(played, _)| after(mv) != after(played)));
        if verdict.look < look && (verdict.played.is_none() || !others.is_empty()) {
            let limits = match self.budget {
                Budget::Time(time) => Limits::new().time(time.saturating_mul(look)),
                Budget::Nodes(nodes) => Limits::new().nodes(nodes.saturating_mul(look.into())),
            };
            let analysis =
                self.engine.search_until(game, &limits.only(others), |_| (), &mut self.should_stop);
            verdict.other = Some(analysis.best_line().cautious());
        }
        verdict.look = verdict.look.max(look);
        for earlier in at.max(1)..self.verdicts.len() {
            let later = self.verdicts[earlier - 1].best();
            if let Some((_, score)) = &mut self.verdicts[earlier].played {
                *score = a_ply_earlier(later);
            }
        }
    }

    /// Searches a suspect move's alternatives, and the ways in which its side could have gone on.
    fn look_again(&mut self, at: usize, look: u32) {
        let mover = self.verdicts[at].mover();
        for later in at.saturating_sub(SEQUEL_PLIES)..at {
            let verdict = &self.verdicts[later];
            if verdict.mover() == mover || verdict.played.is_none() {
                self.search(later, SECOND_LOOK);
            }
        }
        self.search(at, look);
    }

    /// Gives every suspect move its second look. One such look may cast suspicion on another move.
    fn confirm_marks(&mut self) {
        let is_suspect =
            |verdict: &Verdict| verdict.look < SECOND_LOOK && verdict.severity().is_some();
        while let Some(at) = self.verdicts.iter().position(is_suspect) {
            self.look_again(at, SECOND_LOOK);
        }
    }

    /// The side that the result names or, with no result, the one that stands lost at the end.
    fn loser(&mut self, result: GameResult) -> Option<Color> {
        match result {
            GameResult::Win(winner) => Some(!winner),
            GameResult::Unknown => {
                let is_lost = |end: &Verdict| {
                    Color::ALL.into_iter().find(|&side| end.outlook(side) == Outlook::Losing)
                };
                // If a side seems lost, a second look must confirm it.
                is_lost(&self.verdicts[0])?;
                self.search(0, SECOND_LOOK);
                self.confirm_marks();
                is_lost(&self.verdicts[0])
            }
            _ => None,
        }
    }

    /// Why the game was lost. The costliest move gets a deep look, until one stays the costliest.
    fn cause(&mut self, loser: Color) -> Cause {
        if self.verdicts[0].outlook(loser) != Outlook::Losing {
            self.search(0, DEEP_LOOK);
        }
        for looks in 0.. {
            self.confirm_marks();
            match self.verdicts[0].outlook(loser) {
                Outlook::Better | Outlook::Winning => return Cause::AheadAtEnd,
                Outlook::Level => return Cause::LevelAtEnd,
                Outlook::Worse | Outlook::Losing => {}
            }
            let look = if looks < MOST_DEEP_LOOKS { DEEP_LOOK } else { SECOND_LOOK };
            match self.costliest_move(loser) {
                Some(at) if self.verdicts[at].look < look => self.look_again(at, look),
                Some(at) => {
                    let before =
                        self.verdicts[at + 1..].iter().filter(|verdict| verdict.played.is_some());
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
        // Only the moves since the last set-up of a position are looked at.
        let with_moves = self.verdicts[1..].iter().take_while(|verdict| verdict.played.is_some());
        let stretch = &self.verdicts[..=with_moves.count()];
        let last_level =
            stretch.iter().position(|verdict| verdict.outlook(loser) >= Outlook::Level);
        let decline = last_level.map_or(stretch, |at| &stretch[..=at]);
        let moves = decline.iter().enumerate().filter(|(_, verdict)| verdict.mover() == loser);
        let by_points = moves.clone().filter(|(_, verdict)| {
            verdict.outlook(loser) != Outlook::Losing && verdict.points_given_away() > 0.0
        });
        let by_material = moves.filter(|(_, verdict)| verdict.material_given_away() >= REAL_LOSS);
        let costliest =
            by_points.max_by(|a, b| a.1.points_given_away().total_cmp(&b.1.points_given_away()));
        costliest
            .or_else(|| by_material.max_by_key(|(_, verdict)| verdict.material_given_away()))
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
