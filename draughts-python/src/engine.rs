use std::{cell::RefCell, ffi::CString, path::PathBuf, time::Duration};

use draughts_bot::engine::{self, EngineOptions, Evaluation, Limits, SetupError, TableSource};
use draughts_pdn::PdnGame;
use draughts_review::{Budget, Miner};
use pyo3::{
    exceptions::{PyRuntimeWarning, PyTypeError, PyValueError},
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    analysis::Analysis,
    arguments::{self, os_error, refuse, seconds, within},
    book::Book,
    game::{Game, game_of, position_of},
    interrupt::interruptible,
    labels::Labels,
    locked::Locked,
    moves::{self, Move},
    problem::{Finding, Solution},
    puzzle::Puzzle,
    review::Review,
    seed::Seed,
    tables::{Tablebase, table_error},
    tree::GameTree,
};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
const DEFAULT_LABEL_NODES: i128 = 10_000;
const DEFAULT_REVIEW_TIME: Duration = Duration::from_millis(50);

/// The full engine. What it learns in one search speeds up the next.
///
/// `hash` is in megabytes. `book` is a `Book`, or `True` for the built-in one, and `seed` decides
/// among its equal moves. `weights` is a file of the trainer's. It knows the endings of up to five
/// pieces, and finds larger tables where `draughts tablebase build` puts them; `tables`, a
/// `Tablebase` or a folder, gives it others. With `small_tables=False` it has none but those given.
///
/// One thread can use it at a time. A copy has its settings, and none of what it has learned.
#[pyclass(module = "italian_draughts", frozen)]
pub(crate) struct Engine {
    state: Locked<(Seed, engine::Engine)>,
    evaluation: Evaluation,
    /// The arguments that make a copy.
    settings: Py<PyDict>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, threads = 1, hash = 16, tables = None, book = None, seed = None, weights = None, small_tables = true))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new<'py>(
        py: Python<'py>,
        threads: i128,
        hash: i128,
        tables: Option<&Bound<'py, PyAny>>,
        book: Option<&Bound<'_, PyAny>>,
        seed: Option<i128>,
        weights: Option<PathBuf>,
        small_tables: bool,
    ) -> PyResult<Engine> {
        let book_seed = Seed::new(seed)?;
        let weights = arguments::absolute(weights);
        let as_tables = |given: &Bound<'py, PyAny>| match given.cast::<Tablebase>() {
            Ok(tables) => Ok(tables.clone()),
            Err(_) => PyResult::Ok(py.get_type::<Tablebase>().call1((given,))?.cast_into()?),
        };
        let tables = tables.map(as_tables).transpose()?;
        let mut options = EngineOptions::default();
        options.threads = within("threads", threads, 1..=engine::Engine::MAX_THREADS)?;
        options.hash_megabytes = within("hash", hash, 1..=engine::Engine::MAX_HASH)?;
        options.tables = match &tables {
            Some(tables) => Some(TableSource::Open(tables.get().0.clone())),
            None if small_tables => {
                draughts_tablebase::Tablebase::find_folder().map(TableSource::Folder)
            }
            None => None,
        };
        options.small_tables = small_tables;
        options.seed = book_seed.value;
        options.book = match book.map(|book| (book.cast::<Book>(), book.extract::<bool>())) {
            Some((Ok(book), _)) => Some(book.get().book.clone()),
            Some((_, Ok(true))) => Some(Book::new(py, None)?.book),
            Some((_, Ok(false))) | None => None,
            Some(_) => return Err(PyTypeError::new_err("book is a Book or a bool")),
        };
        if let Some(path) = &weights {
            options.evaluation = Evaluation::from_file(path).map_err(setup_error)?;
        }
        let evaluation = options.evaluation.clone();
        let engine = py.detach(|| engine::Engine::with_options(options)).map_err(setup_error)?;

        let settings = PyDict::new(py);
        let values =
            (threads, hash, tables, book, seed, weights, small_tables).into_pyobject(py)?;
        let names = ["threads", "hash", "tables", "book", "seed", "weights", "small_tables"];
        names
            .into_iter()
            .zip(values)
            .try_for_each(|(name, value)| settings.set_item(name, value))?;
        Ok(Engine {
            state: Locked::new("Engine", (book_seed, engine)),
            evaluation,
            settings: settings.unbind(),
        })
    }

    /// Searches a game's position under its draw rules, and gives the best `lines`.
    ///
    /// It ends at the first of its limits: seconds of `time`, plies of `depth`, or `nodes`. With
    /// none it takes a second. `only` keeps it to some moves, and `on_depth` is given the analysis
    /// after each depth; it cannot use this engine.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None, lines = 1, only = None, on_depth = None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn analyse(
        &self,
        game: &Bound<'_, PyAny>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
        lines: i128,
        only: Option<&Bound<'_, PyAny>>,
        on_depth: Option<Py<PyAny>>,
    ) -> PyResult<Analysis> {
        let (py, game) = (game.py(), game_of(game)?);
        let legal = |mv: &Bound<'_, PyAny>| {
            let mv = moves::given(mv, |text| game.parse_move(text))?;
            game.position().play(mv).map(|_| mv).map_err(refuse)
        };
        let moves = arguments::each(only, legal)?;
        if only.is_some() && moves.is_empty() {
            return Err(refuse("only needs at least one move"));
        }
        let limits =
            limits(time, depth, nodes)?.lines(within("lines", lines, 1..=usize::MAX)?).only(moves);
        self.search(py, &game, &limits, on_depth).map(Analysis)
    }

    /// The move that it would play, or `None` if the game is over. The limits are as for `analyse`;
    /// a `clock` is the seconds that it has left, with an `increment` after each move.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None, clock = None, increment = 0.0))]
    fn choose(
        &self,
        game: &Bound<'_, PyAny>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
        clock: Option<f64>,
        increment: f64,
    ) -> PyResult<Option<Move>> {
        let mut limits =
            limits(time.or(clock), depth, nodes)?.increment(seconds("increment", increment)?);
        if let Some(clock) = clock {
            limits = limits.clock(seconds("clock", clock)?);
        }
        Ok(self.search(game.py(), &game_of(game)?, &limits.to_play(), None)?.best_move().map(Move))
    }

    /// Judges each move of a `Game`, or of a `GameTree`'s main line, under its own draw rules.
    ///
    /// Each position gets so many seconds, 0.05 by default, or so many `nodes`; a suspect move gets more.
    #[pyo3(signature = (game, *, time = None, nodes = None))]
    fn review(
        &self,
        game: &Bound<'_, PyAny>,
        time: Option<f64>,
        nodes: Option<i128>,
    ) -> PyResult<Review> {
        let budget = match (time, nodes) {
            (None, None) => Budget::Time(DEFAULT_REVIEW_TIME),
            (Some(time), None) => Budget::Time(seconds("time", time)?),
            (None, Some(nodes)) => Budget::Nodes(within("nodes", nodes, 1..=u64::MAX)?),
            _ => return Err(refuse("a review takes time or nodes, not both")),
        };
        let pdn = pdn_of(game)?;
        let (_, engine) = &mut *self.state.write()?;
        let review = interruptible(game.py(), |should_stop| {
            draughts_review::Review::until(&pdn, engine, budget, |_| (), should_stop)
        });
        warn_of_damage(game.py(), engine)?;
        review?.map(Review).ok_or_else(|| refuse("the review was stopped"))
    }

    /// Proves what it can of each first move, and writes the solution out. The limits are as for `analyse`.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None))]
    fn solve(
        &self,
        game: &Bound<'_, PyAny>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
    ) -> PyResult<Solution> {
        let py = game.py();
        let game = game_of(game)?;
        let limits = limits(time, depth, nodes)?;
        let (_, engine) = &mut *self.state.write()?;
        let solution = interruptible(py, |should_stop| {
            draughts_review::Solution::of(&game, engine, &limits, should_stop)
        });
        warn_of_damage(py, engine)?;
        solution.map(Solution)
    }

    /// Checks a problem's solution at each of the solver's moves, for refutations and second
    /// solutions. The limits are for each position. An empty list means that all is proved sound.
    #[pyo3(signature = (problem, *, time = None, depth = None, nodes = None))]
    fn check_problem(
        &self,
        problem: &Bound<'_, GameTree>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
    ) -> PyResult<Vec<Finding>> {
        let pdn = PdnGame::clone(&*problem.get().0.read()?);
        if !draughts_review::has_solution(&pdn) {
            return Err(PyValueError::new_err("the problem has no solution to check"));
        }
        let limits = limits(time, depth, nodes)?;
        let (_, engine) = &mut *self.state.write()?;
        let findings = interruptible(problem.py(), |should_stop| {
            draughts_review::check_problem(&pdn, None, engine, &limits, should_stop)
        });
        warn_of_damage(problem.py(), engine)?;
        Ok(findings?.into_iter().map(Finding).collect())
    }

    /// Scores every move of many games, positions or FENs, on so many `threads`: by default, all cores.
    ///
    /// Each gets so many `nodes`, 10,000 by default, or plies of `depth`. A label depends on nothing
    /// else: not on the other positions, the threads or earlier searches. The book is not used.
    #[pyo3(signature = (games, *, nodes = None, depth = None, threads = None))]
    fn label(
        &self,
        games: &Bound<'_, PyAny>,
        nodes: Option<i128>,
        depth: Option<i128>,
        threads: Option<i128>,
    ) -> PyResult<Labels> {
        let limits = limits(None, depth, nodes.or(depth.is_none().then_some(DEFAULT_LABEL_NODES)))?;
        let threads = threads.map(|it| within("threads", it, 1..=engine::Engine::MAX_THREADS));
        Labels::of(games, &self.options()?, limits, threads.transpose()?)
    }

    /// The puzzles among the positions of a game's main line. Each move of a solution is confirmed
    /// by a search of so many `nodes`.
    #[pyo3(signature = (game, *, nodes = 500_000))]
    fn mine_puzzles(&self, game: &Bound<'_, PyAny>, nodes: i128) -> PyResult<Vec<Puzzle>> {
        let (pdn, options) = (pdn_of(game)?, self.options()?);
        let nodes = within("nodes", nodes, 1..=u64::MAX)?;
        let mine = || {
            engine::Engine::with_options(options).map(|it| Miner::new(it).nodes(nodes).mine(&pdn))
        };
        Ok(game.py().detach(mine).map_err(setup_error)?.into_iter().map(Puzzle).collect())
    }

    /// The network's estimate in men for the side to move, with no search.
    fn evaluate(&self, position: &Bound<'_, PyAny>) -> PyResult<f64> {
        Ok(f64::from(self.evaluation.evaluate(&position_of(position)?)) / 100.0)
    }

    /// Forgets all earlier searches. With one thread and no limit of time, the next is then repeatable.
    fn clear(&self, py: Python<'_>) -> PyResult<()> {
        let (_, engine) = &mut *self.state.write()?;
        py.detach(|| engine.clear());
        Ok(())
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::empty(py), self.settings.bind(py).copy()?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let settings = self.settings.bind(py).as_any();
        let [threads, hash] = ["threads", "hash"].map(|name| settings.get_item(name));
        Ok(format!("<Engine threads={} hash={}>", threads?, hash?))
    }
}

