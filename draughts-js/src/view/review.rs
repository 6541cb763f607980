//! A main line on its way to the engine, and what its review says of the game as a whole.

use draughts_app::Study;
use draughts_core::{Color, Game, Move, Position};
use draughts_pdn::{BuildError, GameResult, GameTree, PdnGame, TreeNode};
use draughts_review::{Cause, Defeat, Review, Severity};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{analysis::ScoreView, node::place};

/// As much of a game as a review reads. With it, the engine's module needs no reader of PDN.
#[derive(Debug, Serialize, Deserialize)]
pub struct MainLine {
    /// The game before its first move, with the draw rules.
    start: Game,
    plies: Vec<(Position, Move)>,
    winner: Option<Color>,
    drawn: bool,
}

impl MainLine {
    /// That of a study. A faulty game's result is left out, since it is not that of the moves that were read.
    pub(crate) fn of(study: &Study) -> MainLine {
        let tree = study.tree();
        let result = if study.fault().is_some() { GameResult::Unknown } else { tree.result() };
        MainLine {
            start: tree.game_at(tree.root()),
            plies: tree.main_line().filter_map(|node| node.played_from()).collect(),
            winner: Color::ALL.into_iter().find(|&color| result == GameResult::Win(color)),
            drawn: result == GameResult::Draw,
        }
    }

    /// The game to review. Where the main line jumps, its position is set up.
    ///
    /// # Errors
    ///
    /// A move is not legal.
    pub(crate) fn to_pdn(&self) -> Result<PdnGame, BuildError> {
        let mut game = GameTree::from(PdnGame::from(&self.start));
        for &(position, mv) in &self.plies {
            if game.current().position() != position {
                game.set_up(position);
            }
            game.play(mv)?;
        }
        let otherwise = if self.drawn { GameResult::Draw } else { GameResult::Unknown };
        game.set_result(self.winner.map_or(otherwise, GameResult::Win));
        Ok(game.into())
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct ReviewView {
    /// The nodes of the main line's moves.
    nodes: Vec<usize>,
    /// Before the first of them, and after each.
    scores: Vec<ScoreView>,
    white: Counts,
    black: Counts,
    defeat: Option<DefeatView>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum DefeatView {
    TurningPoint { loser: Color, node: usize },
    LostFromStart { loser: Color },
    LevelAtEnd { loser: Color },
    AheadAtEnd { loser: Color },
}

impl DefeatView {
    fn of(defeat: Defeat, nodes: &[usize]) -> Option<DefeatView> {
        let loser = defeat.loser();
        match defeat.cause() {
            Cause::TurningPoint(at) => {
                Some(DefeatView::TurningPoint { loser, node: *nodes.get(at)? })
            }
            Cause::LostFromStart => Some(DefeatView::LostFromStart { loser }),
            Cause::LevelAtEnd => Some(DefeatView::LevelAtEnd { loser }),
            Cause::AheadAtEnd => Some(DefeatView::AheadAtEnd { loser }),
            _ => None,
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Counts {
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
}

impl ReviewView {
    /// `None` unless it is a review of the tree's main line.
    pub(crate) fn of(review: &Review, tree: &GameTree, all: &[TreeNode<'_>]) -> Option<ReviewView> {
        let judged = review.judgements();
        let first = judged.first().filter(|_| review.is_of(tree))?;
        let moves = tree.main_line().filter(|node| node.played().is_some());
        let nodes = Vec::from_iter(moves.map(|node| place(all, node.id())));
        // The start is worth what the best first move is.
        let start = first.mistake().map_or(first.score(), |mistake| mistake.better().score());
        let later = judged.iter().map(|it| ScoreView::of(it.score(), it.position().turn()));
        let scores = [ScoreView::of(start, first.position().turn())].into_iter().chain(later);
        let [white, black] = [Color::White, Color::Black].map(|color| Counts {
            inaccuracies: review.count(color, Severity::Inaccuracy),
            mistakes: review.count(color, Severity::Mistake),
            blunders: review.count(color, Severity::Blunder),
        });
        let defeat = review.defeat().and_then(|defeat| DefeatView::of(defeat, &nodes));
        Some(ReviewView { nodes, scores: scores.collect(), white, black, defeat })
    }
}
