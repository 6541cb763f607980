//! The pieces of a printed text.

use draughts_core::{Color, FenError, MoveText, Setup};

use super::vocabulary::{Sense, Senses};
use crate::{BuildError, FaultKind, GameResult, Marks, SyntaxError, characters::is_space};

pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// What parts it from the token before.
    pub(super) gap: Gap,
    pub(super) starts_sentence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
    Paragraph,
}

pub(super) enum Kind<'a> {
    /// A move's number. Dots after it say that the move is Black's.
    Number {
        number: u32,
        black: bool,
    },
    /// It has no squares if some are not on the board.
    Move(Option<MoveText>),
    /// A lone `X`.
    Capture,
    /// A word that looks like a move and is none: `l0-14`.
    Damaged,
    SetUp(&'a str),
    Marks(Marks),
    Glyph(u16),
    Star,
    /// A note's letter: `(a)`.
    Label(&'a str),
    /// A note's letter, and its text.
    Note(&'a str, Vec<Token<'a>>),
    /// What stands in brackets.
    Group(Vec<Token<'a>>),
    /// What stands in braces.
    Comment(&'a str),
    /// What follows a `%`.
    Remark(&'a str),
    Result(GameResult),
    /// Both sides' pieces, and whose turn it is if they are a FEN.
    Position(Setup, Option<Color>),
    Word(Senses),
    Punctuation,
    Flaw(Box<Flaw>),
}

/// A fault that shows with no move played.
#[derive(Clone, PartialEq)]
pub(super) enum Flaw {
    Syntax(SyntaxError),
    Fen(FenError),
    TooDeep,
}

impl Kind<'_> {
    pub(super) fn syntax(error: SyntaxError) -> Self {
        Kind::Flaw(Box::new(Flaw::Syntax(error)))
    }
}

impl From<Flaw> for FaultKind {
    fn from(flaw: Flaw) -> FaultKind {
        match flaw {
            Flaw::Syntax(error) => FaultKind::Syntax(error),
            Flaw::Fen(error) => FaultKind::Fen(error),
            Flaw::TooDeep => FaultKind::Limit(BuildError::TooDeep),
        }
    }
}

impl<'a> Token<'a> {
    /// What brackets or a note hold.
    pub(super) fn inside(&self) -> &[Token<'a>] {
        match &self.kind {
            Kind::Group(inside) | Kind::Note(_, inside) => inside,
            _ => &[],
        }
    }

    /// The token, or what it holds if it is brackets with no move in them.
    pub(super) fn or_inside(&self) -> &[Token<'a>] {
        match &self.kind {
            Kind::Group(inside) if !self.holds_ply() => inside,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub(super) fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    /// Whether it takes a turn in a line of play.
    pub(super) fn is_ply(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Capture | Kind::Damaged | Kind::SetUp(_))
    }

    pub(super) fn holds_ply(&self) -> bool {
        self.is_ply() || self.inside().iter().any(Token::holds_ply)
    }

    /// Whether it is a position, or text in another encoding, which may hide any game.
    pub(super) fn may_begin_game(&self) -> bool {
        let misread = Flaw::Syntax(SyntaxError::TwoEncodings);
        self.is_position() || matches!(&self.kind, Kind::Flaw(flaw) if **flaw == misread)
    }

    /// Whether it is a position, or a faulty one.
    pub(super) fn is_position(&self) -> bool {
        match &self.kind {
            Kind::Flaw(flaw) => matches!(**flaw, Flaw::Fen(_)),
            kind => matches!(kind, Kind::Position(..)),
        }
    }

    /// What it means, if it is a word.
    pub(super) fn word(&self) -> Option<Senses> {
        if let Kind::Word(senses) = self.kind { Some(senses) } else { None }
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.word().is_some_and(|word| word.has(sense))
    }

    pub(super) fn number(&self) -> Option<u32> {
        if let Kind::Number { number, .. } = self.kind { Some(number) } else { None }
    }

    pub(super) fn is_first_number(&self) -> bool {
        matches!(self.kind, Kind::Number { number: 1, black: false })
    }
}

pub(super) fn words<'t>(tokens: &'t [Token<'_>]) -> impl DoubleEndedIterator<Item = Senses> + 't {
    tokens.iter().filter_map(Token::word)
}

pub(super) fn sentences<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|_, next| !next.starts_sentence)
}

/// Tokens as the text of a comment: on one line, and with no braces.
pub(super) fn prose(tokens: &[Token<'_>]) -> String {
    let mut text = String::with_capacity(tokens.iter().map(|token| token.text.len() + 1).sum());
    for token in tokens {
        if token.gap > Gap::None && !text.is_empty() {
            text.push(' ');
        }
        if token.text.bytes().all(|byte| byte.is_ascii_graphic() && byte < b'{') {
            text.push_str(token.text);
        } else {
            let plain = token.text.replace(['{', '}'], "");
            text += &Vec::from_iter(plain.split(is_space).filter(|it| !it.is_empty())).join(" ");
        }
    }
    text.truncate(text.trim_end().len());
    text
}
