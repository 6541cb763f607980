//! A position being set up, which need not be a legal one yet.

use draughts_core::{Color, Piece, Position, Role, Setup, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::bindings::json;

/// Any arrangement of pieces. [`check_fen`](crate::check_fen) says what is wrong with it.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct WebSetUp(Setup);

#[derive(Serialize)]
struct SetUpView {
    fen: String,
    turn: Color,
    pieces: [Option<char>; 32],
}

#[wasm_bindgen]
impl WebSetUp {
    /// An empty board.
    #[wasm_bindgen(constructor)]
    pub fn new() -> WebSetUp {
        WebSetUp::default()
    }

    /// All that the page draws.
    pub fn view(&self) -> String {
        let pieces = Square::ALL.map(|square| self.0.piece_at(square).map(Piece::letter));
        json(&SetUpView { fen: self.0.to_string(), turn: self.0.turn(), pieces })
    }

    /// Takes the arrangement of a FEN, if that can be read.
    pub fn read(&mut self, fen: &str) {
        self.0 = fen.parse().unwrap_or(self.0);
    }

    /// Puts the pieces as a game starts.
    pub fn reset(&mut self) {
        self.0 = Position::START.into();
    }

    /// Takes every piece off.
    pub fn clear(&mut self) {
        self.0.set(self.0.by_color(Color::White) | self.0.by_color(Color::Black), None);
    }

    /// Puts the piece with this letter on a square. Any other text empties it.
    pub fn put(&mut self, square: u8, letter: &str) {
        let mut pieces = (Color::ALL.into_iter())
            .flat_map(|color| [Role::Man, Role::King].map(|role| Piece { color, role }));
        if let Some(square) = Square::new(square) {
            self.0.set(square, pieces.find(|piece| letter.chars().eq([piece.letter()])));
        }
    }

    /// Gives the move to White, or else to Black.
    #[wasm_bindgen(js_name = setWhiteToMove)]
    pub fn set_white_to_move(&mut self, white: bool) {
        self.0.set_turn(if white { Color::White } else { Color::Black });
    }
}
