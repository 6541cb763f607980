//! Following a line in which the solver has only one good move at every step.

use draughts_bot::{
    MAN_VALUE, Score,
    engine::{Engine, Limits},
    search_with,
};
use draughts_core::{Color, Game, Move, Position, Square};

use super::material::{PLAIN_GAIN, lead, settled_lead};

/// With this lead, in hundredths of a man, the engine wins 99 games in 100.
pub(super) const DECISIVE: i32 = 80;
/// With this one, it draws 9 in 10.
const LEVEL: i32 = 15;

/// A puzzle's position has at least this many legal moves.
const FEWEST_CHOICES: usize = 3;
/// The longest solution.
const MOST_PLIES: usize = 15;
/// A gain is plain if no defence of this many plies wins it back.
const DEFENCE_PLIES: u8 = 3;
/// No puzzle is looked for where the side to move is further behind in material.
const HOPELESS: i32 = -3 * MAN_VALUE;

/// The nodes with which every position is screened: for all its moves, and for its sacrifices.
const SCREEN_NODES: u64 = 150;
const SACRIFICE_NODES: u64 = 800;

/// What the solver must do: win, or save a game in which it is behind in material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Win,
    Save,
}

impl Goal {
    /// The goal that the side to move reaches with this score, if any.
    fn of(position: &Position, score: Score) -> Option<Goal> {
        let is_behind = lead(position, position.turn()) <= -PLAIN_GAIN;
        let goal = if is_behind && Goal::Win.is_missed(score) { Goal::Save } else { Goal::Win };
        goal.is_reached(score).then_some(goal)
    }

    fn is_reached(self, score: Score) -> bool {
        score >= Score::from_estimate(if self == Goal::Win { DECISIVE } else { -LEVEL })
    }

    /// Whether the score clearly fails. Scores in between neither reach the goal nor miss it.
    pub(super) fn is_missed(self, score: Score) -> bool {
        score <= Score::from_estimate(if self == Goal::Win { LEVEL } else { -DECISIVE })
    }

    /// The lead in material with which a line may end.
    fn lead(self) -> i32 {
        if self == Goal::Win { PLAIN_GAIN } else { PLAIN_GAIN - MAN_VALUE }
    }
}

#[derive(Debug)]
pub(super) struct Solution {
    pub(super) start: Position,
    pub(super) goal: Goal,
    pub(super) moves: Vec<Move>,
}

impl Solution {
    /// A quick screen for puzzles: the position offers a real choice, the side to move is not yet
    /// ahead, and tiny searches find one move that reaches a goal and no other.
    pub(super) fn is_likely(engine: &mut Engine, start: Position) -> bool {
        let is_open = !start.must_capture() && start.count_legal_moves() >= FEWEST_CHOICES;
        if !is_open || !(HOPELESS..PLAIN_GAIN).contains(&lead(&start, start.turn())) {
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
        let limits = Limits::new().nodes(nodes);
        let mut game = Game::from_position(start);
        let first = engine.search(&game, &limits);
        let goal = Goal::of(&start, first.score())?;
        let mut first = Some(first);
        let wanted_lead = goal.lead().max(lead(&start, start.turn()) + PLAIN_GAIN);
        while game.moves().len() < MOST_PLIES {
            let mv = match *game.legal_moves() {
                [forced] => forced,
                _ => {
                    let best = first.take().unwrap_or_else(|| engine.search(&game, &limits));
                    let mv = best.best_move().filter(|_| goal.is_reached(best.score()))?;
                    let others = other_moves(&game.position(), mv);
                    if !others.is_empty() {
                        let second_best = engine.search(&game, &limits.clone().only(others));
                        if !goal.is_missed(second_best.score()) {
                            return None;
                        }
                    }
                    mv
                }
            };
            game.play(mv).ok()?;
            if is_gain_plain(&game, wanted_lead) {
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

    /// Its positions, turned round if the solver is Black, so that mirrored puzzles are equal.
    pub(super) fn positions_as_white(&self) -> impl Iterator<Item = Position> {
        let is_turned = self.start.turn() == Color::Black;
        self.plies().map(move |(position, _)| if is_turned { position.flipped() } else { position })
    }

    /// The same for the squares of its moves.
    pub(super) fn squares_as_white(&self) -> Vec<Square> {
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

/// The moves that lead to another position than this one does. Two routes may take the same pieces.
pub(super) fn other_moves(position: &Position, mv: Move) -> Vec<Move> {
    let is_other = |&other: &Move| position.play_unchecked(other) != position.play_unchecked(mv);
    position.legal_moves().into_iter().filter(is_other).collect()
}

/// Whether the side that has just moved has won, or has this lead and keeps it.
fn is_gain_plain(game: &Game, wanted_lead: i32) -> bool {
    let position = game.position();
    let kept = || -search_with(game, DEFENCE_PLIES, settled_lead).score();
    !position.has_legal_move()
        || (lead(&position, !position.turn()) >= wanted_lead
            && -settled_lead(&position) >= wanted_lead
            && kept() >= Score::from_estimate(wanted_lead))
}
