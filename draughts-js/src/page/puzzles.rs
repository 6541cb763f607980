//! The built-in puzzles.

use draughts_app::{Attempt, Course};
use draughts_core::Move;
use draughts_puzzle::Puzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    boundary::{
        Refusal, Thrown, all_to_js, from_opaque, gesture, opaque, out_of_range, refusal, to_js,
    },
    view::{message::Message, puzzle::PuzzleView},
};

/// A [`Course`] on the browser's storage, with the methods of its [`Attempt`].
#[wasm_bindgen]
#[derive(Debug)]
pub struct Puzzles(Course<LocalStorage>);

#[wasm_bindgen]
impl Puzzles {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Thrown<Puzzles> {
        let course = Course::open(LocalStorage, Puzzle::built_in());
        course.map(Puzzles).ok_or_else(|| out_of_range("there is no puzzle"))
    }

    pub fn view(&self) -> Ts<PuzzleView> {
        to_js(&PuzzleView::of(&self.0))
    }

    /// The game on the board, as bytes.
    pub fn game(&self) -> Vec<u8> {
        self.0.attempt().game().to_bytes()
    }

    /// What the engine needs to refute the wrong move. It is opaque.
    #[wasm_bindgen(js_name = wrongTry)]
    pub fn wrong_try(&self) -> String {
        opaque(&(self.0.attempt().game(), self.0.attempt().puzzle().theme()))
    }

    /// Says whether the storage works.
    pub fn save(&mut self) -> bool {
        self.0.save();
        self.0.is_saving()
    }

    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Vec<Ts<Message>> {
        all_to_js(self.0.take_notices().iter().map(Message::of))
    }

    pub fn enter(&mut self, squares: &[u8]) -> Thrown<Refusal> {
        let gesture = gesture(squares)?;
        Ok(refusal(self.0.act(|attempt| attempt.enter(&gesture))))
    }

    pub fn cancel(&mut self) {
        self.0.act(Attempt::cancel);
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self) {
        self.0.act(Attempt::ask_hint);
    }

    /// Takes the `line` of the engine's refutation.
    pub fn refute(&mut self, line: &str) -> Thrown<()> {
        let line: Vec<Move> = from_opaque(line)?;
        self.0.act(|attempt| attempt.refute(&line));
        Ok(())
    }

    pub fn accept(&mut self) {
        self.0.act(Attempt::accept);
    }

    pub fn advance(&mut self) -> bool {
        self.0.act(Attempt::advance).is_some()
    }

    pub fn retry(&mut self) {
        self.0.act(Attempt::retry);
    }

    #[wasm_bindgen(js_name = nextPuzzle)]
    pub fn next_puzzle(&mut self) {
        self.0.next_puzzle();
    }

    #[wasm_bindgen(js_name = setGrade)]
    pub fn set_grade(&mut self, grade: u8) {
        self.0.set_grade(grade);
    }
}
