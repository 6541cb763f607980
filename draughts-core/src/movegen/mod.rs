//! Legal move generation.
//!
//! The time goes in mispredicted branches, so the usual cases take none: steps
//! and single captures are found for all pieces at once, chosen between without
//! a jump, and written out from tables in blocks. Men's double and triple
//! captures are counted on the bitboards too. Kings' longer captures walk their
//! routes, ranked by one integer that holds the four tests. Each entry point
//! turns the side to move into a constant.

mod captures;
mod fan;
mod king_routes;
mod king_steps;
mod priority;
mod tuning;

use core::hint::select_unpredictable;

pub(crate) use self::captures::bits;
use self::fan::{Fan, MoveTable};
pub(crate) use self::{priority::Priority, tuning::tuned};
use crate::{Color, MoveList, Position, layout::Direction};

/// A position with the side to move known at compile time.
#[derive(Clone, Copy)]
struct Side<const WHITE: bool> {
    men: u32,
    kings: u32,
    their_men: u32,
    theirs: u32,
    empty: u32,
}

impl<const WHITE: bool> Side<WHITE> {
    const COLOR: Color = if WHITE { Color::White } else { Color::Black };
    const FORWARDS: [Direction; 2] = Direction::forwards(Self::COLOR);
    const BACKWARDS: [Direction; 2] = Direction::forwards(Self::COLOR.other());

    #[inline(always)]
    fn of(position: &Position) -> Self {
        Side {
            men: position.ours & !position.kings,
            kings: position.ours & position.kings,
            their_men: position.theirs & !position.kings,
            theirs: position.theirs,
            empty: !(position.ours | position.theirs),
        }
    }

    #[inline(always)]
    fn steps(&self, pieces: u32, [left, right]: [Direction; 2]) -> Fan {
        Fan::new(pieces & left.step_origins(self.empty), pieces & right.step_origins(self.empty))
    }

    /// The jumps that men would have on these squares. A man never meets a
    /// square twice, so earlier jumps of the same capture change nothing.
    #[inline(always)]
    fn man_jumps(&self, squares: u32) -> Fan {
        let [left, right] = Self::FORWARDS;
        Fan::new(
            squares & left.jump_origins(self.their_men, self.empty),
            squares & right.jump_origins(self.their_men, self.empty),
        )
    }

    /// The jumps that can follow these.
    #[inline(always)]
    fn next_man_jumps(&self, jumps: Fan) -> Fan {
        let [left, right] = jumps.landings(Self::FORWARDS);
        self.man_jumps(left | right)
    }

    #[inline(always)]
    fn capturing_kings(&self) -> u32 {
        let [a, b, c, d] = Direction::ALL;
        let origins = |direction: Direction| direction.jump_origins(self.theirs, self.empty);
        self.kings & (origins(a) | origins(b) | origins(c) | origins(d))
    }

    /// The men's steps, or else their single captures.
    #[inline(always)]
    fn men_moves(&self, jumps: Fan) -> (Fan, &'static MoveTable) {
        let steps = (self.steps(self.men, Self::FORWARDS), MoveTable::man_steps(Self::COLOR));
        let quiet = jumps.is_empty();
        (
            select_unpredictable(quiet, steps.0, jumps),
            select_unpredictable(quiet, steps.1, MoveTable::man_jumps(Self::COLOR)),
        )
    }

    #[inline(always)]
    fn fill(&self, position: &Position, moves: &mut MoveList) {
        let jumps = self.man_jumps(self.men);
        let men_go_on = !self.next_man_jumps(jumps).is_empty();
        if self.kings != 0 && self.capturing_kings() != 0 {
            if men_go_on | (self.kings_that_go_on() != 0) {
                return Self::list_long_captures(position, moves);
            }
            let [up, down] = self.single_king_captures();
            up.append::<2>(MoveTable::king_jumps(Color::White), moves);
            return down.append::<2>(MoveTable::king_jumps(Color::Black), moves);
        }
        if men_go_on {
            return self.list_long_man_captures(moves);
        }
        let (fan, table) = self.men_moves(jumps);
        // The block is sized to hold the usual moves of so many men, whose count is well predicted.
        match self.men.count_ones() {
            ..=2 => fan.append::<4>(table, moves),
            3..=4 => fan.append::<6>(table, moves),
            5..=8 => fan.append::<8>(table, moves),
            _ => fan.append::<10>(table, moves),
        }
        if self.kings != 0 {
            let empty = select_unpredictable(jumps.is_empty(), self.empty, 0);
            bits(self.kings).for_each(|king| king_steps::append(king, empty, moves));
        }
    }

    #[inline(always)]
    fn count(&self, position: &Position) -> u32 {
        let jumps = self.man_jumps(self.men);
        let men_go_on = !self.next_man_jumps(jumps).is_empty();
        let mut steps = self.steps(self.men | self.kings, Self::FORWARDS).len();
        if self.kings != 0 {
            if self.capturing_kings() != 0 {
                if men_go_on | (self.kings_that_go_on() != 0) {
                    return Self::count_long_captures(position);
                }
                let [up, down] = self.single_king_captures();
                return up.len() + down.len();
            }
            steps += self.steps(self.kings, Self::BACKWARDS).len();
        }
        if men_go_on {
            return self.count_long_man_captures(jumps);
        }
        select_unpredictable(jumps.is_empty(), steps, jumps.len())
    }

    #[inline(always)]
    fn can_step(&self) -> bool {
        !self.steps(self.men | self.kings, Self::FORWARDS).is_empty()
            | !self.steps(self.kings, Self::BACKWARDS).is_empty()
    }

    #[inline(always)]
    fn can_capture(&self) -> bool {
        !self.man_jumps(self.men).is_empty() | (self.capturing_kings() != 0)
    }
}

/// Calls a method of [`Side`] for whichever side is to move.
macro_rules! for_side_to_move {
    ($position:ident.$method:ident($($argument:expr),*)) => {
        match $position.turn {
            Color::White => Side::<true>::of($position).$method($($argument),*),
            Color::Black => Side::<false>::of($position).$method($($argument),*),
        }
    };
}

#[inline(always)]
pub(crate) fn list(position: &Position) -> MoveList {
    tuning::listed_in_place(
        #[inline(always)]
        move |moves| for_side_to_move!(position.fill(position, moves)),
    )
}

/// Replaces a list's moves with the legal ones.
#[inline(always)]
pub(crate) fn fill(position: &Position, moves: &mut MoveList) {
    moves.0.clear();
    for_side_to_move!(position.fill(position, moves))
}

#[inline(always)]
pub(crate) fn count(position: &Position) -> u32 {
    for_side_to_move!(position.count(position))
}

#[inline]
pub(crate) fn can_step(position: &Position) -> bool {
    for_side_to_move!(position.can_step())
}

#[inline]
pub(crate) fn can_capture(position: &Position) -> bool {
    for_side_to_move!(position.can_capture())
}
