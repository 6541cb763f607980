use std::{collections::BTreeMap, time::Duration};

use draughts_core::{Color, Reason};

use super::{MatchGame, Results, allowance::Allowance};

/// Enough rounds for ratings to settle to well within a point.
const RATING_ROUNDS: usize = 10_000;

/// The results of a [`Match`](crate::Match). Entrants are counted from 0, as they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// By an entrant and its opponent, or none for all of them.
    results: BTreeMap<(usize, Option<usize>), Results>,
    /// By entrant, if it has a clock or a time for each move.
    times: Vec<Option<TimeUse>>,
    games: u32,
}

/// How an entrant has used its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeUse {
    /// The moves that it chose.
    pub moves: u64,
    /// The time of them all.
    pub total: Duration,
    /// That of the slowest.
    pub longest: Duration,
    /// How many took a tenth and 5 ms more than a move's time.
    pub overruns: u64,
    /// The games that it lost on time.
    pub losses: u32,
}

impl Standings {
    pub(super) fn new(timed: impl Iterator<Item = bool>) -> Standings {
        Standings {
            results: BTreeMap::new(),
            times: timed.map(|is_timed| is_timed.then(TimeUse::default)).collect(),
            games: 0,
        }
    }

    pub(super) fn add(&mut self, game: &MatchGame, allowances: &[Allowance]) {
        self.games += 1;
        for color in Color::ALL {
            let (entrant, winner) =
                (game.entrant(color), game.winner().map(|winner| usize::from(winner != color)));
            for opponent in [Some(game.entrant(!color)), None] {
                self.results.entry((entrant, opponent)).or_default().add(
                    game.index,
                    winner,
                    game.forfeit.is_some(),
                );
            }
            let Some(used) = &mut self.times[entrant] else { continue };
            for time in game.times_of(color) {
                (used.moves, used.total) = (used.moves + 1, used.total.saturating_add(time));
                used.longest = used.longest.max(time);
                used.overruns += u64::from(allowances[entrant].is_overrun_by(time));
            }
            let is_late = game.game.outcome().is_some_and(|end| end.reason() == Reason::Time);
            used.losses += u32::from(is_late && winner == Some(1));
        }
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// An entrant's results against all its opponents. In a match of two, those of entrant 0 say it all.
    pub fn results(&self, entrant: usize) -> Results {
        self.results.get(&(entrant, None)).cloned().unwrap_or_default()
    }

    /// Its results against one.
    pub fn results_against(&self, entrant: usize, opponent: usize) -> Results {
        self.results.get(&(entrant, Some(opponent))).cloned().unwrap_or_default()
    }

    /// How it has used its time, if it has a clock or a time for each move.
    pub fn time_use(&self, entrant: usize) -> Option<TimeUse> {
        *self.times.get(entrant)?
    }

    /// Each entrant's Elo, with a mean of 0: the likeliest under the Bradley-Terry model. Each
    /// pairing counts one more draw than it had, so that a clean sweep has a rating too.
    pub fn ratings(&self) -> Vec<f64> {
        let mut strengths = vec![1.0; self.times.len()];
        for entrant in (0..strengths.len()).cycle().take(RATING_ROUNDS * strengths.len()) {
            let (mut points, mut weight) = (0.0, 0.0);
            for (&(_, opponent), results) in
                self.results.range((entrant, Some(0))..(entrant + 1, None))
            {
                points += f64::from(results.wins()) + (f64::from(results.draws()) + 1.0) / 2.0;
                weight += (f64::from(results.games()) + 1.0)
                    / (strengths[entrant] + opponent.map_or(0.0, |it| strengths[it]));
            }
            if weight > 0.0 {
                strengths[entrant] = points / weight;
            }
        }
        let ratings: Vec<_> =
            strengths.iter().map(|&strength: &f64| 400.0 * strength.log10()).collect();
        let mean = ratings.iter().sum::<f64>() / ratings.len() as f64;
        ratings.iter().map(|rating| rating - mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_add_up_along_a_chain() {
        // With the added draw, 0 takes 3 points in 4 from 1, and 1 from 2: 190.85 Elo each.
        let mut standings = Standings::new([false; 3].into_iter());
        for (stronger, index) in
            (0..2).flat_map(|stronger| (0..3).map(move |index| (stronger, index)))
        {
            for (key, winner) in
                [((stronger, Some(stronger + 1)), 0), ((stronger + 1, Some(stronger)), 1)]
            {
                standings.results.entry(key).or_default().add(
                    index,
                    (index > 0).then_some(winner),
                    false,
                );
            }
        }
        for (rating, expected) in standings.ratings().into_iter().zip([190.85, 0.0, -190.85]) {
            assert!((rating - expected).abs() < 0.01, "{rating}");
        }
    }
}
