//! `draughts openings`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use draughts_bot::engine::Book;
use draughts_pdn::{Opening, OpeningTable, Reader};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    input,
    pdn::{Source, describe},
    report,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Only this opening: its number, or `random` to draw one
    #[arg(value_name = "N", value_parser = Choice::parse)]
    choice: Option<Choice>,
    /// Makes the draw repeatable [default: random]
    #[arg(long, value_name = "N", requires = "choice")]
    seed: Option<u64>,
    /// Only the openings of this table: A, B, C or D
    #[arg(long, value_name = "LETTER", conflicts_with = "of")]
    table: Option<OpeningTable>,
    /// Name the opening of each game in a PDN file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["choice", "seed"])]
    of: Option<PathBuf>,
    /// Add the book's estimate for White, in men, and its best line
    #[arg(long)]
    book: bool,
}

/// An opening as an argument.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Numbered(Opening),
    Random,
}

impl Choice {
    pub(crate) fn parse(text: &str) -> Result<Choice, String> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Choice::Random);
        }
        input::opening(text).map(Choice::Numbered).map_err(|error| error + ", or random")
    }

    pub(crate) fn opening(self, table: Option<OpeningTable>, seed: Option<u64>) -> Opening {
        let seeded = |seed| Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let lot = seed.map_or_else(rand::random, seeded);
        match self {
            Choice::Numbered(opening) => opening,
            Choice::Random => table.map_or_else(|| Opening::by_lot(lot), |table| table.by_lot(lot)),
        }
    }
}

fn row(opening: Opening) -> String {
    let [first, second, third] = opening.moves();
    format!(
        "{:>3}  {first:<5} {second:<5} {third:<5}  {:<2}  {}",
        opening.number(),
        opening.tables(),
        opening.grade()
    )
}

/// Black is to move after a ballot, so the score is negated to be White's.
fn row_with_book(opening: Opening) -> String {
    let book = Book::built_in();
    let position = opening.game().position();
    let score = book.moves(&position).first().map(|&(_, score)| (-score).to_string());
    let line = Vec::from_iter(book.best_line(&position).iter().map(ToString::to_string));
    format!("{:<31}  {:>5}  {}", row(opening), score.unwrap_or_default(), line.join(" "))
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let row = if arguments.book { row_with_book } else { row };
    let more = if arguments.book { ", the book's estimate for White, its best line" } else { "" };
    let is_wanted = |opening: &Opening| {
        arguments.table.is_none_or(|table| table.openings().any(|it| it == *opening))
    };
    match (&arguments.of, arguments.choice) {
        (Some(path), _) => return name_games(&mut out, path, row),
        (None, Some(choice)) => {
            let opening = choice.opening(arguments.table, arguments.seed);
            let (number, tables) = (opening.number(), opening.tables());
            anyhow::ensure!(is_wanted(&opening), "opening {number} is only in table {tables}");
            writeln!(out, "{}", row(opening))?;
        }
        (None, None) => {
            report::message(format_args!(
                "The Federazione Italiana Dama's openings: number, moves, tables, grade{more}."
            ));
            Opening::all()
                .iter()
                .copied()
                .filter(is_wanted)
                .try_for_each(|opening| writeln!(out, "{}", row(opening)))?;
        }
    }
    Ok(())
}

fn name_games(out: &mut impl Write, path: &Path, row: fn(Opening) -> String) -> anyhow::Result<()> {
    let Source { bytes, progress } = Source::open(path)?;
    for (number, record) in (1..).zip(Reader::new(bytes)) {
        match record.and_then(|record| record.replay()) {
            Ok(game) => {
                let row = game.opening().map_or("none".to_owned(), row);
                progress.suspend(|| writeln!(out, "game {number}: {row}"))?;
            }
            Err(fault) => progress.suspend(|| report::error(describe(path, &fault))),
        }
    }
    Ok(())
}
