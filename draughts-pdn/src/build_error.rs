use draughts_core::MoveError;

use crate::limits::{MAX_NESTING, MAX_TAGS, MAX_TOKEN_BYTES};

/// Why a part of a game cannot be built: it could not be written and read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// PDN has no escape for `}`.
    #[error("a comment cannot hold a closing brace")]
    ClosingBrace,
    /// The text has a line of tags and then a `{`, as when a brace was forgotten.
    #[error("the comment runs on into another game; is its closing brace missing?")]
    RunawayComment,
    /// A tag's name is not an identifier.
    #[error("a tag's name is a letter, then letters, digits or underscores")]
    TagName,
    /// The tag follows from the game itself.
    #[error("the FEN, GameType and Result tags follow from the game")]
    ReservedTag,
    /// A text is not made of `!` and `?`.
    #[error("a move is marked with ! and ?")]
    Marks,
    /// A text is beyond [`MAX_TOKEN_BYTES`].
    #[error("a comment, tag or other token is at most {MAX_TOKEN_BYTES} bytes long")]
    TokenTooLong,
    /// There are more than [`MAX_TAGS`].
    #[error("a game has at most {MAX_TAGS} tags")]
    TooManyTags,
    /// Variations nest beyond [`MAX_NESTING`].
    #[error("variations nest at most {MAX_NESTING} deep")]
    TooDeep,
    /// A variation holds nothing.
    #[error("a variation cannot be empty")]
    EmptyVariation,
    /// A move is not legal where it stands.
    #[error(transparent)]
    Move(#[from] MoveError),
}
