//! `draughts tablebase`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use draughts_tablebase::{Builder, Error, ErrorKind, Progress, Summary, Tablebase};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{engine::up_to, examples, input};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Build tables into a folder, or go on with a build that was stopped
    #[command(after_help = examples::TABLEBASE_BUILD)]
    Build {
        /// The most pieces, from 2 to 6
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
        pieces: u8,
        /// The folder
        #[arg(long, visible_alias = "tables")]
        dir: PathBuf,
        /// The draw rule: after how many quiet plies a game is drawn
        #[arg(long, value_name = "PLIES", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=126))]
        quiet_limit: u32,
        /// How many threads work [default: one a core, up to four]
        #[arg(long, value_name = "N", value_parser = up_to(256))]
        threads: Option<usize>,
    },
    /// Check every stored value against its successors
    #[command(after_help = examples::TABLEBASE_VERIFY)]
    Verify {
        /// The folder
        #[arg(long, visible_alias = "tables")]
        dir: PathBuf,
    },
    /// Count the wins, draws and losses of each balance of material, with White to move
    #[command(after_help = examples::TABLEBASE_STATS)]
    Stats {
        /// The folder [default: up to four pieces, solved in memory]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        /// Only up to this many pieces
        #[arg(long, value_name = "N")]
        pieces: Option<usize>,
    },
    /// Give a position's value, and the plies to the end and a best move where known
    #[command(after_help = examples::TABLEBASE_PROBE)]
    Probe {
        /// The position; `-` reads one a line from standard input [default: the start]
        fen: Option<String>,
        /// The folder [default: up to four pieces, solved in memory]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        /// Apply the draw rule, with this many quiet plies already passed
        #[arg(long, value_name = "N")]
        quiet_plies: Option<u32>,
    },
}

pub(crate) fn run(command: &Command) -> Result<()> {
    let open = |dir: &Option<PathBuf>| {
        dir.as_ref().map_or_else(|| Ok(Tablebase::in_memory()), Tablebase::open)
    };
    match command {
        Command::Build { pieces, dir, quiet_limit, threads } => {
            let builder = Builder::new((*pieces).into()).quiet_limit(*quiet_limit);
            let builder = threads.map_or(builder, |threads| builder.threads(threads));
            builder.build(dir, progress_bar()?)?;
            writeln!(
                io::stdout(),
                "built: up to {pieces} pieces, with a draw after {quiet_limit} quiet plies"
            )?;
        }
        Command::Verify { dir } => {
            let tables = Tablebase::open(dir)?;
            let values = tables.verify(progress_bar()?)?;
            writeln!(io::stdout(), "verified: {values} values, up to {} pieces", tables.pieces())?;
        }
        Command::Stats { dir, pieces } => {
            let summaries = open(dir)?.summaries(pieces.unwrap_or(usize::MAX), progress_bar()?)?;
            write_summaries(&summaries)?;
        }
        Command::Probe { fen, dir, quiet_plies } => {
            let tables = open(dir)?;
            input::answer_each(fen.as_deref(), |position| {
                let answer = match quiet_plies {
                    Some(passed) => tables.probe_under_rule(&position, *passed),
                    None => tables.probe(&position),
                };
                Ok(answer.map_err(|error| with_hint(error, &tables, dir.is_none()))?.to_string())
            })?;
        }
    }
    Ok(())
}

fn with_hint(error: Error, tables: &Tablebase, in_memory: bool) -> anyhow::Error {
    match error.kind() {
        ErrorKind::TooManyPieces { pieces: ..=6, .. } if in_memory => {
            anyhow::anyhow!(
                "{error}; make larger ones with `draughts tablebase build`, and give --dir"
            )
        }
        ErrorKind::TooManyPieces { pieces, .. } if *pieces <= tables.pieces() => {
            anyhow::anyhow!("{error}; leave out --quiet-plies for the value with no draw rule")
        }
        _ => error.into(),
    }
}

/// A bar on standard error, if that is a terminal. It goes when the callback is dropped.
fn progress_bar() -> Result<impl Fn(Progress) + Sync> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {elapsed} so far")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(move |progress: Progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    })
}

fn write_summaries(summaries: &[Summary]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "white_men\twhite_kings\tblack_men\tblack_kings\twins\tdraws\tlosses\tlongest_win_plies\tlongest_win"
    )?;
    for Summary { material, wins, draws, losses, longest_win, .. } in summaries {
        let ([white_men, black_men], [white_kings, black_kings]) =
            (material.men(), material.kings());
        let longest = match longest_win {
            Some((plies, position)) => format!("{plies}\t{position}"),
            None if *wins == 0 => "0\t".to_owned(),
            None => "\t".to_owned(),
        };
        writeln!(
            out,
            "{white_men}\t{white_kings}\t{black_men}\t{black_kings}\t{wins}\t{draws}\t{losses}\t{longest}"
        )?;
    }
    Ok(())
}
