//! `draughts hub`.

use std::io;

use draughts_hub::{Backend, EngineBackend, Server};

use crate::{engine, input};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Makes the choice among the book's equal moves repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    engine: engine::WithBook,
}

pub(crate) fn run(Arguments { seed, engine }: &Arguments) -> anyhow::Result<()> {
    let mut backend = EngineBackend::from(engine.engine(*seed)?);
    backend.set_parameter("cache", &engine.settings.cache.megabytes.to_string())?;
    let server = Server::new("draughts", env!("CARGO_PKG_VERSION"), backend);
    Ok(server
        .author("The draughts contributors", "International")
        .run(input::stdin(), io::stdout())?)
}
