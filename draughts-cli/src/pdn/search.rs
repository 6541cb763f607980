//! `draughts pdn search`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use draughts_core::Game;
use draughts_pdn::{GameResult, Opening, Query};

use super::{Format, Rewrite, Source, convert};
use crate::{input, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The files; `-` is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The main line reaches this position, by any order of moves
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
    /// A player, in any order, case or accent; "A - B" for the games between two. It may be repeated
    #[arg(long, value_name = "NAME", value_parser = not_blank)]
    player: Vec<String>,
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
    /// The form to write
    #[arg(long, ignore_case = true, default_value = "pdn")]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// Standard PDN 3.0 in UTF-8; a faulty game keeps its text
    Pdn,
    /// One line a game; a faulty game is left out
    Json,
}

fn not_blank(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() {
        return Err("it is empty; \"?\" finds the games in which it is unknown");
    }
    Ok(text.to_owned())
}

impl Arguments {
    fn query(&self) -> Result<Query> {
        let mut query = Query::new();
        if let Some(fen) = &self.position {
            query = query.position(Game::from_fen(fen).context("bad FEN")?.position());
        }
        for player in &self.player {
            query = query.player(player);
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

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let query = arguments.query()?;
    let format = match arguments.to {
        Form::Pdn => Format::Pdn,
        Form::Json => Format::Json,
    };
    arguments.files.iter().try_for_each(|path| input::check_apart(path))?;
    let mut gap = "";
    for path in &arguments.files {
        let Ok(Source { bytes, progress }) = Source::open(path).map_err(report::error) else {
            continue;
        };
        let (progress, query) = (&progress, Some(&query));
        let mut rewrite = Rewrite {
            path,
            progress,
            format,
            language: Default::default(),
            promptly: false,
            query,
            gap,
        };
        convert::convert(&mut rewrite, bytes)?;
        gap = rewrite.gap;
    }
    Ok(())
}
