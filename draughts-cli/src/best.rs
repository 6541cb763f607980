//! `draughts best`.

use std::time::Duration;

use anyhow::Context;
use draughts_bot::{Player, engine::Engine};
use draughts_core::{Game, Move};

use crate::{
    engine,
    player::{self, LimitFlags},
    report,
    rules::Standing,
    start::Start,
};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// The bot to ask; `master` is the full engine
    #[arg(long, default_value = "master", ignore_case = true, value_parser = player::level_names())]
    level: String,
    /// Makes the choice among equal moves repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    standing: Standing,
    #[command(flatten)]
    engine: engine::WithBook,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let answer_with = |choose: &mut (dyn FnMut(&Game) -> Option<Move> + Send)| {
        arguments.start.answer_each_game(
            |read| arguments.standing.game(read),
            |game| {
                let choice = choose(&game);
                Ok(choice.map_or_else(|| "none".to_owned(), |mv| mv.to_string()))
            },
        )
    };
    // Each position starts from the seed, so that its answer does not depend on the others.
    let seed = || arguments.seed.unwrap_or_else(rand::random);
    match player::level(&arguments.level)? {
        Some(opponent) => {
            if arguments.limits.is_given() || arguments.engine.settings.tables.is_some() {
                report::message(format_args!(
                    "note: {opponent} takes no limits or tables; master does"
                ));
            }
            if arguments.engine.book {
                report::message(format_args!("note: {opponent} uses no book; master does"));
            }
            let mut player = Player::new(opponent, seed()).context("this level is not built in")?;
            answer_with(&mut |game| {
                player.reset(seed());
                player.choose(game)
            })
        }
        None => {
            let mut engine = Engine::with_options(arguments.engine.options(arguments.seed)?)?;
            let limits = arguments.limits.for_engine(DEFAULT_TIME).to_play();
            answer_with(&mut |game| {
                engine.clear();
                engine.set_seed(seed());
                let best = engine.search(game, &limits).best_move();
                engine::warn_of_damage(&mut engine);
                best
            })
        }
    }
}
