//! The proof of the rules. Expected values come from the rules themselves, from
//! published data, or from the generator in `naive`.

mod allocation;
#[cfg(feature = "batch")]
mod batch;
mod both_colors;
mod capacity;
mod diagram;
mod entry;
mod fen;
mod game;
#[cfg(feature = "batch")]
mod lanes;
mod move_text;
mod movement;
mod moves;
mod naive;
mod priority;
mod properties;
mod reference_data;
#[cfg(feature = "serde")]
mod serialization;
mod squares;
mod strategies;
mod svg;
mod violations;
mod words;

use draughts_core::{Game, Move, Position, Square};

#[track_caller]
fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

#[track_caller]
fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// The moves as text, in alphabetical order.
fn written(moves: &[Move]) -> Vec<String> {
    let mut texts: Vec<_> = moves.iter().map(Move::to_string).collect();
    texts.sort();
    texts
}

/// Plays moves that are separated by spaces.
#[track_caller]
fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.parse_move(text).unwrap()).unwrap();
    }
}
