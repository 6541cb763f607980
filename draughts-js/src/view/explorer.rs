//! What the book and some games know of a position.

use std::cmp::Reverse;

use draughts_bot::{Score, engine::Book};
use draughts_core::{Move, Position};
use draughts_pdn::{Exploration, Results};
use draughts_review::Outlook;
use serde::Serialize;
use tsify::Tsify;

use super::analysis::ScoreView;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExplorerView {
    /// Every legal move: the book's from the best, and then the others from the most played.
    moves: Vec<KnownMove>,
    /// The games that end here.
    ended: GamesView,
    has_book: bool,
    /// The book's best line.
    best_line: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownMove {
    text: String,
    score: Option<ScoreView>,
    /// No other move scores more.
    is_best: bool,
    /// By its score, a loss is likelier than not.
    is_losing: bool,
    #[serde(flatten)]
    games: GamesView,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct GamesView {
    games: u64,
    /// White's wins, the draws, and Black's wins.
    results: [u64; 3],
}

impl ExplorerView {
    pub(crate) fn of(position: Position, book: Option<&Book>, games: &Exploration) -> ExplorerView {
        let scored = book.map(|book| book.moves(&position)).unwrap_or_default();
        let best = scored.first().map(|&(_, score)| score);
        let known = |mv: Move, score: Option<Score>| KnownMove {
            text: mv.to_string(),
            score: score.map(|score| ScoreView::of(score, position.turn())),
            is_best: score.is_some() && score == best,
            is_losing: score.is_some_and(|score| Outlook::of(score) == Outlook::Losing),
            games: games.continuations.iter().find(|it| it.played == mv).map_or_else(
                GamesView::default,
                |it| GamesView {
                    games: it.games,
                    results: [it.white_wins, it.draws, it.black_wins],
                },
            ),
        };
        let mut legal = position.legal_moves();
        legal.sort_unstable();
        let unscored = legal.iter().filter(|&&mv| scored.iter().all(|&(other, _)| other != mv));
        let mut others = Vec::from_iter(unscored.map(|&mv| known(mv, None)));
        others.sort_by_key(|known| Reverse(known.games.games));
        let Results { games: ended, wins, draws, losses, .. } = games.ended;
        let best_line = book.map(|book| book.best_line(&position)).unwrap_or_default();
        ExplorerView {
            moves: scored.iter().map(|&(mv, score)| known(mv, Some(score))).chain(others).collect(),
            ended: GamesView { games: ended, results: [wins, draws, losses] },
            has_book: book.is_some(),
            best_line: best_line.iter().map(Move::to_string).collect(),
        }
    }
}
