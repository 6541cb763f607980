use std::{fmt, sync::Arc};

use draughts_bot::{Opponent, engine::Engine};
use draughts_core::TimeControl;

use super::allowance::Allowance;
use crate::MoveLimits;

/// One side of a [`Match`](crate::Match). Each game that runs at once gets its own copy.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    pub(super) kind: Kind,
    pub(super) allowance: Allowance,
}

#[derive(Clone)]
pub(super) enum Kind {
    Opponent(Opponent),
    Engine(Arc<dyn Fn() -> Engine + Send + Sync>),
    Program(String),
}

impl Entrant {
    fn new(name: &str, kind: Kind) -> Entrant {
        Entrant { name: name.to_owned(), kind, allowance: Allowance::default() }
    }

    /// One of the built-in levels. They take no limits.
    pub fn opponent(opponent: impl Into<Opponent>) -> Entrant {
        let opponent = opponent.into();
        Entrant::new(&opponent.to_string(), Kind::Opponent(opponent))
    }

    /// Our engine in this process, as `make` sets it up.
    pub fn engine(name: &str, make: impl Fn() -> Engine + Send + Sync + 'static) -> Entrant {
        Entrant::new(name, Kind::Engine(Arc::new(make)))
    }

    /// A Hub engine, by the [command that starts it](crate::Client::spawn).
    pub fn program(command: &str) -> Entrant {
        Entrant::new(command, Kind::Program(command.to_owned()))
    }

    /// What it is called in the games' tags.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same entrant under another name.
    #[must_use]
    pub fn named(self, name: &str) -> Entrant {
        Entrant { name: name.to_owned(), ..self }
    }

    /// Limits of its own for each move. With these or a [clock](Self::clock), it has neither
    /// the match's limits nor its clock.
    #[must_use]
    pub fn limits(self, limits: MoveLimits) -> Entrant {
        Entrant { allowance: Allowance { limits, ..self.allowance }, ..self }
    }

    /// A clock of its own.
    #[must_use]
    pub fn clock(self, control: TimeControl) -> Entrant {
        Entrant { allowance: Allowance { clock: Some(control), ..self.allowance }, ..self }
    }

    pub(super) fn takes_limits(&self) -> bool {
        !matches!(self.kind, Kind::Opponent(_))
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}
