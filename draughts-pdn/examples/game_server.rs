//! A game with clocks, played by lines on standard input. It is kept in a file, so it survives a
//! restart, and the clock runs on meanwhile. The commands are a move, `show`, `resign` and
//! `draw` (for the side to move, who offers or accepts), `pdn` and `new SECONDS`, which takes any
//! PDN time control.
//!
//! ```text
//! $ game_server game.json
//! > new 60+2
//! White to move, White 60.0 s, Black 60.0 s, W:W21,22,...
//! > 22-18
//! Black to move, White 58.5 s, Black 60.0 s, B:W18,21,...
//! > ^C
//! $ sleep 60; game_server game.json
//! > show
//! 1-0 by time, White 58.5 s, Black 0.0 s, B:W18,21,...
//! ```

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    process::ExitCode,
    time::{Duration, UNIX_EPOCH},
};

use draughts_core::{Clock, Color, DrawOffers, Game, TimeControl};
use draughts_pdn::PdnGame;
use serde::{Deserialize, Serialize};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Serialize, Deserialize)]
struct Table {
    game: Game,
    clock: Clock,
    #[serde(default)]
    offers: DrawOffers,
}

impl Table {
    fn new(control: TimeControl, now: Duration) -> Table {
        let mut clock = Clock::new(control);
        clock.start(Color::White, now);
        Table { game: Game::new(), clock, offers: DrawOffers::new() }
    }

    fn answer(&mut self, line: &str, now: Duration) -> Result<String> {
        // A fallen flag comes before any move, offer or resignation.
        self.clock.check(&mut self.game, now);
        let turn = self.game.position().turn();
        match line.split_once(' ').unwrap_or((line, "")) {
            ("new", control) => *self = Table::new(control.parse()?, now),
            ("show" | "", "") => {}
            ("resign", "") => self.game.resign(turn)?,
            ("draw", "") => self.offers.offer(&mut self.game, turn)?,
            ("pdn", "") => {
                let mut pdn = PdnGame::from_whole_game(&self.game);
                pdn.set_tag("TimeControl", &self.clock.control().to_string())?;
                return Ok(pdn.to_string());
            }
            _ => {
                let mv = self.game.parse_move(line)?;
                self.clock.play(&mut self.game, mv, now)?;
            }
        }
        let state = if let Some(outcome) = self.game.outcome() {
            self.clock.stop(now);
            format!("{outcome} by {}", outcome.reason())
        } else if let Some(side) = self.offers.standing(&self.game) {
            format!("{} to move, {side} offers a draw", self.game.position().turn())
        } else {
            format!("{} to move", self.game.position().turn())
        };
        let [white, black] = Color::ALL.map(|side| self.clock.remaining(side, now).as_secs_f64());
        Ok(format!("{state}, White {white:.1} s, Black {black:.1} s, {}", self.game.position()))
    }
}

fn serve(path: &str) -> Result<()> {
    let mut table = match fs::read(path) {
        Ok(json) => serde_json::from_slice(&json)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Table::new("300+3".parse()?, UNIX_EPOCH.elapsed()?)
        }
        Err(error) => return Err(error.into()),
    };
    let draft = format!("{path}.new");
    for line in io::stdin().lines() {
        let answer = table.answer(line?.trim(), UNIX_EPOCH.elapsed()?);
        // Stored before it is told, and by a rename, so that a kill leaves a whole file.
        fs::write(&draft, serde_json::to_vec(&table)?)?;
        fs::rename(&draft, path)?;
        writeln!(io::stdout(), "{}", answer.unwrap_or_else(|error| format!("error: {error}")))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let path = env::args().nth(1).unwrap_or_else(|| "game.json".to_owned());
    if let Err(error) = serve(&path) {
        eprintln!("{path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
