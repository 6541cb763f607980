use draughts_bot::{Level, Opponent};
use draughts_core::{Color, Game, Move, MoveEntry, Tap};
use serde::{Deserialize, Serialize};

use super::Risk;
use crate::{BotTurn, Gesture, Refusal, Savable, Save};

/// A game against the bot that does not count. Moves can be taken back, and one that loses a piece
/// waits for the player's word.
///
/// ```
/// use draughts_app::{Gesture, Practice};
/// use draughts_bot::Level;
/// use draughts_core::Color;
///
/// let mut practice = Practice::new(Level::Hard, Color::White, 1);
/// practice.enter(&Gesture::through(&["22".parse()?, "18".parse()?]).unwrap())?;
/// let turn = practice.bot_turn().unwrap();
/// practice.play_bot(&turn, turn.think().unwrap())?;
/// practice.take_back();
/// assert!(practice.game().moves().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Practice {
    game: Game,
    #[serde(rename = "level")]
    opponent: Opponent,
    player: Color,
    seed: u64,
    /// Once a piece has been touched.
    #[serde(skip)]
    entry: Option<MoveEntry>,
    #[serde(skip)]
    risk: Option<Risk>,
}

impl Savable for Practice {
    const SAVE: Save = Save::PracticeGame;
}

impl Default for Practice {
    fn default() -> Practice {
        Practice::new(Level::Easy, Color::White, 0)
    }
}

impl Practice {
    /// A game from the usual start, in which the player has this colour.
    pub fn new(opponent: impl Into<Opponent>, player: Color, seed: u64) -> Practice {
        Practice {
            game: Game::new(),
            opponent: opponent.into(),
            player,
            seed,
            entry: None,
            risk: None,
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The bot's level.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The player's colour.
    pub fn player(&self) -> Color {
        self.player
    }

    /// The move being entered, while the player is to move.
    pub fn entry(&self) -> Option<MoveEntry> {
        let entry = || self.entry.clone().unwrap_or_else(|| MoveEntry::for_game(&self.game));
        self.bot_turn().is_none().then(entry)
    }

    /// The move that waits to be [played anyway](Self::play_anyway). Any other action drops it.
    pub fn risk(&self) -> Option<Risk> {
        self.risk
    }

    /// Takes a tap or a drag. If that completes a move, it is played, or else is a [risk](Self::risk).
    ///
    /// # Errors
    ///
    /// The rule that the gesture breaks, or the bot is to move.
    pub fn enter(&mut self, gesture: &Gesture) -> Result<Tap, Refusal> {
        self.risk = None;
        let entry = self.entry().ok_or(Refusal::BotToMove)?;
        let tap = gesture.apply(self.entry.insert(entry))?;
        if let Tap::Completed(mv) = tap {
            self.entry = None;
            self.risk = Risk::of(self.game.position(), mv);
            if self.risk.is_none() {
                self.game.play(mv)?;
            }
        }
        Ok(tap)
    }

    /// Plays the move that was warned of.
    ///
    /// # Errors
    ///
    /// There is none, as when another window has changed the game.
    pub fn play_anyway(&mut self) -> Result<(), Refusal> {
        let risk = self.risk.take().ok_or(Refusal::GameChanged)?;
        Ok(self.game.play(risk.played())?)
    }

    /// Drops the selection, or the move that was warned of.
    pub fn cancel(&mut self) {
        (self.entry, self.risk) = (None, None);
    }

    /// Whether the player has made a move.
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > usize::from(self.player == Color::Black)
    }

    /// Takes back the player's last move, with any reply.
    pub fn take_back(&mut self) {
        self.cancel();
        while self.has_begun() {
            self.game.undo();
            if self.game.position().turn() == self.player {
                break;
            }
        }
    }

    /// What the bot is to think about, if it is to move.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let is_due = self.game.position().turn() != self.player && self.game.outcome().is_none();
        is_due.then(|| BotTurn {
            game: self.game.clone(),
            opponent: self.opponent,
            seed: self.seed,
        })
    }

    /// As [`App::play_bot`](crate::App::play_bot).
    ///
    /// # Errors
    ///
    /// The game is not waiting for that turn any more.
    pub fn play_bot(&mut self, turn: &BotTurn, mv: Move) -> Result<(), Refusal> {
        self.bot_turn().filter(|due| due == turn).ok_or(Refusal::GameChanged)?;
        Ok(self.game.play(mv)?)
    }

    /// A game under way stays.
    pub(crate) fn merge(&mut self, other: Practice) {
        if !self.has_begun() {
            *self = other;
        }
    }
}
