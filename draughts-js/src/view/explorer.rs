//! What the book and the player's games know of a position.

use draughts_bot::engine::Book;
use draughts_core::{Move, Position};
use draughts_pdn::{Collection, Continuation};
use serde::Serialize;
use tsify::Tsify;

use super::analysis::ScoreView;

/// The book's moves, the best first, and then any others of the games, the most played first.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExplorerView {
    moves: Vec<KnownMove>,
    has_book: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct KnownMove {
    text: String,
    score: Option<ScoreView>,
    games: u64,
    /// White's wins, the draws, and Black's wins.
    results: [u64; 3],
}

impl ExplorerView {
    /// The view of a position.
    pub(crate) fn of(position: Position, book: Option<&Book>, games: &Collection) -> ExplorerView {
        let scored = book.map(|book| book.moves(&position)).unwrap_or_default();
        let played = games.continuations(position);
        let known = |mv: Move, score| {
            let own = played.iter().find(|it| it.played == mv);
            let results = |it: &Continuation| [it.white_wins, it.draws, it.black_wins];
            let (games, results) = own.map(|it| (it.games, results(it))).unwrap_or_default();
            KnownMove { text: mv.to_string(), score, games, results }
        };
        let in_book = scored
            .iter()
            .map(|&(mv, score)| known(mv, Some(ScoreView::of(score, position.turn()))));
        let others = played.iter().filter(|it| scored.iter().all(|&(mv, _)| mv != it.played));
        let moves = in_book.chain(others.map(|it| known(it.played, None))).collect();
        ExplorerView { moves, has_book: book.is_some() }
    }
}
