//! Matches and tournaments. `settings` says what is to be played and `schedule` in what order;
//! `run` hands the games to the boards, and counts them into the standings.

mod adjudication;
mod allowance;
mod board;
mod entrant;
mod match_game;
mod openings;
mod results;
mod run;
mod schedule;
mod seat;
mod settings;
mod standings;
mod thought;

pub use self::{
    adjudication::Adjudication,
    entrant::Entrant,
    match_game::MatchGame,
    openings::Openings,
    results::{Elo, Results, Sprt},
    settings::Match,
    standings::{Standings, TimeUse},
    thought::Thought,
};
