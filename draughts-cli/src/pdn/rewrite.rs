//! Going through a file's games, and writing something for each.

use std::{
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::Path,
};

use anyhow::Result;
use draughts_io::printable;
use draughts_pdn::{Fault, PdnGame, Query, Reader, Record, html};
use draughts_words::Language;
use indicatif::ProgressBar;

use super::{batches, describe};
use crate::{parallel, report};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Standard PDN 3.0 in UTF-8; a faulty game keeps its text
    Pdn,
    /// One line a game; a faulty game is left out
    Json,
    /// One page to read and print, with diagrams; a faulty game keeps its text
    Html,
}

pub(crate) struct Rewrite<'a> {
    pub(crate) path: &'a Path,
    pub(crate) progress: &'a ProgressBar,
    pub(crate) format: Format,
    /// That of a page to print.
    pub(crate) language: Language,
    /// Whether each game is written at once, because the next will be slow to come.
    pub(crate) promptly: bool,
    pub(crate) query: Option<&'a Query>,
    /// What must come before the next game, in this file or the next.
    pub(crate) gap: &'static str,
}

/// What becomes of one game.
enum Rewritten<N> {
    /// Its new text, and a note.
    Sound(String, N),
    Faulty(Fault),
}

impl Rewrite<'_> {
    /// Writes what `each` makes of every sound game that the query finds, and reports the faulty ones.
    /// The workers share the games, and `noted` gets their notes in order.
    pub(crate) fn run<W: Send, N: Send>(
        &mut self,
        bytes: impl Read + Send,
        workers: Vec<W>,
        each: impl Fn(&mut W, PdnGame, &Record) -> Result<(String, N)> + Sync,
        mut noted: impl FnMut(N) + Send,
    ) -> Result<()> {
        let Rewrite { path, progress, format, language, query, promptly, ref mut gap } = *self;
        let (mut out, on_terminal) = (BufWriter::new(io::stdout()), io::stdout().is_terminal());
        let mut write = |text: &str| {
            write!(out, "{gap}")?;
            *gap = if format == Format::Pdn { "\n" } else { "" };
            if on_terminal {
                progress.suspend(|| {
                    text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
                    out.flush()
                })
            } else {
                writeln!(out, "{}", text.trim_end_matches('\n'))?;
                if promptly { out.flush() } else { Ok(()) }
            }
        };

        if format == Format::Html {
            write(&html::head_in(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                language,
            ))?;
        }
        let rewrite = |worker: &mut W, read: Result<Record, Fault>| match read
            .and_then(|record| Ok((record.replay()?, record)))
        {
            Ok((game, _)) if query.is_some_and(|query| !query.matches(&game)) => None,
            Ok((game, record)) => {
                Some(each(worker, game, &record).map(|(text, note)| Rewritten::Sound(text, note)))
            }
            Err(fault) => Some(Ok(Rewritten::Faulty(fault))),
        };
        let mut take = |rewritten| match rewritten {
            Rewritten::Sound(text, note) => {
                noted(note);
                write(&text)
            }
            Rewritten::Faulty(fault) => {
                progress.suspend(|| report::error(describe(path, &fault)));
                match format {
                    _ if query.is_some_and(|query| !query.matches_faulty(&fault)) => Ok(()),
                    Format::Pdn if !fault.text().is_empty() => write(fault.text().trim()),
                    Format::Html => write(&html::fault_in(&fault, language)),
                    _ => Ok(()),
                }
            }
        };
        let mut reader = Reader::new(bytes);
        parallel::in_order(
            workers,
            batches(&mut reader, promptly),
            |worker, batch| Vec::from_iter(batch.into_iter().filter_map(|it| rewrite(worker, it))),
            |batch| batch.into_iter().try_for_each(|rewritten| Ok(take(rewritten?)?)),
        )?;
        match (format, reader.closing_remarks()) {
            _ if query.is_some() => {}
            (Format::Pdn, notes @ [_, ..]) => write(&format!("% {}", notes.join("\n% ")))?,
            (Format::Html, notes) => write(&(html::remarks(notes) + html::FOOT))?,
            _ => {}
        }
        Ok(out.flush()?)
    }
}
