//! `draughts best`.

use draughts_bot::{Bot, Level};
use draughts_core::Game;

use crate::{arguments::level_parser, input};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position; `-` reads one a line from standard input [default: the start]
    fen: Option<String>,
    /// The bot to ask
    #[arg(long, default_value = "hard", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Makes the choice among equal moves repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut bot = Bot::new(arguments.level, arguments.seed.unwrap_or_else(rand::random));
    input::answer_each(arguments.fen.as_deref(), |position| {
        let choice = bot.choose(&Game::from_position(position));
        Ok(choice.map_or_else(|| "none".to_owned(), |mv| mv.to_string()))
    })
}
