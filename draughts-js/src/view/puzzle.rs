//! A puzzle that is being solved.

use draughts_app::{Attempt, Course, Drill, Hint, Homework, Stage, Storage, Success};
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
    success: Success,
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
            success: attempt.success(),
            wrong_move: attempt.wrong_move().map(|mv| mv.to_string()),
            hint: match attempt.hint().filter(|_| attempt.stage() == Stage::Solving) {
                Some(Hint::Piece(square)) => vec![square],
                Some(Hint::Move(mv)) => mv.route().collect(),
                _ => Vec::new(),
            },
            game: GameView::of(attempt.game(), attempt.entry()),
        }
    }

    /// A lesson keeps no score, and the page holds its hint.
    pub(crate) fn of_drill(drill: &Drill) -> AttemptView {
        AttemptView {
            solver: Color::White,
            stage: drill.stage(),
            success: Success::Flawless,
            wrong_move: drill.wrong_move().map(|mv| mv.to_string()),
            hint: Vec::new(),
            game: GameView::of(drill.game(), drill.entry()),
        }
    }
}

/// The puzzle on the board, in the player's course or in a coach's set.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    id: String,
    grade: u8,
    theme: Theme,
    #[serde(flatten)]
    attempt: AttemptView,
}

impl PuzzleView {
    pub(crate) fn of(attempt: &Attempt) -> PuzzleView {
        let puzzle = attempt.puzzle();
        PuzzleView {
            id: puzzle.id().to_owned(),
            grade: puzzle.grade(),
            theme: puzzle.theme(),
            attempt: AttemptView::of(attempt),
        }
    }
}

/// How the player stands in the built-in puzzles.
#[derive(Debug, Serialize, Tsify)]
pub struct CourseView {
    grade: u8,
    theme: Option<Theme>,
    themes: Vec<Theme>,
    solved: usize,
    total: usize,
}

impl CourseView {
    pub(crate) fn of(course: &Course<impl Storage>) -> CourseView {
        CourseView {
            grade: course.grade(),
            theme: course.theme(),
            themes: Theme::ALL.to_vec(),
            solved: course.solved(),
            total: course.puzzles().len(),
        }
    }
}

/// How a pupil stands in a coach's set.
#[derive(Debug, Serialize, Tsify)]
pub struct HomeworkView {
    name: String,
    at: usize,
    title: String,
    results: Vec<Option<Success>>,
}

impl HomeworkView {
    pub(crate) fn of(homework: &Homework<impl Storage>) -> HomeworkView {
        let (set, at) = (homework.set(), homework.at());
        let title = set.exercises()[at].title().to_owned();
        HomeworkView { name: set.name().to_owned(), at, title, results: homework.results() }
    }
}
