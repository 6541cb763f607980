//! The loop of puzzles in the terminal: show the board, read a line, act on it.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use anyhow::Result;
use draughts_app::{Attempt, Course, Hint, Stage, Success};
use draughts_bot::engine::Engine;
use draughts_core::Move;
use draughts_review::Refutation;
use draughts_words::{Argument, Language};

use crate::{
    board,
    home::{Home, show_notices},
    terminal::{Next, Terminal, command_words},
};

pub(super) struct Dialogue {
    course: Course<Home>,
    /// Those that a coach has given, by the puzzles' keys.
    titles: HashMap<String, String>,
    engine: Engine,
    terminal: Terminal,
}

impl Dialogue {
    pub(super) fn new(
        course: Course<Home>,
        titles: HashMap<String, String>,
        language: Language,
    ) -> Dialogue {
        Dialogue { course, titles, engine: Engine::new(), terminal: Terminal::new(language) }
    }

    pub(super) fn run(mut self) -> Result<()> {
        if self.terminal.can_ask() {
            self.terminal.tell("terminal-puzzle-welcome", &[])?;
        }
        let mut next = Next::Show;
        loop {
            show_notices(self.course.take_notices());
            next = match next {
                Next::Quit => return Ok(()),
                Next::Show => self.show()?,
                Next::Ask => match self.terminal.read("> ")? {
                    Some(line) => self.obey(&line)?,
                    None => Next::Quit,
                },
            };
        }
    }

    fn show(&mut self) -> io::Result<Next> {
        let (attempt, terminal) = (self.course.attempt(), &mut self.terminal);
        let (puzzle, game) = (attempt.puzzle(), attempt.game());
        let (solver, last) = (puzzle.position().turn(), game.moves().last().copied());
        let (solved, all) = (self.course.solved(), self.course.puzzles().len());
        writeln!(terminal.out)?;
        let title = self.titles.get(&puzzle.key());
        let id = title.map_or(puzzle.id(), String::as_str).into();
        let grade = u32::from(puzzle.grade()).into();
        terminal.tell(
            "terminal-puzzle",
            &[("id", id), ("grade", grade), ("solved", solved.into()), ("total", all.into())],
        )?;
        let colored = terminal.is_colored();
        board::draw(&mut terminal.out, game.position(), solver, last, colored)?;
        let theme = ("theme", puzzle.theme().to_string().into());
        match (attempt.stage(), last) {
            (Stage::Solved, _) => {
                let success = match attempt.success() {
                    Success::Flawless => "flawless",
                    Success::Hinted => "hinted",
                    Success::Shown => "shown",
                    _ => "missed",
                };
                let arguments =
                    [theme, ("success", success.into()), ("line", written(puzzle.solution()))];
                let theme_id = title.is_none().then_some("terminal-theme");
                let ids = ["terminal-solved"].into_iter().chain(theme_id).chain(["terminal-next"]);
                let sentences = Vec::from_iter(ids.map(|id| terminal.language.say(id, &arguments)));
                terminal.say(sentences.join(" "))?;
            }
            (_, Some(reply)) => terminal
                .tell("terminal-answers", &[("color", (!solver).into()), ("move", reply.into())])?,
            (_, None) => terminal.tell("terminal-task", &[theme, ("color", solver.into())])?,
        }
        Ok(Next::Ask)
    }

    fn obey(&mut self, line: &str) -> io::Result<Next> {
        let words = command_words(line);
        let (attempt, terminal) = (self.course.attempt(), &mut self.terminal);
        match *Vec::from_iter(words.iter().map(String::as_str)) {
            [] if attempt.stage() != Stage::Solved => {}
            [] | ["next"] => {
                self.course.next_puzzle();
                return Ok(Next::Show);
            }
            ["help"] => terminal.help("terminal-puzzle-help")?,
            ["moves"] => terminal.list_moves(attempt.game())?,
            ["fen"] => terminal.say(attempt.game().position())?,
            ["board"] => return Ok(Next::Show),
            ["quit"] => return Ok(Next::Quit),
            ["hint"] => match self.course.act(Attempt::ask_hint) {
                Some(Hint::Piece(square)) => {
                    terminal.tell("puzzle-hint-piece", &[("square", square.to_string().into())])?
                }
                Some(Hint::Move(mv)) => {
                    terminal.tell("terminal-hint-move", &[("move", mv.into())])?
                }
                _ => terminal.tell("terminal-already-solved", &[])?,
            },
            ["solution"] => {
                self.course.act(Attempt::reveal);
                while self.course.act(Attempt::advance).is_some() {}
                return Ok(Next::Show);
            }
            ["grade", text] => match super::grade(text) {
                Ok(grade) => {
                    self.course.set_grade(grade);
                    return Ok(Next::Show);
                }
                Err(_) => terminal.tell("terminal-no-grade", &[])?,
            },
            [word, ..] if word.starts_with(char::is_alphabetic) => {
                terminal.tell("terminal-unknown", &[])?;
            }
            _ => return self.try_move(line),
        }
        Ok(Next::Ask)
    }

    fn try_move(&mut self, text: &str) -> io::Result<Next> {
        if let Err(refusal) = self.course.act(|attempt| attempt.play(text)) {
            self.terminal.refuse(&refusal, self.course.attempt().game())?;
            return Ok(Next::Ask);
        }
        let Some(wrong) = self.course.attempt().wrong_move() else {
            self.course.act(Attempt::advance);
            return Ok(Next::Show);
        };
        let (game, puzzle) = (self.course.attempt().game(), self.course.attempt().puzzle());
        let refutation = Refutation::of(game, puzzle.theme(), &mut self.engine);
        if refutation.is_solution() {
            self.course.act(Attempt::accept);
            self.terminal.tell("terminal-as-good", &[("move", wrong.into())])?;
            return Ok(Next::Show);
        }
        let (color, language) =
            (("color", puzzle.position().turn().into()), self.terminal.language);
        let outlook = match refutation.score() {
            Some(score) if score.is_loss() => language.say("terminal-lost", &[color]),
            Some(score) => {
                language.say("terminal-score", &[color, ("score", score.to_string().into())])
            }
            None => language.say("terminal-not-enough", &[]),
        };
        self.course.act(Attempt::retry);
        let line = written(refutation.moves());
        self.terminal.tell(
            "terminal-refuted",
            &[("move", wrong.into()), ("line", line), ("outlook", outlook.into())],
        )?;
        Ok(Next::Ask)
    }
}

fn written(line: &[Move]) -> Argument {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ").into()
}
