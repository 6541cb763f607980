use draughts_core::{MoveEntry, Square, Tap, Violation};

/// What a player does on the board to enter a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// A [tap](MoveEntry::tap) on a square.
    Tap(Square),
    /// A [drag](MoveEntry::drag) of a piece.
    Drag {
        /// Where it is picked up.
        from: Square,
        /// The squares that it passes over, in order.
        over: Vec<Square>,
        /// Where it is dropped.
        to: Square,
    },
}

impl Gesture {
    /// A tap if a pointer has touched one square, and a drag if it has touched more.
    pub fn through(squares: &[Square]) -> Option<Gesture> {
        match *squares {
            [] => None,
            [square] => Some(Gesture::Tap(square)),
            [from, ref over @ .., to] => Some(Gesture::Drag { from, over: over.to_vec(), to }),
        }
    }

    /// Gives it to the entry of a move.
    ///
    /// # Errors
    ///
    /// The rule that it breaks.
    pub fn apply(&self, entry: &mut MoveEntry) -> Result<Tap, Violation> {
        match self {
            Gesture::Tap(square) => entry.tap(*square),
            Gesture::Drag { from, over, to } => entry.drag(*from, over, *to),
        }
    }
}
