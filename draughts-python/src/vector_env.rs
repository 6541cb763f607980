use std::collections::HashMap;

use draughts_core::{
    Color, Reason,
    batch::{self, Action, Environment},
};
use numpy::{PyArray1, PyArray2, PyArray4};
use pyo3::prelude::*;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    arguments::{name, refuse, within},
    encoding::{Layout, Observer, Views, read_actions},
    game::Game,
    locked::Locked,
    position::{self, Position},
    seed::Seed,
    starts::{MAX_GAMES, Standing, Starts},
};

/// The observation, the mask, the reward and `done`.
type Step<'py> = (
    Bound<'py, PyArray4<u8>>,
    Bound<'py, PyArray2<bool>>,
    Bound<'py, PyArray1<f32>>,
    Bound<'py, PyArray1<bool>>,
);
type Finished<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray4<u8>>, Vec<String>);
/// The games and the starts as FENs, the limit on quiet plies, and the seeds.
type Pickled<Fens> = (Fens, Fens, u32, [u64; 2]);

/// So many games, which all take a ply in one call. Each array has a row for each game.
///
/// A finished game starts again at once, from one of the `starts`, drawn by the `seed`: games,
/// positions, FENs, or `"ballots"` for the federation's openings. By default it is the start. A game
/// is drawn after `quiet_limit` plies with no capture and no man moved. By default that is the limit
/// of the games among the `starts`, or else 60.
///
/// The board is seen by the side to move, so Black's is turned round. An observation is five planes
/// of 8 rows of 4 squares, or of 8 with `layout="8x8"`: its men, its kings, the other side's men, their kings, and the count of quiet
/// plies. An action is a whole move, numbered below `ACTIONS`: see `Position.action_of`.
#[pyclass(module = "italian_draughts", frozen)]
pub(crate) struct VectorEnv {
    len: usize,
    state: Locked<State>,
}

#[derive(Clone)]
struct State {
    /// The starts that it keeps for itself are never seen, since `restart` draws one for each game.
    games: Environment,
    starts: Vec<Standing>,
    quiet_limit: u32,
    /// The seeds of the next draw of starts, and of the next draw of actions.
    seeds: [u64; 2],
    observer: Observer,
    /// The games that the last step ended, with why.
    ended: Vec<(usize, Reason)>,
}

#[pymethods]
impl VectorEnv {
    #[new]
    #[pyo3(signature = (games, *, seed = None, starts = None, quiet_limit = None, layout = "8x4"))]
    fn new(
        games: i128,
        seed: Option<i128>,
        starts: Option<&Bound<'_, PyAny>>,
        quiet_limit: Option<i128>,
        layout: &str,
    ) -> PyResult<VectorEnv> {
        let len = within("games", games, 1..=MAX_GAMES)?;
        let (starts, quiet_limit) = Starts::with_limit(starts, quiet_limit)?;
        let games = Environment::new(vec![draughts_core::Position::START; len]).map_err(refuse)?;
        let mut state = State {
            games: games.quiet_limit(quiet_limit),
            starts,
            quiet_limit,
            seeds: seeds(seed)?,
            observer: Observer::new(len, Layout::named(layout)?),
            ended: Vec::new(),
        };
        state.restart(0..len)?;
        Ok(VectorEnv { len, state: Locked::new("VectorEnv", state) })
    }

