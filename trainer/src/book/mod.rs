//! The builder of the opening book. See `docs/contributors/training.md`.
//!
//! A *leaf* is a position one move outside the book. The book grows in rounds: `priority` or `played`
//! chooses leaves, `leaves` searches them, and `graph` carries their values back to the roots.

mod check;
mod graph;
mod leaves;
mod played;
mod priority;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use draughts_bot::engine::book_file::{self, Entries};
use draughts_core::Position;

use self::{played::Opponent, priority::Plan};
use crate::files::{self, write};

/// A round adds at most one position for this many in the book. In a larger round, many leaves
/// would be chosen by values that the round itself overturns.
const ROUND_SHARE: usize = 40;
const MIN_ROUND: usize = 200;
/// The most of a list of leaves that is read.
const MAX_LIST_BYTES: usize = 16 << 20;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Add positions to a book, round by round; it is saved after each
    Grow {
        /// The book, which need not be there yet
        book: PathBuf,
        /// How many positions it is to have, at least
        #[arg(long, value_name = "N")]
        positions: usize,
        /// The most rounds of this run [default: as many as it takes]
        #[arg(long, value_name = "N")]
        rounds: Option<u32>,
        /// Add the positions at which games against the engine leave the book
        #[arg(long)]
        played: bool,
        #[command(flatten)]
        settings: leaves::Settings,
    },
    /// Write the leaves of a book's next round as units of work: `0.leaves` and so on
    Plan {
        /// The book, which need not be there yet
        book: PathBuf,
        /// The folder for the units
        #[arg(long)]
        dir: PathBuf,
        /// How many units there are
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
        units: u16,
        /// How many leaves they have in all [default: a fortieth of the book, or 200]
        #[arg(long, value_name = "N")]
        leaves: Option<usize>,
    },
    /// Search the leaves of a unit, and write them as a small book
    Search {
        /// The unit: a FEN a line
        unit: PathBuf,
        /// Where the small book goes
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        settings: leaves::Settings,
    },
    /// Join books, and back their values up; of two entries for a position the first stays
    Merge {
        /// The books
        #[arg(required = true)]
        books: Vec<PathBuf>,
        /// Where the joined book goes
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Check random moves of a book against a longer search
    Check {
        /// The book
        book: PathBuf,
        #[command(flatten)]
        settings: check::Settings,
    },
}

pub(crate) fn run(command: Command) -> Result<()> {
    match command {
        Command::Grow { book, positions, rounds, played, settings } => {
            let opponent = played.then(Opponent::default);
            grow(&book, positions, rounds.unwrap_or(u32::MAX), opponent.as_ref(), &settings)
        }
        Command::Plan { book, dir, units, leaves } => {
            let entries = read_if_there(&book)?;
            let plan = Plan::new(&entries, &priority::roots());
            let leaves = plan.first(leaves.unwrap_or(round_size(&entries)));
            fs::create_dir_all(&dir).with_context(|| dir.display().to_string())?;
            (0..usize::from(units)).try_for_each(|unit| {
                let own = leaves.iter().skip(unit).step_by(units.into());
                let list: String = own.map(|leaf| format!("{leaf}\n")).collect();
                write(&dir.join(format!("{unit}.leaves")), list.as_bytes())
            })
        }
        Command::Search { unit, out, settings } => {
            let leaves = read_list(&unit).with_context(|| unit.display().to_string())?;
            write(&out, &book_file::write(&leaves::search(&leaves, &settings)?))
        }
        Command::Merge { books, out } => {
            let mut entries = Entries::default();
            for book in books.iter().rev() {
                entries.extend(read(book)?);
            }
            save(&mut entries, &out)
        }
        Command::Check { book, settings } => check::run(&read(&book)?, &settings),
    }
}

fn round_size(entries: &Entries) -> usize {
    (entries.len() / ROUND_SHARE).max(MIN_ROUND)
}

/// Grows a book to a number of positions, and then adds only the [required](Plan::required) leaves.
fn grow(
    book: &Path,
    positions: usize,
    rounds: u32,
    opponent: Option<&Opponent>,
    settings: &leaves::Settings,
) -> Result<()> {
    let mut entries = read_if_there(book)?;
    let roots = priority::roots();
    for _ in 0..rounds {
        eprintln!("{} positions", entries.len());
        let missing = positions.saturating_sub(entries.len());
        let leaves = match opponent.filter(|_| missing > 0) {
            Some(opponent) => settings.pool()?.install(|| opponent.leaves(&entries, &roots)),
            None => {
                let plan = Plan::new(&entries, &roots);
                eprintln!("{} leaves are required", plan.required());
                plan.first(missing.max(plan.required()).min(round_size(&entries)))
            }
        };
        if leaves.is_empty() {
            break;
        }
        entries.extend(leaves::search(&leaves, settings)?);
        save(&mut entries, book)?;
    }
    Ok(())
}

fn save(entries: &mut Entries, path: &Path) -> Result<()> {
    graph::link_forced_moves(entries, &priority::roots());
    graph::back_up(entries);
    write(path, &book_file::write(entries))
}

fn read(path: &Path) -> Result<Entries> {
    let read = || anyhow::Ok(book_file::read(&files::read(path, book_file::MAX_BYTES)?)?);
    read().with_context(|| path.display().to_string())
}

fn read_if_there(path: &Path) -> Result<Entries> {
    if path.exists() { read(path) } else { Ok(Entries::default()) }
}

fn read_list(path: &Path) -> Result<Vec<Position>> {
    let leaf = |line: &str| {
        let leaf = line.parse()?;
        anyhow::ensure!(book_file::can_hold(&leaf), "a book holds no finished game");
        Ok(leaf)
    };
    let text = String::from_utf8(files::read(path, MAX_LIST_BYTES)?)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| leaf(line).with_context(|| format!("line {number}"))).collect()
}
