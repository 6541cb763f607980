use draughts_app::NewGame;
use draughts_bot::Level;
use draughts_core::Position;
use serde::Deserialize;

/// The game that the page asks for.
#[derive(Deserialize)]
pub(crate) struct Request {
    /// `None` for two players.
    level: Option<Level>,
    fen: Option<Position>,
}

impl From<Request> for NewGame {
    fn from(request: Request) -> NewGame {
        let game = request.level.map_or_else(NewGame::two_players, NewGame::against);
        match request.fen {
            Some(position) => game.from_position(position),
            None => game,
        }
    }
}
