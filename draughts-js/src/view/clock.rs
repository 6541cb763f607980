use std::time::Duration;

use draughts_core::{Clock, Color};
use serde::Serialize;
use tsify::Tsify;

/// A game's clock, at some moment.
#[derive(Debug, Serialize, Tsify)]
pub struct ClockView {
    white: DialView,
    black: DialView,
    running: Option<Color>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DialView {
    ms: u32,
    /// The moves to make before more time is given, if it will be.
    moves_to_go: Option<u32>,
}

impl ClockView {
    /// The view of a clock as it stood when it was last started or stopped.
    pub(crate) fn of(clock: &Clock) -> ClockView {
        let [white, black] = Color::ALL.map(|color| DialView {
            ms: clock.remaining(color, Duration::ZERO).as_millis().try_into().unwrap_or(u32::MAX),
            moves_to_go: clock.moves_to_go(color),
        });
        ClockView { white, black, running: clock.running() }
    }
}
