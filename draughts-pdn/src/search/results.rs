use std::{fmt, iter::Sum, str::FromStr};

use draughts_core::Color;

use crate::GameResult;

/// How a game ended for one of its players. `Display` and `FromStr` use `won`, `drawn` and `lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(missing_docs)]
pub enum PlayerOutcome {
    Won,
    Drawn,
    Lost,
}

impl PlayerOutcome {
    /// That of a side, unless the result is unknown.
    pub fn of(result: GameResult, color: Color) -> Option<PlayerOutcome> {
        match result {
            GameResult::Win(winner) if winner == color => Some(PlayerOutcome::Won),
            GameResult::Win(_) | GameResult::DoubleForfeit => Some(PlayerOutcome::Lost),
            GameResult::Draw => Some(PlayerOutcome::Drawn),
            GameResult::Unknown => None,
        }
    }

    fn name(self) -> &'static str {
        ["won", "drawn", "lost"][self as usize]
    }
}

impl fmt::Display for PlayerOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PlayerOutcome {
    type Err = ParseOutcomeError;

    fn from_str(text: &str) -> Result<PlayerOutcome, ParseOutcomeError> {
        let mut all = [PlayerOutcome::Won, PlayerOutcome::Drawn, PlayerOutcome::Lost].into_iter();
        all.find(|outcome| outcome.name().eq_ignore_ascii_case(text)).ok_or(ParseOutcomeError)
    }
}

/// A text is not a [`PlayerOutcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an outcome is won, drawn or lost")]
#[non_exhaustive]
pub struct ParseOutcomeError;

/// How some games ended for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Results {
    /// Those with no result are counted too.
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Results {
    /// Counts a game for a side.
    pub fn count(&mut self, result: GameResult, color: Color) {
        self.games += 1;
        match PlayerOutcome::of(result, color) {
            Some(PlayerOutcome::Won) => self.wins += 1,
            Some(PlayerOutcome::Drawn) => self.draws += 1,
            Some(PlayerOutcome::Lost) => self.losses += 1,
            None => {}
        }
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Results>>(parts: I) -> Results {
        parts.fold(Results::default(), |sum, part| Results {
            games: sum.games + part.games,
            wins: sum.wins + part.wins,
            draws: sum.draws + part.draws,
            losses: sum.losses + part.losses,
        })
    }
}

/// As `+3 =5 -1`.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("+{} ={} -{}", self.wins, self.draws, self.losses))
    }
}
