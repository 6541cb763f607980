//! What the server knows between commands, and its answers.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use draughts_bot::engine::Signal;
use draughts_core::{DrawRules, Game, Position};

use super::{
    backend::{Backend, Info, Request, SearchMode},
    parameter::Parameter,
};
use crate::{Error, Message, MoveLimits, notation};

/// How long `go think` takes when no `level` was given.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
const MAX_QUIET_LIMIT: i64 = 1_000;
/// The protocol sends earlier moves so that the engine can see draws by repetition.
const DEFAULT_REPETITIONS: u32 = 3;
const MAX_REPETITIONS: i64 = 100;

/// Where both threads write, a whole line at a time.
#[derive(Clone)]
pub(super) struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    pub(super) fn new(output: impl Write + Send + 'static) -> Output {
        Output(Arc::new(Mutex::new(output)))
    }

    pub(super) fn say(&self, message: &Message) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{message}\n").as_bytes()).and_then(|()| output.flush())
    }
}

pub(super) struct Session<B> {
    backend: B,
    id: Message,
    output: Output,
    rules: DrawRules,
    /// `None` after a bad position, which must not be mistaken for the one before.
    record: Option<Game>,
    /// The `level` commands of one search add up, and hold until the next one.
    limits: Option<MoveLimits>,
    limits_used: bool,
}

impl<B: Backend> Session<B> {
    pub(super) fn new(backend: B, id: Message, output: Output) -> Session<B> {
        let rules = DrawRules::STANDARD.with_repetition_limit(Some(DEFAULT_REPETITIONS));
        let record = Some(Game::new());
        Session { backend, id, output, rules, record, limits: None, limits_used: false }
    }

    /// Fails only if the answer cannot be written.
    pub(super) fn obey(
        &mut self,
        message: Result<Message, Error>,
        signal: &Signal,
    ) -> io::Result<()> {
        // A line that could not be read may have been a position.
        if message.is_err() {
            self.record = None;
        }
        let answers = message.and_then(|message| self.answer(&message, signal));
        let complain = |error| vec![Message::new("error").with_text("message", error)];
        answers.unwrap_or_else(complain).iter().try_for_each(|answer| self.output.say(answer))
    }

    fn answer(&mut self, message: &Message, signal: &Signal) -> Result<Vec<Message>, Error> {
        match message.command() {
            "hub" => {
                let parameters = self.parameters().into_iter().map(|it| it.to_message());
                let lines = [self.id.clone()].into_iter().chain(parameters);
                return Ok(lines.chain([Message::new("wait")]).collect());
            }
            "init" => return Ok(vec![Message::new("ready")]),
            "ping" => return Ok(vec![Message::new("pong")]),
            "go" => return Ok(vec![self.go(message, signal)?]),
            "set-param" => self.set(message)?,
            "new-game" => self.backend.new_game(),
            "pos" => {
                self.record = None;
                self.record = Some(read_record(message)?);
            }
            "level" => {
                let before = self.limits.filter(|_| !self.limits_used).unwrap_or_default();
                if let Some(limits) = before.after(message)? {
                    (self.limits, self.limits_used) = (Some(limits), false);
                }
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn parameters(&self) -> Vec<Parameter> {
        let rule = |name, limit: Option<u32>, most| {
            Parameter::int(name, limit.unwrap_or(0).into(), 0..=most)
        };
        let mut parameters = vec![Parameter::choice("variant", "italian", &["italian"])];
        parameters.extend(self.backend.parameters());
        parameters.push(rule("quiet-limit", self.rules.quiet_limit(), MAX_QUIET_LIMIT));
        parameters.push(rule("repetitions", self.rules.repetition_limit(), MAX_REPETITIONS));
        parameters
    }

    fn set(&mut self, message: &Message) -> Result<(), Error> {
        let (name, parameters) = (message.get("name").unwrap_or(""), self.parameters());
        let Some(parameter) = parameters.iter().find(|it| it.name() == name) else { return Ok(()) };
        let value = parameter.check(message.get("value").unwrap_or(""))?;
        let limit = |least| value.parse().ok().filter(|&limit| limit >= least);
        match name {
            "variant" => {}
            "quiet-limit" => self.rules = self.rules.with_quiet_limit(limit(1)),
            "repetitions" => self.rules = self.rules.with_repetition_limit(limit(2)),
            _ => self.backend.set_parameter(name, &value)?,
        }
        Ok(())
    }

    fn go(&mut self, message: &Message, signal: &Signal) -> Result<Message, Error> {
        let refused = || Error::new("there is no position: the last one was refused");
        let game = self.record.as_ref().ok_or_else(refused)?.played_on(self.rules);
        let mode = match ["analyze", "ponder"].map(|mode| message.get(mode).is_some()) {
            [true, _] => SearchMode::Analyze,
            [_, true] => SearchMode::Ponder,
            _ => SearchMode::Think,
        };
        let move_time = (mode != SearchMode::Analyze).then_some(DEFAULT_TIME);
        let limits = self.limits.unwrap_or(MoveLimits { move_time, ..MoveLimits::default() });
        self.limits_used = true;
        if game.outcome().is_some() {
            return Err(Error::new("the game is over"));
        }

        // What is proved under an eased rule is not proved under the client's.
        let is_eased = game.draw_rules() != self.rules;
        let request = Request { game, limits, mode, signal: signal.clone() };
        let line = self.backend.search(&request, &mut |info| {
            let info = Info { exact: info.exact && !is_eased, ..info.clone() };
            if self.output.say(&info.to_message()).is_err() {
                signal.stop();
            }
        })?;
        let best = *line.first().ok_or_else(|| Error::new("the engine found no move"))?;
        request
            .game
            .position()
            .play(best)
            .map_err(|error| Error::new(error).at("the engine's move"))?;
        let moves = ["move", "ponder"].into_iter().zip(line.into_iter().map(notation::write_move));
        Ok(moves.fold(Message::new("done"), |done, (name, text)| done.with(name, text)))
    }
}

/// The game of a `pos` command, with no draw rule.
fn read_record(message: &Message) -> Result<Game, Error> {
    let start = match message.get("pos") {
        None if message.get("start").is_some() => Position::START,
        None => return Err(Error::new("the position is missing")),
        Some(text) => notation::read_position(text)?,
    };
    let quiet_plies = message.number("quiet-plies")?.unwrap_or(0);
    let mut game = Game::with_rules(start, DrawRules::NONE, quiet_plies);
    for (number, text) in (1..).zip(message.get("moves").unwrap_or("").split_whitespace()) {
        let mv = notation::read_move(&game.position(), text);
        let played = mv.and_then(|mv| game.play(mv).map_err(Error::new));
        played.map_err(|error| error.at(format_args!("move {number}")))?;
    }
    Ok(game)
}
