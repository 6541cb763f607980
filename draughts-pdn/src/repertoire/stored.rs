//! The serde form of a repertoire. It has a text for each position of the walk: the moves there,
//! with spaces between, and for a root its FEN first.

use std::collections::VecDeque;

use draughts_core::{Move, Position};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Repertoire, Visit};

#[derive(Serialize, Deserialize)]
struct Stored {
    color: String,
    positions: Vec<String>,
}

impl Serialize for Repertoire {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |visit: &Visit| {
            let root = visit.from.is_none().then(|| visit.position.to_string());
            let moves = self.moves(visit.position).iter().map(Move::to_string);
            Vec::from_iter(root.into_iter().chain(moves)).join(" ")
        };
        let positions = self.walk().0.iter().map(text).collect();
        Stored { color: self.color.to_string().to_lowercase(), positions }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Repertoire {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Repertoire, D::Error> {
        let Stored { color, positions } = Stored::deserialize(deserializer)?;
        let mut moves = Vec::new();
        let mut seen = FxHashSet::default();
        let mut queue = VecDeque::new();
        for text in &positions {
            let mut words = text.split_whitespace();
            let position = match queue.pop_front() {
                Some(position) => position,
                None => words.next().unwrap_or_default().parse().map_err(D::Error::custom)?,
            };
            seen.insert(position);
            for word in words {
                let mv = Position::parse_move(&position, word).map_err(D::Error::custom)?;
                moves.push((position, mv));
                queue.extend(Some(position.play_unchecked(mv)).filter(|&it| seen.insert(it)));
            }
        }
        if !queue.is_empty() {
            return Err(D::Error::custom("the repertoire is cut short"));
        }
        let mut repertoire = Repertoire::new(color.parse().map_err(D::Error::custom)?);
        repertoire.extend(moves);
        Ok(repertoire)
    }
}
