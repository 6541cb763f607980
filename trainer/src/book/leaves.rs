//! The search of new leaves. A leaf always gets the same entry, whatever is searched beside it.

use std::{path::PathBuf, sync::Arc};

use anyhow::Result;
use draughts_bot::{
    Bot, Level, Score,
    engine::{
        Engine, Evaluation, Limits,
        book_file::{self, Entries, Entry},
    },
};
use draughts_core::{Game, Move, Position};
use draughts_tablebase::Tablebase;
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

/// The score stored for a win that the search has found, since a book holds only estimates.
const DECIDED: i32 = 3_000;
/// A short search ranks all of a leaf's moves, with this many times fewer nodes than the full one.
const RANKING_SHARE: u64 = 20;
/// A move's *shortfall* is how far it looks below the best. One that would tempt a person has at
/// most this: the best at `FIRST_SIGHT_DEPTH`, or the choice of a weaker level.
const TEMPTING_SHORTFALL: i32 = 12;
const FIRST_SIGHT_DEPTH: u32 = 2;
/// The same for the move that the network's policy likes best, and what each unit of log-odds adds
/// for the others.
const POLICY_SHORTFALL: f32 = 6.0;
const SHORTFALL_PER_LOG_ODDS: f32 = 8.0;

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// The nodes searched for each leaf
    #[arg(long, value_name = "N", default_value_t = 500_000)]
    nodes: u64,
    /// The endgame tables [default: the built-in ones]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// How many leaves are searched at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
}

impl Settings {
    pub(super) fn pool(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new().num_threads(self.threads.max(1)).build()?)
    }
}

pub(super) fn search(leaves: &[Position], settings: &Settings) -> Result<Entries> {
    let tables = settings.tables.as_ref().map(Tablebase::open).transpose()?.map(Arc::new);
    let search = |engine: &mut Engine, &leaf| {
        engine.set_tables(tables.clone())?;
        let entry = entry(engine, leaf, settings.nodes);
        engine.take_table_error().map_or(Ok((leaf, entry)), |error| Err(error.into()))
    };
    settings.pool()?.install(|| leaves.iter().par_bridge().map_init(Engine::new, search).collect())
}

pub(super) fn hundredths(score: Score) -> i32 {
    score.estimate().unwrap_or(if score.is_win() { DECIDED } else { -DECIDED })
}

fn entry(engine: &mut Engine, leaf: Position, nodes: u64) -> Entry {
    let game = Game::from_position(leaf);
    let moves = book_file::moves(&leaf);
    let mut shortfalls = vec![Entry::MAX_SHORTFALL; moves.len()];
    engine.clear();
    for (mv, shortfall) in apparent_shortfalls(engine, &game, nodes / RANKING_SHARE) {
        let place = moves.partition_point(|&other| other < mv);
        shortfalls[place] = shortfall.clamp(0, shortfalls[place].into()) as u8;
    }
    let analysis = engine.search(&game, &Limits::new().nodes(nodes).repeatable());
    let best = moves.partition_point(|&mv| Some(mv) < analysis.best_move()) as u8;
    let score = hundredths(analysis.score()) as i16;
    Entry { value: score, score, best, shortfalls: shortfalls.into() }
}

/// How good the moves look, in several ways. A move's least shortfall counts.
fn apparent_shortfalls(engine: &mut Engine, game: &Game, nodes: u64) -> Vec<(Move, i32)> {
    let mut shortfalls = Vec::new();
    for (limits, least) in [
        (Limits::new().depth(FIRST_SIGHT_DEPTH), TEMPTING_SHORTFALL),
        (Limits::new().nodes(nodes), 0),
    ] {
        let ranking = engine.search(game, &limits.lines(game.legal_moves().len()).repeatable());
        let drop = |score| hundredths(ranking.score()) - hundredths(score);
        let lines = ranking.lines().iter();
        shortfalls.extend(lines.map(|line| (line.moves()[0], least + drop(line.score()))));
    }
    for level in [Level::Medium, Level::Hard] {
        shortfalls.extend(Bot::new(level, 0).choose(game).map(|mv| (mv, TEMPTING_SHORTFALL)));
    }
    for (mv, log_odds) in Evaluation::learned().policy(&game.position()) {
        shortfalls.push((mv, (POLICY_SHORTFALL + SHORTFALL_PER_LOG_ODDS * log_odds) as i32));
    }
    shortfalls
}
