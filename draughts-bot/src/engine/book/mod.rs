//! The opening book. `docs/contributors/training.md` says how it is grown.

pub mod file;

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use draughts_core::{Move, Position};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

pub use self::file::BookError;
use super::{Limits, Line};
use crate::Score;

/// Opening positions, with scores for their moves. The scores are estimates, never proofs.
/// A clone shares the positions.
///
/// ```
/// # #[cfg(feature = "book")] {
/// use draughts_bot::engine::Book;
/// use draughts_core::Position;
///
/// for (mv, score) in Book::built_in().moves(&Position::START) {
///     println!("{mv} {score}");
/// }
/// # }
/// ```
#[derive(Clone)]
pub struct Book(Arc<file::Entries>);

impl Book {
    /// The longest file that is read.
    pub const MAX_BYTES: usize = file::MAX_BYTES;

    /// The book of the `book` feature. It is unpacked at the first call.
    #[cfg(feature = "book")]
    pub fn built_in() -> Book {
        static BUILT_IN: std::sync::LazyLock<Book> = std::sync::LazyLock::new(|| {
            Book::from_bytes(include_bytes!("book.bin")).expect("the book is tested")
        });
        BUILT_IN.clone()
    }

    /// A book from a file that the trainer wrote.
    ///
    /// # Errors
    ///
    /// The bytes are not such a file, or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        Ok(Book(Arc::new(file::read(bytes)?)))
    }

    /// Every position that has [moves](Self::moves), in no fixed order.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.0.keys().copied()
    }

    /// The moves that have been searched, the best first, with their scores for the side to
    /// move. Out of book there are none.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Score)> {
        let ranked = file::ranked(&self.0, position).into_iter();
        ranked.map(|(mv, score)| (mv, Score::from_estimate(score.into()))).collect()
    }

    /// The first of the [moves](Self::moves) for each side in turn, as far as the book goes.
    pub fn best_line(&self, position: &Position) -> Vec<Move> {
        let mut line = Vec::new();
        let mut next = Some(*position);
        while let Some(position) = next
            && let Some(&(mv, _)) = self.moves(&position).first()
        {
            line.push(mv);
            next = file::after(&position, mv);
        }
        line
    }

    /// The lines that answer a search, unless none of the book's best moves is `allowed`.
    pub(super) fn lines(
        &self,
        position: &Position,
        allowed: &[Move],
        limits: &Limits,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Vec<Line>> {
        let mut moves = self.moves(position);
        let best = moves.first()?.1;
        moves.retain(|(mv, _)| allowed.contains(mv));
        let best_count = moves.iter().filter(|&&(_, score)| score == best).count() as u32;
        if limits.to_play && best_count > 1 {
            moves.swap(0, random.random_range(0..best_count) as usize);
        }
        let line = |(mv, score): (Move, Score)| {
            let rest = file::after(position, mv).map(|after| self.best_line(&after));
            let moves = [mv].into_iter().chain(rest.into_iter().flatten());
            Line { moves: moves.collect(), score, exact: false, max_plies: None }
        };
        (best_count > 0).then(|| moves.into_iter().take(limits.lines.max(1)).map(line).collect())
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.0.len()).finish()
    }
}
