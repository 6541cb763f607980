//! The engine plays White against Hard, and says what it expects at each move.
//!
//! `cargo run --release -p draughts-bot --features engine --example engine_game`

use std::time::Duration;

use draughts_bot::{
    Bot, Level,
    engine::{Engine, Limits},
};
use draughts_core::{Game, MoveError};

fn main() -> Result<(), MoveError> {
    let (mut game, mut engine, mut hard) = (Game::new(), Engine::new(), Bot::new(Level::Hard, 7));
    let limits = Limits::new().time(Duration::from_millis(50));
    loop {
        let analysis = engine.search(&game, &limits);
        let Some(mv) = analysis.best_move() else { break };
        println!("{mv}: {} at depth {}", analysis.score(), analysis.depth());
        game.play(mv)?;
        let Some(reply) = hard.choose(&game) else { break };
        game.play(reply)?;
    }
    game.outcome().inspect(|outcome| println!("{outcome}"));
    Ok(())
}
