use std::fmt;

use draughts_core::Color;
use draughts_pdn::ReviewNote;
use draughts_words::Language;

/// Who lost a game, and why. `Display` says it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Defeat {
    pub(crate) loser: Color,
    pub(crate) cause: Cause,
}

/// What explains a [`Defeat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Cause {
    /// The move that gave most away since the loser last stood level, as its place among the
    /// [judgements](crate::Review::judgements). It always has a mark and a better line.
    TurningPoint(usize),
    /// The loser stood badly from the first position on, and no move of its own made a difference.
    LostFromStart,
    /// The last position is level, so the game was lost on time, or given up too soon.
    LevelAtEnd,
    /// The same, but the loser was even ahead.
    AheadAtEnd,
}

impl Defeat {
    /// The side that the result names or, if there is none, that stands lost at the end.
    pub fn loser(&self) -> Color {
        self.loser
    }

    /// Why it lost.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    pub(crate) fn note(self) -> ReviewNote {
        match self.cause {
            Cause::TurningPoint(_) => ReviewNote::TurningPoint(self.loser),
            Cause::LostFromStart => ReviewNote::LostFromStart(self.loser),
            Cause::LevelAtEnd => ReviewNote::LevelAtEnd(self.loser),
            Cause::AheadAtEnd => ReviewNote::AheadAtEnd(self.loser),
        }
    }
}

impl fmt::Display for Defeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.note().text(Language::English))
    }
}
