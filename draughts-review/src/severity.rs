use std::fmt;

use draughts_bot::Score;

/// How bad a move is. `Display` writes its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// `?`: it gives away half a man or more against the best move.
    Mistake,
    /// `??`: it turns a win into less, or a draw into a loss.
    Blunder,
}

/// What a move must give away to be a mistake, in hundredths of a man.
pub(crate) const HALF_A_MAN: i32 = 50;
/// An estimate from here on counts as a win, though it is not proved.
const WON: i32 = 150;
/// An estimate up to here counts as less than a win. Between the two, nothing is claimed.
const NOT_WON: i32 = 75;

/// The scores of the best move and of another, on one scale. A proved result is
/// no better than an estimate that is as good as won.
pub(crate) fn comparable(best: Score, played: Score) -> [i32; 2] {
    match (best.estimate(), played.estimate()) {
        (Some(best), Some(played)) => [best, played],
        _ => [best, played].map(|score| {
            score.estimate().unwrap_or(if score.is_win() { WON } else { -WON }).clamp(-WON, WON)
        }),
    }
}

impl Severity {
    /// The mark that a move earns, given its score and the best move's.
    pub(crate) fn of(best: Score, played: Score) -> Option<Severity> {
        match comparable(best, played) {
            [best, played] if best >= WON && played <= NOT_WON => Some(Severity::Blunder),
            [best, played] if best >= -NOT_WON && played <= -WON => Some(Severity::Blunder),
            [best, played] => (best - played >= HALF_A_MAN).then_some(Severity::Mistake),
        }
    }

    /// `?` or `??`.
    pub const fn mark(self) -> &'static str {
        match self {
            Severity::Mistake => "?",
            Severity::Blunder => "??",
        }
    }

    /// The standard's numeric glyph for that mark.
    pub(crate) const fn glyph(self) -> u16 {
        match self {
            Severity::Mistake => 2,
            Severity::Blunder => 4,
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.mark())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_follow_the_loss_and_the_result() {
        let men = Score::from_estimate;
        for (best, played, mark) in [
            (men(10), men(-39), ""),
            (men(10), men(-40), "?"),
            (men(400), men(300), "?"),
            (men(0), men(-200), "??"),
            (men(200), men(0), "??"),
            (Score::WIN, Score::DRAW, "??"),
            (Score::DRAW, Score::loss_in(40), "??"),
            (Score::win_in(3), Score::win_in(41), ""),
            (Score::win_in(3), men(300), ""),
            (men(-300), Score::loss_in(2), ""),
            (Score::LOSS, Score::loss_in(2), ""),
        ] {
            assert_eq!(
                Severity::of(best, played).map_or("", Severity::mark),
                mark,
                "{best} {played}"
            );
        }
    }
}
