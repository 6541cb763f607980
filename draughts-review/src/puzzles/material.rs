//! Material as a player counts it, in hundredths of a man.

use draughts_bot::{KING_VALUE, MAN_VALUE, settled};
use draughts_core::{Color, Position};

/// The least gain or lead that is plain to any player: what a man gains by being crowned.
pub(super) const PLAIN_GAIN: i32 = KING_VALUE - MAN_VALUE;

pub(super) fn lead(position: &Position, color: Color) -> i32 {
    let value = |color| {
        MAN_VALUE * position.men(color).len() as i32
            + KING_VALUE * position.kings(color).len() as i32
    };
    value(color) - value(!color)
}

/// The lead of the side to move once all compulsory captures are made.
pub(super) fn settled_lead(position: &Position) -> i32 {
    settled(position, |position| lead(position, position.turn()))
}
