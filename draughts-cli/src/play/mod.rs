//! `draughts play`: the game in the terminal.

mod board;

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use draughts_bot::{Bot, Level};
use draughts_core::{Color, Game};

use crate::{arguments::level_parser, input};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The bot to play against
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Two people play each other
    #[arg(long, conflicts_with = "level")]
    two_players: bool,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Makes the bot's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut game = Game::from_position(input::position(arguments.fen.as_deref())?);
    let mut bot = Bot::new(arguments.level, arguments.seed.unwrap_or_else(rand::random));
    let player = game.position().turn();
    let colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let (mut out, mut lines) = (anstream::stdout(), input::Lines::from_stdin());
    loop {
        let (position, last_move) = (game.position(), game.moves().last().copied());
        if !arguments.two_players
            && position.turn() != player
            && let Some(reply) = bot.choose(&game)
        {
            game.play(reply)?;
            continue;
        }
        let [white, black] = Color::ALL.map(|color| position.by_color(color).len());
        writeln!(out, "\nWhite {white}, Black {black}")?;
        let bottom = if arguments.two_players { position.turn() } else { player };
        board::draw(&mut out, position, bottom, last_move, colored)?;
        if let Some(mv) = last_move {
            writeln!(out, "Last move: {mv}")?;
        }
        if let Some(outcome) = game.outcome() {
            return Ok(writeln!(out, "{outcome} ({:?})", outcome.reason())?);
        }
        loop {
            if io::stdin().is_terminal() {
                write!(out, "{} to move: ", position.turn())?;
                out.flush()?;
            }
            let Some(line) = lines.next()? else { return Ok(()) };
            match (line.trim(), game.parse_move(&line)) {
                ("moves", _) => writeln!(out, "{}", game.legal_moves())?,
                (_, Ok(mv)) => break game.play(mv)?,
                (_, Err(error)) => writeln!(out, "{error}")?,
            }
        }
    }
}
