//! Printed text to tokens, in the order of play and as far as the next tags.

mod short_words;

use std::mem;

use draughts_core::{Setup, words};

use super::{
    columns,
    spelling::{self, skip_in_line, skip_space},
    token::{Flaw, Gap, Kind, Token},
    vocabulary::{Sense, Senses},
};
use crate::{
    Marks, SyntaxError,
    characters::{head, is_dash, is_space, starts_with_tag},
    enclosed::Enclosures,
    limits::MAX_NESTING,
};

/// How far ahead a token's meaning is sought, in bytes.
const REACH: usize = 512;

pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the last token ended.
    at: usize,
    /// Those in the innermost open bracket.
    tokens: Vec<Token<'a>>,
    /// The open brackets, each as the last of the tokens around it.
    outer: Vec<Vec<Token<'a>>>,
    enclosures: Enclosures,
    after: After,
    has_tags: bool,
    has_ply: bool,
    in_columns: bool,
    /// Moves are numbered `1)`, so that bracket need not close a group.
    bracketed_numbers: bool,
    /// Moves are numbered `(1)`.
    enclosed_numbers: bool,
}

/// What came last, punctuation aside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Ply,
    Word(Senses),
    Other,
}

impl<'a> Lexer<'a> {
    /// The tokens from an offset, which is 0 unless tags come before it.
    pub(super) fn read(text: &'a str, from: usize) -> Vec<Token<'a>> {
        let mut lexer = Lexer::new(text, from);
        while lexer.step() {}
        lexer.leave_brackets();
        lexer.tokens
    }

    /// How much of a text comes before the next tags, if that has no move and no position.
    pub(super) fn plain_len(text: &'a str) -> Option<usize> {
        let mut lexer = Lexer::new(text, 0);
        while lexer.step() {
            if lexer.has_ply || lexer.tokens.last().is_some_and(Token::may_begin_game) {
                return None;
            }
        }
        Some(text.len() - skip_space(&text[lexer.at..]).len())
    }

    fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer {
            text,
            at,
            tokens: Vec::new(),
            outer: Vec::new(),
            enclosures: Enclosures::default(),
            after: After::Other,
            has_tags: at > 0,
            has_ply: false,
            in_columns: false,
            bracketed_numbers: false,
            enclosed_numbers: false,
        }
    }

    /// The gap before the next token, and where that starts.
    fn ahead(&self) -> (Gap, usize) {
        let rest = &self.text[self.at..];
        let space = &rest.as_bytes()[..rest.len() - skip_space(rest).len()];
        let gap = match space.iter().filter(|&&byte| byte == b'\n').count() {
            0 if self.at == 0 => Gap::Line,
            0 if space.is_empty() => Gap::None,
            0 => Gap::Space,
            1 => Gap::Line,
            _ => Gap::Paragraph,
        };
        (gap, self.at + space.len())
    }

    /// Reads a block of columns, which ends at an offset.
    fn columns(&mut self, end: usize) {
        let first = self.tokens.len();
        self.in_columns = true;
        while (self.ahead().1 < end || !self.outer.is_empty()) && self.step() {}
        self.in_columns = false;
        self.leave_brackets();
        columns::put_in_order(&mut self.tokens[first..]);
    }

    /// Reads a token, and says whether there was one.
    fn step(&mut self) -> bool {
        let (mut gap, mut at) = self.ahead();
        // A table's rules are space.
        while self.text[at..].starts_with('|') {
            self.at = at + 1;
            (gap, at) = (gap.max(self.ahead().0), self.ahead().1);
        }
        if gap >= Gap::Line
            && self.outer.is_empty()
            && !self.in_columns
            && let Some(len) = columns::block_len(&self.text[at..])
        {
            self.columns(at + len);
            return true;
        }
        let near = head(&self.text[at..], REACH);
        if near.is_empty() || starts_with_tag(near) {
            return false;
        } else if gap == Gap::Paragraph && self.after != After::Ply {
            self.after = After::Other;
        }
        if gap == Gap::Paragraph && spelling::numbering(near).is_some_and(|it| it.number == 1) {
            self.leave_brackets();
        }
        if near.starts_with([')', ']']) && self.close_bracket(at) {
            return true;
        }
        let (kind, len) = self.spelled(near, at, gap);
        self.at = at + len;
        let mut token =
            Token { kind, text: &self.text[at..self.at], at, gap, starts_sentence: false };
        token.starts_sentence = self.starts_sentence(&token);
        self.has_ply |= token.is_ply();
        self.after = match token.kind {
            Kind::Word(senses) => After::Word(senses),
            Kind::Number { .. } => After::Ply,
            _ if token.is_ply() => After::Ply,
            Kind::Result(_) | Kind::Position(..) | Kind::Group(_) => After::Other,
            _ if self.after == After::Ply && token.text != "." => After::Ply,
            _ => After::Other,
        };
        let opens = matches!(token.kind, Kind::Group(_));
        self.tokens.push(token);
        if opens {
            self.outer.push(mem::take(&mut self.tokens));
        }
        true
    }

