use core::fmt;

use crate::Color;

/// How a game ended. `Display` writes the result: `1-0`, `0-1` or `1/2-1/2`.
///
/// ```
/// use draughts_core::{Color, Position, Reason};
///
/// let outcome = "B:W5:B".parse::<Position>()?.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Color::White));
/// assert_eq!(outcome.reason(), Reason::NoPieces);
/// assert_eq!(format!("{outcome} by {}", outcome.reason()), "1-0 by taking every piece");
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Outcome {
    /// `None` if no game ends so, as with a draw by resignation.
    #[cfg(feature = "serde")]
    pub(crate) const fn new(winner: Option<Color>, reason: Reason) -> Option<Outcome> {
        let is_draw = matches!(reason, Reason::NoProgress | Reason::Repetition | Reason::Agreement);
        let fits = matches!(reason, Reason::Adjudication) || is_draw == winner.is_none();
        if fits { Some(Outcome { winner, reason }) } else { None }
    }

    pub(crate) const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }

    /// Who won; `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        })
    }
}

/// Why a game ended. `Display` says it in English, to follow "won by" or "drawn by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The loser has no piece left.
    NoPieces,
    /// The loser has no legal move.
    NoMove,
    /// The loser resigned.
    Resignation,
    /// Too many plies passed with no capture and no man moved.
    NoProgress,
    /// The same position came up too often.
    Repetition,
    /// The players agreed a draw.
    Agreement,
    /// The loser ran out of time.
    Time,
    /// The loser did not come, or broke a rule of the event.
    Forfeit,
    /// An arbiter gave the win or the draw.
    Adjudication,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::NoPieces => "taking every piece",
            Reason::NoMove => "leaving no move",
            Reason::Resignation => "resignation",
            Reason::NoProgress => "lack of progress",
            Reason::Repetition => "repetition",
            Reason::Agreement => "agreement",
            Reason::Time => "time",
            Reason::Forfeit => "forfeit",
            Reason::Adjudication => "adjudication",
        })
    }
}
