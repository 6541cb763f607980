//! A bot of your own: the built-in search, with an evaluation that also likes
//! to keep its back row. It plays a short match against Medium.
//!
//! `cargo run --release -p draughts-bot --example own_bot`

use draughts_bot::{Bot, Level, evaluate, search_with};
use draughts_core::{Color, Game, Move, MoveError, Position, SquareSet};

/// Hundredths of a man for each man that keeps the other side from crowning.
const GUARD_BONUS: i32 = 12;

fn my_evaluation(position: &Position) -> i32 {
    let guards =
        |color: Color| (position.men(color) & SquareSet::crowning_row(!color)).len() as i32;
    evaluate(position) + GUARD_BONUS * (guards(position.turn()) - guards(!position.turn()))
}

fn my_move(game: &Game) -> Option<Move> {
    search_with(game, 5, my_evaluation).best_moves().first().copied()
}

fn main() -> Result<(), MoveError> {
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    for (seed, my_color) in (0..20).zip(Color::ALL.into_iter().cycle()) {
        let mut game = Game::new();
        let mut medium = Bot::new(Level::Medium, seed);
        while let Some(mv) =
            if game.position().turn() == my_color { my_move(&game) } else { medium.choose(&game) }
        {
            game.play(mv)?;
        }
        match game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner == my_color => wins += 1,
            Some(_) => losses += 1,
            None => draws += 1,
        }
    }
    println!("against Medium: {wins} won, {draws} drawn, {losses} lost");
    Ok(())
}
