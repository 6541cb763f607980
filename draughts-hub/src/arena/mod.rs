//! Matches and tournaments.
//!
//! `settings` says what is to be played, and `schedule` in what order. `run` hands the games to
//! threads, each with a `referee`, and adds the results to a `tally`. A resumed match first fills
//! its tally from the games in an `archive`.

mod adjudication;
mod archive;
mod cores;
mod entrant;
mod match_game;
mod openings;
mod referee;
mod results;
mod round_robin;
mod run;
mod schedule;
mod search_report;
mod settings;
mod standings;
mod tally;

pub use self::{
    adjudication::Adjudication,
    archive::Archive,
    entrant::Entrant,
    match_game::MatchGame,
    openings::Openings,
    results::{Elo, Results, Sprt},
    round_robin::RoundRobin,
    settings::Match,
    standings::{Standings, TimeUse},
};