    /// Starts every game again, and gives the observation and the mask of legal actions.
    ///
    /// With a `seed`, the draws start again from that. With `positions`, one for each game, the
    /// games start there this once.
    #[pyo3(signature = (*, seed = None, positions = None))]
    fn reset<'py>(
        &self,
        py: Python<'py>,
        seed: Option<i128>,
        positions: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Views<'py>> {
        let positions = positions.map(Starts::read).transpose()?;
        let state = &mut *self.state.write()?;
        let seeds = if seed.is_some() { seeds(seed)? } else { state.seeds };
        if let Some(positions) = positions {
            positions.check_rules(state.quiet_limit)?;
            state.place(&positions.unfinished(state.quiet_limit)?)?;
            state.seeds = seeds;
        } else {
            state.seeds = seeds;
            state.restart(0..self.len)?;
        }
        state.ended.clear();
        state.observe(py)
    }

    /// Plays one action in each game, and gives the observation, the mask, the reward and `done`.
    ///
    /// The reward is for the side that has just moved: 1 if it won, and else 0. Where a game is done,
    /// the observation and the mask are of the next. An illegal action is a `ValueError`, and no
    /// game moves.
    fn step<'py>(&self, py: Python<'py>, actions: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let actions = read_actions(actions, self.len)?;
        let state = &mut *self.state.write()?;
        let mut outcomes = vec![None; self.len];
        py.detach(|| state.games.step(&actions, &mut outcomes)).map_err(refuse)?;
        let reasons =
            outcomes.iter().enumerate().filter_map(|(game, it)| Some((game, (*it)?.reason())));
        state.ended = reasons.collect();
        state.restart((0..self.len).filter(|&game| outcomes[game].is_some()))?;
        let winners = outcomes.iter().map(|outcome| outcome.and_then(|outcome| outcome.winner()));
        let rewards = PyArray1::from_iter(py, winners.map(|winner| f32::from(winner.is_some())));
        let done = PyArray1::from_iter(py, outcomes.iter().map(Option::is_some));
        let (observation, mask) = state.observe(py)?;
        Ok((observation, mask, rewards, done))
    }

    /// The observation and the mask, as they stand.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Views<'py>> {
        self.state.write()?.observe(py)
    }

    /// The games that the last step ended: their indices, their last observations, as the side then to
    /// move saw them, and the reasons: `no_pieces` or `no_move` where it lost, and `no_progress` for a draw.
    fn finished<'py>(&self, py: Python<'py>) -> PyResult<Finished<'py>> {
        let state = self.state.read()?;
        let ends = state.ended.iter().map(|&(game, _)| state.games.ends()[game]);
        let planes = ends.map(|(position, quiet_plies)| batch::planes(&position, quiet_plies));
        Ok((
            PyArray1::from_iter(py, state.ended.iter().map(|&(game, _)| game as i64)),
            state.observer.layout.array(py, planes)?,
            state.ended.iter().map(|&(_, reason)| name(reason)).collect(),
        ))
    }

    /// A legal action for each game, drawn evenly.
    fn random_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let state = &mut *self.state.write()?;
        let mut random = generator(&mut state.seeds[1]);
        let mut actions = vec![Action(0); self.len];
        state.games.write_random_actions(|| random.next_u32(), &mut actions).map_err(refuse)?;
        Ok(PyArray1::from_iter(py, actions.into_iter().map(|action| action.0.into())))
    }

    /// The side to move in each game: 0 for White and 1 for Black.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let state = self.state.read()?;
        let turns = state.games.positions().map(|position| position.turn());
        Ok(PyArray1::from_iter(py, turns.map(|turn| i8::from(turn == Color::Black))))
    }

    /// Each game as it stands, with its draw rule and its count of quiet plies, but no earlier moves.
    fn games(&self) -> PyResult<Vec<Game>> {
        Ok(self.state.read()?.games.games().map(Game::from).collect())
    }

    /// Each game's position, the right way up. It carries the draw rule and the count of quiet plies.
    fn positions(&self) -> PyResult<Vec<Position>> {
        let state = self.state.read()?;
        let rules = Some(state.games.draw_rules());
        Ok(state
            .standings()
            .map(|(board, quiet_plies)| Position { board, quiet_plies, rules })
            .collect())
    }

    /// Each game's FEN, with the count of quiet plies as `:H12`. A count of 0 is there too, since a
    /// probe of a FEN with none has no draw rule.
    fn fens(&self) -> PyResult<Vec<String>> {
        Ok(self.state.read()?.games.games().map(|game| game.to_fen()).collect())
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __eq__(&self, other: &VectorEnv) -> PyResult<bool> {
        let (ours, theirs) = (self.state.read()?, other.state.read()?);
        Ok(ours.standings().eq(theirs.standings())
            && ours.starts == theirs.starts
            && ours.quiet_limit == theirs.quiet_limit
            && ours.observer.layout == theirs.observer.layout
            && ours.seeds == theirs.seeds)
    }

    fn __copy__(&self) -> PyResult<VectorEnv> {
        Ok(VectorEnv { len: self.len, state: Locked::new("VectorEnv", self.state.read()?.clone()) })
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<VectorEnv> {
        self.__copy__()
    }

    fn __getnewargs_ex__(&self) -> PyResult<((usize,), HashMap<&'static str, &'static str>)> {
        Ok(((self.len,), [("layout", self.state.read()?.observer.layout.name())].into()))
    }

    fn __getstate__(&self) -> PyResult<Pickled<Vec<String>>> {
        let state = self.state.read()?;
        let fen = |(board, quiet_plies)| position::fen(board, quiet_plies);
        let starts = state.starts.iter().copied().map(fen).collect();
        Ok((state.standings().map(fen).collect(), starts, state.quiet_limit, state.seeds))
    }

    fn __setstate__(&self, state: Pickled<Bound<'_, PyAny>>) -> PyResult<()> {
        let (games, starts, quiet_limit, seeds) = state;
        let games = Starts::read(&games)?.unfinished(quiet_limit)?;
        let starts = Starts::read(&starts)?.unfinished(quiet_limit)?;
        let state = &mut *self.state.write()?;
        state.place(&games)?;
        state.games = state.games.clone().quiet_limit(quiet_limit);
        state.starts = starts;
        state.quiet_limit = quiet_limit;
        state.seeds = seeds;
        Ok(())
    }

    fn __repr__(&self) -> String {
        format!("<VectorEnv of {} games>", self.len)
    }
}

impl State {
    fn standings(&self) -> impl Iterator<Item = Standing> {
        self.games.positions().zip(self.games.quiet_plies())
    }

    /// Gives each of these games a start that is drawn at random.
    fn restart(&mut self, games: impl IntoIterator<Item = usize>) -> PyResult<()> {
        let mut random = generator(&mut self.seeds[0]);
        for game in games {
            let (start, quiet_plies) =
                self.starts[random.random_range(0..self.starts.len() as u32) as usize];
            self.games.restart(game, start, quiet_plies).map_err(refuse)?;
        }
        Ok(())
    }

    fn place(&mut self, standings: &[Standing]) -> PyResult<()> {
        let (games, given) = (self.games.len(), standings.len());
        if given != games {
            return Err(refuse(format_args!("there are {games} games, but {given} positions")));
        }
        for (game, &(position, quiet_plies)) in standings.iter().enumerate() {
            self.games.restart(game, position, quiet_plies).map_err(refuse)?;
        }
        Ok(())
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Views<'py>> {
        self.observer.observe(py, &self.games, |_, _| {})
    }
}

fn seeds(seed: Option<i128>) -> PyResult<[u64; 2]> {
    Seed::new(seed).map(|seed| [seed.value, !seed.value])
}

/// A generator for one call. It leaves the next call's seed, so that one number is all the state.
fn generator(seed: &mut u64) -> Xoshiro256PlusPlus {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(*seed);
    *seed = random.next_u64();
    random
}
