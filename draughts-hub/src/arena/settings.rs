use std::{fmt::Write, thread, time::Duration};

use draughts_bot::engine::Signal;
use draughts_core::{DrawRules, TimeControl};

use super::{Adjudication, Entrant, Openings, Sprt, allowance::Allowance, schedule};
use crate::MoveLimits;

/// Games between two entrants, or a tournament of more, from each opening with both colours.
///
/// A Hub engine that crashes, plays an illegal move or falls silent loses that game, and is
/// started again for the next.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    pub(super) entrants: Vec<Entrant>,
    pub(super) is_gauntlet: bool,
    games: Option<u32>,
    pub(super) openings: Openings,
    pub(super) allowance: Allowance,
    pub(super) adjudication: Adjudication,
    pub(super) timeout: Option<Duration>,
    pub(super) rules: DrawRules,
    pub(super) concurrency: usize,
    pub(super) random_plies: u8,
    pub(super) seed: u64,
    pub(super) sprt: Option<Sprt>,
    pub(super) signal: Signal,
}

impl Match {
    /// A round robin over the federation's openings, at 50 ms a move, a game to a core.
    pub fn new(entrants: impl Into<Vec<Entrant>>) -> Match {
        Match {
            entrants: entrants.into(),
            is_gauntlet: false,
            games: None,
            openings: Openings::default(),
            allowance: Allowance::default(),
            adjudication: Adjudication::default(),
            timeout: None,
            rules: DrawRules::STANDARD,
            concurrency: thread::available_parallelism().map_or(1, usize::from),
            random_plies: 0,
            seed: 0,
            sprt: None,
            signal: Signal::new(),
        }
    }

    /// The most games in all. By default each pairing plays each opening with both colours.
    pub fn games(self, games: u32) -> Match {
        Match { games: Some(games), ..self }
    }

    /// How many games it has, unless it is stopped.
    pub fn length(&self) -> u32 {
        let pairings = schedule::pairings(self.entrants.len(), self.is_gauntlet).len();
        self.games
            .unwrap_or((2 * pairings * self.openings.games().len()).try_into().unwrap_or(u32::MAX))
    }

    /// Whether the first entrant plays all the others, and those not each other.
    pub fn gauntlet(self, is_gauntlet: bool) -> Match {
        Match { is_gauntlet, ..self }
    }

    /// What the games start from, in an order that the [seed](Self::seed) decides.
    pub fn openings(self, openings: Openings) -> Match {
        Match { openings, ..self }
    }

    /// When games end early.
    pub fn adjudication(self, adjudication: Adjudication) -> Match {
        Match { adjudication, ..self }
    }

    /// The limits of each move, for engines with [none of their own](Entrant::limits).
    /// With no limit and no clock, it is 50 ms.
    pub fn limits(self, limits: MoveLimits) -> Match {
        Match { allowance: Allowance { limits, ..self.allowance }, ..self }
    }

    /// Each side's clock. One whose time runs out loses.
    pub fn clock(self, control: TimeControl) -> Match {
        Match { allowance: Allowance { clock: Some(control), ..self.allowance }, ..self }
    }

    /// How long a Hub engine's move is waited for. By default it is twice the move's time
    /// or what the clock has left, and a second; or else a minute.
    pub fn timeout(self, timeout: Duration) -> Match {
        Match { timeout: Some(timeout), ..self }
    }

    /// When games are drawn.
    pub fn draw_rules(self, rules: DrawRules) -> Match {
        Match { rules, ..self }
    }

    /// How many games are played at once.
    pub fn concurrency(self, games: usize) -> Match {
        Match { concurrency: games.max(1), ..self }
    }

    /// Random plies after each opening, so that a long match does not repeat itself.
    pub fn random_plies(self, plies: u8) -> Match {
        Match { random_plies: plies, ..self }
    }

    /// Decides the order of the openings and every random choice.
    pub fn seed(self, seed: u64) -> Match {
        Match { seed, ..self }
    }

    /// Ends a match of two once this test can tell.
    pub fn sprt(self, sprt: Sprt) -> Match {
        Match { sprt: Some(sprt), ..self }
    }

    /// Ends the match when this signal is stopped. The games in progress are dropped.
    pub fn signal(self, signal: Signal) -> Match {
        Match { signal, ..self }
    }

    /// What each entrant may spend. A level takes no limits, but is on the clock like any other.
    pub(super) fn allowances(&self) -> Vec<Allowance> {
        let of_entrant = |entrant: &Entrant| {
            let Allowance { limits, clock } = entrant.allowance.or(&self.allowance);
            Allowance {
                limits: if entrant.takes_limits() { limits } else { MoveLimits::default() },
                clock,
            }
        };
        self.entrants.iter().map(of_entrant).collect()
    }

    /// A checksum of all that decides how its games go, which its length does not.
    pub(super) fn id(&self) -> String {
        let mut text = format!("{} {};", self.seed, self.random_plies);
        let limits = [self.rules.quiet_limit(), self.rules.repetition_limit()]
            .map(|limit| limit.unwrap_or(0));
        let pairings = schedule::pairings(self.entrants.len(), self.is_gauntlet).len();
        let _ = write!(text, "{} {} {pairings};", limits[0], limits[1])
            .and(self.adjudication.describe(&mut text));
        for (entrant, allowance) in self.entrants.iter().zip(self.allowances()) {
            let _ = write!(text, "{}\n{allowance}", entrant.name());
        }
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(text.as_bytes());
        self.openings.games().iter().for_each(|game| checksum.update(&game.to_bytes()));
        format!("{:08x}", checksum.finalize())
    }
}
