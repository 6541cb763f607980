//! The terminal game's loop: show the table, read a line, act on it.

use std::{
    io::{self, Write},
    path,
};

use anyhow::Result;
use draughts_app::{App, Mode, NewGame, Refusal, SavedGame, Storage, Warning};
use draughts_bot::Opponent;
use draughts_core::DrawRules;
use draughts_hub::Archive;
use draughts_pdn::PdnGame;
use draughts_words::Language;

use super::screen;
use crate::{
    home::show_notices,
    player, stats,
    terminal::{Next, Terminal, command_words},
};

pub(super) struct Dialogue<S> {
    app: App<S>,
    /// Whether the storage is the player's own, and not one that is lost on quitting.
    lasting: bool,
    seed: Option<u64>,
    rules: Option<DrawRules>,
    pub(super) terminal: Terminal,
}

impl<S: Storage> Dialogue<S> {
    pub(super) fn new(
        app: App<S>,
        lasting: bool,
        seed: Option<u64>,
        rules: Option<DrawRules>,
        language: Language,
    ) -> Dialogue<S> {
        Dialogue { app, lasting, seed, rules, terminal: Terminal::new(language) }
    }

    /// A new game in the mode in hand.
    pub(super) fn new_game(&self, level: Option<Opponent>) -> NewGame {
        let new = match (self.app.mode(), level) {
            (Mode::TwoPlayers, None) => NewGame::two_players(),
            _ => NewGame::against(level.unwrap_or(self.app.last_opponent())),
        };
        let new = self.rules.into_iter().fold(new, NewGame::draw_rules);
        self.seed.into_iter().fold(new, NewGame::seed)
    }

    /// Starts a game unless the player, once warned, would rather not.
    pub(super) fn start(&mut self, new: NewGame) -> Result<bool> {
        if let Some(warning) = self.app.warning(new.mode()) {
            self.terminal.explain(&if self.lasting { warning } else { Warning::Unfinished })?;
            if !self.terminal.confirm("terminal-start")? {
                return Ok(false);
            }
        }
        self.app.start(new);
        Ok(true)
    }

    pub(super) fn run(mut self) -> Result<()> {
        if self.terminal.can_ask() {
            self.terminal.tell("terminal-game-welcome", &[])?;
        }
        let mut next = Next::Show;
        loop {
            self.let_bot_move()?;
            show_notices(self.app.take_notices());
            let over = self.app.table().is_none_or(|table| table.game().outcome().is_some());
            next = match next {
                Next::Quit => return Ok(()),
                Next::Show => self.show()?,
                Next::Ask if !over || self.terminal.can_ask() => match self.terminal.read("> ")? {
                    Some(line) => self.obey(&line)?,
                    None => Next::Quit,
                },
                Next::Ask => Next::Quit,
            };
        }
    }

    fn let_bot_move(&mut self) -> Result<()> {
        while let Some(turn) = self.app.table().and_then(SavedGame::bot_turn)
            && let Some(mv) = turn.think()
        {
            match self.app.play_bot(&turn, mv) {
                Err(Refusal::GameChanged) => {}
                played => played?,
            }
        }
        Ok(())
    }

    fn show(&mut self) -> Result<Next> {
        if let Some(table) = self.app.table() {
            screen::show(&mut self.terminal, table, self.app.options())?;
            if table.game().outcome().is_some() && self.terminal.can_ask() {
                self.terminal.tell("terminal-game-ended", &[])?;
            }
        }
        Ok(Next::Ask)
    }

    fn restart(&mut self, level: Option<Opponent>) -> Result<Next> {
        if !self.start(self.new_game(level))? {
            return Ok(Next::Ask);
        } else if !self.lasting {
            self.terminal.tell("terminal-not-kept", &[])?;
        }
        Ok(Next::Show)
    }

