//! Who plays each game, and from which opening. Games come in pairs, with the colours swapped,
//! and every pairing has had an opening before any has the next.

use draughts_core::{DrawRules, Game};
use draughts_pdn::Opening;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::Openings;

pub(super) struct Schedule<'a> {
    pairings: Vec<[usize; 2]>,
    /// Shuffled, so that a short match is not all of one first move.
    openings: Vec<&'a Game>,
    random_plies: u8,
    seed: u64,
}

/// Everyone against everyone or, in a gauntlet, the first against the rest.
pub(super) fn pairings(entrants: usize, is_gauntlet: bool) -> Vec<[usize; 2]> {
    let firsts = 0..if is_gauntlet { 1 } else { entrants };
    firsts.flat_map(|first| (first + 1..entrants).map(move |second| [first, second])).collect()
}

impl Schedule<'_> {
    pub(super) fn new(
        pairings: Vec<[usize; 2]>,
        openings: &Openings,
        seed: u64,
        random_plies: u8,
    ) -> Schedule<'_> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut openings: Vec<_> = openings.games().iter().collect();
        openings.shuffle(&mut random);
        Schedule { pairings, openings, random_plies, seed: random.next_u64() }
    }

    /// The entrants of a game, White's first.
    pub(super) fn entrants(&self, index: u32) -> [usize; 2] {
        let [first, second] = self.pairings[index as usize / 2 % self.pairings.len()];
        if index.is_multiple_of(2) { [first, second] } else { [second, first] }
    }

    /// A game's opening if it is one of the federation's, its first moves, and the seed for its players.
    pub(super) fn start(&self, index: u32, rules: DrawRules) -> (Option<Opening>, Game, u64) {
        let round = index as usize / 2 / self.pairings.len();
        let opening = self.openings[round % self.openings.len()];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ round as u64);
        let mut game = opening.under(rules);
        for _ in 0..self.random_plies {
            let mut moves = game.legal_moves();
            moves.sort_unstable();
            if let Some(&mv) = moves.get(random.random_range(0..moves.len().max(1) as u32) as usize)
            {
                game.play(mv).expect("the move is a legal one");
            }
        }
        (Opening::of(opening), game, random.next_u64())
    }
}
