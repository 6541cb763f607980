//! `draughts puzzles`.

mod dialogue;
mod mine;

use std::{
    collections::HashMap,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use draughts_app::{Course, Exercise};
use draughts_puzzle::{Puzzle, Theme};

use self::dialogue::Dialogue;
use crate::{examples, exercises, home::Home, input, language::LanguageFlag};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Your own: problems, positions or games as PDN or printed text, or what `mine` writes [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Go on from this grade, 1 to 5; with --json, list only it [default: your level]
    #[arg(long, value_name = "N", value_parser = grade)]
    grade: Option<u8>,
    /// Only those of this theme
    #[arg(long, value_name = "NAME", value_parser = theme_names())]
    theme: Option<String>,
    /// List the puzzles with their solutions, a line of JSON each
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find puzzles in a file of games, and write a line of JSON for each
    #[command(after_help = examples::PUZZLES_MINE)]
    Mine(mine::Arguments),
}

fn theme_names() -> Vec<&'static str> {
    Theme::ALL.iter().map(|theme| theme.name()).collect()
}

fn grade(text: &str) -> Result<u8, &'static str> {
    text.parse().ok().filter(|it| Puzzle::GRADES.contains(it)).ok_or("a grade is from 1 to 5")
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(Command::Mine(arguments)) = &arguments.command {
        return mine::run(arguments);
    }
    let set = arguments.file.as_deref().map(exercises::read).transpose()?;
    let own = set.as_ref().map(|set| set.exercises());
    let mut puzzles = own
        .map_or_else(Puzzle::built_in, |own| own.iter().map(Exercise::puzzle).cloned().collect());
    puzzles
        .retain(|puzzle| arguments.theme.as_ref().is_none_or(|name| puzzle.theme().name() == name));
    if arguments.json {
        puzzles.retain(|puzzle| arguments.grade.is_none_or(|grade| puzzle.grade() == grade));
        let mut out = BufWriter::new(io::stdout().lock());
        for puzzle in &puzzles {
            writeln!(out, "{}", serde_json::to_string(puzzle)?)?;
        }
        return Ok(out.flush()?);
    }
    input::check_apart("-".as_ref())?;
    let mut course = Course::open(Home::find(), puzzles).context("no puzzle has that theme")?;
    arguments.grade.into_iter().for_each(|grade| course.set_grade(grade));
    let titled = own.unwrap_or_default().iter().filter(|it| !it.title().is_empty());
    let titles = HashMap::from_iter(titled.map(|it| (it.puzzle().key(), it.title().to_owned())));
    Dialogue::new(course, titles, arguments.language.for_dialogue()).run()
}
