//! The page's copy of a game on a server. It only lets a move be entered: the server judges.

use draughts_core::{DrawRules, Game, MoveEntry, Position, Tap};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{Refusal, Thrown, gesture, move_error, refusal, to_js},
    view::game::{GameView, PastView},
};

#[wasm_bindgen]
#[derive(Debug)]
pub struct RemoteBoard {
    game: Game,
    entry: MoveEntry,
}

#[wasm_bindgen]
impl RemoteBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(moves: Vec<String>) -> Thrown<RemoteBoard> {
        let mut game = Game::with_rules(Position::START, DrawRules::NONE, 0);
        for text in moves {
            game.parse_move(&text).and_then(|mv| game.play(mv)).map_err(move_error)?;
        }
        Ok(RemoteBoard { entry: MoveEntry::for_game(&game), game })
    }

    pub fn view(&self, may_move: bool) -> Ts<GameView> {
        to_js(&GameView::of(&self.game, may_move.then_some(&self.entry)))
    }

    pub fn past(&self, plies: usize) -> Option<Ts<PastView>> {
        PastView::of(&self.game, plies).as_ref().map(to_js)
    }

    /// Takes a tap or a drag, and plays the move here if that completes it.
    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        let tap = gesture(squares)?.apply(&mut self.entry);
        if let Ok(Tap::Completed(mv)) = tap {
            self.game.play(mv).map_err(move_error)?;
            self.entry = MoveEntry::for_game(&self.game);
        }
        Ok(refusal(tap))
    }

    pub fn cancel(&mut self) {
        self.entry.cancel();
    }
}
