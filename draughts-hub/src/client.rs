use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use draughts_bot::engine::Signal;
use draughts_core::{DrawRules, Game, Move};
use draughts_io::{Lines, excerpt};

use crate::{Error, Message, MoveLimits, notation};

/// How long an engine may take to quit before it is killed.
const FAREWELL: Duration = Duration::from_millis(200);
/// How often a wait looks for a stop.
const POLL: Duration = Duration::from_millis(20);
/// How many lines may wait to be read.
const QUEUE: usize = 256;

/// A Hub engine in another process. It is asked to quit when this is dropped, and then killed.
///
/// Each call waits no longer than the patience that it is given. After an error the engine's
/// state is unknown, so start another.
///
/// ```no_run
/// use std::time::Duration;
///
/// use draughts_core::{DrawRules, Game};
/// use draughts_hub::{Client, MoveLimits};
///
/// let patience = Duration::from_secs(10);
/// let mut engine = Client::spawn("draughts hub")?;
/// engine.greet(DrawRules::STANDARD, patience)?;
/// let mut limits = MoveLimits::default();
/// limits.depth = Some(12);
/// println!("{}", engine.choose(&Game::new(), limits, patience, |_| ())?);
/// # Ok::<(), draughts_hub::Error>(())
/// ```
#[derive(Debug)]
pub struct Client {
    child: Child,
    lines: Receiver<String>,
    /// The last line of its standard error, once that is closed.
    last_words: Receiver<String>,
    signal: Signal,
}

impl Client {
    /// Starts a program: its path, or a command line with a shell's quoting. It gets a
    /// process group of its own, so that Ctrl-C reaches only the caller.
    ///
    /// # Errors
    ///
    /// It cannot be run.
    pub fn spawn(command: &str) -> Result<Client, Error> {
        let words = match Path::new(command).is_file() {
            true => Some(vec![command.to_owned()]),
            false if cfg!(windows) => shlex::split(&command.replace('\\', r"\\")),
            false => shlex::split(command),
        };
        let Some([program, arguments @ ..]) = words.as_deref() else {
            return Err(Error::new("it is empty, or a quote is not closed"));
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = in_own_group(&mut command).spawn().map_err(Error::new)?;

        let (sender, lines) = mpsc::sync_channel(QUEUE);
        let ((last_sender, last_words), pipes) =
            (mpsc::channel(), child.stdout.take().zip(child.stderr.take()));
        let client = Client { child, lines, last_words, signal: Signal::new() };
        if let Some((output, errors)) = pipes {
            let read = move || {
                Lines::new(output).map_while(Result::ok).try_for_each(|line| sender.send(line))
            };
            let read_errors = move || last_line(errors).map(|line| last_sender.send(line));
            thread::Builder::new()
                .spawn(read)
                .and(thread::Builder::new().spawn(read_errors))
                .map_err(Error::new)?;
        }
        Ok(client)
    }

    /// Makes every wait end with an error once this signal is stopped.
    pub fn set_signal(&mut self, signal: Signal) {
        self.signal = signal;
    }

    /// Goes through the protocol's start. An engine that lists the parameters `quiet-limit`
    /// or `repetitions` is told the draw rules.
    ///
    /// # Errors
    ///
    /// The engine has stopped, or does not answer in time.
    pub fn greet(&mut self, rules: DrawRules, patience: Duration) -> Result<(), Error> {
        let limits =
            [("quiet-limit", rules.quiet_limit()), ("repetitions", rules.repetition_limit())];
        let mut listed = [false; 2];
        self.send(&[Message::new("hub")])?;
        self.wait_for("wait", patience, |message| {
            for (listed, (name, _)) in listed.iter_mut().zip(limits) {
                *listed |= message.command() == "param" && message.get("name") == Some(name);
            }
        })?;
        let set = |name| Message::new("set-param").with("name", name);
        let mut messages = vec![set("variant").with("value", "italian")];
        let told = limits.into_iter().zip(listed).filter(|&(_, listed)| listed);
        messages.extend(told.map(|((name, limit), _)| set(name).with("value", limit.unwrap_or(0))));
        messages.push(Message::new("init"));
        self.send(&messages)?;
        self.wait_for("ready", patience, |_| ()).map(drop)
    }

    /// Tells the engine to forget the last game, and waits until it has.
    ///
    /// # Errors
    ///
    /// As for [`greet`](Self::greet).
    pub fn new_game(&mut self, patience: Duration) -> Result<(), Error> {
        self.send(&["new-game", "ping"].map(Message::new))?;
        self.wait_for("pong", patience, |_| ()).map(drop)
    }

    /// The engine's move. `other` is shown its lines before that, such as `info`.
    ///
    /// # Errors
    ///
    /// As for [`greet`](Self::greet), or the game is over, or the answer is not a legal move.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: MoveLimits,
        patience: Duration,
        other: impl FnMut(&Message),
    ) -> Result<Move, Error> {
        if game.outcome().is_some() {
            return Err(Error::new("the game is over"));
        }
        // The protocol gives the moves since the last progress, for the draw rules.
        let since = game.moves().len().saturating_sub(game.quiet_plies() as usize);
        let mut pos =
            Message::new("pos").with("pos", notation::write_position(&game.positions()[since]));
        if since < game.moves().len() {
            pos = pos.with_text("moves", notation::write_moves(&game.moves()[since..]));
        }
        if let earlier @ 1.. = game.quiet_plies() as usize - (game.moves().len() - since) {
            pos = pos.with("quiet-plies", earlier);
        }
        self.send(
            &[vec![pos], limits.to_messages(), vec![Message::new("go").with_flag("think")]]
                .concat(),
        )?;
        let done = self.wait_for("done", patience, other)?;
        let missing = || Error::new("it gave no move, as in 'done move=22-18'");
        notation::read_move(&game.position(), done.get("move").ok_or_else(missing)?)
    }

