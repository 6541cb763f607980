//! `draughts perft`.

use std::io::{self, Write};

use draughts_core::perft;

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The length of the lines, in plies
    depth: u8,
    /// The position to count from; `-` reads one a line from standard input [default: the start]
    #[arg(long)]
    fen: Option<String>,
    /// First give the count under each legal move
    #[arg(long)]
    divide: bool,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    input::answer_each(arguments.fen.as_deref(), |position| {
        if !arguments.divide || arguments.depth == 0 {
            return Ok(perft(&position, arguments.depth).to_string());
        }
        let (mut moves, mut total) = (position.legal_moves(), 0);
        moves.sort_unstable();
        for mv in moves {
            let count = perft(&position.play_unchecked(mv), arguments.depth - 1);
            writeln!(io::stdout(), "{mv} {count}")?;
            total += count;
        }
        Ok(total.to_string())
    })
}
