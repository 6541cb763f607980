//! `draughts pdn convert`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use draughts_pdn::{GameResult, PdnGame, Reader, Record};
use serde_json::Value;

use super::{Source, describe};
use crate::report::{self, Reported, printable};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file; `-` is standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, ignore_case = true)]
    to: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Standard PDN 3.0 in UTF-8; a faulty game keeps its text
    Pdn,
    /// One line a game; a faulty game is left out
    Json,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Source { bytes, progress } = Source::open(&arguments.file)?;
    let (mut out, on_terminal) = (BufWriter::new(io::stdout().lock()), io::stdout().is_terminal());
    let mut gap = "";
    let mut write = |text: &str| {
        write!(out, "{gap}")?;
        gap = if arguments.to == Format::Pdn { "\n" } else { "" };
        if on_terminal {
            progress.suspend(|| {
                text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
                out.flush()
            })
        } else {
            writeln!(out, "{}", text.trim_end_matches('\n'))
        }
    };

    let (mut reader, mut status) = (Reader::new(bytes), Ok(()));
    for record in &mut reader {
        match (record.and_then(|record| Ok((record.replay()?, record))), arguments.to) {
            (Ok((game, _)), Format::Pdn) => write(&game.to_string())?,
            (Ok((game, record)), Format::Json) => write(&json(&game, &record))?,
            (Err(fault), format) => {
                progress.suspend(|| {
                    report::message(format_args!("error: {}", describe(&arguments.file, &fault)));
                });
                status = Err(Reported.into());
                if format == Format::Pdn && !fault.text().is_empty() {
                    write(fault.text().trim())?;
                }
            }
        }
    }
    let notes: String = reader.closing_notes().iter().map(|note| format!("% {note}\n")).collect();
    if arguments.to == Format::Pdn && !notes.is_empty() {
        write(&notes)?;
    }
    out.flush()?;
    status
}

/// The tags are the file's own, in its order. A repeated name is one key, with its
/// different values joined.
fn json(game: &PdnGame, record: &Record) -> String {
    let mut tags: Vec<(&str, Vec<&str>)> = Vec::new();
    for tag in &game.tags()[..record.tags().len()] {
        match tags.iter_mut().find(|(name, _)| *name == tag.name()) {
            Some((_, values)) if values.contains(&tag.value()) => {}
            Some((_, values)) => values.push(tag.value()),
            None => tags.push((tag.name(), vec![tag.value()])),
        }
    }
    let tags: Vec<_> = tags
        .iter()
        .map(|(name, values)| format!("\"{name}\": {}", Value::from(values.join("; "))))
        .collect();
    let moves: Vec<_> = game.moves().map(|mv| format!("\"{mv}\"")).collect();
    let result = if game.result() == GameResult::DoubleForfeit {
        GameResult::Unknown
    } else {
        game.result()
    };
    let (tags, moves, last) = (tags.join(", "), moves.join(", "), game.final_position());
    format!(
        r#"{{"tags": {{{tags}}}, "result": "{result}", "moves": [{moves}], "final": "{last}"}}"#
    )
}
