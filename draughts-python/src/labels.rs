//! Many positions, searched on several threads, as arrays.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use draughts_bot::{
    Score,
    engine::{Engine, EngineOptions, Limits},
};
use draughts_core::{Game, batch::Action};
use draughts_review::expected_points;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{
    encoding::{Situation, each_game},
    engine::{setup_error, warn_of_damage},
    game::game_of,
    interrupt::{PERIOD, interruptible},
};

/// Each legal move's score, the best first.
type Scores = Vec<(Action, Score)>;

/// What `Engine.label` finds: arrays with a row for each position, all for the side to move.
#[pyclass(module = "italian_draughts", frozen, get_all)]
pub(crate) struct Labels {
    /// The best action, or -1 if the game is over.
    action: Py<PyArray1<i64>>,
    /// The points that the side can expect, from 0 to 1.
    value: Py<PyArray1<f32>>,
    /// Each action's score in men: infinite for a proved win or loss, and NaN if it is not legal.
    scores: Py<PyArray2<f32>>,
    /// Each action's expected points, or NaN.
    action_values: Py<PyArray2<f32>>,
}

impl Labels {
    pub(crate) fn of(
        games: &Bound<'_, PyAny>,
        options: &EngineOptions,
        limits: Limits,
        threads: Option<usize>,
    ) -> PyResult<Labels> {
        let (py, games) = (games.py(), each_game(games, |_, game| game_of(game))?);
        let mut options = options.clone();
        (options.threads, options.book) = (1, None);
        let threads =
            threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let engines = (0..threads.min(games.len())).map(|_| Engine::with_options(options.clone()));
        let mut engines = engines.collect::<Result<Vec<_>, _>>().map_err(setup_error)?;
        let limits = limits.lines(usize::MAX).repeatable();
        let all = interruptible(py, |should_stop| {
            search_all(&games, &mut engines, &limits, should_stop)
        })?;
        engines.iter_mut().try_for_each(|engine| warn_of_damage(py, engine))?;

        let points = |score| expected_points(score) as f32;
        let by_action = |number: &dyn Fn(Score) -> f32| {
            let mut rows = vec![[f32::NAN; Action::COUNT]; games.len()];
            for (row, scores) in rows.iter_mut().zip(&all) {
                scores
                    .iter()
                    .for_each(|&(action, score)| row[usize::from(action.0)] = number(score));
            }
            let array = PyArray1::from_vec(py, rows.into_flattened());
            array.reshape([games.len(), Action::COUNT]).map(Bound::unbind)
        };
        let actions = all.iter().map(|scores| scores.first().map_or(-1, |best| best.0.0.into()));
        let values = all.iter().zip(&games).map(|(scores, game)| match scores.first() {
            Some(&(_, score)) => points(score),
            None => Situation::from(game).final_value.map_or(f32::NAN, |it| (it + 1.0) / 2.0),
        });
        Ok(Labels {
            action: PyArray1::from_iter(py, actions).unbind(),
            value: PyArray1::from_iter(py, values).unbind(),
            scores: by_action(&men)?,
            action_values: by_action(&points)?,
        })
    }
}

fn men(score: Score) -> f32 {
    let decided = if score.is_win() { f32::INFINITY } else { f32::NEG_INFINITY };
    score.estimate().map_or(decided, |hundredths| hundredths as f32 / 100.0)
}

/// The caller's thread only waits, so that it can see Ctrl-C.
fn search_all(
    games: &[Game],
    engines: &mut [Engine],
    limits: &Limits,
    should_stop: &mut dyn FnMut() -> bool,
) -> Vec<Scores> {
    let (next, is_stopped, caller) =
        (AtomicUsize::new(0), AtomicBool::new(false), thread::current());
    let working = AtomicUsize::new(engines.len());
    let work = |engine: &mut Engine| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let indices = indices.take_while(|&index| index < games.len() && !is_stopped.load(Relaxed));
        let done =
            Vec::from_iter(indices.map(|at| (at, scores(engine, &games[at], limits, &is_stopped))));
        working.fetch_sub(1, Relaxed);
        caller.unpark();
        done
    };
    let mut done = thread::scope(|scope| {
        let workers = Vec::from_iter(engines.iter_mut().map(|engine| scope.spawn(|| work(engine))));
        while working.load(Relaxed) > 0 && !workers.iter().all(|worker| worker.is_finished()) {
            thread::park_timeout(PERIOD);
            is_stopped.store(should_stop(), Relaxed);
        }
        Vec::from_iter(
            workers.into_iter().flat_map(|it| it.join().expect("a search does not panic")),
        )
    });
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, scores)| scores).collect()
}

fn scores(engine: &mut Engine, game: &Game, limits: &Limits, is_stopped: &AtomicBool) -> Scores {
    if game.outcome().is_some() {
        return Vec::new();
    }
    engine.clear();
    let analysis = engine.search_until(game, limits, |_| (), || is_stopped.load(Relaxed));
    let lines = analysis.lines().iter();
    lines
        .filter_map(|line| {
            Some((Action::of(&game.position(), *line.moves().first()?)?, line.cautious().score()))
        })
        .collect()
}
