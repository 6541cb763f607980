use std::fmt;

use serde::{Deserialize, Serialize};

/// What a puzzle turns on. Where several fit, it is the first. `Display` says it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The solver is behind, and saves the game. In every other theme the solver wins.
    Rescue,
    /// Few pieces are left.
    Ending,
    /// The opponent would rather make another capture, which the rules rank lower.
    CapturePriority,
    /// A sacrifice clears a man's way to its crown.
    Breakthrough,
    /// The solver gives pieces away, and takes more.
    Sacrifice,
    /// A piece is won with nothing given for it.
    Trap,
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Theme::Rescue => "rescue",
            Theme::Ending => "ending",
            Theme::CapturePriority => "capture priority",
            Theme::Breakthrough => "breakthrough",
            Theme::Sacrifice => "sacrifice",
            Theme::Trap => "trap",
        })
    }
}
