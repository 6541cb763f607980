use alloc::{vec, vec::Vec};
use core::fmt;

use super::{
    Children, Playout, Playouts, SimdPath, columns::Columns, count::Count, playout,
    vector::MAX_LANES,
};
use crate::{Color, Position};

/// A list of positions, stored so that many can be worked on at once. Either side may
/// be to move in each.
///
/// ```
/// use draughts_core::{Position, batch::Batch};
///
/// let mut batch = Batch::new();
/// batch.push(Position::START);
/// batch.push("B:W22,23:B19".parse()?);
/// assert_eq!(batch.count_legal_moves(), [7, 2]);
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    pub(super) columns: Columns,
    /// The side to move in all the columns. A position of the other side's is flipped.
    pub(super) stored_turn: Color,
    /// The real side to move in each position.
    pub(super) turns: Vec<Color>,
    pub(super) path: SimdPath,
}

impl Batch {
    /// An empty batch, on the fastest path.
    pub fn new() -> Batch {
        let (columns, path) = (Columns::default(), SimdPath::default());
        Batch { columns, stored_turn: Color::White, turns: Vec::new(), path }
    }

    /// Sets the path, which the batch's children inherit.
    #[must_use]
    pub fn with_path(self, path: SimdPath) -> Batch {
        Batch { path, ..self }
    }

    /// The instructions that it uses.
    pub fn path(&self) -> SimdPath {
        self.path
    }

    /// How many positions there are.
    pub fn len(&self) -> usize {
        self.turns.len()
    }

    /// Whether there is no position.
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Adds a position at the end.
    #[inline]
    pub fn push(&mut self, position: Position) {
        self.turns.push(position.turn());
        self.columns.push(position.seen_by(self.stored_turn));
    }

    /// Removes all the positions, and keeps their memory.
    pub fn clear(&mut self) {
        self.turns.clear();
        self.columns.truncate(0);
    }

    /// The position at an index, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Position> {
        (index < self.len()).then(|| self.position(index))
    }

    /// The positions, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Position> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| self.position(index))
    }

    #[inline]
    pub(super) fn position(&self, index: usize) -> Position {
        self.columns.position(index, self.stored_turn).seen_by(self.turns[index])
    }

    /// How many legal moves each position has.
    pub fn count_legal_moves(&self) -> Vec<u32> {
        let mut counts = vec![0; self.len() + MAX_LANES];
        let positions = self.columns.slice(0..self.len());
        self.path.run(self.stored_turn, Count { positions, counts: &mut counts });
        counts.truncate(self.len());
        counts
    }

    /// The position after each legal move of each position.
    pub fn expand(&self) -> Children {
        Children::of(self)
    }

    /// Plays a game of random moves from each position, to its end.
    pub fn play_out(&self, playouts: Playouts) -> Vec<Playout> {
        playout::run(self, playouts)
    }
}

impl Position {
    /// The same position with this side to move: flipped, if that is the other side.
    #[inline]
    pub(super) fn seen_by(self, turn: Color) -> Position {
        if self.turn == turn { self } else { self.flipped() }
    }
}

impl Default for Batch {
    fn default() -> Batch {
        Batch::new()
    }
}

/// Batches are equal if their positions are, whatever their paths.
impl PartialEq for Batch {
    fn eq(&self, other: &Batch) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Batch {}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Extend<Position> for Batch {
    fn extend<I: IntoIterator<Item = Position>>(&mut self, positions: I) {
        positions.into_iter().for_each(|position| self.push(position));
    }
}

impl FromIterator<Position> for Batch {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Batch {
        let mut batch = Batch::new();
        batch.extend(positions);
        batch
    }
}
