use std::{fmt, time::Duration};

use draughts_core::TimeControl;

use crate::MoveLimits;

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(50);
/// A move overruns its time by taking a tenth more than that, and this.
const LEEWAY: Duration = Duration::from_millis(5);

/// What an entrant may spend: limits for each move, and a clock for the game.
#[derive(Clone, Debug, Default)]
pub(super) struct Allowance {
    pub(super) limits: MoveLimits,
    pub(super) clock: Option<TimeControl>,
}

impl Allowance {
    /// This one if it has any limit, or else the other, or else 50 ms a move.
    pub(super) fn or(&self, other: &Allowance) -> Allowance {
        let usual = Allowance {
            limits: MoveLimits { move_time: Some(DEFAULT_MOVE_TIME), ..MoveLimits::default() },
            clock: None,
        };
        [self, other]
            .into_iter()
            .find(|it| it.limits.is_limited() || it.clock.is_some())
            .cloned()
            .unwrap_or(usual)
    }

    pub(super) fn is_timed(&self) -> bool {
        self.limits.move_time.is_some() || self.clock.is_some()
    }

    pub(super) fn is_overrun_by(&self, time: Duration) -> bool {
        self.limits.move_time.is_some_and(|limit| time.saturating_sub(limit) > limit / 10 + LEEWAY)
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limits.to_messages().iter().try_for_each(|message| write!(f, "{message};"))?;
        self.clock.iter().try_for_each(|clock| write!(f, "clock {clock};"))
    }
}
