//! `draughts pdn`, and the handling of game files that other commands share.

mod check;
mod conditions;
mod convert;
mod rewrite;
mod search;
mod summary;

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use anyhow::Context;
use draughts_io::printable;
use draughts_pdn::{Fault, FaultKind, Record};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) use self::rewrite::{Format, Rewrite};
use crate::{examples, input, parallel};

/// Smaller files are read in a blink, and get no progress bar.
const PROGRESS_FROM_BYTES: u64 = 4 << 20;
/// How much text a core takes at a time, where each game is quickly done.
const BATCH_BYTES: f32 = 65_536.0;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Report every faulty game, with its place and the rule broken, and the moves that a printed text only mentions
    #[command(after_help = examples::PDN_CHECK)]
    Check(check::Arguments),
    /// Write the games as standard PDN, as JSON, or as a page to print
    #[command(after_help = examples::PDN_CONVERT)]
    Convert(convert::Arguments),
    /// Write the games that meet every condition
    #[command(after_help = examples::PDN_SEARCH)]
    Search(search::Arguments),
    /// Sum up a player's games: the results by colour and ballot, and where they leave the book
    #[command(after_help = examples::PDN_SUMMARY)]
    Summary(summary::Arguments),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Check(arguments) => check::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
        Command::Search(arguments) => search::run(arguments),
        Command::Summary(arguments) => summary::run(arguments),
    }
}

/// A file being read, and the bar that follows it on a terminal.
pub(crate) struct Source {
    pub(crate) bytes: Box<dyn Read + Send>,
    pub(crate) progress: ProgressBar,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Source> {
        input::check_apart(path)?;
        let (bytes, progress, template): (Box<dyn Read + Send>, _, _) = if path == Path::new("-") {
            let typed = io::stdin().is_terminal();
            let progress = if typed { ProgressBar::hidden() } else { ProgressBar::no_length() };
            (Box::new(io::stdin()), progress, "{bytes} read")
        } else {
            let file = File::open(path).with_context(|| path.display().to_string())?;
            let len = file.metadata().map_or(0, |metadata| metadata.len());
            let small = len < PROGRESS_FROM_BYTES;
            let progress = if small { ProgressBar::hidden() } else { ProgressBar::new(len) };
            (Box::new(file), progress, "{wide_bar} {bytes}/{total_bytes}, {eta} left")
        };
        let style = ProgressStyle::with_template(template)?;
        let progress = progress.with_style(style).with_finish(ProgressFinish::AndClear);
        Ok(Source { bytes: Box::new(progress.wrap_read(bytes)), progress })
    }
}

/// A reader's games in batches, or else one by one.
pub(crate) fn batches(
    reader: impl Iterator<Item = Result<Record, Fault>>,
    singly: bool,
) -> impl Iterator<Item = Vec<Result<Record, Fault>>> {
    parallel::batches(reader, move |read| match read {
        Ok(record) if !singly => record.text().len() as f32 / BATCH_BYTES,
        _ => 1.0,
    })
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A fault on one line, with the moves that would have been legal.
pub(crate) fn describe(path: &Path, fault: &Fault) -> String {
    let mut line = format!("{}:{fault}", path.display());
    if let FaultKind::Move { error, probably: None, .. } = fault.kind()
        && error.violation().is_some()
        && !error.legal_moves().is_empty()
    {
        let legal: Vec<_> = error.legal_moves().iter().map(ToString::to_string).collect();
        line += &format!(" (legal moves: {})", legal.join(" "));
    }
    printable(line)
}
