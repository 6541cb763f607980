use draughts_review::Soundness;
use serde::Serialize;
use tsify::Tsify;

/// What the engine finds in an exercise, with the move that it is about.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", content = "move", rename_all = "kebab-case")]
pub enum SoundnessView {
    Proved,
    Likely,
    Doubtful(String),
    SecondSolution(String),
    Refuted(String),
}

impl SoundnessView {
    pub(crate) fn of(soundness: Soundness) -> SoundnessView {
        match soundness {
            Soundness::Proved => SoundnessView::Proved,
            Soundness::Doubtful(mv) => SoundnessView::Doubtful(mv.to_string()),
            Soundness::SecondSolution(mv) => SoundnessView::SecondSolution(mv.to_string()),
            Soundness::Refuted(mv) => SoundnessView::Refuted(mv.to_string()),
            _ => SoundnessView::Likely,
        }
    }
}
