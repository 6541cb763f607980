//! `draughts moves`.

use crate::start::Start;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    arguments.start.answer_each(|position| {
        let mut moves = position.legal_moves();
        moves.sort_unstable();
        Ok(moves.to_string())
    })
}
