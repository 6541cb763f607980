//! What a score promises: the points that a side can expect, from 0 to 1.

use draughts_bot::Score;

// The chance of a win is a logistic curve of the lead, which `trainer curve` fits to the engine's
// games against itself.
/// The lead that wins half of those games, in hundredths of a man.
const MIDPOINT: f64 = 38.0;
/// So much more lead multiplies the odds of a win by e.
const SPREAD: f64 = 8.0;

/// With at least these expected points, a side has nothing to fear yet.
const LEVEL: f64 = 0.4;
/// With fewer than these, a loss is likelier than not.
const LOST: f64 = 0.25;

/// How a side stands, on the scale by which a review judges its moves.
///
/// ```
/// use draughts_bot::Score;
/// use draughts_review::Outlook;
///
/// assert_eq!(Outlook::of(Score::from_estimate(10)), Outlook::Level);
/// assert_eq!(Outlook::of(Score::from_estimate(-53)), Outlook::Losing);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Outlook {
    /// A loss is likelier than not.
    Losing,
    /// Behind, but a draw is still likeliest.
    Worse,
    /// Neither side has anything to fear yet.
    Level,
    /// Ahead, but a draw is still likeliest.
    Better,
    /// A win is likelier than not.
    Winning,
}

impl Outlook {
    /// The outlook of the side whose score this is.
    pub fn of(score: Score) -> Outlook {
        match expected_points(score) {
            points if points < LOST => Outlook::Losing,
            points if points < LEVEL => Outlook::Worse,
            points if points <= 1.0 - LEVEL => Outlook::Level,
            points if points <= 1.0 - LOST => Outlook::Better,
            _ => Outlook::Winning,
        }
    }
}

/// The points that a score promises its side, from 0 to 1: the chance of a win, and half that of
/// a draw.
pub fn expected_points(score: Score) -> f64 {
    let win = |lead: i32| 1.0 / (1.0 + ((MIDPOINT - f64::from(lead)) / SPREAD).exp());
    match score.estimate() {
        Some(lead) => (1.0 + win(lead) - win(-lead)) / 2.0,
        None if score.is_win() => 1.0,
        None => 0.0,
    }
}
