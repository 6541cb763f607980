//! `draughts book`.

use draughts_bot::engine::Book;

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position; `-` reads one a line from standard input [default: the start]
    fen: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    input::answer_each(arguments.fen.as_deref(), |position| {
        let moves = Book::built_in().moves(&position);
        Ok(Vec::from_iter(moves.iter().map(|(mv, score)| format!("{mv}:{score}"))).join(" "))
    })
}