    fn close_bracket(&mut self, at: usize) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        let inside = mem::replace(&mut self.tokens, outer);
        self.at = at + 1;
        if let Some(group) = self.tokens.last_mut() {
            (group.kind, group.text) = (Kind::Group(inside), &self.text[group.at..self.at]);
        }
        let last = self.tokens.iter().rev().take(4).find(|it| it.is_ply() || it.word().is_some());
        self.after = if last.is_some_and(Token::is_ply) { After::Ply } else { After::Other };
        true
    }

    /// Makes a flaw of each bracket that is still open, unless only words follow it.
    fn leave_brackets(&mut self) {
        if !self.outer.is_empty() {
            let mut has_ply = self.tokens.iter().any(Token::holds_ply);
            for tokens in self.outer.iter_mut().rev() {
                let open = Kind::syntax(SyntaxError::OpenVariation);
                let Some((bracket, before)) = tokens.split_last_mut() else { continue };
                bracket.kind = if has_ply { open } else { Kind::Word(Senses::default()) };
                has_ply |= before.iter().any(Token::holds_ply);
            }
            let innermost = mem::take(&mut self.tokens);
            self.tokens =
                self.outer.drain(..).chain([innermost]).reduce(joined).unwrap_or_default();
        }
    }

    fn starts_sentence(&self, token: &Token<'_>) -> bool {
        let Some(last) = self.tokens.last().filter(|_| token.gap < Gap::Paragraph) else {
            return true;
        };
        let names_side = token.has(Sense::White) || token.has(Sense::Black);
        let is_capital = token.text.starts_with(char::is_uppercase) && token.word().is_some();
        match last.kind {
            _ if last.text == "." => {
                let ends_move = self.tokens.iter().nth_back(1).is_some_and(Token::is_ply);
                ends_move || !token.text.starts_with(char::is_lowercase)
            }
            Kind::Punctuation if last.starts_sentence && matches!(last.text, "," | ";") => true,
            Kind::Marks(_) if self.after != After::Ply => true,
            Kind::Word(last) => {
                let is_open = last.has_any(&[Sense::Supposes, Sense::Introduces, Sense::Excludes]);
                (token.number().is_some() || token.is_ply() || is_capital && !names_side)
                    && token.gap == Gap::Line
                    && !is_open
                    && spelling::follows_short_line(self.text, token.at)
            }
            _ => is_capital && !names_side && last.text != ":",
        }
    }

    /// The token that starts at an offset, and its length. `near` is the start of the text there.
    fn spelled(&mut self, near: &'a str, at: usize, gap: Gap) -> (Kind<'a>, usize) {
        let (first, rest) = (near.chars().next().unwrap_or_default(), &self.text[at..]);
        let run_of = |test: fn(char) -> bool| near.find(|c| !test(c)).unwrap_or(near.len());
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        let marks = |marks: &str| Marks::new(marks).map_or(Kind::Punctuation, Kind::Marks);
        if matches!(first, ',' | ';') && gap == Gap::None {
            return (Kind::Punctuation, 1);
        } else if first.is_ascii_digit() || first == '½' {
            return self.numeric(near, gap);
        } else if let Some(len) = spelling::fen_len(near) {
            let fen = near[..len].replace(is_space, "").parse::<Setup>();
            let flaw = |error| Kind::Flaw(Box::new(Flaw::Fen(error)));
            return (fen.map_or_else(flaw, |setup| Kind::Position(setup, Some(setup.turn()))), len);
        } else if first.is_alphabetic() {
            return self.alphabetic(near, gap);
        } else if let Some(label) = self.bracketed(near) {
            return label;
        } else if let Some((glyph, len)) = spelling::sign(near) {
            return (Kind::Glyph(glyph), len);
        }
        match first {
            '{' | '/' if first == '{' || Enclosures::starts_set_up(near) => {
                let (inside, len) = self.enclosures.read(self.text, at, true);
                let kind = if first == '{' { Kind::Comment } else { Kind::SetUp };
                (inside.map_or_else(Kind::syntax, kind), len)
            }
            '}' => (Kind::syntax(SyntaxError::StrayBrace), 1),
            '%' if gap >= Gap::Line || self.after == After::Ply => {
                (Kind::Remark(&line()[1..]), line().len())
            }
            ';' if self.has_tags && gap > Gap::None && spelling::starts_words(&near[1..]) => {
                let remark = &line()[1..line().find(['{', '}']).unwrap_or(line().len())];
                (Kind::Comment(remark.trim()), 1 + remark.len())
            }
            '$' if near[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                let len = 1 + spelling::digits(&near[1..]);
                (near[1..len].parse().map_or(Kind::syntax(SyntaxError::BadGlyph), Kind::Glyph), len)
            }
            '(' | '[' => match near[1..].trim_start_matches(['!', '?']).strip_prefix(')') {
                Some(after) if after.len() + 2 < near.len() => {
                    (marks(&near[1..near.len() - after.len() - 1]), near.len() - after.len())
                }
                _ if self.outer.len() == MAX_NESTING => (Kind::Flaw(Box::new(Flaw::TooDeep)), 1),
                _ => (Kind::Group(Vec::new()), 1),
            },
            ')' | ']' if matches!(self.after, After::Word(_)) => (Kind::Punctuation, 1),
            ')' | ']' => (Kind::syntax(SyntaxError::StrayParenthesis), 1),
            '!' | '?' => {
                let len = run_of(|c| c == '!' || c == '?');
                (marks(&near[..len]), len)
            }
            '*' if near.starts_with("**") => (Kind::Punctuation, run_of(|c| c == '*')),
            '*' => (Kind::Star, 1),
            '.' | '…' => (Kind::Punctuation, run_of(|c| c == '.' || c == '…')),
            ',' | ';' | ':' | '•' | '·' | '/' => (Kind::Punctuation, first.len_utf8()),
            '×' if spelling::is_lone_capture(near) => (Kind::Capture, first.len_utf8()),
            _ if is_dash(first) && !spelling::starts_damaged(near) => {
                (Kind::Punctuation, run_of(is_dash))
            }
            _ => word(near),
        }
    }

    fn alphabetic(&self, near: &'a str, gap: Gap) -> (Kind<'a>, usize) {
        let (kind, len) = word(near);
        let senses = if let Kind::Word(senses) = kind { senses } else { Senses::default() };
        if senses.has(Sense::Pieces) && self.outer.is_empty() {
            match words::leading_pieces(near) {
                Ok(Some((setup, len))) => return (Kind::Position(setup, None), len),
                Err(error) => return (Kind::Flaw(Box::new(Flaw::Fen(error))), len),
                Ok(None) => {}
            }
        }
        if len > 2 && !senses.has(Sense::Note) && near.as_bytes()[1].is_ascii_alphabetic() {
            (kind, len)
        } else if spelling::is_lone_capture(near) && self.is_capture(&near[1..]) {
            (Kind::Capture, 1)
        } else if senses.has(Sense::Note) {
            let text = skip_in_line(&near[len..]);
            let label = self.label(text, gap, true);
            label.map_or((kind, len), |(label, len)| (label, near.len() - text.len() + len))
        } else {
            self.label(near, gap, false).unwrap_or((kind, len))
        }
    }

    /// Whether an `X` with this text after it is a move, and not the X of "X Trofeo".
    fn is_capture(&self, rest: &str) -> bool {
        let next = skip_space(rest);
        let before_name = next.starts_with(char::is_uppercase) && spelling::starts_words(next);
        self.after == After::Ply || !before_name && !rest.starts_with(['°', 'ª', '^'])
    }
}

fn word(near: &str) -> (Kind<'static>, usize) {
    let word = &near[..spelling::word_len(near)];
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphabetic() && byte | 0x20 != b'x');
    let kind = if !is_plain && spelling::is_misread(word) {
        Kind::syntax(SyntaxError::TwoEncodings)
    } else if !is_plain && spelling::is_damaged(word) {
        Kind::Damaged
    } else {
        Kind::Word(Senses::of(word))
    };
    (kind, word.len())
}

fn joined<T>(mut first: Vec<T>, second: Vec<T>) -> Vec<T> {
    first.extend(second);
    first
}
