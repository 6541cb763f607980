//! Who plays each game, and from which opening. Games come in pairs, with the colours swapped,
//! and every pairing has had an opening before any has the next.

use draughts_bot::random_move;
use draughts_core::Game;
use draughts_pdn::Opening;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{entrant::Entrant, match_game::MatchGame, settings::Match};

pub(super) struct Schedule<'a> {
    pub(super) settings: &'a Match,
    pub(super) id: String,
    pub(super) length: u32,
    /// The entrants, each with the limits under which it plays.
    pub(super) entrants: Vec<Entrant>,
    pairings: Vec<[usize; 2]>,
    /// Shuffled, so that the games of a short match do not all start with the same move.
    openings: Vec<&'a Game>,
    seed: u64,
}

impl Schedule<'_> {
    pub(super) fn new(settings: &Match) -> Schedule<'_> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(settings.seed);
        let mut openings = Vec::from_iter(settings.openings.games());
        openings.shuffle(&mut random);
        Schedule {
            settings,
            id: settings.id(),
            length: settings.length(),
            entrants: settings.entrants_with_limits(),
            pairings: settings.pairings(),
            openings,
            seed: random.next_u64(),
        }
    }

    /// How many random plies follow the opening. From the second pass over the openings, two players
    /// with no chance in their play would repeat their games, which would count as new evidence.
    /// They get at least two plies then, and one more each time that the passes grow fourfold.
    fn random_plies(&self, pairing: [usize; 2], passes_before: usize) -> u32 {
        let would_replay = pairing.iter().all(|&entrant| self.entrants[entrant].is_repeatable());
        let needed =
            passes_before.checked_ilog(4).filter(|_| would_replay).map_or(0, |log| 2 + log);
        needed.max(self.settings.random_plies.into())
    }

    /// A game as it stands after its opening and the random plies.
    pub(super) fn game(&self, index: u32) -> MatchGame {
        let round = index as usize / 2 / self.pairings.len();
        let opening = self.openings[round % self.openings.len()];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ round as u64);
        let mut game = opening.under(self.settings.rules_for(opening.draw_rules()));
        let [first, second] = self.pairings[index as usize / 2 % self.pairings.len()];
        for _ in 0..self.random_plies([first, second], round / self.openings.len()) {
            let Some(mv) = random_move(&game, &mut random) else { break };
            game.play(mv).expect("the move is a legal one");
        }
        let entrants = if index.is_multiple_of(2) { [first, second] } else { [second, first] };
        MatchGame {
            match_id: self.id.clone(),
            index,
            seed: random.next_u64(),
            entrants,
            names: entrants.map(|entrant| self.entrants[entrant].name().to_owned()),
            clocks: entrants.map(|entrant| self.entrants[entrant].clock.clone()),
            opening: Opening::of(opening),
            game,
            reports: Vec::new(),
            forfeit: None,
            adjudicated_by: None,
            late_move: None,
            starts_match: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use draughts_bot::engine::Engine;

    use super::*;
    use crate::MoveLimits;

    #[test]
    fn only_players_that_would_replay_their_games_get_other_starts_at_later_passes() {
        let starts = |limits: MoveLimits| {
            let entrant = Entrant::engine("engine", Engine::new).limits(limits);
            let settings = Match::new([entrant.clone(), entrant]);
            let schedule = Schedule::new(&settings);
            HashSet::<_>::from_iter((0..4 * 348).map(|index| schedule.game(index).game)).len()
        };
        assert!(starts(MoveLimits { nodes: Some(20), ..MoveLimits::default() }) > 3 * 174);
        assert_eq!(starts(MoveLimits::default()), 174);
    }
}
