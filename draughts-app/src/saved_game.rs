use std::time::Duration;

use draughts_bot::Opponent;
use draughts_core::{Clock, Color, Game};
use draughts_pdn::{Opening, PdnGame};
use serde::{Deserialize, Serialize};

use crate::{BotTurn, Options, Warning, statistics::CountedResult};

/// The game of one [mode](crate::Mode) as it is saved: its moves, its players and its clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Tells this game from every other, so that it is counted once.
    pub(crate) id: u64,
    /// `None` with two players.
    pub(crate) bot: Option<BotSide>,
    /// Whether it began from a set-up position or an opening. Such a game does not count.
    pub(crate) set_up: bool,
    pub(crate) game: Game,
    /// How many of the first plies came from an opening, and were not the players' choice.
    #[serde(rename = "dealt", default, skip_serializing_if = "Option::is_none")]
    pub(crate) opening_plies: Option<usize>,
    /// Always stopped: see `app/timing.rs`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<Clock>,
}

/// The bot of a game, and the side that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotSide {
    #[serde(rename = "level")]
    pub(crate) opponent: Opponent,
    pub(crate) color: Color,
    pub(crate) seed: u64,
}

impl SavedGame {
    /// What [its PDN](Self::to_pdn) calls a person.
    pub const PLAYER: &str = "Player";

    /// The number that tells this game from every other.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The bot's level; `None` with two players.
    pub fn opponent(&self) -> Option<Opponent> {
        self.bot.map(|bot| bot.opponent)
    }

    /// The player's colour against the bot; `None` with two players.
    pub fn player(&self) -> Option<Color> {
        self.bot.map(|bot| !bot.color)
    }

    /// Whether the result goes into the statistics.
    pub fn counts(&self) -> bool {
        self.bot.is_some() && !self.set_up
    }

    /// The side at the bottom of the board.
    pub fn bottom(&self, options: Options) -> Color {
        let turned = if options.turn_board { self.game.position().turn() } else { Color::White };
        self.player().unwrap_or(turned)
    }

    /// Whether the game is waiting for the bot.
    pub fn bot_to_move(&self) -> bool {
        self.player() == Some(!self.game.position().turn()) && self.game.outcome().is_none()
    }

    /// What the bot is to think about, if it is to move.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let bot = self.bot.filter(|_| self.bot_to_move())?;
        Some(BotTurn { game: self.game.clone(), opponent: bot.opponent, seed: bot.seed })
    }

    /// Whether a person has made a move. Until then the game can be [left](crate::App::leave).
    pub fn has_begun(&self) -> bool {
        let bot_color = self.bot.map(|bot| bot.color);
        let before_each_move = self.game.positions().iter().take(self.game.moves().len());
        let mut after_opening = before_each_move.skip(self.opening_plies.unwrap_or(0));
        after_opening.any(|position| Some(position.turn()) != bot_color)
    }

    /// What a new game would cost. Nothing, if this one is over, or if it began
    /// in the usual way and no person has moved.
    pub fn warning(&self) -> Option<Warning> {
        let begun = self.set_up || self.has_begun();
        let warning = if self.counts() { Warning::CountsAsLoss } else { Warning::Unfinished };
        (begun && self.game.outcome().is_none()).then_some(warning)
    }

    /// The federation's opening that the game began with, if any.
    pub fn opening(&self) -> Option<Opening> {
        Opening::of(&self.game)
    }

    /// The same, if the opening was drawn or chosen, and the players did not just happen on it.
    pub fn ballot(&self) -> Option<Opening> {
        self.opening().filter(|_| self.set_up)
    }

    /// The game as PDN, with its players, opening, draw rules, time control and any ending.
    pub fn to_pdn(&self) -> PdnGame {
        let name = |color| match self.bot {
            Some(bot) if bot.color == color => format!("Bot ({})", bot.opponent),
            _ => SavedGame::PLAYER.to_owned(),
        };
        let opening = self.opening().map(|opening| ("Opening", opening.to_string()));
        let control = self.clock.as_ref().map(|clock| ("TimeControl", clock.control().to_string()));
        let mut pdn = PdnGame::from_whole_game(&self.game);
        let players = [("White", name(Color::White)), ("Black", name(Color::Black))];
        for (tag, value) in players.into_iter().chain(opening).chain(control) {
            pdn.set_tag(tag, &value).expect("these tags are valid");
        }
        pdn
    }

    /// Whether time counts against the side to move.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.clock.is_some() && self.game.outcome().is_none() && self.has_begun()
    }

    /// The stopped clock, once the side to move has spent this much more.
    pub(crate) fn clock_after(&self, spent: Duration) -> Option<Clock> {
        let mut clock = self.clock.clone()?;
        clock.start(self.game.position().turn(), Duration::ZERO);
        clock.stop(spent);
        Some(clock)
    }

    /// Takes time from the side to move, which loses if that is all it has.
    pub(crate) fn charge(&mut self, spent: Duration) {
        self.clock = self.clock_after(spent);
        if let Some(clock) = &mut self.clock {
            clock.check(&mut self.game, Duration::ZERO);
        }
    }

    /// Gives the side that has just moved its increment, and any new period's time.
    pub(crate) fn press_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.start(!self.game.position().turn(), Duration::ZERO);
            // This fails only if the time has run out, which the next tick notices.
            let _ = clock.press(Duration::ZERO);
            clock.stop(Duration::ZERO);
        }
    }

    /// The result, once the game is over and if it counts.
    pub(crate) fn counted_result(&self) -> Option<CountedResult> {
        let bot = self.bot.filter(|_| self.counts())?;
        let player_won = self.game.outcome()?.winner().map(|winner| winner != bot.color);
        Some(CountedResult { id: self.id, opponent: bot.opponent, player_won })
    }
}
