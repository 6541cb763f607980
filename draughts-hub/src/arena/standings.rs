use std::{collections::BTreeMap, time::Duration};

use draughts_core::{Color, Reason};

use super::{entrant::Entrant, match_game::MatchGame, results::Results};

/// Enough rounds for ratings to settle to well within a point.
const RATING_ROUNDS: usize = 10_000;
/// A move overruns its time if it takes a tenth longer, plus this.
const OVERRUN_LEEWAY: Duration = Duration::from_millis(5);

/// The results of a [`Match`](crate::Match). Entrants are counted from 0, as they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// By entrant, against all its opponents.
    totals: Vec<Results>,
    /// By entrant, and then by opponent.
    by_opponent: Vec<BTreeMap<usize, Results>>,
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
    /// The time of all those moves.
    pub total: Duration,
    /// The time of the slowest move.
    pub longest: Duration,
    /// How many moves took longer than the time for a move, by more than a tenth plus 5 ms.
    pub overruns: u64,
    /// The games that it lost on time.
    pub losses: u32,
}

impl TimeUse {
    fn add_move(&mut self, time: Duration, limit: Option<Duration>) {
        self.moves += 1;
        self.total = self.total.saturating_add(time);
        self.longest = self.longest.max(time);
        if limit.is_some_and(|limit| time.saturating_sub(limit) > limit / 10 + OVERRUN_LEEWAY) {
            self.overruns += 1;
        }
    }
}

impl Standings {
    pub(super) fn new(entrants: &[Entrant]) -> Standings {
        let time_use = |entrant: &Entrant| {
            (entrant.limits.move_time.is_some() || entrant.clock.is_some()).then(TimeUse::default)
        };
        Standings {
            times: entrants.iter().map(time_use).collect(),
            ..Standings::of_players(entrants.len())
        }
    }

    /// The standings of so many players before any game, for games that are played elsewhere.
    pub fn of_players(count: usize) -> Standings {
        Standings {
            totals: vec![Results::default(); count],
            by_opponent: vec![BTreeMap::new(); count],
            times: vec![None; count],
            games: 0,
        }
    }

    /// Counts a game between White and Black, which is a draw if it has no winner.
    ///
    /// # Panics
    ///
    /// There is no such player.
    pub fn add_result(&mut self, players: [usize; 2], winner: Option<Color>) {
        self.count(self.games, players, winner, false);
    }

    pub(super) fn add(&mut self, game: &MatchGame, entrants: &[Entrant]) {
        self.count(game.index, game.entrants, game.winner(), game.forfeit.is_some());
        let on_time = game.game.outcome().is_some_and(|end| end.reason() == Reason::Time);
        for color in Color::ALL {
            let entrant = game.entrant(color);
            if let Some(used) = &mut self.times[entrant] {
                for time in game.times_of(color) {
                    used.add_move(time, entrants[entrant].limits.move_time);
                }
                used.losses += u32::from(on_time && game.winner() == Some(!color));
            }
        }
    }

    fn count(
        &mut self,
        index: u32,
        [white, black]: [usize; 2],
        winner: Option<Color>,
        by_forfeit: bool,
    ) {
        self.games += 1;
        for (color, entrant, opponent) in
            [(Color::White, white, black), (Color::Black, black, white)]
        {
            let half_points = match winner {
                Some(winner) if winner == color => 2,
                Some(_) => 0,
                None => 1,
            };
            let against = self.by_opponent[entrant].entry(opponent).or_default();
            against.add(index, half_points, by_forfeit);
            self.totals[entrant].add(index, half_points, by_forfeit);
        }
    }

    /// What tells equal [points](Results::points) apart: the sum, over an entrant's opponents, of its
    /// points against each times that opponent's total. This is the Sonneborn-Berger score.
    pub fn tie_break(&self, entrant: usize) -> u64 {
        let against = self.by_opponent.get(entrant).into_iter().flatten();
        let weighted = |(&opponent, results): (&usize, &Results)| {
            u64::from(results.points()) * u64::from(self.totals[opponent].points())
        };
        against.map(weighted).sum()
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// An entrant's results against all its opponents.
    pub fn results(&self, entrant: usize) -> Results {
        self.totals.get(entrant).cloned().unwrap_or_default()
    }

    /// Its results against one opponent.
    pub fn results_against(&self, entrant: usize, opponent: usize) -> Results {
        let results = self.by_opponent.get(entrant).and_then(|results| results.get(&opponent));
        results.cloned().unwrap_or_default()
    }

    /// How it has used its time, if it has a clock or a time for each move.
    pub fn time_use(&self, entrant: usize) -> Option<TimeUse> {
        *self.times.get(entrant)?
    }

    /// Each entrant's Elo, with a mean of 0: the likeliest under the Bradley-Terry model. Each
    /// pairing counts one more draw than it had, so that a clean sweep has a rating too.
    pub fn ratings(&self) -> Vec<f64> {
        // Zermelo's iteration: set each strength so that the expected points are the real ones.
        let mut strengths = vec![1.0; self.totals.len()];
        for _ in 0..RATING_ROUNDS {
            for (entrant, opponents) in self.by_opponent.iter().enumerate() {
                let mut points = 0.0;
                let mut weight = 0.0;
                for (&opponent, results) in opponents {
                    let draws = f64::from(results.draws()) + 1.0;
                    let games = f64::from(results.games()) + 1.0;
                    points += f64::from(results.wins()) + draws / 2.0;
                    weight += games / (strengths[entrant] + strengths[opponent]);
                }
                if weight > 0.0 {
                    strengths[entrant] = points / weight;
                }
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
        let mut standings = Standings::new(&["a", "b", "c"].map(Entrant::program));
        for stronger in 0..2 {
            for (index, half_points) in [(0, 1), (1, 2), (2, 2)] {
                let mut add = |entrant: usize, opponent, half_points| {
                    let results = standings.by_opponent[entrant].entry(opponent).or_default();
                    results.add(index, half_points, false);
                };
                add(stronger, stronger + 1, half_points);
                add(stronger + 1, stronger, 2 - half_points);
            }
        }
        for (rating, expected) in standings.ratings().into_iter().zip([190.85, 0.0, -190.85]) {
            assert!((rating - expected).abs() < 0.01, "{rating}");
        }
    }
}