    fn obey(&mut self, line: &str) -> Result<Next> {
        let words = command_words(line);
        let table = self.app.table().ok_or(Refusal::NoGame)?;
        match *Vec::from_iter(words.iter().map(String::as_str)) {
            [] => {}
            ["help"] => self.terminal.help("terminal-game-help")?,
            ["moves" | "resign" | "draw"] if table.game().outcome().is_some() => {
                self.terminal.tell("code-gameOver", &[])?;
            }
            ["moves"] => self.terminal.list_moves(table.game())?,
            ["fen"] if table.game().quiet_plies() > 0 => {
                self.terminal.say(table.game().to_fen())?
            }
            ["fen"] => self.terminal.say(table.game().position())?,
            ["pdn"] | ["pdn", "-"] => write!(self.terminal.out, "{}", table.to_pdn())?,
            ["pdn", ..] => self.export(line, &table.to_pdn())?,
            ["stats"] if !self.lasting => self.terminal.tell("terminal-not-kept", &[])?,
            ["stats"] => stats::write_table(
                &mut self.terminal.out,
                self.app.statistics(),
                self.terminal.language,
            )?,
            ["undo"] => self.terminal.tell("terminal-no-undo", &[])?,
            ["board"] => return Ok(Next::Show),
            ["quit"] => return Ok(Next::Quit),
            ["resign"] => return self.resign(),
            ["draw"] => return self.agree_draw(),
            ["turn", switch @ ("on" | "off")] => {
                self.app.change_options(|options| options.turn_board = switch == "on");
                return Ok(Next::Show);
            }
            ["new"] => return self.restart(None),
            ["new", level] => match player::opponent(level, self.app.last_opponent()) {
                Ok(opponent) => return self.restart(Some(opponent)),
                Err(error) => self
                    .terminal
                    .tell("terminal-no-level", &[("cause", error.to_string().into())])?,
            },
            [word, ..] if word.starts_with(char::is_alphabetic) => {
                self.terminal.tell("terminal-unknown", &[])?;
            }
            _ => {
                let played = self.app.play(line).map(drop);
                return self.explain(played);
            }
        }
        Ok(Next::Ask)
    }

    /// Adds the game to the file that a line names. No shell has seen the name, so
    /// quotes and `~/` are dealt with here.
    fn export(&mut self, line: &str, game: &PdnGame) -> io::Result<()> {
        let (_, name) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
        let name = name.trim().trim_matches(['"', '\'']);
        let in_home = name.strip_prefix('~').and_then(|rest| rest.strip_prefix(path::is_separator));
        let path = in_home.and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        match Archive::open(path.unwrap_or_else(|| name.into())).and_then(|mut file| file.add(game))
        {
            Ok(()) => self.terminal.tell("terminal-added", &[("file", name.into())]),
            Err(error) => self.terminal.tell(
                "terminal-not-added",
                &[("file", name.into()), ("cause", error.to_string().into())],
            ),
        }
    }

    fn resign(&mut self) -> Result<Next> {
        if self.lasting && self.app.table().is_some_and(SavedGame::counts) {
            self.terminal.tell("terminal-resign-counts", &[])?;
        }
        if !self.terminal.confirm("terminal-resign")? {
            return Ok(Next::Ask);
        }
        let resigned = self.app.resign();
        self.explain(resigned)
    }

    fn agree_draw(&mut self) -> Result<Next> {
        if self.app.mode() == Mode::TwoPlayers && !self.terminal.confirm("terminal-agree")? {
            return Ok(Next::Ask);
        }
        let agreed = self.app.agree_draw();
        self.explain(agreed)
    }

    fn explain(&mut self, result: Result<(), Refusal>) -> Result<Next> {
        let Err(refusal) = result else { return Ok(Next::Show) };
        if let Some(table) = self.app.table() {
            self.terminal.refuse(&refusal, table.game())?;
        }
        Ok(if refusal == Refusal::GameChanged { Next::Show } else { Next::Ask })
    }
}
