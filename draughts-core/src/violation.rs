use core::fmt;

use crate::{Color, Square};

/// The rule that a move, or a tap, breaks. `Display` states it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move starts from this square, which is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece is not of this colour, whose turn it is.
    #[error("it is the other side's turn: {0} is to move")]
    WrongTurn(Color),
    /// A capture is possible, and this is none.
    #[error("a capture is compulsory")]
    CaptureCompulsory,
    /// Another capture ranks higher by this test.
    #[error("a better capture exists: {0}")]
    BetterCapture(CaptureTest),
    /// A man jumps a king.
    #[error("a man cannot capture a king")]
    ManCapturesKing,
    /// The capture stops on this square, where another jump is possible.
    #[error("the capture is unfinished: it goes on from {0}")]
    UnfinishedCapture(Square),
    /// A man moves or captures backwards.
    #[error("a man cannot go back")]
    ManGoesBack,
    /// A man goes on after reaching the far row.
    #[error("a man's move ends where it is crowned")]
    CrowningEndsMove,
    /// The piece would land on this square, which is taken.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// No piece of the other side lies between two squares of a capture.
    #[error("there is no piece to capture there")]
    NothingToCapture,
    /// A capture passes over the same piece again.
    #[error("no piece is jumped twice")]
    JumpedTwice,
    /// No step and no capture joins the squares.
    #[error("a piece moves one square diagonally, or jumps over a piece next to it")]
    Unreachable,
    /// The piece has nowhere to go.
    #[error("this piece is blocked")]
    Blocked,
    /// A tap is on a landing of the capture, but not on the next one.
    #[error("a capture is entered landing by landing")]
    LandingSkipped,
    /// The route is legal here, but the move was made for another kind of piece.
    #[error("the move belongs to another position")]
    OtherPosition,
}

/// The four tests that rank captures, in the order in which they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CaptureTest {
    /// Take the most pieces.
    MostPieces,
    /// Capture with a king rather than a man.
    ByKing,
    /// Take the most kings.
    MostKings,
    /// Take a king earliest; where the first kings tie, the second decide, and so on.
    EarliestKing,
}

impl fmt::Display for CaptureTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            CaptureTest::MostPieces => "you must take the most pieces",
            CaptureTest::ByKing => "with equal numbers, you must capture with a king",
            CaptureTest::MostKings => "with equal numbers, you must take the most kings",
            CaptureTest::EarliestKing => "with all else equal, you must take a king earliest",
        })
    }
}
