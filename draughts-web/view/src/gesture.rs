use draughts_core::Square;
use wasm_bindgen::JsError;

/// What a player did on a board.
#[derive(Debug)]
pub enum Gesture {
    /// On this square.
    Tap(Square),
    /// From a square, over some, to another.
    Drag(Square, Vec<Square>, Square),
}

impl Gesture {
    /// One square is a tap, and more are a drag.
    ///
    /// # Errors
    ///
    /// There is no number, or one that is no square's.
    pub fn read(numbers: &[u8]) -> Result<Gesture, JsError> {
        let squares: Option<Vec<_>> = numbers.iter().map(|&number| Square::new(number)).collect();
        match squares.as_deref() {
            Some(&[square]) => Ok(Gesture::Tap(square)),
            Some(&[from, ref over @ .., to]) => Ok(Gesture::Drag(from, over.to_vec(), to)),
            _ => Err(JsError::new("no such square")),
        }
    }
}
