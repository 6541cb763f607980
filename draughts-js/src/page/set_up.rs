//! A position being set up, which need not be a legal one yet.

use draughts_core::{Color, Piece, Position, Setup, Square};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{boundary::to_js, view::board::ArrangementView};

/// Any arrangement of pieces. The game's `checkFen` says what is wrong with it.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct SetUp(Setup);

#[wasm_bindgen]
impl SetUp {
    /// An empty board.
    #[wasm_bindgen(constructor)]
    pub fn new() -> SetUp {
        SetUp::default()
    }

    /// All that the page draws.
    pub fn view(&self) -> Ts<ArrangementView> {
        to_js(&ArrangementView::of(self.0))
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
        if let Some(square) = Square::new(square) {
            self.0.set(square, letter.parse().ok().and_then(Piece::from_letter));
        }
    }

    /// Gives the move to White, or else to Black.
    #[wasm_bindgen(js_name = setWhiteToMove)]
    pub fn set_white_to_move(&mut self, white: bool) {
        self.0.set_turn(if white { Color::White } else { Color::Black });
    }
}
