//! A puzzle that is being solved.

use draughts_app::{Attempt, Course, Hint, Stage, Storage};
use draughts_core::{Color, Square};
use draughts_puzzle::Theme;
use serde::Serialize;
use tsify::Tsify;

use super::game::GameView;

/// The board of an attempt. It gives nothing away but a hint that was asked for.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    solver: Color,
    stage: Stage,
    flawless: bool,
    wrong_move: Option<String>,
    /// The square of the piece to move, or the whole route, or none.
    hint: Vec<Square>,
    #[serde(flatten)]
    game: GameView,
}

impl AttemptView {
    pub(crate) fn of(attempt: &Attempt) -> AttemptView {
        AttemptView {
            solver: attempt.puzzle().position().turn(),
            stage: attempt.stage(),
            flawless: attempt.is_flawless(),
            wrong_move: attempt.wrong_move().map(|mv| mv.to_string()),
            hint: match attempt.hint().filter(|_| attempt.stage() == Stage::Solving) {
                Some(Hint::Piece(square)) => vec![square],
                Some(Hint::Move(mv)) => mv.route().collect(),
                _ => Vec::new(),
            },
            game: GameView::of(attempt.game(), attempt.entry()),
        }
    }
}

/// All that the screen of puzzles draws.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    id: String,
    start: String,
    grade: u8,
    theme: Theme,
    #[serde(flatten)]
    attempt: AttemptView,
    /// The player's level.
    own_grade: u8,
    solved: usize,
    total: usize,
    saving: bool,
}

impl PuzzleView {
    pub(crate) fn of(course: &Course<impl Storage>) -> PuzzleView {
        let puzzle = course.attempt().puzzle();
        PuzzleView {
            id: puzzle.id().to_owned(),
            start: puzzle.position().to_string(),
            grade: puzzle.grade(),
            theme: puzzle.theme(),
            attempt: AttemptView::of(course.attempt()),
            own_grade: course.grade(),
            solved: course.solved(),
            total: course.puzzles().len(),
            saving: course.is_saving(),
        }
    }
}
