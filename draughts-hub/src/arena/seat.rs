//! An entrant at one board.

use std::time::Duration;

use draughts_bot::{
    Opponent, Player,
    engine::{Engine, Signal},
};
use draughts_core::{DrawRules, Game, Move};

use super::{
    Thought,
    entrant::{Entrant, Kind},
};
use crate::{Client, Error, Info, MoveLimits};

/// How long a Hub engine may take to start, and a move with no limit of time.
const START_PATIENCE: Duration = Duration::from_secs(10);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(60);
/// What a move may take beyond twice its time, or beyond its clock.
const GRACE: Duration = Duration::from_secs(1);

/// How the games are played.
#[derive(Clone, Debug)]
pub(super) struct Conditions {
    pub(super) timeout: Option<Duration>,
    pub(super) rules: DrawRules,
    /// Ends the games in progress.
    pub(super) stop: Signal,
}

impl Conditions {
    fn start_patience(&self) -> Duration {
        self.timeout.unwrap_or_default().max(START_PATIENCE)
    }

    fn move_patience(&self, limits: MoveLimits) -> Duration {
        let times =
            [limits.move_time.map(|time| time.saturating_mul(2)), limits.clock.map(|it| it.time)];
        let timed = times.into_iter().flatten().min().map(|time| time.saturating_add(GRACE));
        self.timeout.or(timed).unwrap_or(UNTIMED_PATIENCE)
    }

    fn start(&self, command: &str) -> Result<Client, Error> {
        let mut client = Client::spawn(command).map_err(|error| {
            error.at(format_args!("'{command}' is neither a level nor a program that can be run"))
        })?;
        client.set_signal(self.stop.clone());
        let greeted = client.greet(self.rules, self.start_patience());
        greeted
            .map_err(|error| error.at(format_args!("'{command}' did not start as a Hub engine")))?;
        Ok(client)
    }
}

pub(super) enum Seat {
    Opponent(Opponent, Option<Player>),
    Engine(Engine),
    /// An engine that has failed is started again for its next game.
    Program(String, Option<Client>),
}

impl Seat {
    /// An engine that never starts is an error: its forfeits would be no result.
    pub(super) fn new(entrant: &Entrant, conditions: &Conditions) -> Result<Seat, Error> {
        Ok(match &entrant.kind {
            Kind::Opponent(opponent) => Seat::Opponent(*opponent, None),
            Kind::Engine(make) => Seat::Engine(make()),
            Kind::Program(command) => {
                Seat::Program(command.clone(), Some(conditions.start(command)?))
            }
        })
    }

    pub(super) fn listen_to(&mut self, stop: &Signal) {
        if let Seat::Program(_, Some(client)) = self {
            client.set_signal(stop.clone());
        }
    }

    pub(super) fn new_game(&mut self, seed: u64, conditions: &Conditions) -> Result<(), Error> {
        match self {
            Seat::Opponent(opponent, player) => *player = Player::new(*opponent, seed),
            Seat::Engine(engine) => engine.clear(),
            Seat::Program(command, running) => {
                let mut client = running.take().map_or_else(|| conditions.start(command), Ok)?;
                client.new_game(conditions.start_patience())?;
                *running = Some(client);
            }
        }
        Ok(())
    }

    /// A legal move with its score and depth, or why the game is forfeited.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        limits: MoveLimits,
        conditions: &Conditions,
    ) -> Result<(Move, Thought), Error> {
        let mut thought = Thought::default();
        let choice = match self {
            Seat::Opponent(_, player) => player.as_mut().and_then(|player| player.choose(game)),
            Seat::Engine(engine) => {
                let limits = limits.for_engine().to_play().signal(conditions.stop.clone());
                let analysis = engine.search(game, &limits);
                Info::of(&analysis).for_each(|info| thought.hear(&info.to_message()));
                analysis.best_move()
            }
            Seat::Program(_, running) => {
                let mut client = running.take().ok_or_else(|| Error::new("it is not running"))?;
                let mv = client.choose(game, limits, conditions.move_patience(limits), |info| {
                    thought.hear(info)
                })?;
                *running = Some(client);
                Some(mv)
            }
        };
        Ok((choice.ok_or_else(|| Error::new("it gave no move"))?, thought))
    }
}
