//! Messages on standard error, and the exit status.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

/// Bad input that has been reported already, while the run went on.
#[derive(Debug)]
pub(crate) struct Reported;

impl Display for Reported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("bad input")
    }
}

impl std::error::Error for Reported {}

/// Text from outside, with nothing in it that a terminal would act on.
pub(crate) fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for c in text.to_string().chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The start of a text that may be long.
pub(crate) fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// Writes a line on standard error. If that is closed, nobody is left to tell.
pub(crate) fn message(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub(crate) fn error(error: &anyhow::Error) {
    message(format_args!("error: {error:#}"));
}

pub(crate) fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    let Err(failure) = result else { return ExitCode::SUCCESS };
    if failure.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !failure.is::<Reported>() {
        error(&failure);
    }
    ExitCode::FAILURE
}
