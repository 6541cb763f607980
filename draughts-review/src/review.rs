use draughts_bot::engine::Engine;
use draughts_core::Color;
use draughts_pdn::{GameTree, PdnGame};

use crate::{Budget, Defeat, Judgement, Severity, judge::Judge};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Stored"))]
pub struct Review {
    judgements: Vec<Judgement>,
    defeat: Option<Defeat>,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Stored {
    judgements: Vec<Judgement>,
    defeat: Option<Defeat>,
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Review {
    type Error = &'static str;

    fn try_from(Stored { judgements, defeat }: Stored) -> Result<Review, &'static str> {
        match defeat.map(|defeat| defeat.cause) {
            Some(crate::Cause::TurningPoint(at))
                if judgements.get(at).and_then(Judgement::mistake).is_none() =>
            {
                Err("the turning point is no marked move")
            }
            _ => Ok(Review { judgements, defeat }),
        }
    }
}

impl Review {
    /// Reviews a game, with no draw rule and no book. It goes from the last move to the first,
    /// so that the engine knows what followed; a forced move is never a mistake.
    pub fn of(
        game: &PdnGame,
        engine: &mut Engine,
        budget: Budget,
        progress: impl FnMut(Progress),
    ) -> Review {
        Review::judge(game, engine, budget, progress, &mut || false)
    }

    /// [`of`](Self::of), which gives up once `should_stop` says so. That is asked every few
    /// hundred positions.
    ///
    /// ```
    /// use draughts_bot::engine::Engine;
    /// use draughts_review::{Budget, Review};
    ///
    /// let (game, endless) = ("1. 22-18 10-14 *".parse()?, Budget::Nodes(u64::MAX));
    /// assert_eq!(Review::until(&game, &mut Engine::new(), endless, |_| (), || true), None);
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn until(
        game: &PdnGame,
        engine: &mut Engine,
        budget: Budget,
        progress: impl FnMut(Progress),
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Review> {
        let mut is_stopped = false;
        let review = Review::judge(game, engine, budget, progress, &mut || {
            is_stopped = is_stopped || should_stop();
            is_stopped
        });
        (!is_stopped).then_some(review)
    }

    fn judge(
        game: &PdnGame,
        engine: &mut Engine,
        budget: Budget,
        mut progress: impl FnMut(Progress),
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Review {
        let plies = Vec::from_iter(game.plies());
        if plies.is_empty() {
            return Review { judgements: Vec::new(), defeat: None };
        }
        let book = engine.book().cloned();
        engine.set_book(None);
        let mut judge = Judge::new(engine, budget, should_stop, game.final_position());
        for (done, ply) in (1..).zip(plies.iter().rev()) {
            judge.judge(ply.position(), ply.played());
            progress(Progress { done, total: plies.len() as u64 });
        }
        let (judgements, defeat) = judge.finish(game.result());
        engine.set_book(book);
        Review { judgements, defeat }
    }

    /// Who lost and why, if the game has moves and was lost: by its result or, where it
    /// has none, by its last position.
    ///
    /// ```
    /// use draughts_bot::engine::Engine;
    /// use draughts_pdn::Reader;
    /// use draughts_review::{Budget, Cause, Review};
    ///
    /// let file = "[FEN \"W:WK22:BK13\"] 1. 22-18 13x22 0-1";
    /// let game = Reader::new(file.as_bytes()).next().unwrap()?.replay()?;
    /// let review = Review::of(&game, &mut Engine::new(), Budget::Nodes(1_000), |_| ());
    /// assert_eq!(review.defeat().unwrap().cause(), Cause::TurningPoint(0));
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn defeat(&self) -> Option<Defeat> {
        self.defeat
    }

    /// One for each of the game's [plies](PdnGame::plies), from the first.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// Whether it judges the very moves of a tree's main line, which an edit may have changed.
    pub fn is_of(&self, tree: &GameTree) -> bool {
        let plies = tree.main_line().filter_map(|node| node.played_from());
        plies.eq(self.judgements.iter().map(|it| (it.position, it.played)))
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
