//! Playing a match on several threads.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use draughts_bot::engine::Signal;
use draughts_core::{Clock, Color, TimeControl};
use draughts_pdn::PdnGame;

use super::{
    Match, MatchGame, Standings,
    allowance::Allowance,
    board::Board,
    schedule::{self, Schedule},
    seat::Conditions,
};
use crate::Error;

/// How often the caller's signal is looked at.
const POLL: Duration = Duration::from_millis(20);

/// The finished games that are not yet counted, by index, each with whether it is new.
type Waiting = BTreeMap<u32, (MatchGame, bool)>;

impl Match {
    /// Plays the match. `each` is shown every game, in order and on the caller's thread, with the
    /// results so far.
    ///
    /// # Errors
    ///
    /// There are fewer than two entrants, or more with a sequential test; a clock has no time, a Hub engine does not
    /// start, the tables for adjudication are damaged, or `each` fails.
    pub fn play<E: From<Error>>(
        &self,
        each: impl FnMut(&MatchGame, &Standings) -> Result<(), E>,
    ) -> Result<Standings, E> {
        self.resume([], each)
    }

    /// Goes on with the match. Those of the `earlier` games that [came from](MatchGame::to_pdn) a
    /// match with the same settings are counted, and neither played again nor shown to `each`. If
    /// it was started several times, only its last start counts. Its length may have changed.
    /// An [engine of this process](crate::Entrant::engine) is known by its name alone.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn resume<E: From<Error>>(
        &self,
        earlier: impl IntoIterator<Item = PdnGame>,
        each: impl FnMut(&MatchGame, &Standings) -> Result<(), E>,
    ) -> Result<Standings, E> {
        self.check()?;
        let pairings = schedule::pairings(self.entrants.len(), self.is_gauntlet);
        let schedule = Schedule::new(pairings, &self.openings, self.seed, self.random_plies);
        let (id, allowances) = (self.id(), self.allowances());
        let finished = self.finished(
            earlier.into_iter().filter_map(|pdn| MatchGame::from_pdn(&pdn, &id, &schedule)),
        );
        let done: BTreeSet<_> = finished.keys().copied().collect();
        let left = Mutex::new((0..self.length()).filter(|index| !done.contains(index)));

        let conditions =
            Conditions { timeout: self.timeout, rules: self.rules, stop: Signal::new() };
        let starting = Conditions { stop: self.signal.clone(), ..conditions.clone() };
        let board =
            |_| Board::new(&self.entrants, &allowances, &self.adjudication, &starting, &conditions);
        let boards = match (0..self.concurrency.min(self.length() as usize - done.len()))
            .map(board)
            .collect()
        {
            Err(_) if self.signal.is_stopped() => Vec::new(),
            boards => boards?,
        };

        let play_next = &|board: &mut Board<'_>| {
            let index = left.lock().ok()?.next()?;
            let (entrants, (opening, game, seed)) =
                (schedule.entrants(index), schedule.start(index, self.rules));
            let start = MatchGame {
                match_id: id.clone(),
                index,
                entrants,
                names: entrants.map(|at| self.entrants[at].name().to_owned()),
                clocks: entrants.map(|at| allowances[at].clock.clone()),
                opening,
                game,
                thoughts: Vec::new(),
                forfeit: None,
                adjudicated_by: None,
                late_move: None,
                starts_match: false,
            };
            board.play(start, seed)
        };
        thread::scope(|scope| {
            let (sender, games) = mpsc::channel();
            for mut board in boards {
                let sender = sender.clone();
                let work = move || {
                    while play_next(&mut board).is_some_and(|it| sender.send(it).is_ok()) {}
                };
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                    conditions.stop.stop();
                    return Err(Error::new(error).at("a thread cannot be started").into());
                }
            }
            drop(sender);
            let standings = self.count(finished, &games, &allowances, &conditions.stop, each);
            conditions.stop.stop();
            standings
        })
    }

    fn check(&self) -> Result<(), Error> {
        let is_spent =
            |it: TimeControl| Clock::new(it).remaining(Color::White, Duration::ZERO).is_zero();
        match self.entrants.len() {
            _ if self.allowances().into_iter().filter_map(|it| it.clock).any(is_spent) => {
                Err(Error::new(
                    "a clock needs some time to start with, since the increment comes after a move",
                ))
            }
            0 | 1 => Err(Error::new("a match needs two entrants")),
            3.. if self.sprt.is_some() => {
                Err(Error::new("a sequential test is between two entrants"))
            }
            _ => self.adjudication.check(),
        }
    }

    /// Those since the match was last started afresh.
    fn finished(&self, games: impl Iterator<Item = MatchGame>) -> Waiting {
        let mut finished = Waiting::new();
        for game in games {
            if game.starts_match {
                finished.clear();
            }
            finished.insert(game.index, (game, false));
        }
        finished.split_off(&self.length());
        finished
    }

    /// Games count in the order of their numbers, or quick ones would bias the test.
    fn count<E>(
        &self,
        mut waiting: Waiting,
        games: &Receiver<MatchGame>,
        allowances: &[Allowance],
        stop: &Signal,
        mut each: impl FnMut(&MatchGame, &Standings) -> Result<(), E>,
    ) -> Result<Standings, E> {
        let (mut standings, mut is_over) =
            (Standings::new(allowances.iter().map(Allowance::is_timed)), false);
        let mut is_fresh = waiting.is_empty();
        while !is_over {
            if self.signal.is_stopped() {
                stop.stop();
            }
            match games.recv_timeout(POLL) {
                Ok(game) => drop(waiting.insert(game.index, (game, true))),
                Err(error) => is_over = error == RecvTimeoutError::Disconnected,
            }
            // After a stop, those that were finished ahead of their turn count too.
            while let Some(due) =
                waiting.first_entry().filter(|it| is_over || *it.key() == standings.games())
            {
                let (mut game, is_new) = due.remove();
                game.starts_match = std::mem::take(&mut is_fresh);
                standings.add(&game, allowances);
                if is_new {
                    each(&game, &standings)?;
                }
                if self.sprt.is_some_and(|sprt| sprt.has_passed(&standings.results(0)).is_some()) {
                    return Ok(standings);
                }
            }
        }
        Ok(standings)
    }
}
