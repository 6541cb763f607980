use alloc::vec::Vec;

use crate::{Move, MoveText, MoveTextError, Violation, move_list::Separated};

/// Why a move cannot be read or played.
///
/// ```
/// use draughts_core::{Position, Violation};
///
/// let position: Position = "W:W22:BK18".parse()?;
/// let error = position.parse_move("22x13").unwrap_err();
/// assert_eq!(error.to_string(), "22x13 is not legal: a man cannot capture a king");
/// assert_eq!(error.violation(), Some(Violation::ManCapturesKing));
/// assert_eq!(error.legal_moves()[0].to_string(), "22-19");
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move at all.
    #[error(transparent)]
    Unreadable(#[from] MoveTextError),
    /// A short form fits routes with different effects.
    #[error("{text} is ambiguous: it may be {}", Separated(.candidates, " or "))]
    #[non_exhaustive]
    Ambiguous {
        /// The move as written.
        text: MoveText,
        /// The routes that it fits, sorted.
        candidates: Vec<Move>,
    },
    /// The move breaks a rule.
    #[error("{text} is not legal: {violation}")]
    #[non_exhaustive]
    Illegal {
        /// The move as written.
        text: MoveText,
        /// The rule broken.
        violation: Violation,
        /// The moves that are legal, sorted.
        legal: Vec<Move>,
    },
}

impl MoveError {
    /// The rule broken, if the move is illegal.
    pub fn violation(&self) -> Option<Violation> {
        match self {
            MoveError::Illegal { violation, .. } => Some(*violation),
            _ => None,
        }
    }

    /// What to offer instead: the legal moves, or the readings of an ambiguous
    /// one. Empty for unreadable text.
    pub fn legal_moves(&self) -> &[Move] {
        match self {
            MoveError::Unreadable(_) => &[],
            MoveError::Ambiguous { candidates, .. } => candidates,
            MoveError::Illegal { legal, .. } => legal,
        }
    }
}
