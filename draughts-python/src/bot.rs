use draughts_bot::{Opponent, Player};
use pyo3::prelude::*;

use crate::{
    arguments::{self, refuse},
    moves::Move,
    position::game_of,
};

/// An opponent: `easy`, `medium`, `hard`, or `master-1` to `master-3`.
///
/// Its choices follow from the seed, on every platform. A copy starts again from the seed, or
/// draws one of its own if none was given.
#[pyclass(module = "italian_draughts")]
pub(crate) struct Bot {
    /// Its level's name.
    #[pyo3(get)]
    level: &'static str,
    /// The one that was given.
    #[pyo3(get)]
    seed: Option<u64>,
    player: Player,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (level, seed = None))]
    fn new(level: &str, seed: Option<i128>) -> PyResult<Bot> {
        let (opponent, used) = (level.parse::<Opponent>().map_err(refuse)?, arguments::seed(seed)?);
        let player = Player::new(opponent, used).ok_or_else(|| refuse("there is no engine"))?;
        Ok(Bot { level: opponent.name(), seed: seed.map(|_| used), player })
    }

    /// Its move, or `None` if the game is over.
    fn choose(&mut self, game: &Bound<'_, PyAny>) -> PyResult<Option<Move>> {
        let (py, game) = (game.py(), game_of(game)?);
        Ok(py.detach(|| self.player.choose(&game)).map(Move))
    }

    fn __getnewargs__(&self) -> (&'static str, Option<u64>) {
        (self.level, self.seed)
    }

    fn __repr__(&self) -> String {
        format!(
            "Bot('{}'{})",
            self.level,
            self.seed.map(|it| format!(", {it}")).unwrap_or_default()
        )
    }
}
