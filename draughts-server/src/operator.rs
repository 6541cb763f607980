//! The operator's commands. They work while a server is running too.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use draughts_io::printable;
use draughts_pdn::GameResult;

use crate::{
    database::{Database, FILE_NAME},
    refusal::Refusal,
};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the evenings and the other games, a line each: the id, then the names
    List,
    /// Delete games, or evenings with their games
    Delete {
        /// As `list` shows them, or as they stand in a link
        #[arg(required = true)]
        ids: Vec<String>,
    },
    /// Write a copy of the database, which can take the place of games.sqlite
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
}

pub(crate) fn run(command: &Command, folder: &Path) -> Result<()> {
    let place = || folder.join(FILE_NAME).display().to_string();
    ensure!(folder.join(FILE_NAME).is_file(), "there is no {}; give the server's --data", place());
    let database = Database::open(folder).with_context(place)?;
    match command {
        Command::List => list(&database),
        Command::Delete { ids } => {
            // One id that is wrong deletes nothing.
            for id in ids {
                let pairing = database.game(id).ok().and_then(|hosted| hosted.pairing().cloned());
                if let Some(pairing) = pairing {
                    bail!("{id} belongs to the evening {}; delete that", pairing.evening);
                }
                ensure!(database.has(id)?, "there is no game or evening {id}");
            }
            database.transact(|| ids.iter().try_for_each(|id| database.delete(id)))?;
            Ok(database.erase_log()?)
        }
        Command::Backup { file } => {
            ensure!(!file.exists(), "{} exists already", file.display());
            let path = file.to_str().context("the file's name is not Unicode")?;
            database.copy_to(path).with_context(|| path.to_owned())
        }
    }
}

fn list(database: &Database) -> Result<()> {
    let mut out = io::stdout().lock();
    let [evenings, games] = database.all_ids()?;
    let evening_line = |id: &String| {
        let evening = database.evening(id)?;
        let players = Vec::from_iter(evening.players.iter().map(|player| player.name.as_str()));
        Ok(format!("evening  {}: {}", evening.name.as_str(), players.join(", ")))
    };
    let game_line = |id: &String| {
        let hosted = database.game(id)?;
        let [white, black] = hosted.names.each_ref().map(|name| name.as_str());
        let result = hosted.game.outcome().map(GameResult::from).unwrap_or_default();
        Ok(format!("{}  {white} - {black}  {result}", hosted.date))
    };
    let lines = evenings
        .iter()
        .map(|id| (id, evening_line(id)))
        .chain(games.iter().map(|id| (id, game_line(id))));
    for (id, line) in lines {
        let line = line.unwrap_or_else(|damage: Refusal| damage.to_string());
        writeln!(out, "{id}  {}", printable(line))?;
    }
    Ok(())
}
