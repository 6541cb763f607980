//! The flags that choose games.

use anyhow::{Context, Result};
use draughts_core::{Color, Game};
use draughts_pdn::{GameResult, Opening, PlayerOutcome, Query};

use crate::input;

#[derive(clap::Args)]
pub(super) struct Conditions {
    /// The main line reaches this position, by any order of moves
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
    /// A player, in any order, case or accent; "A - B" for the games between two. It may be repeated
    #[arg(long, value_name = "NAME", value_parser = not_blank)]
    player: Vec<String>,
    /// The first player named has this colour: white or black
    #[arg(long, requires = "player")]
    color: Option<Color>,
    /// That player has won, drawn or lost
    #[arg(long, requires = "player")]
    outcome: Option<PlayerOutcome>,
    /// It is dated this year or later
    #[arg(long, value_name = "YEAR")]
    since: Option<u16>,
    /// It is dated this year or earlier
    #[arg(long, value_name = "YEAR")]
    until: Option<u16>,
    /// Words of the event's name and date
    #[arg(long, value_name = "WORDS", value_parser = not_blank)]
    event: Option<String>,
    /// The round
    #[arg(long, value_name = "N", value_parser = not_blank)]
    round: Option<String>,
    /// The number of the federation's opening that the moves begin with
    #[arg(long, value_name = "N", value_parser = input::opening)]
    opening: Option<Opening>,
    /// 1-0, 0-1, 1/2-1/2, 0-0 or *
    #[arg(long, value_name = "R")]
    result: Option<GameResult>,
}

fn not_blank(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() {
        return Err("it is empty; \"?\" finds the games in which it is unknown");
    }
    Ok(text.to_owned())
}

impl Conditions {
    pub(super) fn query(&self) -> Result<Query> {
        let mut query = Query::new();
        if let Some(fen) = &self.position {
            query = query.position(Game::from_fen(fen).context("bad FEN")?.position());
        }
        for player in &self.player {
            query = query.player(player);
        }
        if let Some(color) = self.color {
            query = query.color(color);
        }
        if let Some(outcome) = self.outcome {
            query = query.outcome(outcome);
        }
        if self.since.is_some() || self.until.is_some() {
            query = query.years(self.since.unwrap_or(0)..=self.until.unwrap_or(u16::MAX));
        }
        if let Some(event) = &self.event {
            query = query.event(event);
        }
        if let Some(round) = &self.round {
            query = query.round(round);
        }
        if let Some(opening) = self.opening {
            query = query.opening(opening);
        }
        if let Some(result) = self.result {
            query = query.result(result);
        }
        Ok(query)
    }
}
