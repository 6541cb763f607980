//! The proof of the rules. Expected values come from the rules themselves, from
//! published data, or from the reference generator.

mod allocation;
mod batch;
mod both_colors;
mod capacity;
mod clock;
mod diagram;
mod draw_offers;
mod entry;
mod environment;
mod fen;
mod game;
mod lanes;
mod move_text;
mod movement;
mod moves;
mod packed;
mod position_words;
mod priority;
mod properties;
mod reference_data;
mod serialization;
mod squares;
mod strategies;
mod svg;
mod violations;
mod words;

use draughts_core::{Game, Move, Position, Square, strategy};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// How many positions a property sees.
const POSITIONS: u32 = 3000;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![strategy::position(), strategy::edge_case()]
}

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
