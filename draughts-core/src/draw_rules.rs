use crate::{Position, Reason};

/// When a game is drawn. By default, after 60 quiet plies, and never by repetition.
///
/// A ply is quiet if it captures nothing and moves no man. A win on the last
/// quiet ply is a win.
///
/// ```
/// use draughts_core::DrawRules;
///
/// let rules = DrawRules::TOURNAMENT.with_repetition_limit(Some(3));
/// assert_eq!(rules.quiet_limit(), Some(80));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DrawRules {
    quiet_limit: Option<u32>,
    repetition_limit: Option<u32>,
}

impl DrawRules {
    /// No game is drawn by rule, as when a record is replayed.
    pub const NONE: DrawRules = DrawRules { quiet_limit: None, repetition_limit: None };
    /// A draw after 60 quiet plies, 30 a side: the default.
    pub const STANDARD: DrawRules = DrawRules::NONE.with_quiet_limit(Some(60));
    /// A draw after 80 quiet plies, 40 a side.
    pub const TOURNAMENT: DrawRules = DrawRules::NONE.with_quiet_limit(Some(80));

    /// Sets how many quiet plies in a row draw the game; `None` for no limit.
    #[must_use]
    pub const fn with_quiet_limit(self, plies: Option<u32>) -> DrawRules {
        DrawRules { quiet_limit: plies, ..self }
    }

    /// Sets how many times a position must stand on the board, with the same
    /// side to move, to draw the game; `None` for no limit.
    #[must_use]
    pub const fn with_repetition_limit(self, times: Option<u32>) -> DrawRules {
        DrawRules { repetition_limit: times, ..self }
    }

    /// How many quiet plies in a row draw the game.
    #[inline]
    pub const fn quiet_limit(self) -> Option<u32> {
        self.quiet_limit
    }

    /// How many times a position must come up to draw the game.
    #[inline]
    pub const fn repetition_limit(self) -> Option<u32> {
        self.repetition_limit
    }

    /// The rule that draws the last position of a line, if any does, given how
    /// many quiet plies led to it. [`Game`](crate::Game) asks this; so can a
    /// search, about its own line.
    #[inline]
    pub fn draw_reason(self, line: &[Position], quiet_plies: u32) -> Option<Reason> {
        if self.quiet_limit.is_some_and(|limit| quiet_plies >= limit) {
            return Some(Reason::NoProgress);
        }
        let (limit, last) = (self.repetition_limit?, line.last()?);
        let since_progress = line.iter().rev().take((quiet_plies as usize).saturating_add(1));
        let seen = since_progress.filter(|&position| position == last).count();
        (seen >= limit as usize).then_some(Reason::Repetition)
    }
}

impl Default for DrawRules {
    fn default() -> DrawRules {
        DrawRules::STANDARD
    }
}
