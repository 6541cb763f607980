//! `draughts match`.

mod bout;
mod client;
mod seat;
mod tally;

use std::{
    collections::BTreeMap,
    fs::{File, OpenOptions},
    io::{self, Write},
    path::PathBuf,
    sync::{
        atomic::{AtomicU32, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use self::{
    bout::{Bout, Schedule},
    seat::{Pace, Seat},
    tally::{Hypotheses, Tally},
};
use crate::{engine::up_to, player::Effort, report};

const DEFAULT_MILLISECONDS: u64 = 50;
const EXAMPLES: &str = "\
Engines think for 50 ms a move unless they are given a limit.

Examples:
  draughts match master hard --games 20
  draughts match 'draughts hub --tables tables' './other hub' --pdn games.pdn";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A level (easy, medium, hard, master-1 to master-3, or master for the full engine) or the command of a Hub engine
    #[arg(value_name = "A")]
    first: String,
    /// Its opponent
    #[arg(value_name = "B")]
    second: String,
    #[command(flatten)]
    effort: Effort,
    /// The most games; by default each of the federation's openings with both colours
    #[arg(long, value_name = "N", default_value_t = 348, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Stop once A is shown to be HIGH Elo ahead rather than LOW, or the reverse
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = Hypotheses::parse)]
    sprt: Option<Hypotheses>,
    /// How many games are played at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    threads: Option<usize>,
    /// Random plies after each opening, so that a long match does not repeat itself
    #[arg(long, value_name = "N", default_value_t = 0)]
    random_plies: u8,
    /// Decides the order of the openings and every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long a Hub engine's answer is waited for [default: twice the time and a second]
    #[arg(long, value_name = "MS")]
    timeout: Option<u64>,
    /// Write the summary as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let boards = arguments.threads.unwrap_or_else(cores).min(arguments.games as usize);
    let seat_both = |_| Ok([Seat::new(&arguments.first)?, Seat::new(&arguments.second)?]);
    let boards: Vec<_> = (0..boards).map(seat_both).collect::<Result<_>>()?;
    let mut scorer = Scorer::new(arguments)?;
    let schedule = Schedule::new(arguments.seed, arguments.random_plies);
    let pace = Pace {
        effort: arguments.effort.or_time(DEFAULT_MILLISECONDS),
        timeout: arguments.timeout.map(Duration::from_millis),
    };

    let next = AtomicU32::new(0);
    thread::scope(|scope| {
        let (sender, bouts) = mpsc::channel();
        for mut seats in boards {
            let (sender, next, schedule) = (sender.clone(), &next, &schedule);
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                numbers.take_while(|&number| number < arguments.games).try_for_each(|number| {
                    sender.send(schedule.play(number, &mut seats, pace)).ok()
                })
            });
        }
        drop(sender);
        scorer.take_in_order(bouts)
    })?;
    scorer.sum_up()
}

/// Keeps the score and the games.
struct Scorer<'a> {
    arguments: &'a Arguments,
    tally: Tally,
    forfeits: [u32; 2],
    file: Option<File>,
    bar: ProgressBar,
}

impl Scorer<'_> {
    fn new(arguments: &Arguments) -> Result<Scorer<'_>> {
        let open = |path: &PathBuf| {
            let file = OpenOptions::new().append(true).create(true).open(path);
            file.with_context(|| path.display().to_string())
        };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}")?;
        Ok(Scorer {
            arguments,
            tally: Tally::default(),
            forfeits: [0; 2],
            file: arguments.pdn.as_ref().map(open).transpose()?,
            bar: ProgressBar::new(arguments.games.into())
                .with_style(style)
                .with_finish(ProgressFinish::AndClear),
        })
    }

    fn names(&self) -> [&str; 2] {
        [&self.arguments.first, &self.arguments.second]
    }

    fn verdict(&self) -> Option<bool> {
        self.tally.verdict(self.arguments.sprt?)
    }

    /// Games count in the order of their numbers, or quick ones would bias the test.
    fn take_in_order(&mut self, bouts: mpsc::Receiver<Result<Bout>>) -> Result<()> {
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for bout in bouts {
            let bout = bout?;
            waiting.insert(bout.number, bout);
            while let Some(bout) = waiting.remove(&due) {
                due += 1;
                self.take(&bout)?;
                if self.verdict().is_some() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, bout: &Bout) -> Result<()> {
        self.tally.add(bout.half_points());
        if let Some((color, why)) = &bout.forfeit {
            let (number, name) = (bout.number + 1, self.names()[bout.player(*color)]);
            self.bar
                .suspend(|| report::message(format_args!("game {number}: {name} forfeits: {why}")));
            self.forfeits[bout.player(*color)] += 1;
        }
        if let (Some(mut file), Some(path)) = (self.file.as_ref(), &self.arguments.pdn) {
            let gap = if file.metadata()?.len() > 0 { "\n" } else { "" };
            let text = format!("{gap}{}", bout.to_pdn(self.names())?);
            file.write_all(text.as_bytes()).with_context(|| path.display().to_string())?;
        }
        let [losses, draws, wins] = self.tally.games;
        self.bar.set_message(format!("+{wins} ={draws} -{losses}"));
        self.bar.inc(1);
        Ok(())
    }

    fn sum_up(self) -> Result<()> {
        self.bar.finish_and_clear();
        let (tally, [first, second]) = (&self.tally, self.names().map(report::printable));
        let [losses, draws, wins] = tally.games;
        let test = self.arguments.sprt.map(|hypotheses| {
            let word = self
                .verdict()
                .map_or("undecided", |passed| if passed { "passed" } else { "failed" });
            (word, tally.ratio(hypotheses))
        });
        let mut out = io::stdout().lock();
        if self.arguments.json {
            let (elo, error) = tally.elo().unzip();
            let summary = json!({
                "wins": wins, "draws": draws, "losses": losses, "score": tally.score(),
                "elo": elo, "elo_error": error, "forfeits": self.forfeits, "sprt": test.unzip().0,
            });
            return Ok(writeln!(out, "{summary}")?);
        }
        writeln!(out, "{first} against {second}: {wins} wins, {draws} draws, {losses} losses")?;
        let elo = tally.elo().map_or("Elo beyond measure".to_owned(), |(elo, error)| {
            format!("Elo {elo:+.0} ± {error:.0} (95%)")
        });
        writeln!(out, "score {:.1}%, {elo}", 100.0 * tally.score())?;
        if let [by_first, by_second] = self.forfeits
            && by_first + by_second > 0
        {
            writeln!(out, "forfeits: {by_first} by {first}, {by_second} by {second}")?;
        }
        if let Some((word, ratio)) = test {
            writeln!(out, "sequential test: {word}, log-likelihood ratio {ratio:.2}")?;
        }
        Ok(())
    }
}
