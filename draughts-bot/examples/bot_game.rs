//! Hard plays Medium, and the game is printed.
//!
//! `cargo run --release -p draughts-bot --example bot_game`

use draughts_bot::{Bot, Level};
use draughts_core::{Color, Diagram, Game, MoveError};

fn main() -> Result<(), MoveError> {
    let mut game = Game::new();
    let (mut white, mut black) = (Bot::new(Level::Hard, 1), Bot::new(Level::Medium, 2));
    loop {
        let turn = game.position().turn();
        let bot = if turn == Color::White { &mut white } else { &mut black };
        let Some(mv) = bot.choose(&game) else { break };
        match turn {
            Color::White => print!("{:>3}. {mv:<14}", game.moves().len() / 2 + 1),
            Color::Black => println!("{mv}"),
        }
        game.play(mv)?;
    }
    println!("\n{}", Diagram::new(game.position()));
    if let Some(outcome) = game.outcome() {
        println!("{outcome} ({:?})", outcome.reason());
    }
    Ok(())
}
