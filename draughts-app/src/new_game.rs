use std::fmt;

use draughts_bot::Opponent;
use draughts_core::{Color, DrawRules, Game, Position, TimeControl};
use draughts_pdn::{Opening, OpeningTable};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// The two ways to play. Each has one saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// One player against the bot.
    Bot,
    /// Two players on one device.
    TwoPlayers,
}

/// The game to [start](crate::App::start).
///
/// ```
/// use draughts_app::{App, MemoryStorage, NewGame};
/// use draughts_bot::Level;
/// use draughts_core::Color;
///
/// let mut app = App::open(MemoryStorage::default(), 1);
/// app.start(NewGame::against(Level::Hard).position("B:WK29:BK1,K4".parse()?));
/// assert_eq!(app.table().unwrap().player(), Some(Color::Black));
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub(crate) opponent: Option<Opponent>,
    pub(crate) beginning: Beginning,
    pub(crate) player: Option<Color>,
    pub(crate) seed: Option<u64>,
    rules: Option<DrawRules>,
    pub(crate) clock: Option<TimeControl>,
}

/// Where a new game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Beginning {
    Standard,
    /// A game with no moves, which has the draw rules and the quiet plies that have passed.
    Position(Game),
    Opening(Game),
    /// An opening drawn from this table, or from all.
    Ballot(Option<OpeningTable>),
}

impl NewGame {
    /// A game against the bot. The player's colour is random the first time,
    /// and alternates from then on.
    pub fn against(opponent: impl Into<Opponent>) -> NewGame {
        NewGame { opponent: Some(opponent.into()), ..NewGame::two_players() }
    }

    /// A game for two players on one device.
    pub fn two_players() -> NewGame {
        NewGame {
            opponent: None,
            beginning: Beginning::Standard,
            player: None,
            seed: None,
            rules: None,
            clock: None,
        }
    }

    /// Starts from a set-up position, with the player to move. The game does not count.
    #[must_use]
    pub fn position(self, position: Position) -> NewGame {
        self.play_on(&Game::from_position(position))
    }

    /// The same from where another game stands, with its draw rules and its
    /// [quiet plies](Game::quiet_plies).
    #[must_use]
    pub fn play_on(self, game: &Game) -> NewGame {
        let game = Game::with_rules(game.position(), game.draw_rules(), game.quiet_plies());
        NewGame { beginning: Beginning::Position(game), ..self }
    }

    /// Gives the player this colour in a game from a [position](Self::position), whoever is to
    /// move.
    #[must_use]
    pub fn player_in_position(self, color: Color) -> NewGame {
        NewGame { player: Some(color), ..self }
    }

    /// Starts with some moves already played. Colours alternate as usual, but
    /// the game does not count.
    #[must_use]
    pub fn opening(self, opening: Game) -> NewGame {
        NewGame { beginning: Beginning::Opening(opening), ..self }
    }

    /// The same, with an opening drawn by lot from one of the federation's tables, or from all.
    #[must_use]
    pub fn ballot(self, table: Option<OpeningTable>) -> NewGame {
        NewGame { beginning: Beginning::Ballot(table), ..self }
    }

    /// A game as the federation plays it: from a [ballot](Self::ballot), and drawn after 80 quiet
    /// plies or when a position comes up for the third time.
    #[must_use]
    pub fn tournament(self, table: Option<OpeningTable>) -> NewGame {
        self.ballot(table).draw_rules(DrawRules::TOURNAMENT.with_repetition_limit(Some(3)))
    }

    /// Plays against a clock, which the front end must [tell the time](crate::App::tick). A side
    /// whose time runs out loses.
    #[must_use]
    pub fn clock(self, control: TimeControl) -> NewGame {
        NewGame { clock: Some(control), ..self }
    }

    /// Fixes the bot's choices, any ballot, and the player's colour if it is the first game.
    #[must_use]
    pub fn seed(self, seed: u64) -> NewGame {
        NewGame { seed: Some(seed), ..self }
    }

    /// Plays by these draw rules, in place of the standard ones or the opening's own.
    #[must_use]
    pub fn draw_rules(self, rules: DrawRules) -> NewGame {
        NewGame { rules: Some(rules), ..self }
    }

    /// The game as it begins.
    pub(crate) fn game(&self, seed: u64) -> Game {
        let game = match &self.beginning {
            Beginning::Standard => Game::new(),
            Beginning::Position(game) | Beginning::Opening(game) => game.clone(),
            Beginning::Ballot(table) => {
                // The seed also picks the colours. Inverting it makes the two choices independent.
                let lot = Xoshiro256PlusPlus::seed_from_u64(!seed).next_u64();
                match table {
                    Some(table) => table.by_lot(lot).game(),
                    None => Opening::by_lot(lot).game(),
                }
            }
        };
        match self.rules {
            Some(rules) => game.under(rules),
            None => game,
        }
    }

    /// The mode whose saved game it replaces.
    pub fn mode(&self) -> Mode {
        if self.opponent.is_some() { Mode::Bot } else { Mode::TwoPlayers }
    }
}

/// What to tell the player before a game is replaced. `Display` says it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// An unfinished game would be dropped.
    Unfinished,
    /// An unfinished game would be dropped, and counted as a loss.
    CountsAsLoss,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Warning::Unfinished => "A new game replaces the unfinished one.",
            Warning::CountsAsLoss => "Giving up the unfinished game counts as a loss.",
        })
    }
}
