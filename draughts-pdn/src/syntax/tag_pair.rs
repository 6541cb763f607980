//! `[Name "value"]`.

use super::{Grammar, fault, head, is_quote, is_space};
use crate::{BuildError, FaultKind, Tag, limits::MAX_TOKEN_BYTES, tag::is_name_character};

/// How much text a tag can span: every byte of its value may be escaped.
pub(super) const MAX_SPAN: usize = 3 * MAX_TOKEN_BYTES;

/// Reads the tag that a text starts with, and gives its length.
pub(super) fn read(text: &str, grammar: Grammar) -> Result<(Tag, usize), FaultKind> {
    let text = head(text, MAX_SPAN);
    let lenient = grammar == Grammar::Lenient;
    let rest = text[1..].trim_start_matches(is_space);
    let (name, rest) = rest.split_at(rest.find(|c| !is_name_character(c)).unwrap_or(rest.len()));
    if !lenient && !name.starts_with(|c: char| c.is_ascii_uppercase()) {
        return Err(fault("a tag's name starts with a capital letter"));
    }
    let rest = rest.trim_start_matches(is_space);
    let quoted = rest.strip_prefix(|c| c == '"' || lenient && is_quote(c)).ok_or_else(|| {
        fault("a tag is written [Name \"value\"], with a name of plain letters and straight quotes")
    })?;
    let standard = rest.starts_with('"').then(|| standard_end(quoted)).flatten();
    match standard.or_else(|| lenient.then(|| loose_end(quoted)).flatten()) {
        Some((value, after)) => {
            let tag = Tag::new(name, &unescape(value)).map_err(|error| match error {
                BuildError::TagName => FaultKind::Syntax(error.to_string()),
                limit => FaultKind::Limit(limit),
            })?;
            Ok((tag, text.len() - after.len()))
        }
        None if quoted.len() > MAX_TOKEN_BYTES && !quoted.contains('\n') => {
            Err(FaultKind::Limit(BuildError::TokenTooLong))
        }
        None => Err(fault("the tag is not closed with a quote and ]")),
    }
}

/// The value and what follows the tag, if the quote at `at` is followed by `]`.
fn closed_at(text: &str, at: usize) -> Option<(&str, &str)> {
    let after =
        text[at..].strip_prefix(is_quote)?.trim_start_matches(is_space).strip_prefix(']')?;
    Some((&text[..at], after))
}

/// The value ends at the first straight quote that is not escaped.
fn standard_end(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let at = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    closed_at(text, at)
}

/// The value ends at the line's first quote of any kind before a `]`. It may hold
/// bare quotes, and end with a backslash.
fn loose_end(text: &str) -> Option<(&str, &str)> {
    text.char_indices().take_while(|&(_, c)| c != '\n').find_map(|(at, _)| closed_at(text, at))
}

/// Undoes `\"` and `\\`. Any other backslash stands for itself.
fn unescape(text: &str) -> String {
    let (mut value, mut chars) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = chars.next() {
        value.push(chars.next_if(|&next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
    }
    value
}
