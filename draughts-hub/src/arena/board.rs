//! One of the boards at which a match's games are played side by side.

use std::time::{Duration, Instant};

use draughts_core::{Clock, Color};

use super::{
    Adjudication, Entrant, MatchGame,
    allowance::Allowance,
    seat::{Conditions, Seat},
};
use crate::{Error, MoveLimits, TimeLeft};

pub(super) struct Board<'a> {
    /// By entrant.
    seats: Vec<Seat>,
    allowances: &'a [Allowance],
    adjudication: &'a Adjudication,
    conditions: &'a Conditions,
}

impl<'a> Board<'a> {
    /// Hub engines are started under `starting`, whose signal is the caller's.
    pub(super) fn new(
        entrants: &[Entrant],
        allowances: &'a [Allowance],
        adjudication: &'a Adjudication,
        starting: &Conditions,
        conditions: &'a Conditions,
    ) -> Result<Board<'a>, Error> {
        let mut seats = entrants
            .iter()
            .map(|entrant| Seat::new(entrant, starting))
            .collect::<Result<Vec<_>, _>>()?;
        seats.iter_mut().for_each(|seat| seat.listen_to(&conditions.stop));
        Ok(Board { seats, allowances, adjudication, conditions })
    }

    /// Plays a game on from its opening. One that a stop has cut into is no result.
    pub(super) fn play(&mut self, mut played: MatchGame, seed: u64) -> Option<MatchGame> {
        // A game that its opening has already ended cannot be forfeited.
        let failure = self.play_out(&mut played, seed).err();
        played.forfeit = failure.filter(|(loser, _)| played.game.forfeit(*loser).is_ok());
        (!self.conditions.stop.is_stopped()).then_some(played)
    }

    /// Plays until the game is over or stopped, or a side breaks down.
    fn play_out(&mut self, played: &mut MatchGame, seed: u64) -> Result<(), (Color, Error)> {
        for color in Color::ALL {
            let seed = seed ^ u64::from(played.index) << 1 ^ color as u64;
            self.seats[played.entrant(color)]
                .new_game(seed, self.conditions)
                .map_err(|error| (color, error))?;
        }
        // A clock each, since their controls may differ. One runs only while its side is waited for.
        let mut clocks = played.clocks.clone().map(|control| control.map(Clock::new));
        while played.game.outcome().is_none() && !self.conditions.stop.is_stopped() {
            let color = played.game.position().turn();
            let (entrant, clock) = (played.entrant(color), &mut clocks[color as usize]);
            let left = clock.as_ref().map(|clock| TimeLeft::of(clock, color, Duration::ZERO));
            let limits = MoveLimits {
                clock: left.or(self.allowances[entrant].limits.clock),
                ..self.allowances[entrant].limits
            };

            let start = Instant::now();
            let choice = self.seats[entrant].choose(&played.game, limits, self.conditions);
            let time = start.elapsed();
            if clock.as_mut().is_some_and(|clock| !charge(clock, color, time)) {
                played.late_move = Some(time);
                return played.game.lose_on_time(color).map_err(|error| (color, Error::new(error)));
            }
            let (mv, mut thought) = choice.map_err(|error| (color, error))?;
            played.game.play(mv).map_err(|error| (color, Error::new(error)))?;
            thought.time = time;
            played.thoughts.push(thought);
            if let Some((winner, by)) = self.adjudication.verdict(&played.game, &played.thoughts) {
                played.adjudicated_by = played.game.adjudicate(winner).is_ok().then_some(by);
            }
        }
        Ok(())
    }
}

/// Takes a move's time off a clock, and leaves it stopped. Whether that was in time.
fn charge(clock: &mut Clock, color: Color, time: Duration) -> bool {
    clock.start(color, Duration::ZERO);
    let is_in_time = clock.press(time).is_ok();
    clock.stop(time);
    is_in_time
}
