//! The commands, and their help.

use clap::{Parser, Subcommand};

use crate::{
    analyse, arena, best, diagram, engine, moves, openings, pdn, perft, play, review, tablebase,
};

const EXAMPLES: &str = "\
Examples:
  draughts                               play against the bot
  draughts play --two-players            play against a friend
  draughts moves 'W:W22:B10,11,18,19'    list the legal moves
  draughts best --level hard             ask for a first move
  draughts analyse --lines 3             see the engine's three best lines
  draughts review games.pdn >marked.pdn  find where the games were lost
  draughts match master hard --games 20  play two bots against each other
  draughts pdn check games.pdn           find the faults in a game file
  draughts perft 10                      count the lines of ten plies";

/// Italian draughts (dama italiana). With no command, plays a game.
#[derive(Parser)]
#[command(name = "draughts", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: play::Arguments,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a game in the terminal
    Play(play::Arguments),
    /// Show your results against the bot
    Stats,
    /// List the legal moves of a position
    Moves(moves::Arguments),
    /// Count the lines of a given length
    Perft(perft::Arguments),
    /// Ask a bot for its move
    Best(best::Arguments),
    /// Show the engine's best lines as its search deepens
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    /// Mark the mistakes in a file of games, and add the better lines
    Review(review::Arguments),
    /// Run the engine for another program, with the Hub protocol
    Hub(engine::Settings),
    /// Play bots or Hub engines against each other
    Match(arena::Arguments),
    /// Draw a position as text or SVG
    Diagram(diagram::Arguments),
    /// List the federation's openings, draw one, or name a game's
    Openings(openings::Arguments),
    /// Check and convert game files
    #[command(subcommand)]
    Pdn(pdn::Command),
    /// Build and probe the endgame tables
    #[command(subcommand)]
    Tablebase(tablebase::Command),
}
