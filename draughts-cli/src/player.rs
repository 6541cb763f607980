//! The built-in players, by name.

use std::{str::FromStr, time::Duration};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use draughts_bot::{Opponent, ParseOpponentError, engine::Limits};
use draughts_hub::MoveLimits;

/// A level as the user names it.
#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    Opponent(Opponent),
    /// `master`, with no strength.
    Master,
}

impl FromStr for BuiltIn {
    type Err = ParseOpponentError;

    fn from_str(name: &str) -> Result<BuiltIn, ParseOpponentError> {
        if name.eq_ignore_ascii_case("master") {
            Ok(BuiltIn::Master)
        } else {
            name.parse().map(BuiltIn::Opponent)
        }
    }
}

impl BuiltIn {
    /// Reads a name, and lists the names in the help.
    pub(crate) fn parser() -> impl TypedValueParser<Value = BuiltIn> {
        PossibleValuesParser::new(Opponent::ALL.iter().map(|level| level.name()).chain(["master"]))
            .try_map(|name| name.parse::<BuiltIn>())
    }

    /// Whom a person plays. Master keeps the strength of the last game, or has its first.
    pub(crate) fn opponent(self, last: Opponent) -> Opponent {
        match (self, last) {
            (BuiltIn::Opponent(opponent), _) | (_, opponent @ Opponent::Master(_)) => opponent,
            _ => draughts_bot::Strength::One.into(),
        }
    }
}

/// How long the engine thinks about one position.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Effort {
    /// The engine's time for a position, in milliseconds
    #[arg(long, value_name = "MS")]
    pub(crate) time: Option<u64>,
    /// The most plies that it looks ahead; this lifts the default time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) depth: Option<u32>,
    /// The most positions that it visits; this lifts the default time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) nodes: Option<u64>,
}

impl Effort {
    pub(crate) fn is_given(self) -> bool {
        self.time.is_some() || self.depth.is_some() || self.nodes.is_some()
    }

    /// With this time, if no limit was given.
    pub(crate) fn or_time(self, milliseconds: u64) -> Effort {
        if self.is_given() { self } else { Effort { time: Some(milliseconds), ..self } }
    }

    pub(crate) fn move_limits(self) -> MoveLimits {
        let mut limits = MoveLimits::default();
        (limits.depth, limits.nodes) = (self.depth, self.nodes);
        limits.move_time = self.time.map(Duration::from_millis);
        limits
    }

    pub(crate) fn limits(self) -> Limits {
        self.move_limits().for_engine()
    }
}
