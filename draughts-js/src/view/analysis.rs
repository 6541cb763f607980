//! Scores and lines.

use draughts_bot::{
    Score,
    engine::{Analysis, Line, Value},
};
use draughts_core::{Color, Move, Position};
use draughts_review::{Outlook, expected_points};
use serde::Serialize;
use tsify::Tsify;

use super::board::MoveView;

/// A score, whoever is to move.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ScoreView {
    /// For White.
    Estimate {
        /// Of a man.
        hundredths: i32,
        /// What White can expect, from 0 to 1.
        points: f64,
        outlook: Outlook,
    },
    /// It is proved.
    Win {
        winner: Color,
        /// Until the game ends, if that is known.
        plies: Option<u16>,
    },
    /// It is proved.
    Draw,
}

impl ScoreView {
    pub(crate) fn of(score: Score, side: Color) -> ScoreView {
        let score = if side == Color::White { score } else { -score };
        match score.estimate() {
            Some(hundredths) => ScoreView::Estimate {
                hundredths,
                points: expected_points(score),
                outlook: Outlook::of(score),
            },
            None => ScoreView::Win {
                winner: if score.is_win() { Color::White } else { Color::Black },
                plies: score.plies_to_win().or(score.plies_to_loss()),
            },
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineView {
    first: MoveView,
    moves: Vec<String>,
    score: ScoreView,
    /// The most plies that a proved win can take. This is often known before its true length.
    max_plies: Option<u16>,
    /// Whether its last move wins the game.
    is_to_the_end: bool,
}

impl LineView {
    /// `None` for the line of a game that is over.
    pub(crate) fn of(line: &Line, position: Position) -> Option<LineView> {
        let line = line.cautious();
        let score = match line.proved() {
            Some(Value::Draw) => ScoreView::Draw,
            _ => ScoreView::of(line.score(), position.turn()),
        };
        Some(LineView {
            max_plies: line.max_plies(),
            ..LineView::new(line.moves(), position, score)?
        })
    }

    pub(crate) fn new(moves: &[Move], position: Position, score: ScoreView) -> Option<LineView> {
        let first = MoveView::of(*moves.first()?, position);
        let last = moves.iter().try_fold(position, |position, &mv| position.play(mv).ok())?;
        let moves = moves.iter().map(Move::to_string).collect();
        Some(LineView {
            first,
            moves,
            score,
            max_plies: None,
            is_to_the_end: !last.has_legal_move(),
        })
    }
}

/// What a search has found so far.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// The best first.
    lines: Vec<LineView>,
    /// The result is that of the tables.
    is_from_tables: bool,
    /// In plies.
    depth: u32,
    nodes: u64,
    /// In seconds.
    time: f64,
}

impl AnalysisView {
    /// The view of a search from this position.
    pub(crate) fn of(analysis: &Analysis, position: Position) -> AnalysisView {
        AnalysisView {
            lines: analysis
                .lines()
                .iter()
                .filter_map(|line| LineView::of(line, position))
                .collect(),
            is_from_tables: analysis.is_from_tables(),
            depth: analysis.depth(),
            nodes: analysis.nodes(),
            time: analysis.time().as_secs_f64(),
        }
    }
}
