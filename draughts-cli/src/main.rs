//! The `draughts` command.
//!
//! Results go to standard output and messages to standard error. The exit
//! status is 0 when done, 1 for bad input and 2 for bad usage.

mod analyse;
mod arguments;
mod best;
mod board;
mod book;
mod completions;
mod diagram;
mod engine;
mod examples;
mod exercises;
mod home;
mod hub;
mod input;
mod interrupt;
mod language;
mod matches;
mod moves;
mod openings;
mod parallel;
mod pdn;
mod perft;
mod play;
mod player;
mod puzzles;
mod report;
mod review;
mod rules;
mod solve;
mod start;
mod stats;
mod tablebase;
mod terminal;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::arguments::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::parse();
    report::exit_code(match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(arguments) => play::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Worksheet(arguments) => worksheet::run(&arguments),
        Command::Stats => stats::run(),
        Command::Diagram(arguments) => diagram::run(&arguments),
        Command::Openings(arguments) => openings::run(&arguments),
        Command::Pdn(command) => pdn::run(&command),
        Command::Tablebase(command) => tablebase::run(&command),
        Command::Moves(arguments) => moves::run(&arguments),
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Best(arguments) => best::run(&arguments),
        Command::Analyse(arguments) => analyse::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Book(arguments) => book::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Hub(arguments) => hub::run(&arguments),
        Command::Match(arguments) => matches::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    })
}
