//! What an editor needs to show a fault and put it right.

use std::ops::Range;

use draughts_core::{Move, Position};

use crate::{Fault, FaultKind, characters::is_dash};

impl Fault {
    /// The bytes of its [text](Self::text) that are at fault: a move, or else a word.
    pub fn span(&self) -> Range<usize> {
        let rest = &self.text()[self.offset()..];
        let word = || rest.find(char::is_whitespace).unwrap_or(rest.len());
        let len = self.position().and_then(|_| move_len(rest)).unwrap_or_else(word);
        self.offset()..self.offset() + len
    }

    /// Where the game stands, if a move is at fault.
    pub fn position(&self) -> Option<Position> {
        match *self.kind() {
            FaultKind::Move { position, .. } | FaultKind::NoCapture { position } => Some(position),
            FaultKind::TwoReadings { position, .. } => position,
            _ => None,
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
            _ => Vec::new(),
        }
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

/// The length of a lone `X` that starts a text, or of its numbers with the signs and any spaces between them.
fn move_len(text: &str) -> Option<usize> {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (rest.len() < text.len()).then_some(rest)
    }
    let is_sign = |c| is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':');
    let rests = std::iter::successors(after_number(text), |rest| {
        after_number(rest.trim_start().strip_prefix(is_sign)?.trim_start())
    });
    Some(text.len() - rests.last().or(text.strip_prefix(is_sign))?.len())
}
