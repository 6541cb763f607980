//! The book's entries and their file, for the engine and the builder alike. It is no part of the
//! promised API. The crate's `FORMATS.md` describes the file.

use alloc::{boxed::Box, collections::VecDeque, vec::Vec};
use core::cmp::Reverse;

use draughts_core::{Color, Move, MoveList, Position, Role, SquareSet};
use draughts_io::{Envelope, EnvelopeError};
use rustc_hash::{FxHashMap, FxHashSet};

/// Every earlier version must stay readable.
const ENVELOPE: Envelope = Envelope::new(*b"DAMABK", 1);
/// The longest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// A move's byte is its shortfall, with this bit set if the position after it follows in the file.
const HAS_CHILD: u8 = 128;
const USUAL_ENTRY_BYTES: usize = 10;

/// What is known of a position. Scores are hundredths of a man for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best of its moves' scores, by minimax through the book.
    pub value: i16,
    /// The score of the search that was made from this position.
    pub score: i16,
    /// That search's move, by its index in [`moves`].
    pub best: u8,
    /// For each move, how far below the best it scored in a shallow search.
    pub shortfalls: Box<[u8]>,
}

impl Entry {
    /// The greatest shortfall.
    pub const MAX_SHORTFALL: u8 = HAS_CHILD - 1;

    /// The score of the move at an index, given the value of the position after it, if that is
    /// in the book.
    pub fn score_of(&self, index: usize, after: Option<i16>) -> Option<i16> {
        after.map(i16::saturating_neg).or((index == self.best.into()).then_some(self.score))
    }
}

/// A whole book. Every position in it [can be held](can_hold).
pub type Entries = FxHashMap<Position, Entry>;

/// Why some bytes are not a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as such a file does.
    #[error("it is not an opening book")]
    Foreign,
    /// The checksum or the contents are wrong.
    #[error("the book is cut short or altered")]
    Damaged,
    /// There are more than [`Book::MAX_BYTES`](super::Book::MAX_BYTES).
    #[error("the book is over {} MB long", MAX_BYTES >> 20)]
    TooLong,
    /// The format's version is one that this program does not know.
    #[error("the book has format version {version}, which needs a newer program")]
    #[non_exhaustive]
    Newer {
        /// The file's format version.
        version: u16,
    },
}

/// Whether a book can hold a position, which it can unless the game is over.
pub fn can_hold(position: &Position) -> bool {
    position.outcome().is_none()
}

/// The position after a move, if a book may follow it there. It follows no king's step, so none
/// of its lines comes back to a position.
pub fn after(position: &Position, mv: Move) -> Option<Position> {
    mv.is_progress().then(|| position.play_unchecked(mv)).filter(can_hold)
}

/// The legal moves, in the order of their routes' numbers.
pub fn moves(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_unstable();
    moves
}

/// A position's moves that have a score, the best first. Among equals, those that stay in the
/// book come first.
pub fn ranked(entries: &Entries, position: &Position) -> Vec<(Move, i16)> {
    let Some(entry) = entries.get(position) else { return Vec::new() };
    let mut scored = Vec::new();
    for (index, mv) in moves(position).into_iter().enumerate() {
        let value = after(position, mv).and_then(|next| Some(entries.get(&next)?.value));
        scored.extend(entry.score_of(index, value).map(|score| (mv, score, value.is_some())));
    }
    scored.sort_by_key(|&(_, score, has_child)| Reverse((score, has_child)));
    scored.into_iter().map(|(mv, score, _)| (mv, score)).collect()
}

/// The positions, each before all that it leads to.
pub fn in_order(entries: &Entries) -> Vec<Position> {
    let mut positions = Vec::from_iter(entries.keys().copied());
    // Every move that a book follows takes a piece or advances a man. So the order is by fewer
    // pieces, and then by the rows advanced, of which a king counts all seven.
    positions.sort_by_cached_key(|position| {
        let rows =
            |men: SquareSet| men.iter().map(|square| usize::from(square.row())).sum::<usize>();
        let progress = rows(position.men(Color::Black))
            + rows(position.men(Color::White).flipped())
            + 7 * position.by_role(Role::King).len();
        (Reverse(position.occupied().len()), progress, position.to_bytes())
    });
    positions
}

/// Writes the entries breadth first from each root, so that only the roots' positions are stored.
/// The same entries always give the same bytes.
pub fn write(entries: &Entries) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut seen = FxHashSet::default();
    let mut queue = VecDeque::new();
    for root in in_order(entries) {
        if seen.insert(root) {
            bytes.extend(root.to_bytes());
            queue.push_back(root);
        }
        while let Some(position) = queue.pop_front() {
            let entry = &entries[&position];
            bytes.extend([entry.value, entry.score].map(i16::to_le_bytes).as_flattened());
            bytes.push(entry.best);
            for (&mv, &shortfall) in moves(&position).iter().zip(&entry.shortfalls) {
                let next = after(&position, mv)
                    .filter(|next| entries.contains_key(next) && seen.insert(*next));
                bytes.push(shortfall | if next.is_some() { HAS_CHILD } else { 0 });
                queue.extend(next);
            }
        }
    }
    ENVELOPE.seal(&bytes)
}

/// The entries of a file.
///
/// # Errors
///
/// The bytes are not a sound book.
pub fn read(bytes: &[u8]) -> Result<Entries, BookError> {
    if bytes.len() > MAX_BYTES {
        return Err(BookError::TooLong);
    }
    match ENVELOPE.open(bytes) {
        Ok((_, contents)) => read_entries(contents).ok_or(BookError::Damaged),
        Err(EnvelopeError::Foreign) => Err(BookError::Foreign),
        Err(EnvelopeError::Newer(version)) => Err(BookError::Newer { version }),
        Err(_) => Err(BookError::Damaged),
    }
}

fn read_entries(mut bytes: &[u8]) -> Option<Entries> {
    let mut entries = Entries::default();
    entries.reserve(bytes.len() / USUAL_ENTRY_BYTES);
    let mut queue = VecDeque::new();
    while !bytes.is_empty() {
        queue.push_back(Position::from_bytes(take(&mut bytes)?).ok()?);
        while let Some(position) = queue.pop_front() {
            let [value, score] = [take(&mut bytes)?, take(&mut bytes)?].map(i16::from_le_bytes);
            let [best] = take(&mut bytes)?;
            let move_bytes = bytes.split_off(..position.legal_moves().len())?;
            // Most entries are leaves, whose moves need not be sorted.
            if move_bytes.iter().any(|byte| byte & HAS_CHILD != 0) {
                let moves = moves(&position).into_iter().zip(move_bytes);
                let onward = moves.filter(|(_, byte)| *byte & HAS_CHILD != 0);
                queue.extend(onward.map(|(mv, _)| position.play_unchecked(mv)));
            }
            let shortfalls = move_bytes.iter().map(|byte| byte & !HAS_CHILD).collect();
            let is_new =
                entries.insert(position, Entry { value, score, best, shortfalls }).is_none();
            if !is_new || !can_hold(&position) || usize::from(best) >= move_bytes.len() {
                return None;
            }
        }
    }
    Some(entries)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
