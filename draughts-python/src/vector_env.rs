use draughts_core::{
    Color,
    batch::{Action, Environment, Planes},
};
use draughts_pdn::Opening;
use numpy::{
    PyArray1, PyArray2, PyArray4, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    arguments::{self, refuse, within},
    arrays::Arrays,
    position::{Position, game_of},
};

const MAX_GAMES: usize = 1 << 22;

type Views<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<bool>>);
type Step<'py> = (
    Bound<'py, PyArray4<u8>>,
    Bound<'py, PyArray2<bool>>,
    Bound<'py, PyArray1<f32>>,
    Bound<'py, PyArray1<bool>>,
);
/// A position, and the quiet plies that have passed.
type Start = (draughts_core::Position, u32);

/// So many games, which all take a ply in one call. Each array has a row for each game.
///
/// A finished game starts again at once, from one of the `starts`, drawn by the `seed`: positions,
/// FENs, or `"ballots"` for the federation's openings. By default it is the start. A game is drawn
/// after `quiet_limit` plies with no capture and no man moved.
///
/// The board is seen by the side to move, so Black's is turned round. An observation is five planes
/// of 8 rows of 4 squares: its men, its kings, the other side's men, their kings, and the count of quiet
/// plies. An action is a whole move, numbered below `ACTIONS`: see `Position.action_of`.
#[pyclass(module = "italian_draughts", eq)]
#[derive(PartialEq)]
pub(crate) struct VectorEnv {
    games: Games,
    starts: Vec<Start>,
    quiet_limit: u32,
    /// What the next draws follow from: those of starts, and those of actions.
    seeds: [u64; 2],
    planes: Arrays<u8>,
    masks: Arrays<bool>,
}

/// Their own starts do not count, since each is given a new one as it ends.
struct Games(Environment);

impl Games {
    fn states(&self) -> impl Iterator<Item = Start> {
        self.0.positions().zip(self.0.quiet_plies())
    }
}

impl PartialEq for Games {
    fn eq(&self, other: &Games) -> bool {
        self.states().eq(other.states())
    }
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (games, *, seed = None, starts = None, quiet_limit = 60))]
    fn new(
        games: i128,
        seed: Option<i128>,
        starts: Option<&Bound<'_, PyAny>>,
        quiet_limit: i128,
    ) -> PyResult<VectorEnv> {
        let (count, start) =
            (within("games", games, 1..=MAX_GAMES)?, draughts_core::Position::START);
        let quiet_limit = within("quiet_limit", quiet_limit, 1..=u32::MAX)?;
        let starts = match starts {
            None => vec![(start, 0)],
            Some(name) if name.cast::<PyString>().is_ok_and(|it| it == "ballots") => {
                Opening::all().iter().map(|it| (it.game().position(), 0)).collect()
            }
            Some(starts) => read_starts(starts, quiet_limit)?,
        };
        let games =
            Games(Environment::new(vec![start; count]).map_err(refuse)?.quiet_limit(quiet_limit));
        let (planes, masks) = Default::default();
        let mut env = VectorEnv { games, starts, quiet_limit, seeds: seeds(seed)?, planes, masks };
        env.restart(0..count)?;
        Ok(env)
    }

    /// Starts every game again, and gives the observation and the mask of legal actions.
    ///
    /// With a `seed`, the draws start again from that. With `positions`, one for each game, the
    /// games start there this once.
    #[pyo3(signature = (*, seed = None, positions = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<i128>,
        positions: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Views<'py>> {
        let positions = positions.map(|it| read_starts(it, self.quiet_limit)).transpose()?;
        let seeds = seed.map_or(Ok(self.seeds), |seed| seeds(Some(seed)))?;
        if let Some(positions) = &positions {
            self.place(positions)?;
        }
        self.seeds = seeds;
        if positions.is_none() {
            self.restart(0..self.__len__())?;
        }
        self.observe(py)
    }

    /// Plays one action in each game, and gives the observation, the mask, the reward and `done`.
    ///
    /// The reward is for the side that has just moved: 1 if it won, and else 0. Where a game is done,
    /// the observation and the mask are of the next. An illegal action is a `ValueError`, and no
    /// game moves.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let (py, actions) = (actions.py(), self.read_actions(actions)?);
        let mut outcomes = vec![None; actions.len()];
        py.detach(|| self.games.0.step(&actions, &mut outcomes)).map_err(refuse)?;
        self.restart((0..outcomes.len()).filter(|&game| outcomes[game].is_some()))?;
        let rewards =
            outcomes.iter().map(|it| f32::from(it.is_some_and(|it| it.winner().is_some())));
        let done = PyArray1::from_iter(py, outcomes.iter().map(Option::is_some));
        let (observation, mask) = self.observe(py)?;
        Ok((observation, mask, PyArray1::from_iter(py, rewards), done))
    }

    /// The observation and the mask, as they stand.
    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Views<'py>> {
        let games = self.__len__();
        let planes = self.planes.take(py, games * size_of::<Planes>())?;
        let masks = self.masks.take(py, games * Action::COUNT)?;
        {
            let (mut planes, mut masks) = (planes.try_readwrite()?, masks.try_readwrite()?);
            let planes = planes.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0;
            let masks = masks.as_slice_mut()?.as_chunks_mut().0;
            py.detach(|| self.games.0.write_planes(planes).and(self.games.0.write_masks(masks)))
                .map_err(refuse)?;
        }
        Ok((planes.reshape([games, 5, 8, 4])?, masks.reshape([games, Action::COUNT])?))
    }

    /// A legal action for each game, drawn evenly.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (mut random, mut actions) =
            (generator(&mut self.seeds[1]), vec![Action(0); self.__len__()]);
        self.games.0.write_random_actions(|| random.next_u32(), &mut actions).map_err(refuse)?;
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|it| it.0.into())))
    }

    /// The side to move in each game: 0 for White and 1 for Black.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_iter(
            py,
            self.games.0.positions().map(|it| i8::from(it.turn() == Color::Black)),
        )
    }

    /// Each game's position, the right way up.
    fn positions(&self) -> Vec<Position> {
        self.games.0.positions().map(Position).collect()
    }

    /// The same as FENs.
    fn fens(&self) -> Vec<String> {
        self.games.0.positions().map(|it| it.to_string()).collect()
    }

    fn __len__(&self) -> usize {
        self.games.0.len()
    }

    fn __getnewargs__(&self) -> (usize,) {
        (self.__len__(),)
    }

    fn __getstate__(&self) -> (Vec<String>, Vec<String>, u32, [u64; 2]) {
        let fen = |(position, quiet_plies): Start| format!("{position}:H{quiet_plies}");
        let starts = self.starts.iter().copied().map(fen).collect();
        (self.games.states().map(fen).collect(), starts, self.quiet_limit, self.seeds)
    }

    fn __setstate__(
        &mut self,
        state: (Bound<'_, PyAny>, Bound<'_, PyAny>, u32, [u64; 2]),
    ) -> PyResult<()> {
        let (games, starts, quiet_limit, seeds) = state;
        let starts = read_starts(&starts, quiet_limit)?;
        self.place(&read_starts(&games, quiet_limit)?)?;
        let games = Games(self.games.0.clone().quiet_limit(quiet_limit));
        (self.games, self.starts, self.quiet_limit, self.seeds) =
            (games, starts, quiet_limit, seeds);
        Ok(())
    }

    fn __repr__(&self) -> String {
        format!("<VectorEnv of {} games>", self.__len__())
    }
}

