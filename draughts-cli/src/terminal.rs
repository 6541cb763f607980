//! Talking with a player, or with a pipe, line by line.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Stdout, Write},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use draughts_app::Refusal;
use draughts_core::{Coded, Game};
use draughts_io::{Lines, printable};
use draughts_words::{Argument, Language};

use crate::input::{self, Stdin};

/// What follows a line of input.
pub(crate) enum Next {
    Show,
    Ask,
    Quit,
}

pub(crate) struct Terminal {
    lines: Lines<Stdin>,
    pub(crate) language: Language,
    pub(crate) out: AutoStream<Stdout>,
}

impl Terminal {
    pub(crate) fn new(language: Language) -> Terminal {
        Terminal { lines: Lines::new(input::stdin()), language, out: anstream::stdout() }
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

    /// Says a message of the catalogue.
    pub(crate) fn tell(&mut self, id: &str, arguments: &[(&str, Argument)]) -> io::Result<()> {
        self.say(self.language.say(id, arguments))
    }

    /// The same for one of several lines, with nothing of the user's in it.
    pub(crate) fn help(&mut self, id: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.language.say(id, &[]))
    }

    /// In English, as it says it itself.
    pub(crate) fn explain(&mut self, cause: &impl Coded) -> io::Result<()> {
        match self.language {
            Language::English => self.say(cause),
            language => self.say(language.explain(cause)),
        }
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

    /// Asks the question with this id.
    pub(crate) fn confirm(&mut self, id: &str) -> Result<bool> {
        if !self.can_ask() {
            return Ok(true);
        }
        let [question, choices] = [id, "terminal-yes-no"].map(|id| self.language.say(id, &[]));
        let answer = self.read(&format!("{question} {choices} "))?.unwrap_or_default();
        Ok(matches!(&*answer.trim().to_lowercase(), "y" | "yes" | "s" | "si" | "sì"))
    }

    pub(crate) fn list_moves(&mut self, game: &Game) -> io::Result<()> {
        let mut moves = game.legal_moves();
        moves.sort_unstable();
        self.tell("terminal-legal-moves", &[("moves", moves.to_string().into())])
    }

    /// Says why something was not done and, after an illegal move, what would be legal.
    pub(crate) fn refuse(&mut self, refusal: &Refusal, game: &Game) -> io::Result<()> {
        let violation = if let Refusal::Move(error) = refusal { error.violation() } else { None };
        match violation {
            // The English names the rule within the refusal.
            Some(rule) if self.language != Language::English => self.explain(&rule)?,
            _ => self.explain(refusal)?,
        }
        if violation.is_some() && game.outcome().is_none() {
            write!(self.out, "  ")?;
            self.list_moves(game)?;
        }
        Ok(())
    }
}

/// The words of a line in lower case, each command of any language as its English one.
pub(crate) fn command_words(line: &str) -> Vec<String> {
    let lists = Vec::from_iter(Language::ALL.iter().map(|it| it.say("terminal-commands", &[])));
    let in_english = |word: &str| {
        let mut commands = lists.iter().flat_map(|list| list.lines());
        let synonyms = commands.find(|synonyms| synonyms.split(' ').any(|it| it == word));
        synonyms.and_then(|it| it.split(' ').next()).unwrap_or(word).to_owned()
    };
    line.trim_matches(draughts_io::is_space)
        .to_lowercase()
        .split_whitespace()
        .map(in_english)
        .collect()
}
