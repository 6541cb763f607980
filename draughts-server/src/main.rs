//! Games at a distance. `docs/programmers/server.md` has the routes and the limits.
//!
//! A request passes `listener`, `limits` and `routes`. What changes a game is a job for the one
//! thread of the `store` that writes, which lets `hosted_game` or `evening` decide, commits to the
//! `database`, and only then answers and tells the `audience`. No game is kept in memory.

mod audience;
mod database;
mod evening;
mod hosted_game;
mod limits;
mod listener;
mod operator;
mod refusal;
mod routes;
mod secret;
mod settings;
mod site;
mod stop;
mod store;
mod uptime;
mod views;

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    pin::pin,
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::Parser;
use draughts_io::printable;
use futures_util::future::{Either, select};

use crate::{limits::Limits, site::Site, store::Store};

const EXAMPLES: &str = "\
Examples:
  draughts-server
  draughts-server --listen 0.0.0.0:8000
  draughts-server --proxy 127.0.0.1 --data /var/lib/draughts
  draughts-server backup games.sqlite";

/// Serves the page of Italian draughts, and games between friends at a distance.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<operator::Command>,
    /// The address to listen on; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8000")]
    listen: SocketAddr,
    /// The folder of the database [default: `server` in the folder of the saves]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// The folder of the built page [default: the page inside this program, if it has one]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    limits: limits::Flags,
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    log(format_args!("error: {error:#}"));
    ExitCode::FAILURE
}

/// Writes a line on standard error. If that is closed or full, the server goes on.
fn log(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

fn run(arguments: Arguments) -> Result<()> {
    let usual = || Some(draughts_io::data_folder()?.join("server"));
    let folder = arguments.data.or_else(usual).context("there is no home folder: give --data")?;
    if let Some(command) = arguments.command {
        return operator::run(&command, &folder);
    }
    let site = Site::load(arguments.site.as_deref())?;
    if site.is_empty() {
        log(format_args!("note: {}", site::MISSING));
    }
    let limits = Arc::new(Limits::new(arguments.limits));
    let (store, closing) = Store::open(&folder).with_context(|| folder.display().to_string())?;
    let served = tokio::runtime::Runtime::new()?.block_on(async move {
        let stop = pin!(stop::requested()?);
        let address = arguments.listen;
        let socket =
            listener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        writeln!(
            io::stdout(),
            "Play at http://{}/ (Ctrl-C stops the server)",
            socket.local_addr()?
        )?;
        tokio::spawn(routes::publish_evenings(store.clone()));
        let router = routes::router(store, site, limits.clone());
        match select(pin!(listener::serve(socket, router, limits)), stop).await {
            Either::Left((served, _)) => served,
            Either::Right(_) => Ok(()),
        }
    });
    // The runtime is gone, and with it every copy of the store.
    let _ = closing.join();
    served
}
