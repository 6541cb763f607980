use draughts_bot::{Level, Opponent};
use draughts_core::Color;
use serde::{Deserialize, Serialize};

use crate::Mode;

/// What the player can switch on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// With two players, turn the board towards the side to move. On at first.
    pub turn_board: bool,
    /// Show the numbers of the squares where they are optional. Off at first.
    pub square_numbers: bool,
    /// Make sounds, where a front end can. On at first.
    #[serde(default = "on")]
    pub sounds: bool,
}

fn on() -> bool {
    true
}

impl Default for Options {
    fn default() -> Options {
        Options { turn_board: true, square_numbers: false, sounds: true }
    }
}

/// The options, and what was played last. They are saved apart from the games, so a damaged game
/// does not lose them.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) options: Options,
    pub(crate) mode: Mode,
    #[serde(rename = "level")]
    pub(crate) opponent: Opponent,
    /// The player's colour in the last game against the bot. The next game gives the other.
    pub(crate) color: Option<Color>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            options: Options::default(),
            mode: Mode::Bot,
            opponent: Level::Medium.into(),
            color: None,
        }
    }
}
