//! Plain minimax, with its own evaluation and its own reading of the draw rules.

use draughts_bot::Score;
use draughts_core::{Color, DrawRules, Game, Move, Piece, Position, Role};

/// A win in `n` plies is worth this less `n`.
const WIN: i32 = 100_000;

pub(crate) fn material(position: &Position) -> i32 {
    let values = position.occupied().iter().map(|square| {
        let Piece { color, role } = position.piece_at(square).unwrap();
        let row = (square.number() - 1) / 4;
        let value = match (role, if color == Color::White { row } else { 7 - row }) {
            (Role::King, _) => 180,
            (Role::Man, 1) => 120,
            (Role::Man, 2) => 110,
            (Role::Man, 3) => 105,
            (Role::Man, _) => 100,
        };
        if color == position.turn() { value } else { -value }
    });
    values.sum()
}

fn score(value: i32) -> Score {
    match WIN - value.abs() {
        plies @ 0..256 if value > 0 => Score::win_in(plies as u16),
        plies @ 0..256 => Score::loss_in(plies as u16),
        _ => Score::from_estimate(value),
    }
}

struct Line {
    rules: DrawRules,
    positions: Vec<Position>,
}

impl Line {
    fn of(game: &Game) -> Line {
        Line { rules: game.draw_rules(), positions: game.positions().to_vec() }
    }

    fn is_drawn(&self, quiet_plies: u32) -> bool {
        let seen = || self.positions.iter().filter(|&p| Some(p) == self.positions.last()).count();
        self.rules.quiet_limit().is_some_and(|limit| quiet_plies >= limit)
            || self.rules.repetition_limit().is_some_and(|limit| seen() >= limit as usize)
    }

    fn value(&mut self, quiet_plies: u32, ply: u8, depth: u8) -> i32 {
        let position = *self.positions.last().unwrap();
        let moves = position.legal_moves();
        if moves.is_empty() {
            i32::from(ply) - WIN
        } else if self.is_drawn(quiet_plies) {
            0
        } else if ply == depth {
            material(&position)
        } else {
            moves.iter().map(|&mv| self.value_of(mv, quiet_plies, ply, depth)).max().unwrap()
        }
    }

    fn value_of(&mut self, mv: Move, quiet_plies: u32, ply: u8, depth: u8) -> i32 {
        let quiet = mv.role() == Role::King && mv.captured().is_empty();
        self.positions.push(self.positions.last().unwrap().play_unchecked(mv));
        let value = -self.value(if quiet { quiet_plies + 1 } else { 0 }, ply + 1, depth);
        self.positions.pop();
        value
    }
}

/// The score of an unfinished game, and every move that reaches it, sorted.
pub(crate) fn minimax(game: &Game, depth: u8) -> (Score, Vec<Move>) {
    let mut line = Line::of(game);
    let mut moves = game.legal_moves().to_vec();
    moves.sort_by_key(|mv| mv.route().map(|square| square.number()).collect::<Vec<_>>());
    let values: Vec<_> =
        moves.iter().map(|&mv| line.value_of(mv, game.quiet_plies(), 0, depth)).collect();
    let best = *values.iter().max().unwrap();
    let best_moves = moves.into_iter().zip(values).filter(|&(_, value)| value == best);
    (score(best), best_moves.map(|(mv, _)| mv).collect())
}

/// The score of the last position, for the side that moved `plies` earlier.
pub(crate) fn score_after(game: &Game, plies: u8) -> Score {
    let value = Line::of(game).value(game.quiet_plies(), plies, plies);
    score(if plies.is_multiple_of(2) { value } else { -value })
}
