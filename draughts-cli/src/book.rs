//! `draughts book`.

use draughts_bot::engine::Book;

use crate::start::Start;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    arguments.start.answer_each(|position| {
        let moves = Book::built_in().moves(&position);
        Ok(Vec::from_iter(moves.iter().map(|(mv, score)| format!("{mv}:{score}"))).join(" "))
    })
}