impl Engine {
    pub(crate) fn options(&self) -> PyResult<EngineOptions> {
        Ok(self.state.read()?.1.options().clone())
    }

    fn search(
        &self,
        py: Python<'_>,
        game: &draughts_core::Game,
        limits: &Limits,
        on_depth: Option<Py<PyAny>>,
    ) -> PyResult<engine::Analysis> {
        let (seed, engine) = &mut *self.state.write()?;
        if seed.redraw_after_fork()? {
            engine.set_seed(seed.value);
        }
        let (analysis, raised) = interruptible(py, |should_stop| {
            let raised = RefCell::new(None);
            let report = |analysis: &engine::Analysis| {
                if let Some(on_depth) = on_depth.as_ref().filter(|_| raised.borrow().is_none()) {
                    raised.replace(Python::attach(|py| {
                        on_depth.call1(py, (Analysis(analysis.clone()),)).err()
                    }));
                }
            };
            let analysis = engine
                .search_until(game, limits, report, || raised.borrow().is_some() || should_stop());
            (analysis, raised.into_inner())
        })?;
        raised.map_or_else(|| warn_of_damage(py, engine).map(|()| analysis), Err)
    }
}

pub(crate) fn setup_error(error: SetupError) -> PyErr {
    match error {
        SetupError::Tables(error) => table_error(error),
        SetupError::Io { path, error } => os_error(&path, &error),
        error => refuse(error),
    }
}

