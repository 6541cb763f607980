use core::{fmt, str::FromStr};

/// How well a [`Bot`](crate::Bot) plays.
///
/// No level has extensions, quiescence, a book or tables: each is meant to miss
/// what lies beyond its depth.
///
/// ```
/// use draughts_bot::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Level {
    /// A uniformly random legal move.
    Easy,
    /// Alpha-beta to exactly 3 plies.
    Medium,
    /// Alpha-beta to exactly 6 plies.
    Hard,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

    /// The name in lower case, as `Display` writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a level's name in any letter case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(text.trim());
        Level::ALL.iter().copied().find(named).ok_or(ParseLevelError)
    }
}

/// A text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium and hard")]
#[non_exhaustive]
pub struct ParseLevelError;
