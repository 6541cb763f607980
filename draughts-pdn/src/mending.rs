//! What an editor needs to show a fault and put it right.

use std::ops::Range;

use draughts_core::{Move, Position};

use crate::{Fault, FaultKind, PdnGame, SyntaxError, characters::is_dash};

/// It reads as a move, and is legal in no position.
const NO_MOVE: &str = "32-1";

impl Fault {
    /// The bytes of its [text](Self::text) that are at fault: a move, or else a word.
    pub fn span(&self) -> Range<usize> {
        let rest = &self.text()[self.offset()..];
        let word = || rest.find(char::is_whitespace).unwrap_or(rest.len());
        let len = match self.mistyped_move() {
            Some(mistyped) => mistyped.len(),
            None => self.position().and_then(|_| move_len(rest)).unwrap_or_else(word),
        };
        self.offset()..self.offset() + len
    }

    /// Where the game stands, if a move is at fault.
    pub fn position(&self) -> Option<Position> {
        match *self.kind() {
            FaultKind::Move { position, .. } | FaultKind::NoCapture { position } => Some(position),
            FaultKind::TwoReadings { position, .. } => position,
            _ => self.as_illegal_move()?.position(),
        }
    }

    /// What a faulty move may have meant: the routes that it fits, or else every legal move.
    pub fn candidates(&self) -> Vec<Move> {
        match self.kind() {
            FaultKind::Move { error, position, .. } => match error.legal_moves() {
                [] => position.legal_moves().to_vec(),
                moves => moves.to_vec(),
            },
            FaultKind::NoCapture { position } => position.legal_moves().to_vec(),
            FaultKind::TwoReadings { readings, position: Some(_) } => readings.concat(),
            _ => self.as_illegal_move().map(|fault| fault.candidates()).unwrap_or_default(),
        }
    }

    /// The one [candidate](Self::candidates) that lets the rest of the line be played, or that letters
    /// in place of digits spell.
    pub fn meant(&self) -> Option<Move> {
        match *self.kind() {
            FaultKind::Move { meant, .. } => meant,
            _ => {
                let digits =
                    self.mistyped_move()?.replace(['l', 'I'], "1").replace(['O', 'o'], "0");
                let illegal = self.as_illegal_move()?;
                illegal.position()?.parse_move(&digits).ok().or_else(|| illegal.meant())
            }
        }
    }

    /// The stray word at fault, if it looks like a move, as `l9-14` does.
    fn mistyped_move(&self) -> Option<&str> {
        let FaultKind::Syntax(SyntaxError::StrayWord(word)) = self.kind() else { return None };
        let is_like_move = word.contains(|c: char| c.is_ascii_digit()) && word.contains(is_sign);
        (is_like_move && self.text()[self.offset()..].starts_with(word.as_str())).then_some(word)
    }

    /// The fault of the same text with an illegal move in place of a mistyped one.
    pub(crate) fn as_illegal_move(&self) -> Option<Fault> {
        let mistyped = self.offset()..self.offset() + self.mistyped_move()?.len();
        let mut text = self.text().to_owned();
        text.replace_range(mistyped, NO_MOVE);
        let fault = text.parse::<PdnGame>().err()?;
        let is_in_place = fault.text()[fault.offset()..].starts_with(NO_MOVE);
        (is_in_place && matches!(fault.kind(), FaultKind::Move { .. })).then_some(fault)
    }

    /// The game's text, with a move in place of the [span](Self::span). `None` if no move is at fault.
    ///
    /// ```
    /// use draughts_pdn::PdnGame;
    ///
    /// let fault = "1. 22-18 11-14 2. 18-13! 6x15 *".parse::<PdnGame>().unwrap_err();
    /// assert_eq!(fault.mended(fault.candidates()[0]).unwrap(), "1. 22-18 11-14 2. 18x11! 6x15 *");
    /// ```
    pub fn mended(&self, mv: Move) -> Option<String> {
        self.position()?;
        let mut text = self.text().to_owned();
        text.replace_range(self.span(), &mv.to_string());
        Some(text)
    }
}

fn is_sign(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':')
}

/// The length of a lone `X` that starts a text, or of its numbers with the signs and any spaces between them.
fn move_len(text: &str) -> Option<usize> {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (rest.len() < text.len()).then_some(rest)
    }
    let rests = std::iter::successors(after_number(text), |rest| {
        after_number(rest.trim_start().strip_prefix(is_sign)?.trim_start())
    });
    Some(text.len() - rests.last().or(text.strip_prefix(is_sign))?.len())
}
