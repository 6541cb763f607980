//! One side of a board: a built-in player, or a Hub engine.

use std::time::Duration;

use anyhow::{Context, Result};
use draughts_bot::{Opponent, engine::Engine};
use draughts_core::{Game, Move};

use super::client::Client;
use crate::{
    engine,
    player::{self, BuiltIn, Chooser, Effort},
};

/// How long a Hub engine may take to start, and a move with no limit of time.
const START_PATIENCE: Duration = Duration::from_secs(10);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(60);
/// What a move may take beyond twice its time.
const GRACE: Duration = Duration::from_secs(1);

/// How long players think, and how long they are waited for.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) effort: Effort,
    pub(super) timeout: Option<Duration>,
}

pub(super) enum Seat {
    Opponent(Opponent, Chooser),
    Master(Engine),
    /// An engine that has failed is started again for its next game.
    Hub(String, Option<Client>),
}

impl Seat {
    pub(super) fn new(name: &str) -> Result<Seat> {
        Ok(match name.parse().ok() {
            Some(BuiltIn::Opponent(opponent)) => {
                Seat::Opponent(opponent, player::chooser(opponent, 0))
            }
            Some(BuiltIn::Master) => Seat::Master(Engine::new()),
            None => {
                let client = Client::spawn(name).with_context(|| {
                    format!("'{name}' is neither a level nor a program that can be run")
                })?;
                Seat::Hub(name.to_owned(), Some(client))
            }
        })
    }

    pub(super) fn new_game(&mut self, seed: u64, pace: Pace) -> Result<()> {
        match self {
            Seat::Opponent(opponent, choose) => *choose = player::chooser(*opponent, seed),
            Seat::Master(engine) => engine.clear(),
            Seat::Hub(command, running) => {
                let mut client = running.take().map_or_else(|| Client::spawn(command), Ok)?;
                client.new_game(pace.timeout.unwrap_or_default().max(START_PATIENCE))?;
                *running = Some(client);
            }
        }
        Ok(())
    }

    /// A legal move, or why the game is forfeited.
    pub(super) fn choose(&mut self, game: &Game, Pace { effort, timeout }: Pace) -> Result<Move> {
        let choice = match self {
            Seat::Opponent(_, choose) => choose(game),
            Seat::Master(engine) => {
                engine.search(game, &engine::to_play(game, effort.limits())).best_move()
            }
            Seat::Hub(_, running) => {
                let timed =
                    effort.time.map(|time| Duration::from_millis(time.saturating_mul(2)) + GRACE);
                let mut client = running.take().context("it is not running")?;
                let mv =
                    client.choose(game, effort, timeout.or(timed).unwrap_or(UNTIMED_PATIENCE))?;
                *running = Some(client);
                Some(mv)
            }
        };
        choice.context("it gave no move")
    }
}