fn seeds(seed: Option<i128>) -> PyResult<[u64; 2]> {
    arguments::seed(seed).map(|seed| [seed, !seed])
}

/// A generator for one call, so that a single number is all the state.
fn generator(seed: &mut u64) -> Xoshiro256PlusPlus {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(*seed);
    *seed = random.next_u64();
    random
}

impl VectorEnv {
    fn restart(&mut self, games: impl IntoIterator<Item = usize>) -> PyResult<()> {
        let mut random = generator(&mut self.seeds[0]);
        for game in games {
            let (start, quiet_plies) =
                self.starts[random.random_range(0..self.starts.len() as u32) as usize];
            self.games.0.restart(game, start, quiet_plies).map_err(refuse)?;
        }
        Ok(())
    }

    fn place(&mut self, positions: &[Start]) -> PyResult<()> {
        if positions.len() != self.__len__() {
            return Err(refuse(format_args!(
                "there are {} games, but {} positions",
                self.__len__(),
                positions.len()
            )));
        }
        let mut places = positions.iter().enumerate();
        places
            .try_for_each(|(game, &(it, plies))| self.games.0.restart(game, it, plies))
            .map_err(refuse)
    }

    fn read_actions(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<Action>> {
        let array = match actions.cast_exact::<PyUntypedArray>() {
            Ok(array) => array.clone(),
            Err(_) => {
                actions.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into()?
            }
        };
        if array.shape() != [self.__len__()] {
            let (games, shape) = (self.__len__(), array.getattr("shape")?);
            return Err(refuse(format_args!("the actions' shape must be ({games},), not {shape}")));
        }
        if !matches!(array.dtype().kind(), b'i' | b'u') {
            return Err(PyTypeError::new_err(format!(
                "actions are integers, not {}",
                array.dtype()
            )));
        }
        // A copy is aligned and in this machine's byte order, and no other thread can change it.
        let numbers =
            array.call_method1("astype", ("int64",))?.cast_into::<PyArray1<i64>>()?.to_vec()?;
        let is_unknown = |&number: &i64| !(0..Action::COUNT as i64).contains(&number);
        if let Some(game) = numbers.iter().position(is_unknown) {
            let (action, last) = (array.get_item(game)?, Action::COUNT - 1);
            return Err(refuse(format_args!(
                "action {action} is not legal in game {game}: actions are from 0 to {last}"
            )));
        }
        Ok(numbers.into_iter().map(|number| Action(number as u8)).collect())
    }
}

/// At least one, and none of them finished.
fn read_starts(given: &Bound<'_, PyAny>, quiet_limit: u32) -> PyResult<Vec<Start>> {
    if given.is_instance_of::<PyString>() {
        return Err(refuse("give a list of positions or FENs, not one text"));
    }
    let mut starts = Vec::new();
    for (index, item) in given.try_iter()?.enumerate() {
        let at = |cause: &dyn std::fmt::Display| format!("position {index}: {cause}");
        let game = game_of(&item?).map_err(|error| {
            PyErr::from_type(error.get_type(given.py()), at(error.value(given.py())))
        })?;
        if game.position().outcome().is_some() || game.quiet_plies() >= quiet_limit {
            return Err(refuse(at(&"the game is over")));
        }
        if index == MAX_GAMES {
            return Err(refuse(format_args!("there may be {MAX_GAMES} positions")));
        }
        starts.push((game.position(), game.quiet_plies()));
    }
    if starts.is_empty() { Err(refuse("there is no position to start from")) } else { Ok(starts) }
}
