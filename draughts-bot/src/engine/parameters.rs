//! The search's numbers, which `trainer tune` sets by SPSA. They are no part of the promised API.

/// Each line gives a number's value, and how far the tuner moves it to see a difference.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident: $value:literal, $step:literal;)*) => {
        /// Margins are in hundredths of a man, and reductions in 256ths of a ply.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Parameters {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Parameters {
            /// What the engine plays with.
            pub const TUNED: Parameters = Parameters { $($name: $value,)* };

            /// Each number with its name and its step.
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut i32, i32)> {
                [$((stringify!($name), &mut self.$name, $step),)*].into_iter()
            }
        }
    };
}

parameters! {
    /// Reverse futility pruning: the margin, and what each ply of depth adds.
    rfp: 3, 3;
    rfp_ply: 4, 2;
    /// The same in 64ths of the spread.
    rfp_spread: 45, 12;
    rfp_spread_ply: 11, 4;
    /// Razoring, likewise.
    razor: 0, 4;
    razor_ply: 4, 3;
    razor_spread: 51, 12;
    razor_spread_ply: 7, 5;
    /// The margin for a second ply, in 64ths of the first's.
    razor_twice: 122, 30;
    /// Late move reductions: for all but the first move, and then the weight of each term.
    lmr: 241, 40;
    lmr_slope: 103, 12;
    lmr_pv: 297, 60;
    lmr_history: 26, 6;
    lmr_policy: 103, 16;
    lmr_policy_depth: 20, 8;
    lmr_shortfall: 97, 30;
    lmr_cut: 158, 50;
    /// Late move pruning: the most doubt of a step with no history, and what changes it.
    lmp: 450, 80;
    lmp_ply: 133, 40;
    lmp_shortfall: 193, 40;
    /// The weight of the policy beside the history, in quarters.
    order_policy: 37, 8;
    bonus_ply: 145, 25;
    max_bonus: 1412, 200;
    /// Half the width of the first aspiration window around the last depth's score.
    aspiration: 7, 2;
    /// How much the correction history counts, and how fast it learns.
    correction: 56, 20;
    correction_rate: 23, 4;
    /// How many 256ths of the evaluation are gone when the quiet plies have run out.
    fade: 96, 15;
}
