//! `draughts best`.

use draughts_bot::Bot;
use draughts_core::{Game, Move};

use crate::{
    engine, input,
    player::{BuiltIn, Effort},
};

const DEFAULT_MILLISECONDS: u64 = 1_000;

#[derive(clap::Args)]
#[command(after_help = "Master, the full engine, thinks for a second unless it is given a limit.")]
pub(crate) struct Arguments {
    /// The position; `-` reads one a line from standard input [default: the start]
    fen: Option<String>,
    /// The bot to ask
    #[arg(long, default_value = "hard", ignore_case = true, value_parser = BuiltIn::parser())]
    level: BuiltIn,
    /// Makes the choice among equal moves repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    engine: engine::Settings,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let answer = |choose: &mut dyn FnMut(&Game) -> Option<Move>| {
        input::answer_each(arguments.fen.as_deref(), |position| {
            let choice = choose(&Game::from_position(position));
            Ok(choice.map_or_else(|| "none".to_owned(), |mv| mv.to_string()))
        })
    };
    match arguments.level {
        BuiltIn::Bot(level) => {
            let mut bot = Bot::new(level, arguments.seed.unwrap_or_else(rand::random));
            answer(&mut |game| bot.choose(game))
        }
        BuiltIn::Master => {
            let mut engine = arguments.engine.engine()?;
            let limits = arguments.effort.or_time(DEFAULT_MILLISECONDS).limits();
            answer(&mut |game| {
                engine.search(game, &engine::to_play(game, limits.clone())).best_move()
            })
        }
    }
}
