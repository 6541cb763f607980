//! The arguments that name a position: a FEN or a ballot, and moves from there.

use anyhow::{Context, Result};
use draughts_core::{DrawRules, Game, Position};
use draughts_pdn::Opening;

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Start {
    /// The position; `-` reads one a line from standard input, and answers each with a line [default: the start]
    pub(crate) fen: Option<String>,
    /// The position after this ballot of the federation's
    #[arg(long, value_name = "N", value_parser = input::opening, conflicts_with = "fen")]
    opening: Option<Opening>,
    /// The position after these moves, such as "22-18 11-14"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
}

impl Start {
    /// Writes the answer for each game, which has its rules from `with_rules` before any move is played.
    pub(crate) fn answer_each_game(
        &self,
        with_rules: impl Fn(&Game) -> Game + Sync,
        mut answer: impl FnMut(Game) -> Result<String> + Send,
    ) -> Result<()> {
        input::answer_each_game(self.fen.as_deref(), |read| answer(self.play(with_rules(&read))?))
    }

    /// The same for quick answers about a bare position.
    pub(crate) fn answer_each(
        &self,
        answer: impl Fn(Position) -> Result<String> + Sync,
    ) -> Result<()> {
        let has_moves = self.opening.is_some() || self.moves.is_some();
        input::answer_each(self.fen.as_deref(), |position| match has_moves {
            true => answer(self.play(Game::with_rules(position, DrawRules::NONE, 0))?.position()),
            false => answer(position),
        })
    }

    fn play(&self, mut game: Game) -> Result<Game> {
        for mv in self.opening.iter().flat_map(Opening::moves) {
            game.play(mv)?;
        }
        let text = self.moves.as_deref().unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        // A move's number may stand before it, as in `1.22-18` and `1... 11-14`.
        let moves = words.filter_map(|word| word.rsplit('.').next()).filter(|it| !it.is_empty());
        for (ply, text) in (1..).zip(moves) {
            let played = game.parse_move(text).and_then(|mv| game.play(mv));
            played.with_context(|| format!("--moves, ply {ply}"))?;
        }
        Ok(game)
    }
}
