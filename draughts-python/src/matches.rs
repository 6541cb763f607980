//! A Python function in a match of the library's.

use std::{
    ffi::CString,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::Duration,
};

use draughts_bot::{
    Opponent,
    engine::{self, Signal},
};
use draughts_hub::{Entrant, Match, MoveLimits, Openings};
use pyo3::{
    exceptions::{PyRuntimeWarning, PyTypeError},
    prelude::*,
    types::PyString,
};

use crate::{
    arguments::{self, refuse, seconds, within},
    bot::Bot,
    encoding::each_game,
    engine::Engine,
    game::{Game, game_of},
    interrupt::PERIOD,
    moves,
    tree::GameTree,
};

const MAX_BATCH: usize = 1024;
/// The games at once, by default: against a bot, and against an engine, of which each game has a copy.
const BATCHES: [usize; 2] = [128, 16];
/// The random plies after each opening, where games would else repeat and shrink the error.
const VARIETY_PLIES: i128 = 2;
/// How long a batch waits for one more game.
const PATIENCE: Duration = Duration::from_millis(2);

/// A game in which the agent is to move, and where its move goes.
type Request = (draughts_core::Game, SyncSender<draughts_core::Move>);

/// How an agent did in `play_match`.
#[pyclass(module = "italian_draughts", frozen, get_all)]
pub(crate) struct MatchResult {
    /// The games that it won.
    wins: u32,
    /// Those that it drew.
    draws: u32,
    /// Those that it lost.
    losses: u32,
    /// Those of its wins that the opponent forfeited.
    forfeits: u32,
    /// Its share of the points, from 0 to 1.
    score: Option<f64>,
    /// How much stronger it is than the opponent. `None` if either took every point.
    elo: Option<f64>,
    /// Half the width of the 95% interval around `elo`.
    elo_error: Option<f64>,
    /// The games.
    games: Vec<Py<GameTree>>,
}

#[pymethods]
impl MatchResult {
    fn __repr__(&self) -> String {
        let elo = self
            .elo
            .zip(self.elo_error)
            .map(|(elo, error)| format!(", {elo:+.0} ± {error:.0} Elo"));
        format!(
            "<MatchResult +{} ={} -{}{}>",
            self.wins,
            self.draws,
            self.losses,
            elo.unwrap_or_default()
        )
    }
}

