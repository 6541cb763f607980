use core::{fmt, str::FromStr};

use crate::Level;

/// How well Master plays. Even the first strength beats [`Level::Hard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// A short search, and a free choice among the moves that look playable.
    One = 1,
    /// A longer search, and a narrower choice.
    Two,
    /// A deep search, which varies only among moves that are about equal.
    Three,
}

impl Strength {
    /// Every strength, from the weakest.
    pub const ALL: &[Strength] = &[Strength::One, Strength::Two, Strength::Three];

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self as u8
    }
}

/// Any of the built-in players, by name. Only playing Master needs the `engine` feature.
///
/// ```
/// use draughts_bot::{Level, Opponent, Strength};
///
/// assert_eq!("Hard".parse(), Ok(Opponent::Bot(Level::Hard)));
/// assert_eq!(Opponent::Master(Strength::Two).to_string(), "master-2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Easy, Medium or Hard.
    Bot(Level),
    /// The engine, held back to a strength.
    Master(Strength),
}

impl Opponent {
    /// Every opponent, from the weakest.
    pub const ALL: &[Opponent] = &[
        Opponent::Bot(Level::Easy),
        Opponent::Bot(Level::Medium),
        Opponent::Bot(Level::Hard),
        Opponent::Master(Strength::One),
        Opponent::Master(Strength::Two),
        Opponent::Master(Strength::Three),
    ];

    /// The name in lower case, as `Display` writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Opponent::Bot(level) => level.name(),
            Opponent::Master(Strength::One) => "master-1",
            Opponent::Master(Strength::Two) => "master-2",
            Opponent::Master(Strength::Three) => "master-3",
        }
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        Opponent::Bot(level)
    }
}

impl From<Strength> for Opponent {
    fn from(strength: Strength) -> Opponent {
        Opponent::Master(strength)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any letter case.
impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Opponent, ParseOpponentError> {
        let named = |opponent: &Opponent| opponent.name().eq_ignore_ascii_case(text.trim());
        Opponent::ALL.iter().copied().find(named).ok_or(ParseOpponentError)
    }
}

/// A text is not the name of an [`Opponent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard, master-1, master-2 and master-3")]
#[non_exhaustive]
pub struct ParseOpponentError;

#[cfg(feature = "serde")]
impl serde::Serialize for Opponent {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Opponent {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
