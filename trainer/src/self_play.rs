//! The engine against itself. A seed always gives the same games.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use draughts_bot::{
    engine::{Analysis, Engine, Evaluation, Limits, layout::Step},
    random_move,
};
use draughts_core::{Color, DrawRules, Game, Move, Position, Role};
use draughts_hub::Openings;
use draughts_tablebase::{Tablebase, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::record::{self, DISCOUNT, Link, Record};

/// How many random plies open a game: from the start, and from a ballot. With fewer, many games
/// would open alike.
const OPENING_PLIES: Range<u32> = 5..13;
const PLIES_AFTER_BALLOT: Range<u32> = 2..8;
/// Games turn where the value is between these two, so such positions teach the most.
const LEVEL: f32 = 0.18;
const LOPSIDED: f32 = 0.58;
/// The share that is kept of the level openings, and of the lopsided ones.
const KEEP_LEVEL: f64 = 0.3;
const KEEP_LOPSIDED: f64 = 0.03;
/// The chance that a level game strays, by a random move that does not plainly lose, and how many
/// moves are tried for that.
const STRAY_CHANCE: f64 = 0.15;
const STRAY_TRIES: usize = 3;
/// A search of so many nodes judges an opening or a stray, and chooses a move within the tables.
const GLANCE_NODES: u64 = 120;
/// The chance of a random move before the tables are reached, and within them.
const RANDOM_MOVE_CHANCE: f64 = 0.02;
const RANDOM_MOVE_CHANCE_IN_TABLES: f64 = 0.2;
/// Shuffling kings teaches little. So a game is drawn after few quiet plies, and its positions stop
/// being training examples even sooner.
const QUIET_LIMIT: u32 = 30;
const MAX_QUIET_PLIES_OF_EXAMPLE: u32 = 10;
/// The chance that a game is cut short at each ply within the tables: in a draw, and in a win.
const STOP_CHANCE_DRAWN: f64 = 0.05;
const STOP_CHANCE_DECIDED: f64 = 0.05;
/// The same before the tables, once the search's value is lopsided.
const STOP_CHANCE_LOPSIDED: f64 = 0.09;
/// The same before the tables, once both sides have kings. Played out, such endings
/// would take most of the time.
const STOP_CHANCE_KINGS: f64 = 0.05;
/// Where the tables give no distance, a win is taken to be at most this many plies long.
const LONG_WIN_PLIES: i32 = 140;

#[derive(clap::Args, Clone)]
pub(crate) struct Settings {
    /// The endgame tables [default: up to four pieces, solved in memory]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// The most memory that decoded tables take
    #[arg(long, value_name = "MB", default_value_t = Tablebase::DEFAULT_CACHE)]
    cache: usize,
    /// The nodes searched for each move
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    pub(crate) nodes: u64,
    /// The games of each seed
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    games: u32,
    /// How many seeds are played at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) threads: usize,
}

/// Writes `SEED.games` for each seed that the folder lacks.
pub(crate) fn run(
    settings: &Settings,
    evaluation: &Evaluation,
    seeds: Range<u64>,
    folder: &Path,
) -> Result<()> {
    let tables = settings
        .tables
        .as_ref()
        .map_or_else(|| Ok(Tablebase::in_memory()), Tablebase::open)?
        .with_cache(settings.cache);
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let path = |seed| folder.join(format!("{seed}.games"));
    let ballots = Openings::default();
    let play = |seed| {
        let mut engine = Engine::new();
        engine.set_hash(1)?;
        // The games look up their own tables, and a proved score would teach the network less.
        engine.set_small_tables(false);
        engine.set_evaluation(evaluation.clone());
        let mut player = SelfPlay {
            engine: &mut engine,
            limits: Limits::new().nodes(settings.nodes),
            tables: &tables,
            ballots: ballots.games(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            records: Vec::new(),
        };
        (0..settings.games).try_for_each(|_| player.play_game())?;
        record::write(&path(seed), &player.records)
    };
    let pool = ThreadPoolBuilder::new().num_threads(settings.threads.max(1)).build()?;
    pool.install(|| seeds.filter(|&seed| !path(seed).exists()).par_bridge().try_for_each(play))
}

/// Plays the games of one seed, and records each ply.
struct SelfPlay<'a> {
    engine: &'a mut Engine,
    limits: Limits,
    tables: &'a Tablebase,
    ballots: &'a [Game],
    random: Xoshiro256PlusPlus,
    records: Vec<Record>,
}

impl SelfPlay<'_> {
    fn opening(&mut self) -> Result<Game> {
        loop {
            let rules = DrawRules::NONE.with_quiet_limit(Some(QUIET_LIMIT));
            let ballot = self.ballots.choose(&mut self.random).map(Game::position);
            let (start, plies) = match ballot.filter(|_| self.random.random()) {
                Some(ballot) => (ballot, PLIES_AFTER_BALLOT),
                None => (Position::START, OPENING_PLIES),
            };
            let mut game = Game::with_rules(start, rules, 0);
            for _ in 0..self.random.random_range(plies) {
                random_move(&game, &mut self.random).map(|mv| game.play(mv)).transpose()?;
            }
            let chance = match self.glance(&game).abs() {
                ..LEVEL => KEEP_LEVEL,
                LOPSIDED.. => KEEP_LOPSIDED,
                _ => 1.0,
            };
            if self.random.random_bool(chance) {
                return Ok(game);
            }
        }
    }

    fn glance(&mut self, game: &Game) -> f32 {
        search_value(&self.engine.search(game, &Limits::new().nodes(GLANCE_NODES)))
    }

    /// A random move that does not plainly lose, if a few tries find one.
    fn stray(&mut self, game: &Game) -> Option<Move> {
        (0..STRAY_TRIES).find_map(|_| {
            let (mv, mut after) = (random_move(game, &mut self.random)?, game.clone());
            after.play(mv).ok()?;
            (self.glance(&after).abs() < LOPSIDED).then_some(mv)
        })
    }

    fn play_game(&mut self) -> Result<()> {
        let mut game = self.opening()?;
        loop {
            let position = game.position();
            if position.must_capture()
                && let [mv] = *game.legal_moves()
            {
                self.records.push(Record {
                    board: position.into(),
                    value: 0.0,
                    best: None,
                    link: Link::Forced,
                });
                game.play(mv)?;
                continue;
            }
            let table_value = (self.tables.covers(&position) && game.outcome().is_none())
                .then(|| self.tables.value(&position))
                .transpose()?;
            let (value, best) = self.evaluate(&game, table_value)?;
            let plays_at_random = self.random.random_bool(if table_value.is_some() {
                RANDOM_MOVE_CHANCE_IN_TABLES
            } else {
                RANDOM_MOVE_CHANCE
            });
            let is_level = table_value.is_none() && value.abs() < LEVEL;
            let mv = if plays_at_random {
                random_move(&game, &mut self.random)
            } else if is_level && self.random.random_bool(STRAY_CHANCE) {
                self.stray(&game).or(best)
            } else {
                best
            };
            let stops = self.random.random_bool(stop_chance(&position, table_value, value));
            let is_example = !position.must_capture()
                && (table_value.is_some() || game.quiet_plies() <= MAX_QUIET_PLIES_OF_EXAMPLE);
            self.records.push(Record {
                board: position.into(),
                value,
                best: best.filter(|_| is_example).map(|mv| Step::new(mv, position.turn())),
                link: if table_value.is_none() && best.is_some() && mv == best && !stops {
                    Link::Best
                } else {
                    Link::None
                },
            });
            match mv {
                Some(mv) if !stops => game.play(mv)?,
                _ => return Ok(()),
            }
            if table_value.is_some() {
                // The tables' values ignore the draw rule, so the game does too from here on.
                game = Game::with_rules(game.position(), DrawRules::NONE, 0);
            }
        }
    }

    /// The position's value and best move. The tables give both where they have distances. Where they
    /// know only the result, that sets the sign of the search's value and its least size.
    fn evaluate(&mut self, game: &Game, table_value: Option<Value>) -> Result<(f32, Option<Move>)> {
        let sign: Option<f32> = table_value.map(|value| (value as i8 - Value::Draw as i8).into());
        if let Some(sign) = sign
            && game.position().occupied().len() <= self.tables.pieces_with_distances()
        {
            let answer = self.tables.probe(&game.position())?;
            let size = answer.plies().map_or(0.0, |plies| DISCOUNT.powi(plies.into()));
            return Ok((f32::copysign(size, sign), answer.best_move()));
        }
        let glance = Limits::new().nodes(GLANCE_NODES);
        let analysis = self.engine.search(game, sign.map_or(&self.limits, |_| &glance));
        let value = search_value(&analysis);
        let value = match sign {
            Some(sign) => {
                let for_the_winner: f32 = sign * value;
                sign * for_the_winner.max(DISCOUNT.powi(LONG_WIN_PLIES))
            }
            None => value,
        };
        Ok((value, analysis.best_move()))
    }
}

fn stop_chance(position: &Position, table_value: Option<Value>, value: f32) -> f64 {
    let has_king = |color| !(position.by_color(color) & position.by_role(Role::King)).is_empty();
    match table_value {
        Some(Value::Draw) => STOP_CHANCE_DRAWN,
        Some(_) => STOP_CHANCE_DECIDED,
        None if value.abs() > LOPSIDED => STOP_CHANCE_LOPSIDED,
        None if has_king(Color::White) && has_king(Color::Black) => STOP_CHANCE_KINGS,
        None => 0.0,
    }
}

/// A search's score as a value from -1 to 1, discounted for the plies that it lies ahead.
fn search_value(analysis: &Analysis) -> f32 {
    let score = analysis.score();
    match score.estimate() {
        Some(estimate) => {
            record::value_of(estimate as f32) * DISCOUNT.powi(analysis.depth() as i32)
        }
        None => {
            let plies = analysis.best_line().max_plies();
            let size = DISCOUNT.powi(plies.map_or(LONG_WIN_PLIES, i32::from));
            if score.is_win() { size } else { -size }
        }
    }
}
