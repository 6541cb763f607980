//! One line of the protocol: a command, then arguments as `name=value` or a bare flag.

use std::str::FromStr;

use anyhow::{Result, anyhow};

use crate::report;

pub(crate) struct Message {
    pub(crate) command: String,
    arguments: Vec<(String, String)>,
}

impl Message {
    /// Any line is some message. A quote that is not closed runs to the end.
    pub(crate) fn parse(line: &str) -> Message {
        let (command, mut rest) = word(line.trim_start_matches('\u{feff}'));
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let (name, mut value);
            ((name, rest), value) = (word(rest), "");
            if let Some(after) = rest.strip_prefix('=').map(str::trim_start) {
                (value, rest) = match after.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
                };
            }
            arguments.push((name.to_owned(), value.to_owned()));
        }
        Message { command: command.to_owned(), arguments }
    }

    /// An argument's value; that of a flag is empty.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.arguments.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let read = |value: &str| value.parse().map_err(|_| anyhow!("{name} cannot be '{value}'"));
        self.get(name).map(read).transpose()
    }
}

/// What comes before a space or `=`, and the rest.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) =
        text.split_at(text.find(|c: char| c.is_whitespace() || c == '=').unwrap_or(text.len()));
    (word, rest.trim_start())
}

/// A text as a value. The protocol cannot escape a quote, and some clients split at any `=`.
pub(crate) fn quoted(text: impl std::fmt::Display) -> String {
    format!("\"{}\"", report::printable(text).replace('"', "'").replace('=', ":"))
}
