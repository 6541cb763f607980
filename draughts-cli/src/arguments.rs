//! The commands, and their help.

use clap::{Parser, Subcommand};

use crate::{
    analyse, best, book, completions, diagram, examples, hub, matches, moves, openings, pdn, perft,
    play, puzzles, review, solve, tablebase, worksheet,
};

/// Italian draughts (dama italiana). With no command, plays a game.
#[derive(Parser)]
#[command(name = "draughts", version, args_conflicts_with_subcommands = true, after_help = examples::DRAUGHTS)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: play::Arguments,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a game in the terminal
    #[command(after_help = examples::PLAY)]
    Play(play::Arguments),
    /// Solve puzzles, list them, or find more in games
    #[command(after_help = examples::PUZZLES)]
    Puzzles(puzzles::Arguments),
    /// Write exercises as a page to print, with the answers at its end
    #[command(after_help = examples::WORKSHEET)]
    Worksheet(worksheet::Arguments),
    /// Show your results against the bot
    #[command(after_help = examples::STATS)]
    Stats,
    /// List the legal moves of a position
    #[command(after_help = examples::MOVES)]
    Moves(moves::Arguments),
    /// Count the lines of a given length
    #[command(after_help = examples::PERFT)]
    Perft(perft::Arguments),
    /// Ask the engine, or a bot, for its move
    #[command(after_help = examples::BEST)]
    Best(best::Arguments),
    /// Show the engine's best lines as its search deepens
    #[command(alias = "analyze", after_help = examples::ANALYSE)]
    Analyse(analyse::Arguments),
    /// Solve a problem, or check the solutions of a file of them
    #[command(after_help = examples::SOLVE)]
    Solve(solve::Arguments),
    /// Show the opening book's moves, with their scores
    #[command(after_help = examples::BOOK)]
    Book(book::Arguments),
    /// Mark the mistakes in a file of games, and add the better lines
    #[command(after_help = examples::REVIEW)]
    Review(review::Arguments),
    /// Run the engine for another program, with the Hub protocol
    #[command(after_help = examples::HUB)]
    Hub(hub::Arguments),
    /// Play bots or Hub engines against each other
    #[command(after_help = examples::MATCH)]
    Match(matches::Arguments),
    /// Draw a position as text or SVG
    #[command(after_help = examples::DIAGRAM)]
    Diagram(diagram::Arguments),
    /// List the federation's openings, draw one, or name a game's
    #[command(after_help = examples::OPENINGS)]
    Openings(openings::Arguments),
    /// Check, convert and search game files
    #[command(subcommand, after_help = examples::PDN)]
    Pdn(pdn::Command),
    /// Build and probe the endgame tables
    #[command(subcommand, after_help = examples::TABLEBASE)]
    Tablebase(tablebase::Command),
    /// Write the script with which a shell completes these commands
    #[command(after_help = examples::COMPLETIONS)]
    Completions(completions::Arguments),
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn commands(command: &clap::Command) -> Vec<&clap::Command> {
        let below = command.get_subcommands().filter(|below| below.get_name() != "help");
        [command].into_iter().chain(below.flat_map(commands)).collect()
    }

    fn built() -> clap::Command {
        let mut command = Cli::command();
        command.build();
        command
    }

    #[test]
    fn every_command_has_examples_that_are_accepted() {
        for command in commands(&built()) {
            let (name, help) =
                (command.get_bin_name().unwrap_or("draughts"), command.get_after_help());
            let help = help.unwrap_or_else(|| panic!("{name} has no examples")).to_string();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  ")).collect();
            assert!(examples.iter().any(|line| line.trim().starts_with(name)), "{name}");
            for line in examples {
                let line =
                    line[line.find("draughts").unwrap()..].split(['<', '>', '|', ')']).next();
                let words = shlex::split(line.unwrap()).unwrap();
                assert_eq!(Cli::try_parse_from(&words).err().map(|e| e.to_string()), None);
                for fen in words.iter().filter(|word| word.starts_with("W:")) {
                    fen.parse::<draughts_core::Position>().unwrap();
                }
            }
        }
    }
}
