//! `draughts hub`.

use std::io;

use draughts_hub::{Backend, EngineBackend, Server};

use crate::{engine::Settings, input};

pub(crate) fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut backend = EngineBackend::from(settings.engine()?);
    backend.set_parameter("cache", &settings.cache.megabytes.to_string())?;
    let server = Server::new("draughts", env!("CARGO_PKG_VERSION"), backend);
    Ok(server
        .author("The draughts contributors", "International")
        .run(input::stdin(), io::stdout())?)
}
