use std::{fmt, sync::Arc, time::Duration};

use draughts_bot::{Opponent, engine::Engine};
use draughts_core::{Game, Move, TimeControl};

use crate::MoveLimits;

/// The limit of an entrant that was given none.
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(50);

/// One side of a [`Match`](crate::Match), with its name and limits. Each game that runs at once
/// starts its own copy.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    pub(super) kind: Kind,
    pub(super) limits: MoveLimits,
    pub(super) clock: Option<TimeControl>,
}

#[derive(Clone)]
pub(super) enum Kind {
    Level(Opponent),
    Engine(Arc<dyn Fn() -> Engine + Send + Sync>),
    Program(String),
    Function(Chooser),
}

pub(super) type Chooser = Arc<dyn Fn(&Game) -> Option<Move> + Send + Sync>;

impl Entrant {
    fn new(name: &str, kind: Kind) -> Entrant {
        Entrant { name: name.to_owned(), kind, limits: MoveLimits::default(), clock: None }
    }

    /// One of the built-in levels. They take no limits but a clock.
    pub fn opponent(opponent: impl Into<Opponent>) -> Entrant {
        let opponent = opponent.into();
        Entrant::new(opponent.name(), Kind::Level(opponent))
    }

    /// Our engine in this process, as `make` sets it up.
    pub fn engine(name: &str, make: impl Fn() -> Engine + Send + Sync + 'static) -> Entrant {
        Entrant::new(name, Kind::Engine(Arc::new(make)))
    }

    /// A Hub engine, by the [command that starts it](crate::Client::spawn).
    pub fn program(command: &str) -> Entrant {
        Entrant::new(command, Kind::Program(command.to_owned()))
    }

    /// A function, which every game that runs at once calls from its own thread. It forfeits a game in
    /// which it gives no legal move.
    ///
    /// It may wait, to answer several games together. So however many games [run](crate::Match::concurrency)
    /// against it, no more of its opponents think at once than there are cores.
    pub fn function(
        name: &str,
        choose: impl Fn(&Game) -> Option<Move> + Send + Sync + 'static,
    ) -> Entrant {
        Entrant::new(name, Kind::Function(Arc::new(choose)))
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
        Entrant { limits, ..self }
    }

    /// A clock of its own.
    #[must_use]
    pub fn clock(self, control: TimeControl) -> Entrant {
        Entrant { clock: Some(control), ..self }
    }

    /// This entrant as it plays in a match that has these limits and this clock.
    pub(super) fn in_match(&self, limits: MoveLimits, clock: Option<&TimeControl>) -> Entrant {
        let mut entrant = self.clone();
        if !entrant.is_limited() {
            entrant.limits = limits;
            entrant.clock = clock.cloned();
        }
        if !entrant.is_limited() {
            entrant.limits.move_time = Some(DEFAULT_MOVE_TIME);
        }
        if matches!(entrant.kind, Kind::Level(_) | Kind::Function(_)) {
            entrant.limits = MoveLimits::default();
        }
        entrant
    }

    /// Whether it has no seed and no time, so that it is likely to answer a position in one way.
    pub(super) fn is_repeatable(&self) -> bool {
        matches!(self.kind, Kind::Engine(_) | Kind::Program(_))
            && self.limits.move_time.is_none()
            && self.clock.is_none()
    }

    fn is_limited(&self) -> bool {
        self.limits.is_limited() || self.clock.is_some()
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}
