use draughts_pdn::{Listing, Opening, Query};
use pyo3::prelude::*;

use crate::{
    arguments::{refuse, within},
    game::position_of,
    moves::Move,
    reader,
    tree::{GameTree, pdn_error},
};

const LAST_YEAR: u16 = 9999;

/// The games of a path or an open file, held in memory to be searched. A faulty game is in `faults`,
/// and is never found.
#[pyclass(module = "italian_draughts", frozen)]
pub(crate) struct Collection {
    sound: draughts_pdn::Collection,
    faulty: Vec<Listing>,
    place: String,
}

#[pymethods]
impl Collection {
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> PyResult<Collection> {
        let (py, (bytes, place, _)) = (source.py(), reader::open(source)?);
        let games = py.detach(|| draughts_pdn::Collection::read(bytes));
        let mut games = games.map_err(|fault| pdn_error(py, &place, &fault))?;
        let numbers = games.iter().filter_map(|(number, listing)| listing.fault().map(|_| number));
        let faulty =
            Vec::from_iter(numbers).into_iter().filter_map(|it| games.remove(it)).collect();
        Ok(Collection { sound: games, faulty, place })
    }

    /// The games that meet every condition, as for `draughts pdn search`.
    ///
    /// Names match in any order, case or accent, and "A - B" finds the games between two players.
    /// `color` and `outcome` ("won", "drawn" or "lost") are that player's. `since` and `until` are years.
    /// `words` may be of the players, the event or a title. `opening` is the number of a ballot, and
    /// `position` one that the main line reaches.
    #[pyo3(signature = (*, player = None, color = None, outcome = None, since = None, until = None, event = None, words = None, round = None, opening = None, result = None, position = None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn search(
        &self,
        player: Option<&str>,
        color: Option<&str>,
        outcome: Option<&str>,
        since: Option<i128>,
        until: Option<i128>,
        event: Option<&str>,
        words: Option<&str>,
        round: Option<&Bound<'_, PyAny>>,
        opening: Option<i128>,
        result: Option<&str>,
        position: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Vec<GameTree>> {
        if player.is_none() && (color.is_some() || outcome.is_some()) {
            return Err(refuse("color and outcome are a player's: give one, or a result"));
        }
        let mut query = player.into_iter().fold(Query::new(), Query::player);
        query = event.into_iter().fold(query, Query::event);
        query = words.into_iter().fold(query, Query::words);
        if let Some(color) = color {
            query = query.color(color.parse().map_err(refuse)?);
        }
        if let Some(outcome) = outcome {
            query = query.outcome(outcome.parse().map_err(refuse)?);
        }
        if since.is_some() || until.is_some() {
            let first = within("since", since.unwrap_or(0), 0..=LAST_YEAR)?;
            let last = within("until", until.unwrap_or(LAST_YEAR.into()), 0..=LAST_YEAR)?;
            query = query.years(first..=last);
        }
        if let Some(round) = round {
            query = query.round(round.str()?.to_str()?);
        }
        if let Some(number) = opening {
            query = query
                .opening(Opening::all()[within("opening", number, 1..=Opening::all().len())? - 1]);
        }
        if let Some(result) = result {
            query = query.result(result.parse().map_err(refuse)?);
        }
        if let Some(position) = position {
            query = query.position(position_of(position)?);
        }
        let found = self.sound.search(&query).filter_map(|(_, listing)| listing.game());
        Ok(found.cloned().map(GameTree::from).collect())
    }

    /// The moves that were played in a position, each with its number of games, the commonest first.
    fn continuations(&self, position: &Bound<'_, PyAny>) -> PyResult<Vec<(Move, u64)>> {
        let found = self.sound.continuations(position_of(position)?);
        Ok(found.iter().map(|it| (Move(it.played), it.games)).collect())
    }

    /// A `PdnError` for each faulty game.
    #[getter]
    fn faults(&self, py: Python<'_>) -> Vec<PyErr> {
        let faults = self.faulty.iter().filter_map(Listing::fault);
        faults.map(|fault| pdn_error(py, &self.place, fault)).collect()
    }

    fn __len__(&self) -> usize {
        self.sound.iter().len()
    }
}
