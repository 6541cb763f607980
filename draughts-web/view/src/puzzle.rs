use draughts_app::{Course, Hint, Stage, Storage};
use draughts_core::{Color, Position, Square};
use draughts_puzzle::Theme;
use serde::Serialize;

use crate::game::GameView;

/// All that the screen of puzzles draws.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    id: String,
    #[cfg_attr(test, ts(type = "string"))]
    start: Position,
    grade: u8,
    #[cfg_attr(test, ts(type = "Theme"))]
    theme: Theme,
    #[cfg_attr(test, ts(type = "Color"))]
    solver: Color,
    #[cfg_attr(test, ts(type = "Stage"))]
    stage: Stage,
    flawless: bool,
    wrong_move: Option<String>,
    /// The square of the piece to move, or the whole route, or none.
    #[cfg_attr(test, ts(type = "number[]"))]
    hint: Vec<Square>,
    #[serde(flatten)]
    game: GameView,
    /// The player's level.
    own_grade: u8,
    solved: usize,
    total: usize,
    saving: bool,
}

impl PuzzleView {
    /// The view of a course.
    pub fn of(course: &Course<impl Storage>) -> PuzzleView {
        let (attempt, puzzle) = (course.attempt(), course.attempt().puzzle());
        PuzzleView {
            id: puzzle.id().to_owned(),
            start: puzzle.position(),
            grade: puzzle.grade(),
            theme: puzzle.theme(),
            solver: puzzle.position().turn(),
            stage: attempt.stage(),
            flawless: attempt.is_flawless(),
            wrong_move: attempt.wrong_move().map(|mv| mv.to_string()),
            hint: match attempt.hint().filter(|_| attempt.stage() == Stage::Solving) {
                Some(Hint::Piece(square)) => vec![square],
                Some(Hint::Move(mv)) => mv.route().collect(),
                _ => Vec::new(),
            },
            game: GameView::of(attempt.game(), attempt.entry()),
            own_grade: course.grade(),
            solved: course.solved(),
            total: course.puzzles().len(),
            saving: course.is_saving(),
        }
    }
}
