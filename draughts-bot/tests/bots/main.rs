//! The bots play exactly as documented. Expected values come from that
//! description, from a plain minimax, and from a Xoshiro256++ of our own.

mod choice;
mod evaluation;
mod minimax;
mod names;
mod score;
mod search;
mod xoshiro;

use draughts_core::Game;

#[track_caller]
fn game(fen: &str) -> Game {
    Game::from_position(fen.parse().unwrap())
}
