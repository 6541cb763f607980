//! The engine's end of the protocol.
//!
//! One thread reads, so that `stop`, `ponder-hit` and `ping` act during a search.
//! Every other command waits its turn with the session.

mod backend;
mod engine_backend;
mod parameter;
mod session;

use std::{
    io::{self, Read, Write},
    sync::mpsc,
    thread,
};

use draughts_bot::engine::Signal;
use draughts_io::{LineError, Lines};

use self::session::{Output, Session};
pub use self::{
    backend::{Backend, Info, Request, SearchMode},
    engine_backend::EngineBackend,
    parameter::Parameter,
};
use crate::{Error, Message};

/// How many commands may wait behind a search.
const QUEUE: usize = 1_024;

/// Speaks the protocol for an engine. It keeps the game, its draw rules and the limits,
/// answers bad input with `error`, and leaves the search to a [`Backend`].
///
/// ```no_run
/// use std::io::{stdin, stdout};
///
/// use draughts_hub::{Request, Server};
///
/// let first_move = |request: &Request| request.game().legal_moves().first().copied();
/// Server::new("Hasty", "1.0", first_move).run(stdin(), stdout())?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Server<B> {
    backend: B,
    id: Message,
}

/// A line from the client, with a signal that is stopped once it is dealt with.
type Command = (Result<Message, Error>, Signal);

impl<B: Backend> Server<B> {
    /// A server that introduces its engine by this name and version.
    pub fn new(name: &str, version: &str, backend: B) -> Server<B> {
        Server { backend, id: Message::new("id").with("name", name).with("version", version) }
    }

    /// Adds the engine's author and country to its introduction.
    pub fn author(self, author: &str, country: &str) -> Server<B> {
        Server { id: self.id.with_text("author", author).with("country", country), ..self }
    }

    /// Serves until `quit` or the end of the input. The backend runs on the caller's thread.
    ///
    /// # Errors
    ///
    /// The output cannot be written.
    pub fn run(
        self,
        input: impl Read + Send + 'static,
        output: impl Write + Send + 'static,
    ) -> io::Result<()> {
        let (output, (sender, commands)) = (Output::new(output), mpsc::sync_channel(QUEUE));
        let mut session = Session::new(self.backend, self.id, output.clone());
        // Not joined: it may be waiting for input when the output closes.
        thread::Builder::new().spawn(move || read_commands(input, &sender, &output))?;
        for (message, signal) in commands {
            session.obey(message, &signal)?;
            signal.stop();
        }
        Ok(())
    }
}

fn read_commands(input: impl Read, session: &mpsc::SyncSender<Command>, output: &Output) {
    let mut searches = Vec::<Signal>::new();
    for line in Lines::new(input).take_while(|line| !matches!(line, Err(LineError::Unreadable(_))))
    {
        let (message, signal) =
            (line.map(|line| Message::parse(&line)).map_err(Error::new), Signal::new());
        searches.retain(|search| !search.is_stopped());
        match message.as_ref().map_or("", Message::command) {
            "quit" => break,
            "stop" => searches.iter().for_each(Signal::stop),
            "ponder-hit" => searches.iter().for_each(Signal::ponder_hit),
            "ping" if !searches.is_empty() => drop(output.say(&Message::new("pong"))),
            command => {
                searches.extend((command == "go").then(|| signal.clone()));
                if session.send((message, signal)).is_err() {
                    break;
                }
            }
        }
    }
    searches.iter().for_each(Signal::stop);
}
