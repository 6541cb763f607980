use std::{cell::RefCell, ffi::CString, path::PathBuf, time::Duration};

use draughts_bot::engine::{self, Evaluation, Limits};
use draughts_pdn::PdnGame;
use draughts_review::Budget;
use pyo3::{
    exceptions::{PyRuntimeWarning, PyTypeError},
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    analysis::Analysis,
    arguments::{self, read, refuse, seconds, within},
    book::Book,
    game::Game,
    interrupt::interruptible,
    moves::{self, Move},
    position::{game_of, position_of},
    review::Review,
    tables::{Tablebase, table_error},
    tree::GameTree,
};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
const DEFAULT_REVIEW_TIME: Duration = Duration::from_millis(50);
const MAX_WEIGHTS_BYTES: usize = 16 << 20;

/// The full engine. What it learns in one search speeds up the next.
///
/// `hash` is in megabytes. `book` is a `Book`, or `True` for the built-in one, and `seed` decides
/// among its equal moves. `weights` is a file of the trainer's. With `small_tables` it solves the
/// endings of up to four pieces when it meets them, which takes a second or two.
///
/// One thread can use it at a time. A copy has its settings, and none of what it has learned.
#[pyclass(module = "italian_draughts")]
pub(crate) struct Engine {
    engine: engine::Engine,
    evaluation: Evaluation,
    /// The arguments that make a copy.
    settings: Py<PyDict>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, threads = 1, hash = 16, tables = None, book = None, seed = None, weights = None, small_tables = false))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        threads: i128,
        hash: i128,
        tables: Option<&Bound<'_, Tablebase>>,
        book: Option<&Bound<'_, PyAny>>,
        seed: Option<i128>,
        weights: Option<PathBuf>,
        small_tables: bool,
    ) -> PyResult<Engine> {
        let (mut engine, weights) = (engine::Engine::new(), arguments::absolute(weights));
        let evaluation = weights.as_ref().map_or(Ok(Evaluation::learned()), |path| {
            Evaluation::from_weights(&read(path, MAX_WEIGHTS_BYTES)?)
                .map_err(|error| refuse(format_args!("{}: {error}", path.display())))
        })?;
        engine.set_evaluation(evaluation.clone());
        engine.set_threads(within("threads", threads, 1..=engine::Engine::MAX_THREADS)?);
        engine.set_small_tables(small_tables);
        engine.set_seed(arguments::seed(seed)?);
        engine.set_book(match book.map(|it| (it.cast::<Book>(), it.extract::<bool>())) {
            Some((Ok(book), _)) => Some(book.get().book.clone()),
            Some((_, Ok(true))) => Some(Book::new(py, None)?.book),
            Some((_, Ok(false))) | None => None,
            Some(_) => return Err(PyTypeError::new_err("book is a Book or a bool")),
        });
        let megabytes = within("hash", hash, 1..=engine::Engine::MAX_HASH)?;
        let shared = tables.map(|it| it.get().0.clone());
        py.detach(|| {
            engine.set_hash(megabytes).map_err(refuse)?;
            engine.set_tables(shared).map_err(table_error)
        })?;

        let settings = PyDict::new(py);
        let values =
            (threads, hash, tables, book, seed, weights, small_tables).into_pyobject(py)?;
        let names = ["threads", "hash", "tables", "book", "seed", "weights", "small_tables"];
        names
            .into_iter()
            .zip(values)
            .try_for_each(|(name, value)| settings.set_item(name, value))?;
        Ok(Engine { engine, evaluation, settings: settings.unbind() })
    }

    /// Searches a game's position under its draw rules, and gives the best `lines`.
    ///
    /// It ends at the first of its limits: seconds of `time`, plies of `depth`, or `nodes`. With
    /// none it takes a second. `only` keeps it to some moves, and `on_depth` is given the analysis
    /// after each depth; it cannot use this engine.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None, lines = 1, only = None, on_depth = None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn analyse(
        &mut self,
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
        &mut self,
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

    /// Judges each move of a `Game`, or of a `GameTree`'s main line, with no draw rule.
    ///
    /// Each position gets so many seconds, 0.05 by default, or so many `nodes`; a suspect move gets more.
    #[pyo3(signature = (game, *, time = None, nodes = None))]
    fn review(
        &mut self,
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
        let pdn = match (game.cast::<GameTree>(), game.cast::<Game>()) {
            (Ok(tree), _) => tree.try_borrow()?.0.to_pdn(),
            (_, Ok(game)) => PdnGame::from(&game.try_borrow()?.0),
            _ => return Err(PyTypeError::new_err("a review is of a Game or a GameTree")),
        };
        let engine = &mut self.engine;
        let review = interruptible(game.py(), |should_stop| {
            draughts_review::Review::until(&pdn, engine, budget, |_| (), should_stop)
        });
        self.warn_of_damage(game.py())?;
        review?.map(Review).ok_or_else(|| refuse("the review was stopped"))
    }

    /// The network's estimate in men for the side to move, with no search.
    fn evaluate(&self, position: &Bound<'_, PyAny>) -> PyResult<f64> {
        Ok(f64::from(self.evaluation.evaluate(&position_of(position)?)) / 100.0)
    }

    /// Forgets all earlier searches. With one thread and no limit of time, the next is then repeatable.
    fn clear(&mut self, py: Python<'_>) {
        py.detach(|| self.engine.clear());
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::empty(py), self.settings.bind(py).copy()?))
    }

    fn __repr__(&self) -> String {
        format!("<Engine threads={} hash={}>", self.engine.threads(), self.engine.hash_megabytes())
    }
}

impl Engine {
    fn search(
        &mut self,
        py: Python<'_>,
        game: &draughts_core::Game,
        limits: &Limits,
        on_depth: Option<Py<PyAny>>,
    ) -> PyResult<engine::Analysis> {
        let (analysis, raised) = interruptible(py, |should_stop| {
            let raised = RefCell::new(None);
            let report = |analysis: &engine::Analysis| {
                if let Some(on_depth) = on_depth.as_ref().filter(|_| raised.borrow().is_none()) {
                    raised.replace(Python::attach(|py| {
                        on_depth.call1(py, (Analysis(analysis.clone()),)).err()
                    }));
                }
            };
            let analysis = self
                .engine
                .search_until(game, limits, report, || raised.borrow().is_some() || should_stop());
            (analysis, raised.into_inner())
        })?;
        raised.map_or_else(|| self.warn_of_damage(py).map(|()| analysis), Err)
    }

    fn warn_of_damage(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(error) = self.engine.take_table_error() else { return Ok(()) };
        let message =
            CString::new(format!("the search went on without a part of the tables: {error}"))?;
        PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, 1)
    }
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
