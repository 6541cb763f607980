//! The Hub protocol, and `draughts hub`.
//!
//! One thread reads, so that `stop`, `ponder-hit` and `ping` act during a search.
//! Every other command waits its turn with the [`Session`].

mod level;
pub(crate) mod message;
pub(crate) mod notation;
mod session;

use std::{
    io::{self, Write},
    sync::mpsc,
    thread,
};

use anyhow::Result;
use draughts_bot::engine::Signal;

use self::{message::Message, session::Session};
use crate::{
    engine::Settings,
    input::{LineError, Lines},
};

/// How many commands may wait behind a search.
const QUEUE: usize = 1_024;

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

pub(crate) fn run(settings: &Settings) -> Result<()> {
    let mut session = Session::new(settings)?;
    let (sender, receiver) = mpsc::sync_channel(QUEUE);
    // Not joined: it may be waiting for input when the output closes.
    thread::spawn(move || read_commands(&sender));
    for (message, signal) in receiver {
        session.obey(message, &signal)?;
        signal.stop();
    }
    Ok(())
}

/// Each command comes with a signal, which is stopped once the command is done.
fn read_commands(session: &mpsc::SyncSender<(Result<Message>, Signal)>) {
    let (mut lines, mut searches) = (Lines::from_stdin(), Vec::<Signal>::new());
    while let Some(line) = lines.next().transpose() {
        if matches!(line, Err(LineError::Unreadable(_))) {
            break;
        }
        let (message, signal) =
            (line.map(|line| Message::parse(&line)).map_err(Into::into), Signal::new());
        searches.retain(|search| !search.is_stopped());
        match message.as_ref().map_or("", |message| message.command.as_str()) {
            "quit" => break,
            "stop" => searches.iter().for_each(Signal::stop),
            "ponder-hit" => searches.iter().for_each(Signal::ponder_hit),
            "ping" if !searches.is_empty() => drop(say("pong")),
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
