//! `draughts tablebase`.

mod build;
mod probe;

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Context, Result};
use draughts_tablebase::{Progress, Summary, Tablebase};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) use self::build::advice;
use crate::{
    engine::{Cache, up_to},
    examples,
    rules::Standing,
};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Build tables into a folder, or go on with a build that was stopped
    #[command(after_help = examples::TABLEBASE_BUILD)]
    Build {
        #[command(flatten)]
        settings: build::Settings,
        /// The folder [default: `tables` beside the saves, or `DRAUGHTS_TABLES`, where every command finds them]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        /// The most memory to take [default: 1200 up to six pieces, 4000 for seven, 7500 for more, or what the largest table needs]
        #[arg(long, value_name = "MB", value_parser = up_to(1 << 24))]
        memory: Option<usize>,
        /// Do only this unit of work, as `units` names it
        #[arg(long, value_name = "NAME")]
        unit: Option<String>,
        /// Only say what time, memory and disk the build would take
        #[arg(long, conflicts_with = "unit")]
        dry_run: bool,
    },
    /// List a build's units of work and their needs, a line of JSON each, for a workflow to run
    #[command(after_help = examples::TABLEBASE_UNITS)]
    Units(build::Settings),
    /// Check every stored value against its successors
    #[command(after_help = examples::TABLEBASE_VERIFY)]
    Verify {
        /// The folder [default: that of `build`]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        /// Check only this many random positions of each table, and every checksum
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        sample: Option<u64>,
        /// Which sample
        #[arg(long, value_name = "N", default_value_t = 0, requires = "sample")]
        seed: u64,
        #[command(flatten)]
        cache: Cache,
    },
    /// Count the wins, draws and losses of each balance of material, with White to move
    #[command(after_help = examples::TABLEBASE_STATS)]
    Stats {
        /// The folder [default: what `build` has made, or else five pieces built in]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        /// Only up to this many pieces
        #[arg(long, value_name = "N")]
        pieces: Option<usize>,
        #[command(flatten)]
        cache: Cache,
    },
    /// Give a position's value, and the plies to the end and a best move where known
    #[command(after_help = examples::TABLEBASE_PROBE)]
    #[command(mut_arg("rules", |it| it.help("When a game without progress is drawn [default: see below]")))]
    Probe {
        /// The position; `-` reads one a line from standard input [default: the start]
        fen: Option<String>,
        /// The folder [default: what `build` has made, and five pieces built in]
        #[arg(long, visible_alias = "tables")]
        dir: Option<PathBuf>,
        #[command(flatten)]
        standing: Standing,
        /// Give what each legal move gets instead, the best first: MOVE:VALUE, and :PLIES where known
        #[arg(long)]
        moves: bool,
        #[command(flatten)]
        cache: Cache,
    },
}

pub(crate) fn run(command: &Command) -> Result<()> {
    let open =
        |dir: &Option<PathBuf>, cache: &Cache| match dir.clone().or_else(Tablebase::find_folder) {
            Some(dir) => cache.open(&dir).map(Arc::new),
            None => Ok(Arc::clone(Tablebase::built_in())),
        };
    match command {
        Command::Build { settings, dir, memory, unit, dry_run } => {
            let dir = dir.clone().or_else(Tablebase::default_folder);
            let dir = dir.context("there is no data folder; give --dir")?;
            build::run(settings, &dir, *memory, unit.as_deref(), *dry_run)?;
        }
        Command::Units(settings) => build::list_units(settings)?,
        Command::Verify { dir, sample, seed, cache } => {
            let dir = dir.clone().or_else(Tablebase::find_folder);
            let tables = cache.open(&dir.context(
                "no tables have been built; see `draughts tablebase build`, or give --dir",
            )?)?;
            let values = match sample {
                Some(positions) => tables.verify_sample(*positions, *seed, progress_bar()?)?,
                None => tables.verify(progress_bar()?)?,
            };
            writeln!(
                io::stdout(),
                "verified: {values} values, up to {} pieces",
                tables.most_pieces()
            )?;
        }
        Command::Stats { dir, pieces, cache } => {
            let mut tables = open(dir, cache)?;
            if dir.is_none() && tables.most_pieces() < Tablebase::built_in().pieces() {
                tables = Arc::clone(Tablebase::built_in());
            }
            let summaries = tables.summaries(pieces.unwrap_or(usize::MAX), progress_bar()?)?;
            write_summaries(&summaries)?;
        }
        Command::Probe { fen, dir, standing, moves, cache } => {
            probe::run(&*open(dir, cache)?, fen.as_deref(), *standing, *moves)?;
        }
    }
    Ok(())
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
        "white_men\twhite_kings\tblack_men\tblack_kings\twins\tdraws\tlosses\tlongest_win_plies\tlongest_win\tlongest_phase_plies\tlongest_phase"
    )?;
    for Summary { material, wins, draws, losses, longest_win, longest_phase, .. } in summaries {
        let ([white_men, black_men], [white_kings, black_kings]) =
            (material.men(), material.kings());
        let longest = match longest_win {
            Some((plies, position)) => format!("{plies}\t{position}"),
            None if *wins == 0 => "0\t".to_owned(),
            None => "\t".to_owned(),
        };
        let phase = longest_phase
            .map_or("\t".to_owned(), |(plies, position)| format!("{plies}\t{position}"));
        writeln!(
            out,
            "{white_men}\t{white_kings}\t{black_men}\t{black_kings}\t{wins}\t{draws}\t{losses}\t{longest}\t{phase}"
        )?;
    }
    Ok(())
}
