//! The formulas of the search's pruning and reductions, which `search` applies.

use super::{Parameters, network::Judgement};

/// What a node's moves are pruned and reduced by.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// How far the evaluation falls short of beta, in 64ths of its spread and up to two spreads.
    /// `None` where nothing may be pruned.
    pub(super) shortfall: Option<i32>,
    pub(super) is_pv: bool,
    /// Whether the node is expected to fail high.
    pub(super) is_cut: bool,
}

impl Outlook {
    pub(super) const ROOT: Outlook = Outlook { shortfall: None, is_pv: true, is_cut: false };
}

/// For [`Outlook::shortfall`], from one in hundredths of a man.
#[inline]
pub(super) fn in_spreads(shortfall: i32, judgement: Judgement) -> i32 {
    let spread = if shortfall > 0 { judgement.above } else { judgement.below };
    (64 * shortfall / (8 + i32::from(spread))).clamp(-128, 128)
}

impl Parameters {
    /// By how much the evaluation must beat the window for the node to be cut off.
    #[inline]
    pub(super) fn reverse_futility_margin(&self, depth: i32, judgement: Judgement) -> i32 {
        let spread = i32::from(judgement.below) * (self.rfp_spread + self.rfp_spread_ply * depth);
        (self.rfp + self.rfp_ply * depth + spread / 64).max(0)
    }

    /// How many plies a node loses if its evaluation misses the window by so much.
    #[inline]
    pub(super) fn razoring(&self, depth: i32, shortfall: i32, judgement: Judgement) -> i32 {
        let spread =
            i32::from(judgement.above) * (self.razor_spread + self.razor_spread_ply * depth);
        let margin = (self.razor + self.razor_ply * depth + spread / 64).max(0);
        i32::from(shortfall > margin) + i32::from(shortfall > margin * self.razor_twice / 64)
    }

    /// Steps are tried by this, the highest first.
    #[inline]
    pub(super) fn order(&self, history: i32, doubt: i32) -> i32 {
        history - doubt * self.order_policy / 4
    }

    /// Late move pruning: steps below this in the [order](Self::order) are not searched.
    #[inline]
    pub(super) fn lowest_order(&self, depth: i32, outlook: Outlook) -> i32 {
        outlook.shortfall.map_or(i32::MIN, |shortfall| {
            self.order(0, self.lmp + self.lmp_ply * depth - self.lmp_shortfall * shortfall / 64)
        })
    }

    /// How many plies less a step is first searched, when `rank` moves came before it.
    #[inline]
    pub(super) fn late_move_reduction(
        &self,
        depth: i32,
        rank: usize,
        (history, doubt): (i32, i32),
        outlook: Outlook,
    ) -> i32 {
        let log_depth = log(depth as usize);
        let of_node = outlook.shortfall.unwrap_or(0) * self.lmr_shortfall / 64
            + i32::from(outlook.is_cut) * self.lmr_cut
            - i32::from(outlook.is_pv) * self.lmr_pv;
        let of_move = self.lmr_slope * log_depth * log(rank) / 256
            - history * self.lmr_history / 1024
            + doubt * (16 * self.lmr_policy + self.lmr_policy_depth * log_depth) / 4096;
        ((self.lmr + of_node + of_move) / 256).min(depth - 2).max(0)
    }

    /// What a cut-off at this depth earns its move in the history.
    #[inline]
    pub(super) fn history_bonus(&self, depth: i32) -> i32 {
        (self.bonus_ply * depth).min(self.max_bonus)
    }

    /// What a search that ends so far above the evaluation adds to the correction history.
    #[inline]
    pub(super) fn correction_bonus(&self, depth: i32, surprise: i32) -> i32 {
        surprise.clamp(-32, 32) * depth.min(12) * self.correction_rate / 8
    }
}

/// The binary logarithm in sixteenths, straight between the powers of two.
#[inline]
fn log(number: usize) -> i32 {
    let whole = (number | 1).ilog2();
    (16 * whole as usize + ((16 * number) >> whole)) as i32 - 16
}
