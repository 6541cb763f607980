//! Learns the engine's evaluation from self-play. See `docs/contributors/training.md`.

mod accept;
mod book;
mod curve;
mod files;
mod fit;
mod generations;
mod loss;
mod model;
mod record;
mod self_play;
mod stages;
mod tune;

use std::{ops::Range, path::PathBuf};

use anyhow::Result;
use clap::Parser;
use draughts_bot::engine::Evaluation;

use crate::stages::evaluation;

/// Learns the engine's evaluation from self-play.
#[derive(Parser)]
enum Command {
    /// Play, fit and accept, for some generations
    Run(generations::Arguments),
    /// Play the games of some seeds, passing over those that the folder has
    Play {
        /// The seeds, such as 0..100
        #[arg(value_parser = range)]
        seeds: Range<u64>,
        /// The folder for the games
        #[arg(long)]
        dir: PathBuf,
        /// The weights that play [default: the count of material]
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
        #[command(flatten)]
        settings: self_play::Settings,
    },
    /// Fit weights to the games in some folders
    Fit {
        /// The folders
        #[arg(required = true)]
        folders: Vec<PathBuf>,
        /// The weights to start from [default: random ones]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// Where the new weights go
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// How many stages are fitted at once
        #[arg(long, value_name = "N", default_value_t = 1)]
        threads: usize,
        #[command(flatten)]
        settings: fit::Settings,
    },
    /// Average weights that descend from the same ones
    Average {
        /// The weights; a file that is named twice counts twice
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Where the mean goes
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Play new weights against old, and print `accepted` or `rejected`
    Accept {
        /// The new weights
        new: PathBuf,
        /// The old weights [default: the count of material]
        old: Option<PathBuf>,
        /// How many games are played at once
        #[arg(long, value_name = "N", default_value_t = 1)]
        threads: usize,
        #[command(flatten)]
        settings: accept::Settings,
    },
    /// Tune the search's numbers by SPSA
    Tune {
        /// The weights that play [default: the built-in ones]
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
        #[command(flatten)]
        settings: tune::Settings,
    },
    /// Fit the curve from a score to the chance of a win, which reviews judge by
    Curve {
        /// The weights that play [default: the built-in ones]
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
        #[command(flatten)]
        settings: curve::Settings,
    },
    /// Build the opening book
    #[command(subcommand)]
    Book(book::Command),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Run(arguments) => generations::run(&arguments),
        Command::Play { seeds, dir, weights, settings } => {
            self_play::run(&settings, &evaluation(weights.as_deref())?, seeds, &dir)
        }
        Command::Fit { folders, from, out, threads, settings } => {
            fit::run(&settings, &folders, from.as_deref(), &out, threads)
        }
        Command::Average { files, out } => stages::write(&stages::mean(&files)?, &out),
        Command::Accept { new, old, threads, settings } => {
            let better = accept::run(&settings, &new, old.as_deref(), threads)?;
            println!("{}", if better { "accepted" } else { "rejected" });
            Ok(())
        }
        Command::Tune { weights, settings } => tune::run(&settings, &given_or_built_in(weights)?),
        Command::Curve { weights, settings } => curve::run(&settings, given_or_built_in(weights)?),
        Command::Book(command) => book::run(command),
    }
}

fn given_or_built_in(weights: Option<PathBuf>) -> Result<Evaluation> {
    weights.map_or_else(|| Ok(Evaluation::learned()), |path| evaluation(Some(&path)))
}

fn range(text: &str) -> Result<Range<u64>, &'static str> {
    let ends =
        text.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?));
    ends.ok_or("a range is written 0..100, and leaves its end out")
}
