use core::{cmp::Ordering, fmt};

use crate::{MoveText, Role, Square, SquareSet, layout::Direction};

/// A move with its whole route. Moves come from a [`Position`](crate::Position).
///
/// `Display` writes the whole route, and moves sort by the square numbers along it.
///
/// ```
/// use draughts_core::Position;
///
/// let position: Position = "W:W18:B6,14".parse()?;
/// let capture = position.legal_moves()[0];
/// assert_eq!(capture.to_string(), "18x11x2");
/// assert_eq!(capture.captured().len(), 2);
/// assert!(capture.crowns());
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

// From the lowest bit: the origin's bit (5), the target's bit (5), two flags,
// two bits for the direction of each of up to nine jumps, and in the upper
// half the captured squares.
const TARGET_SHIFT: u32 = 5;
const TARGET: u64 = 31 << TARGET_SHIFT;
const LANDS_AS_KING_SHIFT: u32 = 10;
const LANDS_AS_KING: u64 = 1 << LANDS_AS_KING_SHIFT;
const BY_KING: u64 = 1 << 11;
const JUMPS_SHIFT: u32 = 12;
const CAPTURED_SHIFT: u32 = 32;

impl Move {
    /// A piece that has not left its square yet: the start of every real move.
    #[inline(always)]
    pub(crate) const fn lift(bit: u32, role: Role) -> Move {
        let flags = match role {
            Role::Man => 0,
            Role::King => BY_KING | LANDS_AS_KING,
        };
        Move((bit | bit << TARGET_SHIFT) as u64 | flags)
    }

    #[inline(always)]
    const fn advance(self, direction: Direction, steps: u32) -> Move {
        let target = (self.target_bit() + steps * direction.rotation()) % 32;
        Move(self.0 & !TARGET | (target as u64) << TARGET_SHIFT)
    }

    #[inline(always)]
    pub(crate) const fn step(self, direction: Direction) -> Move {
        self.advance(direction, 1)
    }

    /// Adds a jump to a capture that has `jumps` of them so far.
    #[inline(always)]
    pub(crate) const fn jump(self, direction: Direction, jumps: u32) -> Move {
        let over = direction.advance(self.target_mask(), 1) as u64;
        let turn = (direction as u64) << (JUMPS_SHIFT + 2 * jumps);
        Move(self.advance(direction, 2).0 | turn | over << CAPTURED_SHIFT)
    }

    /// Ends the move. A man goes forwards only, so an end row is its crowning row.
    #[inline(always)]
    pub(crate) const fn put_down(self) -> Move {
        const END_ROWS: u32 = SquareSet::row(0).0 | SquareSet::row(7).0;
        Move(self.0 | ((END_ROWS >> self.target_bit() & 1) as u64) << LANDS_AS_KING_SHIFT)
    }

    #[inline(always)]
    pub(crate) const fn target_bit(self) -> u32 {
        (self.0 as u32 >> TARGET_SHIFT) % 32
    }

    #[inline(always)]
    pub(crate) const fn origin_mask(self) -> u32 {
        1 << (self.0 as u32 % 32)
    }

    #[inline(always)]
    pub(crate) const fn target_mask(self) -> u32 {
        1 << self.target_bit()
    }

    /// The target if a king stands there afterwards, or else nothing.
    #[inline(always)]
    pub(crate) const fn landing_king_mask(self) -> u32 {
        (self.0 as u32 >> LANDS_AS_KING_SHIFT & 1) << self.target_bit()
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_bit(self.0 as u32)
    }

    /// The square on which the piece ends; after a ring capture, the one it left.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_bit(self.target_bit())
    }

    /// What the piece is before the move.
    #[inline]
    pub const fn role(self) -> Role {
        if self.0 & BY_KING == 0 { Role::Man } else { Role::King }
    }

    /// The squares of the pieces taken.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        SquareSet((self.0 >> CAPTURED_SHIFT) as u32)
    }

    /// The squares of the pieces taken, in the order of the jumps.
    ///
    /// ```
    /// use draughts_core::Position;
    ///
    /// let ring = "W:WK22:B10,11,18,19".parse::<Position>()?.parse_move("22x15x6x13x22")?;
    /// assert!(ring.jumped().map(|square| square.number()).eq([19, 11, 10, 18]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn jumped(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.route().take(self.captured().len()).enumerate().map(move |(jump, from)| {
            let turn = self.0 >> (JUMPS_SHIFT as usize + 2 * jump);
            Square::from_bit(from.bit() + Direction::ALL[turn as usize % 4].rotation())
        })
    }

    /// Whether the move takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured().is_empty()
    }

    /// Whether a man becomes a king.
    #[inline]
    pub const fn crowns(self) -> bool {
        self.0 & (BY_KING | LANDS_AS_KING) == LANDS_AS_KING
    }

    /// Whether the move captures or moves a man, which restarts the count of
    /// [quiet plies](crate::Game::quiet_plies).
    #[inline]
    pub const fn is_progress(self) -> bool {
        self.is_capture() || self.0 & BY_KING == 0
    }

    /// The square left, then every square landed on.
    pub fn route(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        let landings = self.captured().len().max(1) as u32;
        let mut bit = self.from().bit();
        (0..landings + 1).map(move |index| {
            if index == landings {
                return self.to();
            }
            let square = Square::from_bit(bit);
            let turn = self.0 >> (JUMPS_SHIFT + 2 * index);
            bit += 2 * Direction::ALL[turn as usize % 4].rotation();
            square
        })
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Move) -> Ordering {
        let by_route = if self.is_capture() || other.is_capture() {
            self.route().cmp(other.route())
        } else {
            (self.from(), self.to()).cmp(&(other.from(), other.to()))
        };
        by_route.then_with(|| self.role().cmp(&other.role()))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MoveText::from(*self).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let king = if self.role() == Role::King { "K" } else { "" };
        write!(f, "Move({king}{self})")
    }
}
