//! Which moves have refuted others before, and so are tried first.

use alloc::{vec, vec::Vec};

use draughts_core::{Color, Move, Role};

/// No count goes beyond this, either way.
const CEILING: i32 = 8_192;

/// A move as its colour, role, square and direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Tag(u16);

const TAGS: usize = 512;

impl Tag {
    #[inline]
    pub(super) fn of(mv: Move, color: Color) -> Tag {
        let (from, to) = (u16::from(mv.from().number()), u16::from(mv.to().number()));
        let kind = (color as u16) << 1 | u16::from(mv.role() == Role::King);
        Tag(kind << 7 | (from - 1) << 2 | u16::from(to > from) << 1 | to & 1)
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % TAGS
    }
}

/// Row 0 counts each move alone; the others count it after each earlier move. The
/// colours tell an answer to the last move from a sequel to the one before.
pub(super) struct History(Vec<[i16; TAGS]>);

impl History {
    pub(super) fn new() -> History {
        History(vec![[0; TAGS]; 1 + TAGS])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill([0; TAGS]);
    }

    #[inline]
    fn rows(earlier: [Tag; 2]) -> [usize; 3] {
        [0, 1 + earlier[0].index(), 1 + earlier[1].index()]
    }

    /// How well a move has done after these two.
    #[inline]
    pub(super) fn merit(&self, earlier: [Tag; 2], tag: Tag) -> i32 {
        History::rows(earlier).into_iter().map(|row| i32::from(self.0[row][tag.index()])).sum()
    }

    /// Moves the counts towards the ceiling, or with a negative bonus the floor.
    #[inline]
    pub(super) fn reward(&mut self, earlier: [Tag; 2], tag: Tag, bonus: i32) {
        for row in History::rows(earlier) {
            let count = &mut self.0[row][tag.index()];
            *count += (bonus - i32::from(*count) * bonus.abs() / CEILING) as i16;
        }
    }
}

/// The moves of a node that are still to be tried, each as its merit and its place.
pub(super) struct Queue {
    keys: [i32; Queue::CAPACITY],
    tried: usize,
    len: usize,
}

impl Queue {
    const CAPACITY: usize = 128;
    /// Above any merit from the history.
    pub(super) const FIRST: i32 = 4 * CEILING;

    #[inline]
    pub(super) fn new() -> Queue {
        Queue { keys: [0; Queue::CAPACITY], tried: 0, len: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, merit: i32) {
        self.keys[self.len] = merit * Queue::CAPACITY as i32 + self.len as i32;
        self.len += 1;
    }

    /// The place and the merit of the best move left.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(usize, i32)> {
        let (first, rest) = self.keys[self.tried..self.len].split_first_mut()?;
        for key in rest {
            (*first, *key) = ((*first).max(*key), (*first).min(*key));
        }
        self.tried += 1;
        Some((Queue::place(*first), first.div_euclid(Queue::CAPACITY as i32)))
    }

    /// The places of the moves taken before the last.
    #[inline]
    pub(super) fn earlier(&self) -> impl Iterator<Item = usize> {
        self.keys[..self.tried - 1].iter().map(|&key| Queue::place(key))
    }

    #[inline]
    fn place(key: i32) -> usize {
        key.rem_euclid(Queue::CAPACITY as i32) as usize
    }
}
