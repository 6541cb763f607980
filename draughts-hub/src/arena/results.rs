//! An entrant's results, as Elo and as a sequential test.

use std::{collections::BTreeMap, f64::consts::LN_10, str::FromStr};

use crate::Error;

/// The chance of each kind of wrong verdict in the sequential test.
const WRONG_VERDICT: f64 = 0.05;
/// Standard deviations for 95% confidence.
const CONFIDENCE: f64 = 1.96;
/// This many pairs of each result are added, so that a few equal results do not look certain.
const PRIOR_PAIRS: f64 = 0.2;
const MAX_ELO: f64 = 1_000.0;

/// One entrant's results in a [`Match`](crate::Match).
///
/// The two games of an opening are not independent, so errors come from the variance of
/// such pairs: the pentanomial model.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// How many games gave 0, 1 and 2 half points: the losses, draws and wins.
    games: [u32; 3],
    /// How many pairs of games gave 0 to 4 half points.
    pairs: [u32; 5],
    /// For each pair of which only one game is counted yet, that game's half points.
    unpaired: BTreeMap<u32, usize>,
    forfeits: u32,
    opponents_forfeits: u32,
}

/// A difference in strength.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The lead over the opponents.
    pub difference: f64,
    /// Half the width of its 95% confidence interval.
    pub error: f64,
}

impl Results {
    /// Adds the game with this index, in which the entrant got 0, 1 or 2 half points.
    pub(super) fn add(&mut self, index: u32, half_points: usize, by_forfeit: bool) {
        self.games[half_points] += 1;
        self.forfeits += u32::from(by_forfeit && half_points == 0);
        self.opponents_forfeits += u32::from(by_forfeit && half_points == 2);
        match self.unpaired.remove(&(index / 2)) {
            Some(partner) => self.pairs[partner + half_points] += 1,
            None => _ = self.unpaired.insert(index / 2, half_points),
        }
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    /// The games won.
    pub fn wins(&self) -> u32 {
        self.games[2]
    }

    /// The games drawn.
    pub fn draws(&self) -> u32 {
        self.games[1]
    }

    /// The games lost.
    pub fn losses(&self) -> u32 {
        self.games[0]
    }

    /// Two for a win and one for a draw, as draughts tournaments count.
    pub fn points(&self) -> u32 {
        2 * self.wins() + self.draws()
    }

    /// The games that it lost by breaking down.
    pub fn forfeits(&self) -> u32 {
        self.forfeits
    }

    /// The games that its opponents lost by breaking down.
    pub fn opponents_forfeits(&self) -> u32 {
        self.opponents_forfeits
    }

    /// The share of the points, from 0 to 1, once there is a game.
    pub fn score(&self) -> Option<f64> {
        let [losses, draws, wins] = self.games.map(f64::from);
        (self.games() > 0).then(|| (wins + draws / 2.0) / (losses + draws + wins))
    }

    /// The entrant's lead over its opponents. `None` if either side has won every game.
    pub fn elo(&self) -> Option<Elo> {
        let score = self.score()?;
        let (pairs, _, variance) = self.moments();
        // How many Elo a unit of score is worth at this score.
        let slope = 400.0 / LN_10 / (score * (1.0 - score));
        let difference = 400.0 * (score / (1.0 - score)).log10();
        let error = CONFIDENCE * slope * (variance / pairs).sqrt();
        difference.is_finite().then_some(Elo { difference, error })
    }

    /// The number of pairs, and the mean and variance of their scores.
    fn moments(&self) -> (f64, f64, f64) {
        let weights = self.pairs.map(|pairs| f64::from(pairs) + PRIOR_PAIRS);
        let weighted_scores = || weights.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]);
        let count: f64 = weights.iter().sum();
        let mean = weighted_scores().map(|(weight, score)| weight * score).sum::<f64>() / count;
        let squares = weighted_scores().map(|(weight, score)| weight * (score - mean).powi(2));
        (count, mean, squares.sum::<f64>() / count)
    }
}

/// A sequential probability ratio test between two Elo differences, wrong one time in twenty.
///
/// ```
/// use draughts_hub::{Sprt, Results};
///
/// assert_eq!("0,10".parse::<Sprt>()?.has_passed(&Results::default()), None);
/// # Ok::<(), draughts_hub::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt([f64; 2]);

impl Sprt {
    /// `None` unless `low` is below `high`, and both are within 1,000.
    pub fn new(low: f64, high: f64) -> Option<Sprt> {
        (-MAX_ELO <= low && low < high && high <= MAX_ELO).then_some(Sprt([low, high]))
    }

    /// The log-likelihood ratio of the higher difference, in the normal approximation.
    pub fn llr(&self, results: &Results) -> f64 {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (pairs, mean, variance) = results.moments();
        pairs * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher difference holds, once the test can tell.
    pub fn has_passed(&self, results: &Results) -> Option<bool> {
        let ratio = self.llr(results);
        (ratio.abs() >= ((1.0 - WRONG_VERDICT) / WRONG_VERDICT).ln()).then_some(ratio > 0.0)
    }
}

/// Reads the two differences, with a comma between them.
impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sprt, Error> {
        let read = |(low, high): (&str, &str)| {
            Sprt::new(low.trim().parse().ok()?, high.trim().parse().ok()?)
        };
        let advice = "give two Elo differences within 1000, the lower first, such as 0,10";
        text.split_once(',').and_then(read).ok_or_else(|| Error::new(advice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pattern is of the first entrant's half points.
    fn results(pattern: &[usize], times: usize) -> Results {
        let mut results = Results::default();
        for (index, points) in (0..).zip(pattern.repeat(times)) {
            results.add(index, points, false);
        }
        results
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // Pairs score 1 or 1/2, a deviation of 1/4; over 10,000 pairs the score is within
        // 1.96 / 400, and 75.49% and 74.51% are 195.4 and 186.3 Elo.
        let Elo { difference: elo, error } = results(&[2, 2, 1, 1], 5_000).elo().unwrap();
        assert!((elo - 190.85).abs() < 0.01 && (error - 4.54).abs() < 0.01, "{elo} {error}");
        assert_eq!(results(&[2], 10).elo(), None);
    }

    #[test]
    fn openings_that_decide_both_games_add_no_error() {
        let (lopsided, open) = (results(&[2, 0], 500), results(&[2, 2, 0, 0], 250));
        assert!(lopsided.elo().unwrap().error < 2.0 && open.elo().unwrap().error > 30.0);
    }

    #[test]
    fn the_sequential_test_waits_for_evidence_either_way() {
        let sprt = Sprt::new(0.0, 10.0).unwrap();
        assert_eq!(sprt.has_passed(&results(&[2], 4)), None);
        assert_eq!(sprt.has_passed(&results(&[2, 2, 1, 1], 100)), Some(true));
        assert_eq!(sprt.has_passed(&results(&[2, 1, 0, 1], 2_000)), Some(false));
    }
}
