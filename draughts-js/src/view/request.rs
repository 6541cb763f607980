use std::{fmt::Display, str::FromStr};

use draughts_app::{NewGame, link};
use draughts_bot::Opponent;
use draughts_core::{Color, Game, TimeControl};
use draughts_pdn::{Opening, OpeningTable};
use serde::{Deserialize, Deserializer, de::Error};
use tsify::Tsify;

/// The game that the page asks for.
#[derive(Debug, Deserialize, Tsify)]
pub struct GameRequest {
    /// `None` for two players.
    #[tsify(optional)]
    level: Option<Opponent>,
    /// With its draw rules, as a link has them.
    #[tsify(optional, type = "string")]
    #[serde(default, deserialize_with = "from_link")]
    fen: Option<Game>,
    /// With `fen`; without it, the side to move.
    #[tsify(optional)]
    player: Option<Color>,
    /// The number in the federation's table.
    #[tsify(optional)]
    opening: Option<u16>,
    #[tsify(optional)]
    tournament: Option<Tournament>,
}

/// A game from a ballot, under the federation's draw rules.
#[derive(Debug, Deserialize, Tsify)]
pub struct Tournament {
    /// Its letter, or none for all the openings.
    #[tsify(optional, type = "string")]
    #[serde(default, deserialize_with = "parsed")]
    table: Option<OpeningTable>,
    /// As PDN's `TimeControl` tag has it.
    #[tsify(optional, type = "string")]
    #[serde(default, deserialize_with = "parsed")]
    clock: Option<TimeControl>,
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
}

fn from_link<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Game>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| link::read(&text).ok_or_else(|| D::Error::custom("bad position"))).transpose()
}

impl From<GameRequest> for NewGame {
    fn from(request: GameRequest) -> NewGame {
        let mut game = request.level.map_or_else(NewGame::two_players, NewGame::against);
        if let Some(color) = request.player {
            game = game.player_in_position(color);
        }
        if let Some(Tournament { table, clock }) = request.tournament {
            game = game.tournament(table);
            if let Some(control) = clock {
                game = game.clock(control);
            }
        } else if let Some(start) = request.fen {
            game = game.play_on(&start);
        } else if let Some(opening) = request.opening.and_then(Opening::by_number) {
            game = game.opening(opening.game());
        }
        game
    }
}
