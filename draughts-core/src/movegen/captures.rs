//! The captures that do not fit in a [`Fan`]: those by kings, and long ones by men.
//!
//! The entry points take the position, not the [`Side`], which can then stay in
//! registers on the usual path.

use super::{Fan, Priority, Side};
use crate::{Move, MoveList, Position, Role, layout::Direction};

/// The bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(bit)
    })
}

/// Where finished captures go: into a list, or only into a count.
trait Tally {
    fn clear(&mut self);
    fn add(&mut self, capture: Move);
}

impl Tally for MoveList {
    #[inline(always)]
    fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    fn add(&mut self, capture: Move) {
        self.0.push(capture);
    }
}

impl Tally for u32 {
    #[inline(always)]
    fn clear(&mut self) {
        *self = 0;
    }

    #[inline(always)]
    fn add(&mut self, _: Move) {
        *self += 1;
    }
}

/// Follows every route of the kings, and keeps those of the highest rank.
struct KingRoutes {
    their_kings: u32,
    /// With the square that the king left, which it may cross or end on.
    empty: u32,
    best: Priority,
}

impl KingRoutes {
    /// The directions in which a king can jump, as one bit each.
    #[inline(always)]
    fn open_directions(&self, king: u32, prey: u32) -> u32 {
        Direction::ALL.into_iter().fold(0, |open, direction| {
            let can_jump = king & direction.jump_origins(prey, self.empty) != 0;
            open | u32::from(can_jump) << direction as u32
        })
    }

    /// Captured pieces are out of `prey` but not in `empty`: they stay on the
    /// board until the move ends, and are not jumped twice.
    #[inline]
    fn extend(
        &mut self,
        route: Move,
        rank: Priority,
        prey: u32,
        open: u32,
        found: &mut impl Tally,
    ) {
        for index in bits(open) {
            let route = route.jump(Direction::ALL[index as usize % 4], rank.pieces());
            let taken = route.captured().0 & prey;
            let rank = rank.taking(taken & self.their_kings != 0);
            let open = self.open_directions(route.target_mask(), prey ^ taken);
            if open != 0 {
                self.extend(route, rank, prey ^ taken, open, found);
            } else if rank >= self.best {
                if rank > self.best {
                    self.best = rank;
                    found.clear();
                }
                found.add(route);
            }
        }
    }
}

impl<const WHITE: bool> Side<WHITE> {
    /// Tallies the kings' best captures, and says whether they are the best of
    /// all. Men win only by taking more pieces.
    #[inline(always)]
    fn tally_king_captures(&self, found: &mut impl Tally) -> bool {
        let start = Priority::start(Role::King);
        let their_kings = self.theirs ^ self.their_men;
        let mut routes = KingRoutes { their_kings, empty: self.empty, best: start };
        for bit in bits(self.capturing_kings()) {
            routes.empty = self.empty | 1 << bit;
            let open = routes.open_directions(1 << bit, self.theirs);
            routes.extend(Move::lift(bit, Role::King), start, self.theirs, open, found);
        }
        let second = self.next_man_jumps(self.man_jumps(self.men));
        let third = self.next_man_jumps(second);
        routes.best.pieces() > u32::from(!second.is_empty()) + u32::from(!third.is_empty())
    }

    /// Lists the captures when a king has one.
    #[inline(never)]
    pub(super) fn list_captures(position: &Position) -> MoveList {
        let mut moves = MoveList::new();
        if Self::of(position).tally_king_captures(&mut moves) {
            moves
        } else {
            Self::list_long_man_captures(position)
        }
    }

    /// Counts the captures when a king has one.
    #[inline(never)]
    pub(super) fn count_captures(position: &Position) -> u32 {
        let (side, mut count) = (Self::of(position), 0);
        if side.tally_king_captures(&mut count) {
            count
        } else {
            side.count_long_man_captures(side.man_jumps(side.men))
        }
    }

    /// Lists the men's longest captures when they take two pieces or three,
    /// which is all that the board has room for.
    #[inline(never)]
    pub(super) fn list_long_man_captures(position: &Position) -> MoveList {
        let (side, mut moves) = (Self::of(position), MoveList::new());
        let first = side.man_jumps(side.men);
        let second = side.next_man_jumps(first);
        let third = side.next_man_jumps(second);
        if third.is_empty() {
            Self::for_each_jump(Self::leading_to(first, second), |once| {
                Self::for_each_next(once, 1, second, |twice| moves.add(twice.put_down()));
            });
        } else {
            Self::for_each_jump(first, |once| {
                Self::for_each_next(once, 1, second, |twice| {
                    Self::for_each_next(twice, 2, third, |thrice| moves.add(thrice.put_down()));
                });
            });
        }
        moves
    }

    /// Those of `jumps` that land where one of `next` starts.
    #[inline(always)]
    fn leading_to(jumps: Fan, next: Fan) -> Fan {
        let [back_right, back_left] = Self::BACKWARDS;
        let starts = next.origins()[0] | next.origins()[1];
        let [left, right] = jumps.origins();
        Fan::new(left & back_left.advance(starts, 2), right & back_right.advance(starts, 2))
    }

    #[inline(always)]
    fn for_each_jump(jumps: Fan, mut visit: impl FnMut(Move)) {
        for (direction, origins) in Self::FORWARDS.into_iter().zip(jumps.origins()) {
            for bit in bits(origins) {
                visit(Move::lift(bit, Role::Man).jump(direction, 0));
            }
        }
    }

    #[inline(always)]
    fn for_each_next(route: Move, done: u32, next: Fan, mut visit: impl FnMut(Move)) {
        for (direction, origins) in Self::FORWARDS.into_iter().zip(next.origins()) {
            if origins & route.target_mask() != 0 {
                visit(route.jump(direction, done));
            }
        }
    }

    /// Counts what [`list_long_man_captures`](Self::list_long_man_captures)
    /// lists. Routes that turn differently are kept in different sets, so two
    /// that meet on a square are both counted.
    #[inline(always)]
    pub(super) fn count_long_man_captures(&self, first: Fan) -> u32 {
        let (mut doubles, mut triples) = (0, 0);
        for once in first.landings(Self::FORWARDS) {
            let second = self.man_jumps(once);
            doubles += second.len();
            for twice in second.landings(Self::FORWARDS) {
                triples += self.man_jumps(twice).len();
            }
        }
        if triples == 0 { doubles } else { triples }
    }
}