/// Plays a function against an opponent, with each opening twice and the colors swapped.
///
/// `agent` is given a list of up to `batch` games, on this thread, and gives an action or a move for
/// each. An illegal one is a `ValueError`. `opponent` is a level's name, a `Bot`, an `Engine`, or the
/// command that starts a Hub engine. An engine gets `time`, `depth` or `nodes` for each move, and else
/// 0.05 seconds. The `openings` are games, positions or FENs, and by default the federation's ballots.
/// With more `games` than those give, two `random_plies` follow each, so that games do not repeat.
#[pyfunction]
#[pyo3(signature = (agent, opponent, *, games = None, openings = None, random_plies = None, seed = None, time = None, depth = None, nodes = None, batch = None))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn play_match(
    agent: &Bound<'_, PyAny>,
    opponent: &Bound<'_, PyAny>,
    games: Option<i128>,
    openings: Option<&Bound<'_, PyAny>>,
    random_plies: Option<i128>,
    seed: Option<i128>,
    time: Option<f64>,
    depth: Option<i128>,
    nodes: Option<i128>,
    batch: Option<i128>,
) -> PyResult<MatchResult> {
    let bot_seed = opponent.cast::<Bot>().ok().and_then(|bot| bot.get().seed);
    let seed = seed.map_or(Ok(bot_seed.unwrap_or(0)), |it| within("seed", it, 0..=u64::MAX))?;
    let (py, (opponent, is_engine)) = (agent.py(), entrant(opponent)?);
    let batch = batch
        .map_or(Ok(BATCHES[usize::from(is_engine)]), |it| within("batch", it, 1..=MAX_BATCH))?;
    let mut limits = MoveLimits::default();
    limits.move_time = time.map(|time| seconds("time", time)).transpose()?;
    limits.depth = depth.map(|it| within("depth", it, 1..=u32::MAX)).transpose()?;
    limits.nodes = nodes.map(|it| within("nodes", it, 1..=u64::MAX)).transpose()?;

    let (asking, requests) = mpsc::channel();
    let ask = move |game: &draughts_core::Game| {
        let (answer, choice) = mpsc::sync_channel(1);
        asking.send((game.clone(), answer)).ok()?;
        choice.recv().ok()
    };
    let signal = Signal::new();
    let mut settings = Match::new([Entrant::function("agent", ask), opponent])
        .limits(limits)
        .concurrency(batch)
        .seed(seed)
        .signal(signal.clone());
    if let Some(openings) = openings {
        let openings = Openings::new(each_game(openings, |_, game| game_of(game))?);
        settings = settings.openings(openings.map_err(refuse)?);
    }
    let distinct = settings.length();
    let games = games.map_or(Ok(distinct), |it| within("games", it, 1..=u32::MAX))?;
    let random_plies = random_plies.unwrap_or(if games > distinct { VARIETY_PLIES } else { 0 });
    let settings =
        settings.games(games).random_plies(within("random_plies", random_plies, 0..=u8::MAX)?);

    // The match owns the only sender, so the requests end when it does.
    let playing = thread::spawn(move || {
        let mut games = Vec::new();
        let standings = settings.play(|game, _| {
            games.push(game.to_pdn());
            Ok::<(), draughts_hub::Error>(())
        });
        standings.map(|standings| (standings.results(0), games))
    });
    let served = serve(agent, requests, batch);
    signal.stop();
    let played = py.detach(|| playing.join().expect("a match does not panic"));
    served?;
    let (results, games) = played.map_err(refuse)?;
    if let forfeits @ 1.. = results.opponents_forfeits() {
        let message = CString::new(format!("the opponent forfeited {forfeits} of the games"))?;
        PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &message, 1)?;
    }
    let elo = results.elo();
    Ok(MatchResult {
        wins: results.wins(),
        draws: results.draws(),
        losses: results.losses(),
        forfeits: results.opponents_forfeits(),
        score: results.score(),
        elo: elo.map(|elo| elo.difference),
        elo_error: elo.map(|elo| elo.error),
        games: games
            .into_iter()
            .map(|game| Py::new(py, GameTree::from(game)))
            .collect::<PyResult<_>>()?,
    })
}

/// An opponent, and whether it is an engine.
fn entrant(given: &Bound<'_, PyAny>) -> PyResult<(Entrant, bool)> {
    let level = |level: Opponent| (Entrant::opponent(level), !matches!(level, Opponent::Bot(_)));
    if let Ok(bot) = given.cast::<Bot>() {
        Ok(level(bot.get().opponent))
    } else if let Ok(engine) = given.cast::<Engine>() {
        let options = engine.get().options()?;
        let make = move || {
            engine::Engine::with_options(options.clone()).expect("they made an engine before")
        };
        Ok((Entrant::engine("engine", make), true))
    } else if let Ok(text) = given.cast::<PyString>() {
        let text = text.to_str()?;
        Ok(text.parse().map_or_else(|_| (Entrant::program(text), true), level))
    } else {
        Err(PyTypeError::new_err("the opponent is a level's name, a Bot, an Engine or a command"))
    }
}

/// Calls the agent on the games that wait for it, until the match ends.
fn serve(agent: &Bound<'_, PyAny>, mut requests: Receiver<Request>, batch: usize) -> PyResult<()> {
    let py = agent.py();
    loop {
        let inbox = &mut requests;
        let waiting = py.detach(move || {
            let first = inbox.recv_timeout(PERIOD)?;
            let others = std::iter::from_fn(|| inbox.recv_timeout(PATIENCE).ok());
            Ok(Vec::from_iter([first].into_iter().chain(others).take(batch)))
        });
        py.check_signals()?;
        let waiting = match waiting {
            Ok(waiting) => waiting,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        let games = Vec::from_iter(waiting.iter().map(|(game, _)| Game::from(game.clone())));
        let choices = arguments::each(Some(&agent.call1((games,))?), |choice| Ok(choice.clone()))?;
        let (games, given) = (waiting.len(), choices.len());
        if given != games {
            return Err(refuse(format_args!(
                "the agent was given {games} games, and gave {given} moves"
            )));
        }
        for ((game, answer), choice) in waiting.into_iter().zip(choices) {
            let mv = moves::chosen(&choice, &game.position(), |text| game.parse_move(text))?;
            game.position().play(mv).map_err(refuse)?;
            // Nobody waits for it once the match has been stopped.
            let _ = answer.send(mv);
        }
    }
}
