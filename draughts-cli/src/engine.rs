//! The engine's settings, as the commands that use it share them.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use draughts_bot::engine::{Book, Engine, Evaluation};
use draughts_tablebase::Tablebase;

use crate::report;

/// No more of a file of weights is read.
const MAX_WEIGHTS_BYTES: u64 = 16 << 20;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Engine")]
pub(crate) struct Settings {
    /// A folder of endgame tables
    #[arg(long, value_name = "DIR")]
    pub(crate) tables: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) cache: Cache,
    /// How many threads search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Engine::MAX_THREADS))]
    threads: usize,
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value_t = Engine::DEFAULT_HASH, value_parser = up_to(Engine::MAX_HASH))]
    hash: usize,
    /// `learned`, `material`, or a file of weights from the trainer
    #[arg(long, value_name = "WHICH", default_value = "learned")]
    evaluation: PathBuf,
}

/// The same, for the commands that can use the book too.
#[derive(clap::Args, Clone)]
pub(crate) struct WithBook {
    #[command(flatten)]
    pub(crate) settings: Settings,
    /// Use the built-in opening book
    #[arg(long, help_heading = "Engine")]
    pub(crate) book: bool,
}

impl WithBook {
    /// With no seed, the choice among the book's equal moves is random.
    pub(crate) fn engine(&self, seed: Option<u64>) -> Result<Engine> {
        let mut engine = self.settings.engine()?;
        engine.set_book(self.book.then(Book::built_in));
        engine.set_seed(seed.unwrap_or_else(rand::random));
        Ok(engine)
    }
}

/// The flag of every command that reads tables.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Cache {
    /// The most memory that decoded tables take
    #[arg(long = "cache", value_name = "MB", default_value_t = Tablebase::DEFAULT_CACHE, value_parser = up_to(Tablebase::MAX_CACHE))]
    pub(crate) megabytes: usize,
}

impl Cache {
    pub(crate) fn open(self, folder: &Path) -> Result<Tablebase> {
        Ok(Tablebase::open_on_demand(folder)?.with_cache(self.megabytes))
    }
}

/// Reads a count from 1 to `most`.
pub(crate) fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

impl Settings {
    pub(crate) fn engine(&self) -> Result<Engine> {
        let mut engine = Engine::new();
        engine.set_threads(self.threads);
        engine.set_evaluation(evaluation(&self.evaluation)?);
        engine.set_tables(
            self.tables.as_ref().map(|dir| self.cache.open(dir)).transpose()?.map(Arc::new),
        )?;
        if self.hash != Engine::DEFAULT_HASH {
            engine.set_hash(self.hash)?;
        }
        Ok(engine)
    }
}

/// Tells of a block of the tables that the searches since the last call had to do without.
pub(crate) fn warn_of_damage(engine: &mut Engine) {
    if let Some(error) = engine.take_table_error() {
        report::message(format_args!("warning: {error}; the search went on without it"));
    }
}

fn evaluation(which: &Path) -> Result<Evaluation> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(which)?.take(MAX_WEIGHTS_BYTES).read_to_end(&mut bytes)?;
        anyhow::Ok(Evaluation::from_weights(&bytes)?)
    };
    match which.to_str() {
        Some("learned") => Ok(Evaluation::learned()),
        Some("material") => Ok(Evaluation::material()),
        _ => read().with_context(|| which.display().to_string()),
    }
}
