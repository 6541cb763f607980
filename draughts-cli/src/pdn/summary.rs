//! `draughts pdn summary`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use draughts_bot::engine::Book;
use draughts_core::{Color, Move};
use draughts_io::printable;
use draughts_pdn::{Opening, Reader, Record, Results, Summary};
use draughts_review::{Departure, Profile};
use serde_json::{Value, json};

use super::{Source, batches, conditions::Conditions, counted, describe};
use crate::{input, parallel, report};

/// How many departures the text lists.
const MOST_DEPARTURES: usize = 20;

#[derive(clap::Args)]
#[command(mut_arg("player", |player| player.required(true)))]
pub(crate) struct Arguments {
    /// The files; `-` is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    /// Write one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let query = arguments.conditions.query()?;
    arguments.files.iter().try_for_each(|path| input::check_apart(path))?;
    let mut profile = Profile::new(Some(Book::built_in()));
    let mut names = BTreeSet::new();
    for path in &arguments.files {
        let Ok(Source { bytes, progress }) = Source::open(path).map_err(report::error) else {
            continue;
        };
        let select = |(): &mut (), batch: Vec<Result<Record, _>>| {
            let (mut games, mut faults) = (Vec::new(), Vec::new());
            for read in batch {
                let game = read.and_then(|record| record.replay()).map_or_else(
                    |fault| {
                        faults.push(describe(path, &fault));
                        fault.sound_part()
                    },
                    Some,
                );
                games.extend(game.as_ref().map(Summary::of));
            }
            games.retain(|game| query.matches_summary(Some(game), ""));
            (games, faults)
        };
        let batches = batches(Reader::new(bytes), false);
        parallel::in_order(vec![(); parallel::cores()], batches, select, |(games, faults)| {
            faults.into_iter().for_each(|fault| progress.suspend(|| report::error(fault)));
            for (game, side) in games.iter().filter_map(|it| Some((it, query.side_in(it)?))) {
                profile.add(game, side);
                names.insert(game.player(side).to_owned());
            }
            Ok(())
        })?;
    }
    ensure!(!names.is_empty(), "no game meets the conditions");
    let text = if arguments.json {
        as_json(&profile, &names).to_string()
    } else {
        as_text(&profile, &names)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn moves_to(departure: &Departure) -> Vec<String> {
    departure.line.moves().iter().map(Move::to_string).collect()
}

fn as_text(profile: &Profile, names: &BTreeSet<String>) -> String {
    let shown =
        |results: Results| if results.games > 0 { results.to_string() } else { String::new() };
    let [white, black] = [Color::White, Color::Black].map(|color| profile.results(color));
    let names = Vec::from_iter(names.iter().map(printable)).join("; ");
    let mut lines = vec![
        format!("{names}: {}", counted(white.games + black.games, "game")),
        String::new(),
        format!("{:<26}{:<16}as Black", "", "as White"),
        format!("{:<26}{white:<16}{black}", "All"),
    ];
    for ballot in profile.ballots() {
        let [white, black] = profile.results_in(ballot).map(shown);
        let moves = ballot.moves().map(|mv| mv.to_string()).join(" ");
        lines.push(
            format!("{:>3}  {moves:<21}{white:<16}{black}", ballot.number()).trim_end().into(),
        );
    }
    let departures = profile.departures();
    if !departures.is_empty() {
        lines.extend([String::new(), "Leaves the book with:".to_owned()]);
    }
    for departure in departures.into_iter().take(MOST_DEPARTURES) {
        let Departure { played, book_move, results, .. } = departure;
        let before = moves_to(departure).join(" ");
        lines.push(format!("{played:<6} (book {book_move:>5})  {results:<12} after {before}"));
    }
    lines.join("\n")
}

fn as_json(profile: &Profile, names: &BTreeSet<String>) -> Value {
    let ballot = |ballot: Opening| {
        let [white, black] = profile.results_in(ballot);
        json!({"opening": ballot.number(), "white": white, "black": black})
    };
    let departure = |departure: &Departure| {
        json!({
            "fen": departure.line.position().to_string(),
            "moves": moves_to(departure),
            "played": departure.played.to_string(),
            "book": departure.book_move.to_string(),
            "results": departure.results,
        })
    };
    json!({
        "names": names,
        "white": profile.results(Color::White),
        "black": profile.results(Color::Black),
        "openings": Vec::from_iter(profile.ballots().into_iter().map(ballot)),
        "departures": Vec::from_iter(profile.departures().into_iter().map(departure)),
    })
}
