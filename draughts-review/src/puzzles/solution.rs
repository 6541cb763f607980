//! Following a line in which the solver has only one good move at every step.

use draughts_bot::{
    MAN_VALUE, Score,
    engine::{Engine, Limits},
    search_with,
};
use draughts_core::{Color, Game, Move, Position, Square};

use super::material::{PLAIN, lead, settled_lead};

/// Scores in hundredths of a man. By `chances.rs`, the engine wins 99 games in 100 from the
/// first, and draws 9 in 10 from the second.
const DECISIVE: i32 = 80;
const LEVEL: i32 = 15;

const FEWEST_CHOICES: usize = 3;
const MOST_PLIES: usize = 15;
/// A gain is plain if no defence of this many plies wins it back.
const DEFENCE_PLIES: u8 = 3;
/// From further behind, nothing is tried.
const HOPELESS: i32 = -3 * MAN_VALUE;

/// The nodes with which every position is screened: for all its moves, and for its sacrifices.
const SCREEN_NODES: u64 = 150;
const SACRIFICE_NODES: u64 = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Win,
    Save,
}

impl Goal {
    fn of(position: &Position, score: Score) -> Option<Goal> {
        let is_behind = lead(position, position.turn()) <= -PLAIN;
        let goal = if is_behind && Goal::Win.is_missed(score) { Goal::Save } else { Goal::Win };
        goal.is_reached(score).then_some(goal)
    }

    fn is_reached(self, score: Score) -> bool {
        score >= Score::from_estimate(if self == Goal::Win { DECISIVE } else { -LEVEL })
    }

    pub(super) fn is_missed(self, score: Score) -> bool {
        score <= Score::from_estimate(if self == Goal::Win { LEVEL } else { -DECISIVE })
    }

    /// The lead in material with which a line may end.
    fn lead(self) -> i32 {
        if self == Goal::Win { PLAIN } else { PLAIN - MAN_VALUE }
    }
}

pub(super) struct Solution {
    pub(super) start: Position,
    pub(super) goal: Goal,
    pub(super) moves: Vec<Move>,
}

impl Solution {
    /// Whether a position offers a real choice, and tiny searches see a gain that is not yet made.
    pub(super) fn is_likely(engine: &mut Engine, start: Position) -> bool {
        let is_open = !start.must_capture() && start.count_legal_moves() >= FEWEST_CHOICES;
        if !is_open || !(HOPELESS..PLAIN).contains(&lead(&start, start.turn())) {
            return false;
        }
        let game = Game::from_position(start);
        let mut sacrifices = start.legal_moves().to_vec();
        sacrifices.retain(|&mv| start.play_unchecked(mv).must_capture());
        let tries = [
            Some(Limits::new().nodes(SCREEN_NODES)),
            (!sacrifices.is_empty()).then(|| Limits::new().nodes(SACRIFICE_NODES).only(sacrifices)),
        ];
        tries.into_iter().flatten().any(|limits| {
            let found = engine.search(&game, &limits);
            let (Some(goal), Some(mv)) = (Goal::of(&start, found.score()), found.best_move())
            else {
                return false;
            };
            let others = Limits::new().nodes(SACRIFICE_NODES).only(other_moves(&start, mv));
            Goal::of(&start, engine.search(&game, &others).score()) != Some(goal)
        })
    }

    /// The solution of a position that is a puzzle, by searches of this many nodes.
    pub(super) fn find(engine: &mut Engine, start: Position, nodes: u64) -> Option<Solution> {
        let (at_start, limits) = (lead(&start, start.turn()), Limits::new().nodes(nodes));
        let mut game = Game::from_position(start);
        let first = engine.search(&game, &limits);
        let goal = Goal::of(&start, first.score())?;
        let mut first = Some(first);
        let wanted = goal.lead().max(at_start + PLAIN);
        while game.moves().len() < MOST_PLIES {
            let mv = match *game.legal_moves() {
                [forced] => forced,
                _ => {
                    let best = first.take().unwrap_or_else(|| engine.search(&game, &limits));
                    let mv = best.best_move().filter(|_| goal.is_reached(best.score()))?;
                    let others = other_moves(&game.position(), mv);
                    let is_only = others.is_empty()
                        || goal
                            .is_missed(engine.search(&game, &limits.clone().only(others)).score());
                    is_only.then_some(mv)?
                }
            };
            game.play(mv).ok()?;
            if is_plain(&game, wanted) {
                return Some(Solution { start, goal, moves: game.moves().to_vec() });
            }
            let reply = match *game.legal_moves() {
                [forced] => forced,
                _ => engine.search(&game, &Limits::new().nodes(nodes.div_ceil(4))).best_move()?,
            };
            game.play(reply).ok()?;
        }
        None
    }

    /// Its positions as the solver sees them: turned round if that is Black.
    pub(super) fn seen_positions(&self) -> impl Iterator<Item = Position> {
        let is_turned = self.start.turn() == Color::Black;
        self.plies().map(move |(position, _)| if is_turned { position.flipped() } else { position })
    }

    /// The same for the squares of its moves.
    pub(super) fn seen_route(&self) -> Vec<Square> {
        let is_turned = self.start.turn() == Color::Black;
        let squares = self.moves.iter().flat_map(|mv| mv.route());
        squares.map(|square| if is_turned { square.flipped() } else { square }).collect()
    }

    /// Each move, with the position in which it is played.
    pub(super) fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &mv| {
            Some((std::mem::replace(position, position.play_unchecked(mv)), mv))
        })
    }
}

/// The moves that lead elsewhere. Two routes may take the same pieces.
fn other_moves(position: &Position, mv: Move) -> Vec<Move> {
    let is_other = |&other: &Move| position.play_unchecked(other) != position.play_unchecked(mv);
    position.legal_moves().into_iter().filter(is_other).collect()
}

/// Whether the side that has just moved has won, or has this lead and keeps it.
fn is_plain(game: &Game, wanted: i32) -> bool {
    let (position, solver) = (game.position(), !game.position().turn());
    let kept = || -search_with(game, DEFENCE_PLIES, settled_lead).score();
    !position.has_legal_move()
        || (lead(&position, solver) >= wanted
            && -settled_lead(&position) >= wanted
            && kept() >= Score::from_estimate(wanted))
}
