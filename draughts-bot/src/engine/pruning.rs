//! The tuned parts of the search: what is cut off, and what is seen less far.
//! Margins are in hundredths of a man. `docs/engine.md` has the matches behind them.

/// To this depth, a position that stands well above the window is not searched.
const STANDING_DEPTH: i32 = 5;
const STANDING_MARGIN: i32 = 10;
const STANDING_MARGIN_A_PLY: i32 = 15;

/// To this depth, a position that stands far below the window is seen a ply less far.
const HOPELESS_DEPTH: i32 = 3;
const HOPELESS_MARGIN_A_PLY: i32 = 40;

/// Reductions, in 256ths of a ply: for all but the first move, then for the product
/// of the logarithms of depth and rank, and the relief on the best line.
const REDUCTION_BASE: i32 = 150;
const REDUCTION_SLOPE: i32 = 70;
const REDUCTION_RELIEF: i32 = 256;
/// How much merit in the history takes a 256th of a ply off the reduction.
const MERIT_A_STEP: i32 = 40;

const BONUS_A_PLY: i32 = 120;
const MAX_BONUS: i32 = 1_200;

/// Half the width of the first window around the last depth's score.
pub(super) const WINDOW: i32 = 8;

/// By how much the evaluation must beat the window for the node to be cut off.
#[inline]
pub(super) fn standing_margin(depth: i32) -> Option<i32> {
    (depth <= STANDING_DEPTH).then_some(STANDING_MARGIN + STANDING_MARGIN_A_PLY * depth)
}

/// By how much the evaluation must miss the window for the node to lose a ply.
#[inline]
pub(super) fn hopeless_margin(depth: i32) -> Option<i32> {
    (depth <= HOPELESS_DEPTH).then_some(HOPELESS_MARGIN_A_PLY * depth)
}

/// How many plies less a step is first searched, when `rank` moves came before it.
#[inline]
pub(super) fn reduction(depth: i32, rank: usize, merit: i32, on_best_line: bool) -> i32 {
    let steps = REDUCTION_BASE + REDUCTION_SLOPE * log(depth as usize) * log(rank) / 256
        - merit / MERIT_A_STEP
        - if on_best_line { REDUCTION_RELIEF } else { 0 };
    (steps / 256).min(depth - 2).max(0)
}

/// What a cut-off at this depth earns its move in the history.
#[inline]
pub(super) fn bonus(depth: i32) -> i32 {
    (BONUS_A_PLY * depth).min(MAX_BONUS)
}

/// The binary logarithm in sixteenths, straight between the powers of two.
#[inline]
fn log(number: usize) -> i32 {
    let whole = (number | 1).ilog2();
    (16 * whole as usize + ((16 * number) >> whole)) as i32 - 16
}
