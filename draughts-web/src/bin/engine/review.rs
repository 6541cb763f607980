use draughts_core::Color;
use draughts_pdn::{BuildError, PdnGame};
use draughts_review::{Judgement, Review, Severity};
use serde::Serialize;

use crate::analysis::{LineView, ScoreView};

#[derive(Serialize)]
pub(crate) struct ReviewView {
    plies: Vec<JudgementView>,
    white: Counts,
    black: Counts,
    /// The game as PDN, with the review's notes.
    annotated: String,
}

#[derive(Serialize)]
struct JudgementView {
    score: ScoreView,
    mistake: Option<MistakeView>,
}

#[derive(Serialize)]
struct MistakeView {
    mark: &'static str,
    better: LineView,
}

#[derive(Serialize)]
struct Counts {
    mistakes: usize,
    blunders: usize,
}

impl ReviewView {
    pub(crate) fn of(review: &Review, mut game: PdnGame) -> Result<ReviewView, BuildError> {
        review.annotate(&mut game)?;
        let [white, black] = [Color::White, Color::Black].map(|color| Counts {
            mistakes: review.count(color, Severity::Mistake),
            blunders: review.count(color, Severity::Blunder),
        });
        let plies = review.judgements().iter().map(JudgementView::of).collect();
        Ok(ReviewView { plies, white, black, annotated: game.to_string() })
    }
}

impl JudgementView {
    fn of(ply: &Judgement) -> JudgementView {
        let mistake = ply.mistake().and_then(|mistake| {
            let better = LineView::of(mistake.better(), ply.position())?;
            Some(MistakeView { mark: mistake.severity().mark(), better })
        });
        JudgementView { score: ScoreView::of(ply.score(), ply.position().turn()), mistake }
    }
}
