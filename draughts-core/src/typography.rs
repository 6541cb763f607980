//! What word processors and pasting do to FEN and moves.
//!
//! The public functions are for `draughts-pdn`, and are no part of the promised API.

/// White space, with the invisible characters that come along with pasted text.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

#[inline]
fn skip_blanks(text: &str) -> &str {
    // Most texts have none.
    if text.bytes().next().is_none_or(|byte| byte.is_ascii_graphic()) {
        text
    } else {
        text.trim_start_matches(is_blank)
    }
}

/// The hyphen, and what gets put in its place: dashes, the minus sign, and a PDF's soft hyphen.
#[inline]
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}')
}

/// A straight, curly or angled quotation mark.
#[inline]
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '\u{2018}'..='\u{201f}' | '«' | '»')
}

/// Reads through a line, passing over the blanks after each token.
pub(crate) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, rest: skip_blanks(text) }
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// How many bytes have been read.
    pub(crate) fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The column, from 1, of the character at a byte offset.
    pub(crate) fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }

    /// Takes the next character if it passes the test.
    pub(crate) fn take_if(&mut self, test: impl FnMut(char) -> bool) -> bool {
        let rest = self.rest.strip_prefix(test);
        self.rest = rest.map_or(self.rest, skip_blanks);
        rest.is_some()
    }

    /// Takes the next character if it is this one, in either case.
    pub(crate) fn take(&mut self, wanted: char) -> bool {
        self.take_if(|c| c.eq_ignore_ascii_case(&wanted))
    }

    /// Takes a run of digits, unless its value is too large to hold.
    pub(crate) fn take_number(&mut self) -> Option<u32> {
        let len = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(len);
        let number = digits.parse().ok()?;
        self.rest = skip_blanks(rest);
        Some(number)
    }
}

/// Names the character that a reader did not expect, safely for a terminal.
pub(crate) struct Found(pub(crate) Option<char>);

impl core::fmt::Display for Found {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.0 {
            Some(c) => write!(f, "{c:?}"),
            None => f.write_str("the end of the text"),
        }
    }
}
