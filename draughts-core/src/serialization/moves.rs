//! The serde form of a move, alone or in a game.

use alloc::{
    format,
    string::{String, ToString},
};
use core::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{
    Color, Game, Move, MoveText, MoveTextError, Piece, Position, Role, Setup, layout::Direction,
};

/// A move's route and role. As text, a king's has a `K` in front.
pub(super) struct StoredMove(Fields);

/// What a binary format stores, and what a text format may have stored.
#[derive(Serialize, Deserialize)]
#[serde(rename = "StoredMove")]
struct Fields {
    route: MoveText,
    role: Role,
}

impl StoredMove {
    /// A king's move needs no `K` here, since the board shows what moves.
    pub(super) fn play_in(&self, game: &mut Game) -> Result<(), String> {
        let mv = game.position().find_move(self.0.route).map_err(|error| error.to_string())?;
        if self.0.role == Role::King && mv.role() == Role::Man {
            return Err(format!("{self} is not legal: the piece is a man"));
        }
        game.play(mv).map_err(|error| error.to_string())
    }

    /// The move, if it is legal on a board that holds only the pieces it needs.
    fn to_move(&self) -> Option<Move> {
        let Fields { route, role } = self.0;
        let squares = route.squares();
        let color = if squares[1] < squares[0] { Color::White } else { Color::Black };
        let mut setup = Setup::empty();
        setup.set_turn(color);
        for (&from, &to) in squares.iter().zip(&squares[1..]) {
            if let Some(direction) = Direction::between(from, to, 2) {
                setup.set(direction.walk(from, 1)?, Some(Piece { color: !color, role: Role::Man }));
            }
        }
        setup.set(squares[0], Some(Piece { color, role }));
        let mut legal = Position::try_from(setup).ok()?.legal_moves().into_iter();
        legal.find(|&mv| MoveText::from(mv) == route)
    }
}

impl From<Move> for StoredMove {
    fn from(mv: Move) -> StoredMove {
        StoredMove(Fields { route: mv.into(), role: mv.role() })
    }
}

impl fmt::Display for StoredMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0.role == Role::King { "K" } else { "" }, self.0.route)
    }
}

impl FromStr for StoredMove {
    type Err = MoveTextError;

    fn from_str(text: &str) -> Result<StoredMove, MoveTextError> {
        let (route, role) =
            text.strip_prefix('K').map_or((text, Role::Man), |route| (route, Role::King));
        Ok(StoredMove(Fields { route: route.parse()?, role }))
    }
}

/// As its whole route, after a `K` if a king moves: `"22x13x6"`, `"K4-8"`. Reading also takes
/// `{"route": "4-8", "role": "king"}`. A binary format has those two fields.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredMove::from(*self);
        if serializer.is_human_readable() {
            stored.serialize(serializer)
        } else {
            stored.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let stored = if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrFields)?
        } else {
            StoredMove(Fields::deserialize(deserializer)?)
        };
        stored.to_move().ok_or_else(|| {
            D::Error::custom(format_args!("{stored} is not a route that the piece can take"))
        })
    }
}

struct TextOrFields;

impl<'de> Visitor<'de> for TextOrFields {
    type Value = StoredMove;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move, such as \"22-18\" or \"K4-8\"")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<StoredMove, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<StoredMove, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(map)).map(StoredMove)
    }
}
