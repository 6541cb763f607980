//! What a score promises: the points that a side can expect, from 0 to 1.

use draughts_bot::Score;

/// The lead, in hundredths of a man, that wins half the engine's games against itself,
/// and the lead that multiplies those odds by e. `trainer curve` fits them.
const MIDPOINT: f64 = 35.0;
const SPREAD: f64 = 9.0;

/// From here up, a side has nothing to fear yet.
pub(crate) const LEVEL: f64 = 0.4;
/// Below this, a loss is likelier than not.
pub(crate) const LOST: f64 = 0.25;

/// The chance of a win, and half that of a draw.
pub(crate) fn expected_points(score: Score) -> f64 {
    let win = |lead: i32| 1.0 / (1.0 + ((MIDPOINT - f64::from(lead)) / SPREAD).exp());
    match score.estimate() {
        Some(lead) => (1.0 + win(lead) - win(-lead)) / 2.0,
        None if score.is_win() => 1.0,
        None => 0.0,
    }
}
