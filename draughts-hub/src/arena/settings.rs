use std::{thread, time::Duration};

use draughts_bot::engine::Signal;
use draughts_core::{Clock, Color, DrawRules, TimeControl};

use super::{
    RoundRobin, adjudication::Adjudication, entrant::Entrant, openings::Openings, results::Sprt,
};
use crate::{Error, MoveLimits};

/// Games between two entrants, or a tournament of more, from each opening with both colours.
///
/// A Hub engine that crashes, plays an illegal move or falls silent loses that game, and is
/// started again for the next. If that fails, the match ends with an error.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    entrants: Vec<Entrant>,
    is_gauntlet: bool,
    games: Option<u32>,
    pub(super) openings: Openings,
    limits: MoveLimits,
    clock: Option<TimeControl>,
    pub(super) adjudication: Adjudication,
    pub(super) timeout: Option<Duration>,
    rules: Option<DrawRules>,
    repetition_limit: Option<u32>,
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
            limits: MoveLimits::default(),
            clock: None,
            adjudication: Adjudication::default(),
            timeout: None,
            rules: None,
            repetition_limit: None,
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
        let all = 2 * self.pairings().len() * self.openings.games().len();
        self.games.unwrap_or(all.try_into().unwrap_or(u32::MAX))
    }

    /// Whether it is a gauntlet: the first entrant plays all the others, who do not play each
    /// other.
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
        Match { limits, ..self }
    }

    /// Each side's clock. One whose time runs out loses.
    pub fn clock(self, control: TimeControl) -> Match {
        Match { clock: Some(control), ..self }
    }

    /// How long a Hub engine's move is waited for. By default it is twice the move's time
    /// or what the clock has left, and a second; or else a minute.
    pub fn timeout(self, timeout: Duration) -> Match {
        Match { timeout: Some(timeout), ..self }
    }

    /// The draw rules of every game. By default a game has those of its opening, or the standard
    /// ones if that has none.
    pub fn draw_rules(self, rules: DrawRules) -> Match {
        Match { rules: Some(rules), ..self }
    }

    /// Draws a game when a position comes up so many times, and leaves its other rule as it is.
    pub fn repetition_limit(self, times: u32) -> Match {
        Match { repetition_limit: Some(times), ..self }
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

    /// Ends a match of two entrants as soon as this sequential test has a verdict.
    pub fn sprt(self, sprt: Sprt) -> Match {
        Match { sprt: Some(sprt), ..self }
    }

    /// Ends the match when this signal is stopped. The games in progress are dropped.
    pub fn signal(self, signal: Signal) -> Match {
        Match { signal, ..self }
    }

    /// Refuses settings with which no match can be played.
    pub(super) fn check(&self) -> Result<(), Error> {
        for control in self.entrants_with_limits().into_iter().filter_map(|entrant| entrant.clock) {
            if Clock::new(control).remaining(Color::White, Duration::ZERO).is_zero() {
                return Err(Error::new(
                    "a clock needs some time to start with, since the increment comes after a move",
                ));
            }
        }
        if self.entrants.len() < 2 {
            return Err(Error::new("a match needs two entrants"));
        }
        if self.entrants.len() > 2 && self.sprt.is_some() {
            return Err(Error::new("a sequential test is between two entrants"));
        }
        self.adjudication.check()
    }

    /// Everyone against everyone or, in a gauntlet, the first against the rest.
    pub(super) fn pairings(&self) -> Vec<[usize; 2]> {
        let all = RoundRobin::new(self.entrants.len()).pairings();
        all.filter(|&[first, _]| first == 0 || !self.is_gauntlet).collect()
    }

    pub(super) fn entrants_with_limits(&self) -> Vec<Entrant> {
        let entrants = self.entrants.iter();
        entrants.map(|entrant| entrant.in_match(self.limits, self.clock.as_ref())).collect()
    }

    /// The draw rules of a game, given those that its opening came with.
    pub(super) fn rules_for(&self, opening: DrawRules) -> DrawRules {
        let own = if opening == DrawRules::NONE { DrawRules::STANDARD } else { opening };
        let rules = self.rules.unwrap_or(own);
        rules.with_repetition_limit(self.repetition_limit.or(rules.repetition_limit()))
    }

    /// A checksum of all that decides how the games go; the match's length is not part of it.
    /// Files store it, so what is summed for given settings must never change.
    pub(super) fn id(&self) -> String {
        let describe = |rules: DrawRules| {
            let quiet_limit = rules.quiet_limit().unwrap_or(0);
            format!("{quiet_limit} {}", rules.repetition_limit().unwrap_or(0))
        };
        let usual_rules = self.rules_for(DrawRules::NONE);
        let mut text = format!("{} {};", self.seed, self.random_plies);
        text += &format!("{} {};", describe(usual_rules), self.pairings().len());
        text += &self.adjudication.describe();
        for entrant in self.entrants_with_limits() {
            text += &format!("{}\n", entrant.name());
            text.extend(entrant.limits.to_messages().iter().map(|level| format!("{level};")));
            text.extend(entrant.clock.map(|clock| format!("clock {clock};")));
        }
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(text.as_bytes());
        for opening in self.openings.games() {
            checksum.update(&self.openings.identity(opening));
            let rules = self.rules_for(opening.draw_rules());
            if rules != usual_rules {
                checksum.update(describe(rules).as_bytes());
            }
        }
        format!("{:08x}", checksum.finalize())
    }
}
