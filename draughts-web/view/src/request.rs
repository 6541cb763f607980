use std::{fmt::Display, str::FromStr};

use draughts_app::NewGame;
use draughts_bot::Opponent;
use draughts_core::{Color, DrawRules, Game, TimeControl};
use draughts_pdn::{Opening, OpeningTable};
use serde::{Deserialize, Deserializer, de::Error};

/// The game that the page asks for.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameRequest"))]
pub struct Request {
    /// `None` for two players.
    #[cfg_attr(test, ts(optional, type = "Level"))]
    level: Option<Opponent>,
    #[cfg_attr(test, ts(optional, type = "string"))]
    #[serde(default, deserialize_with = "from_fen")]
    fen: Option<Game>,
    /// With `fen`; without it, the side to move.
    #[cfg_attr(test, ts(optional, type = "Color"))]
    player: Option<Color>,
    /// The number in the federation's table.
    #[cfg_attr(test, ts(optional))]
    opening: Option<u16>,
    #[cfg_attr(test, ts(optional))]
    tournament: Option<Tournament>,
}

/// A game from a ballot, under the federation's draw rule.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tournament {
    /// Its letter, or none for all the openings.
    #[cfg_attr(test, ts(optional, type = "string"))]
    #[serde(default, deserialize_with = "parsed")]
    table: Option<OpeningTable>,
    /// As PDN's `TimeControl` tag has it.
    #[cfg_attr(test, ts(optional, type = "string"))]
    #[serde(default, deserialize_with = "parsed")]
    clock: Option<TimeControl>,
}

pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
}

fn from_fen<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Game>, D::Error> {
    let fen = Option::<String>::deserialize(deserializer)?;
    fen.map(|fen| Game::from_fen(&fen).map_err(D::Error::custom)).transpose()
}

impl From<Request> for NewGame {
    fn from(request: Request) -> NewGame {
        let game = request.level.map_or_else(NewGame::two_players, NewGame::against);
        let game = request.player.into_iter().fold(game, NewGame::player_in_position);
        if let Some(Tournament { table, clock }) = request.tournament {
            let game = game.ballot(table).draw_rules(DrawRules::TOURNAMENT);
            return clock.into_iter().fold(game, NewGame::clock);
        }
        match (request.fen, request.opening.and_then(Opening::by_number)) {
            (Some(read), _) => game.position_after(read.position(), read.quiet_plies()),
            (None, Some(opening)) => game.opening(opening.game()),
            (None, None) => game,
        }
    }
}
