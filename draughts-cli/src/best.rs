//! `draughts best`.

use draughts_core::Game;

use crate::{
    engine, input,
    player::{self, BuiltIn, Chooser, Effort},
    report,
};

const DEFAULT_MILLISECONDS: u64 = 1_000;

#[derive(clap::Args)]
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
    let mut choose: Chooser = match arguments.level {
        BuiltIn::Opponent(opponent) => {
            if arguments.effort.is_given() || arguments.engine.tables.is_some() {
                report::message(format_args!(
                    "note: {opponent} takes no limits or tables; master does"
                ));
            }
            player::chooser(opponent, arguments.seed.unwrap_or_else(rand::random))
        }
        BuiltIn::Master => {
            let mut engine = arguments.engine.engine()?;
            let limits = arguments.effort.or_time(DEFAULT_MILLISECONDS).limits();
            Box::new(move |game| {
                engine.search(game, &engine::to_play(game, limits.clone())).best_move()
            })
        }
    };
    input::answer_each(arguments.fen.as_deref(), |position| {
        let choice = choose(&Game::from_position(position));
        Ok(choice.map_or_else(|| "none".to_owned(), |mv| mv.to_string()))
    })
}
