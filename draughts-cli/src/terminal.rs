//! Talking with a player, or with a pipe, line by line.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Stdout, Write},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use draughts_app::Refusal;
use draughts_core::Game;
use draughts_io::{Lines, printable};

use crate::input::{self, Stdin};

/// What follows a line of input.
pub(crate) enum Next {
    Show,
    Ask,
    Quit,
}

pub(crate) struct Terminal {
    lines: Lines<Stdin>,
    pub(crate) out: AutoStream<Stdout>,
}

impl Terminal {
    pub(crate) fn new() -> Terminal {
        Terminal { lines: Lines::new(input::stdin()), out: anstream::stdout() }
    }

    /// Nothing is asked of piped input.
    pub(crate) fn can_ask(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub(crate) fn is_colored(&self) -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(text))
    }

    pub(crate) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        if self.can_ask() {
            write!(self.out, "{prompt}")?;
        }
        self.out.flush()?;
        let line = input::next_line(&mut self.lines)?;
        if line.is_none() && self.can_ask() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    pub(crate) fn confirm(&mut self, question: &str) -> Result<bool> {
        if !self.can_ask() {
            return Ok(true);
        }
        let answer = self.read(&format!("{question} [y/N] "))?.unwrap_or_default();
        Ok(matches!(&*answer.trim().to_lowercase(), "y" | "yes" | "s" | "si" | "sì"))
    }

    pub(crate) fn list_moves(&mut self, game: &Game) -> io::Result<()> {
        let mut moves = game.legal_moves();
        moves.sort_unstable();
        self.say(format_args!("legal moves: {moves}"))
    }

    /// Says why something was not done and, after an illegal move, what would be legal.
    pub(crate) fn refuse(&mut self, refusal: &Refusal, game: &Game) -> io::Result<()> {
        self.say(refusal)?;
        if matches!(refusal, Refusal::Move(error) if error.violation().is_some())
            && game.outcome().is_none()
        {
            write!(self.out, "  ")?;
            self.list_moves(game)?;
        }
        Ok(())
    }
}