pub(crate) fn warn_of_damage(py: Python<'_>, engine: &mut engine::Engine) -> PyResult<()> {
    let Some(error) = engine.take_table_error() else { return Ok(()) };
    let message =
        CString::new(format!("the search went on without a part of the tables: {error}"))?;
    PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, 1)
}

fn limits(time: Option<f64>, depth: Option<i128>, nodes: Option<i128>) -> PyResult<Limits> {
    let mut limits = Limits::new();
    if let Some(depth) = depth {
        limits = limits.depth(within("depth", depth, 1..=u32::MAX)?);
    }
    if let Some(nodes) = nodes {
        limits = limits.nodes(within("nodes", nodes, 1..=u64::MAX)?);
    }
    Ok(match time {
        Some(time) => limits.time(seconds("time", time)?),
        None if depth.or(nodes).is_none() => limits.time(DEFAULT_TIME),
        None => limits,
    })
}

fn pdn_of(game: &Bound<'_, PyAny>) -> PyResult<PdnGame> {
    match (game.cast::<GameTree>(), game.cast::<Game>()) {
        (Ok(tree), _) => Ok(PdnGame::clone(&*tree.get().0.read()?)),
        (_, Ok(game)) => Ok(PdnGame::from(&*game.get().0.read()?)),
        _ => Err(PyTypeError::new_err("give a Game or a GameTree")),
    }
}
