use crate::{BuildError, characters::head, limits::MAX_TOKEN_BYTES};

/// Why a text is not PDN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// A word, of which this is the start, stands among the moves.
    #[error("{0:?} is not a move, a move number or a result; a comment goes in braces")]
    StrayWord(String),
    /// A `}` has no `{`.
    #[error("this }} closes no comment; comments do not nest")]
    StrayBrace,
    /// A `)` has no `(`.
    #[error("this ) closes no variation")]
    StrayParenthesis,
    /// A `!` or `?` follows no move.
    #[error("! and ? must follow a move")]
    StrayMarks,
    /// A `{` has no `}`.
    #[error("the comment is not closed with }}")]
    OpenComment,
    /// A comment's `}` seems to be that of a comment in a later game.
    #[error("{}", BuildError::RunawayComment)]
    RunawayComment,
    /// A `(` has no `)`.
    #[error("the variation is not closed with )")]
    OpenVariation,
    /// A `/FEN` has no closing `/`.
    #[error("the set-up command is not closed with /")]
    OpenSetUp,
    /// A comment or set-up command lacks this closing mark, or is beyond [`MAX_TOKEN_BYTES`].
    #[error("there is no closing {0} within {MAX_TOKEN_BYTES} bytes, the limit")]
    NoEndInReach(char),
    /// A `$` has no number, or too large a one.
    #[error("a glyph is $ and a number up to 65535")]
    BadGlyph,
    /// A tag has no quoted value after its name.
    #[error("a tag is written [Name \"value\"], with a name of plain letters and straight quotes")]
    BadTag,
    /// A tag's name is not an identifier.
    #[error("{}", BuildError::TagName)]
    BadTagName,
    /// A tag's value has no end.
    #[error("the tag is not closed with a quote and ]")]
    OpenTag,
    /// A part of the file is UTF-16, and another is not.
    #[error("the encoding changes to or from UTF-16; save each file as UTF-8 before joining them")]
    TwoEncodings,
    /// The text breaks a rule that only [`Reader::strict`](crate::Reader::strict) applies.
    #[error("{0}")]
    NotStandard(&'static str),
}

impl SyntaxError {
    pub(crate) fn stray_word(word: &str) -> SyntaxError {
        SyntaxError::StrayWord(head(word, 40).to_owned())
    }
}
