//! The serde forms. They use square numbers, FEN and move text, never the bit
//! layout, and reading one validates it.

mod moves;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use self::moves::StoredMove;
use crate::{
    Color, DrawRules, Game, Move, MoveList, MoveText, Outcome, Position, Reason, Setup, Square,
    SquareSet, TimeControl,
};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        /// As text, the same as `Display`.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Position, Setup, MoveText, TimeControl, StoredMove);

/// As its number.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Square::new(number)
            .ok_or_else(|| D::Error::custom(format_args!("square {number} is outside 1-32")))
    }
}

/// As a list of numbers.
impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SquareSet, D::Error> {
        Ok(Vec::<Square>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// As a list of moves.
impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<MoveList, D::Error> {
        let moves = Vec::<Move>::deserialize(deserializer)?;
        let list = moves[..].try_into().map(MoveList);
        list.map_err(|_| D::Error::invalid_length(moves.len(), &"the moves of one position"))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredOutcome {
    winner: Option<Color>,
    reason: Reason,
}

/// As `{"winner": "white", "reason": "resignation"}`. A draw has no winner.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome { winner: self.winner(), reason: self.reason() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Outcome, D::Error> {
        let StoredOutcome { winner, reason } = StoredOutcome::deserialize(deserializer)?;
        let result = if winner.is_some() { "won" } else { "drawn" };
        let impossible = || D::Error::custom(format_args!("no game is {result} by {reason}"));
        Outcome::new(winner, reason).ok_or_else(impossible)
    }
}

/// Each names the loser, but the last the winner.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Declared {
    Resigned(Color),
    Agreed,
    LostOnTime(Color),
    Forfeited(Color),
    Adjudicated(Option<Color>),
}

impl From<Outcome> for Declared {
    fn from(outcome: Outcome) -> Declared {
        match (outcome.winner(), outcome.reason()) {
            (winner, Reason::Adjudication) => Declared::Adjudicated(winner),
            (None, _) => Declared::Agreed,
            (Some(winner), Reason::Time) => Declared::LostOnTime(!winner),
            (Some(winner), Reason::Forfeit) => Declared::Forfeited(!winner),
            (Some(winner), _) => Declared::Resigned(!winner),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: Position,
    quiet_plies: u32,
    rules: DrawRules,
    moves: Vec<StoredMove>,
    ended: Option<Declared>,
}

impl StoredGame {
    fn replay(self) -> Result<Game, String> {
        let mut game = Game::with_rules(self.start, self.rules, self.quiet_plies);
        for (ply, mv) in (1..).zip(self.moves) {
            mv.play_in(&mut game).map_err(|error| alloc::format!("ply {ply}: {error}"))?;
        }
        match self.ended {
            None => Ok(()),
            Some(Declared::Resigned(loser)) => game.resign(loser),
            Some(Declared::Agreed) => game.agree_draw(),
            Some(Declared::LostOnTime(loser)) => game.lose_on_time(loser),
            Some(Declared::Forfeited(loser)) => game.forfeit(loser),
            Some(Declared::Adjudicated(winner)) => game.adjudicate(winner),
        }
        .map_err(|violation| violation.to_string())?;
        Ok(game)
    }
}

/// As the start (FEN and quiet plies), the rules, the [moves](Move) as text, and any
/// ending that the board does not show. Reading replays the moves.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            start: self.start(),
            quiet_plies: self.quiet_plies_at_start(),
            rules: self.draw_rules(),
            moves: self.moves().iter().map(|&mv| mv.into()).collect(),
            ended: self.declared.map(Declared::from),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        StoredGame::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}
