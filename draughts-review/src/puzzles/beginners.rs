//! Puzzles of one move, in which every other move gives a piece away at once.

use draughts_bot::{
    MAN_VALUE, Score,
    engine::{Engine, Limits},
    search_with,
};
use draughts_core::{Game, Move, Position};
use draughts_puzzle::Theme;

use super::{
    material::{lead, settled_lead},
    solution::{DECISIVE, other_moves},
};

/// A beginner can take in this many at a glance.
const MOST_PIECES: usize = 14;
/// The right move's count of material must hold for this many plies after it.
const DEFENCE_PLIES: u8 = 5;

/// The move, if by a count of material this position is such a puzzle.
pub(super) fn only_move(position: Position) -> Option<(Move, Theme)> {
    let before = lead(&position, position.turn());
    if position.occupied().len() > MOST_PIECES || before.abs() > MAN_VALUE {
        return None;
    }
    let count = |mv: Move| -settled_lead(&position.play_unchecked(mv));
    let best = position.legal_moves().into_iter().max_by_key(|&mv| count(mv))?;
    let (after, others) = (position.play_unchecked(best), other_moves(&position, best));
    let (theme, wanted, fewest_others) = if position.must_capture() {
        (Theme::Capture, before + MAN_VALUE, 1)
    } else {
        (Theme::Defence, before, 2)
    };
    let loses_at_once = |&mv: &Move| {
        position.play_unchecked(mv).must_capture() && count(mv) <= count(best) - MAN_VALUE
    };
    let holds = || {
        let kept = -search_with(&Game::from_position(after), DEFENCE_PLIES, settled_lead).score();
        kept >= Score::from_estimate(wanted)
    };
    let is_plain = !after.must_capture() && others.iter().all(loses_at_once);
    (others.len() >= fewest_others && is_plain && holds()).then_some((best, theme))
}

/// Whether the engine agrees: the move does not lose, and every other is far worse.
pub(super) fn is_confirmed(engine: &mut Engine, position: Position, mv: Move, nodes: u64) -> bool {
    let game = Game::from_position(position);
    let mut hundredths = |moves: Vec<Move>| {
        let score = engine.search(&game, &Limits::new().nodes(nodes).only(moves)).score();
        let decided = if score.is_win() { 3 * MAN_VALUE } else { -3 * MAN_VALUE };
        score.estimate().unwrap_or(decided).clamp(-3 * MAN_VALUE, 3 * MAN_VALUE)
    };
    let (best, second) = (hundredths(vec![mv]), hundredths(other_moves(&position, mv)));
    best > -DECISIVE / 2 && second < DECISIVE / 2 && best - second >= DECISIVE
}
