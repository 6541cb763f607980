use draughts_bot::engine::Engine;
use draughts_core::Color;
use draughts_pdn::PdnGame;

use crate::{Budget, Judgement, Severity, judge::Judge};

/// How far a review has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves judged.
    pub done: u64,
    /// The moves of the game.
    pub total: u64,
}

/// The engine's judgement of each move of a game's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    judgements: Vec<Judgement>,
}

impl Review {
    /// Reviews a game, with no draw rule. It goes from the last move to the first,
    /// so that the engine knows what followed; a forced move is never a mistake.
    pub fn of(
        game: &PdnGame,
        engine: &mut Engine,
        budget: Budget,
        mut progress: impl FnMut(Progress),
    ) -> Review {
        let (plies, mut judge) = (Vec::from_iter(game.plies()), Judge::new(engine, budget));
        let judged = (1..).zip(plies.iter().rev()).map(|(done, ply)| {
            let judgement = judge.judge(ply.position(), ply.played());
            progress(Progress { done, total: plies.len() as u64 });
            judgement
        });
        let mut judgements: Vec<_> = judged.collect();
        judgements.reverse();
        Review { judgements }
    }

    /// One for each of the game's [plies](PdnGame::plies), from the first.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// How many of a side's moves have this severity.
    pub fn count(&self, color: Color, severity: Severity) -> usize {
        let mistakes = self
            .judgements
            .iter()
            .filter(|ply| ply.position.turn() == color)
            .filter_map(Judgement::mistake);
        mistakes.filter(|mistake| mistake.severity == severity).count()
    }
}
