//! The built-in players, by name.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use draughts_bot::{Level, engine::Limits};

/// One of the three bots, or the engine.
#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    Bot(Level),
    Master,
}

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<BuiltIn> {
        let master = name.eq_ignore_ascii_case("master").then_some(BuiltIn::Master);
        master.or_else(|| name.parse().ok().map(BuiltIn::Bot))
    }

    /// Reads a name, and lists the names in the help.
    pub(crate) fn parser() -> impl TypedValueParser<Value = BuiltIn> {
        PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()).chain(["master"]))
            .try_map(|name| BuiltIn::named(&name).ok_or("no such level"))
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
    /// With this time, if no limit was given.
    pub(crate) fn or_time(self, milliseconds: u64) -> Effort {
        let unlimited = self.depth.is_none() && self.nodes.is_none();
        Effort { time: self.time.or(unlimited.then_some(milliseconds)), ..self }
    }

    pub(crate) fn limits(self) -> Limits {
        let limits =
            self.time.map(Duration::from_millis).into_iter().fold(Limits::new(), Limits::time);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        self.nodes.into_iter().fold(limits, Limits::nodes)
    }
}
