//! The Hub protocol for Italian draughts, from both ends, and matches between engines.
//!
//! Hub is the text protocol of Fabien Letouzey's Scan. A [`Server`] speaks it for any
//! [`Backend`], a [`Client`] speaks it to another program, and a [`Match`] plays
//! [`Entrant`]s against each other.
//!
//! ```
//! use draughts_bot::Level;
//! use draughts_hub::{Entrant, Error, Match};
//!
//! let entrants = [Entrant::opponent(Level::Hard), Entrant::opponent(Level::Easy)];
//! let standings = Match::new(entrants).games(4).play(|game, _| {
//!     println!("{}", game.to_pdn());
//!     Ok::<(), Error>(())
//! })?;
//! assert_eq!(standings.results(0).wins(), 4);
//! # Ok::<(), Error>(())
//! ```

mod arena;
mod client;
mod error;
mod message;
mod move_limits;
pub mod notation;
mod server;
mod stopwatch;

pub use arena::{
    Adjudication, Archive, Elo, Entrant, Match, MatchGame, Openings, Results, RoundRobin, Sprt,
    Standings, TimeUse,
};
pub use client::Client;
pub use error::Error;
pub use message::Message;
pub use move_limits::MoveLimits;
pub use server::{Backend, EngineBackend, Info, Parameter, Request, SearchMode, Server};
