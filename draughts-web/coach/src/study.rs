//! The analysis board's game. It is never saved, and its moves can be taken back.

use draughts_core::{Game, Move, MoveEntry, Tap};
use draughts_web_view::{Gesture, StudyView, json, refusal};
use wasm_bindgen::prelude::*;

/// Moves tried from a position.
#[wasm_bindgen]
#[derive(Debug)]
pub struct WebStudy {
    game: Game,
    entry: MoveEntry,
    /// The moves taken back, the next one last.
    ahead: Vec<Move>,
}

#[wasm_bindgen]
impl WebStudy {
    /// Starts from a position, or else as a game does.
    ///
    /// # Errors
    ///
    /// The FEN is not valid.
    #[wasm_bindgen(constructor)]
    pub fn new(fen: Option<String>) -> Result<WebStudy, JsError> {
        let game = fen.map_or(Ok(Game::new()), |fen| Game::from_fen(&fen))?;
        Ok(WebStudy { entry: MoveEntry::for_game(&game), game, ahead: Vec::new() })
    }

    /// All that the page draws.
    pub fn view(&self) -> String {
        json(&StudyView::of(&self.game, &self.entry, self.ahead.iter().rev()))
    }

    /// The text to give the engine.
    pub fn game(&self) -> String {
        json(&self.game)
    }

    /// Answers with the rule that forbids the gesture, or `null`.
    ///
    /// # Errors
    ///
    /// The numbers are no [`Gesture`].
    pub fn enter(&mut self, squares: &[u8]) -> Result<String, JsError> {
        let tap = match Gesture::read(squares)? {
            Gesture::Tap(square) => self.entry.tap(square),
            Gesture::Drag(from, over, to) => self.entry.drag(from, &over, to),
        };
        if let Ok(Tap::Completed(mv)) = tap {
            self.advance(mv)?;
        }
        Ok(refusal(tap))
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.entry.cancel();
    }

    /// Plays a written move.
    ///
    /// # Errors
    ///
    /// It is not legal.
    pub fn play(&mut self, text: &str) -> Result<(), JsError> {
        self.advance(self.game.parse_move(text)?)
    }

    /// Takes moves back, or plays them again, until this many are played or none is left.
    ///
    /// # Errors
    ///
    /// Never: the moves were legal before.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, plies: usize) -> Result<(), JsError> {
        while self.game.moves().len() > plies {
            self.ahead.extend(self.game.undo());
        }
        while let Some(&mv) = self.ahead.last().filter(|_| self.game.moves().len() < plies) {
            self.advance(mv)?;
        }
        self.entry = MoveEntry::for_game(&self.game);
        Ok(())
    }

    /// A move other than the one taken back begins a new line.
    fn advance(&mut self, mv: Move) -> Result<(), JsError> {
        self.game.play(mv)?;
        if self.ahead.pop() != Some(mv) {
            self.ahead.clear();
        }
        self.entry = MoveEntry::for_game(&self.game);
        Ok(())
    }
}
