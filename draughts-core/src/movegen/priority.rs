use crate::{CaptureTest, Role};

/// Ranks captures; only those of the highest rank are legal.
///
/// The four tests are bit fields, the first highest, so one comparison applies
/// them in the rule book's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Priority(u32);

const PIECES_SHIFT: u32 = 24;
const BY_KING_SHIFT: u32 = 20;
const KINGS_SHIFT: u32 = 16;
/// One bit a jump, the first jump highest; set where a king is taken.
const FIRST_JUMP: u32 = 1 << 15;

impl Priority {
    /// The rank of a piece that has taken nothing yet.
    #[inline(always)]
    pub(crate) fn start(role: Role) -> Priority {
        Priority(u32::from(role == Role::King) << BY_KING_SHIFT)
    }

    #[inline(always)]
    pub(crate) fn pieces(self) -> u32 {
        self.0 >> PIECES_SHIFT
    }

    /// The rank after one more jump.
    #[inline(always)]
    pub(crate) fn taking(self, king: bool) -> Priority {
        let king_bonus = 1 << KINGS_SHIFT | FIRST_JUMP >> self.pieces();
        Priority(self.0 + (1 << PIECES_SHIFT) + u32::from(king) * king_bonus)
    }

    /// The first test in which two ranks differ.
    pub(crate) fn deciding_test(self, other: Priority) -> Option<CaptureTest> {
        Some(match (self.0 ^ other.0).checked_ilog2()? {
            PIECES_SHIFT.. => CaptureTest::MostPieces,
            BY_KING_SHIFT.. => CaptureTest::ByKing,
            KINGS_SHIFT.. => CaptureTest::MostKings,
            _ => CaptureTest::EarliestKing,
        })
    }
}