    /// Sends any commands.
    ///
    /// # Errors
    ///
    /// The engine has stopped.
    pub fn send(&mut self, messages: &[Message]) -> Result<(), Error> {
        let text: String = messages.iter().map(|message| format!("{message}\n")).collect();
        let written = self.child.stdin.as_mut().and_then(|it| it.write_all(text.as_bytes()).ok());
        written.ok_or_else(|| self.stopped(""))
    }

    /// The engine's next line with this command. `other` is shown those before it.
    ///
    /// # Errors
    ///
    /// As for [`greet`](Self::greet).
    pub fn wait_for(
        &mut self,
        command: &str,
        patience: Duration,
        mut other: impl FnMut(&Message),
    ) -> Result<Message, Error> {
        let (start, mut complaint) = (Instant::now(), String::new());
        while !self.signal.is_stopped() {
            let Some(left) = patience.checked_sub(start.elapsed()) else {
                let seconds = patience.as_secs_f64();
                let silence = format!("it did not say '{command}' within {seconds:.1} s");
                return Err(Error::new(silence + &complaint));
            };
            let message = match self.lines.recv_timeout(left.min(POLL)) {
                Ok(line) => Message::parse(&line),
                Err(RecvTimeoutError::Disconnected) => return Err(self.stopped(&complaint)),
                Err(RecvTimeoutError::Timeout) => continue,
            };
            if message.command() == command {
                return Ok(message);
            } else if let ("error", Some(text)) = (message.command(), message.get("message")) {
                complaint = format!(", after the error '{}'", excerpt(text));
            }
            other(&message);
        }
        Err(Error::new("the wait was stopped"))
    }

    fn stopped(&self, complaint: &str) -> Error {
        let words = self.last_words.recv_timeout(FAREWELL);
        let saying =
            words.map(|words| format!(", saying '{}'", excerpt(&words))).unwrap_or_default();
        Error::new(format_args!("it has stopped running{complaint}{saying}"))
    }
}

fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
    command
}

/// Reads to the end, so that the writer is never held up.
fn last_line(source: impl Read) -> Option<String> {
    Lines::new(source).flatten().filter(|line| !line.trim().is_empty()).last()
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(mut input) = self.child.stdin.take() {
            let _ = input.write_all(b"quit\n");
        }
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(2));
        }
        let _ = (self.child.kill(), self.child.wait());
    }
}
