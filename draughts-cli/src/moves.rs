//! `draughts moves`.

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position; `-` reads one a line from standard input [default: the start]
    fen: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    input::answer_each(arguments.fen.as_deref(), |position| {
        let mut moves = position.legal_moves();
        moves.sort_unstable();
        Ok(moves.to_string())
    })
}
