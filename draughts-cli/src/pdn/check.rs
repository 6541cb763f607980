//! `draughts pdn check`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use draughts_io::printable;
use draughts_pdn::{Fault, FaultKind, Reader, Record};

use super::{Source, batches, counted, describe};
use crate::{input, parallel, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The files; `-` is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Hold files of any variant to the standard's reading grammar, and play no moves
    #[arg(long)]
    syntax_only: bool,
}

#[derive(Default)]
struct Tally {
    games: u64,
    faults: u64,
    mentions: u64,
    /// The lines to print.
    report: String,
}

impl Tally {
    fn of(path: &Path, batch: Vec<Result<Record, Fault>>, syntax_only: bool) -> Tally {
        let mut tally = Tally { games: batch.len() as u64, ..Tally::default() };
        for read in batch {
            match read.and_then(|it| if syntax_only { Ok(it) } else { it.replay().map(|_| it) }) {
                Ok(record) => {
                    for mention in record.mentions() {
                        tally.mentions += 1;
                        tally.report +=
                            &(printable(format!("{}:{mention}", path.display())) + "\n");
                    }
                }
                Err(fault) => {
                    tally.games -=
                        u64::from(matches!(fault.kind(), FaultKind::NoGame | FaultKind::Io(_)));
                    tally.faults += 1;
                    tally.report += &(describe(path, &fault) + "\n");
                }
            }
        }
        tally
    }
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    arguments.files.iter().try_for_each(|path| input::check_apart(path))?;
    let (mut out, syntax_only) = (io::stdout(), arguments.syntax_only);
    let (mut games, mut faults, mut mentions) = (0, 0, 0);
    for path in &arguments.files {
        let Ok(Source { bytes, progress }) = Source::open(path).map_err(report::error) else {
            faults += 1;
            continue;
        };
        let reader = if syntax_only { Reader::strict(bytes) } else { Reader::new(bytes) };
        let check = |(): &mut (), batch| Tally::of(path, batch, syntax_only);
        parallel::in_order(vec![(); parallel::cores()], batches(reader, false), check, |tally| {
            (games, faults, mentions) =
                (games + tally.games, faults + tally.faults, mentions + tally.mentions);
            if tally.faults > 0 {
                report::fail();
            }
            if !tally.report.is_empty() {
                progress.suspend(|| out.write_all(tally.report.as_bytes()))?;
            }
            Ok(())
        })?;
    }
    write!(out, "{}, {}", counted(games, "game"), counted(faults, "fault"))?;
    if mentions > 0 {
        write!(out, ", {} to look at", counted(mentions, "place"))?;
    }
    Ok(writeln!(out)?)
}
