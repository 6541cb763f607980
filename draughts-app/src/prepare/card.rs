//! How well a move is remembered, by the Free Spaced Repetition Scheduler.

use chrono::{DateTime, Utc};
use rs_fsrs::{FSRS, Rating, State};
use serde::{Deserialize, Serialize};

const STATES: [State; 4] = [State::New, State::Learning, State::Review, State::Relearning];
/// The scheduler's bounds for a difficulty, and a stability of a hundred years.
const DIFFICULTIES: (f32, f32) = (1.0, 10.0);
const STABILITIES: (f32, f32) = (0.01, 36_500.0);

/// Times are in seconds since 1970. It is stored as a list of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Fields", into = "Fields")]
pub(super) struct Card {
    pub(super) due: u32,
    pub(super) last_asked: u32,
    /// The days after which the chance of recall has fallen to 0.9.
    stability: f32,
    difficulty: f32,
    /// An index of `STATES`.
    state: u8,
}

type Fields = (u32, u32, f32, f32, u8);

impl From<Fields> for Card {
    fn from((due, last_asked, stability, difficulty, state): Fields) -> Card {
        let stability = stability.clamp(STABILITIES.0, STABILITIES.1);
        let difficulty = difficulty.clamp(DIFFICULTIES.0, DIFFICULTIES.1);
        Card { due, last_asked, stability, difficulty, state }
    }
}

impl From<Card> for Fields {
    fn from(card: Card) -> Fields {
        (card.due, card.last_asked, card.stability, card.difficulty, card.state)
    }
}

impl Card {
    /// The card after an answer. `None` is one that has never been asked.
    pub(super) fn answered(before: Option<Card>, is_right: bool, now: u32) -> Card {
        let before = before.map_or_else(rs_fsrs::Card::default, |card| rs_fsrs::Card {
            due: time(card.due),
            // A device's clock may have been put back.
            last_review: time(card.last_asked.min(now)),
            stability: card.stability.into(),
            difficulty: card.difficulty.into(),
            state: STATES.get(usize::from(card.state)).copied().unwrap_or_default(),
            ..rs_fsrs::Card::default()
        });
        let rating = if is_right { Rating::Good } else { Rating::Again };
        let after = FSRS::default().next(before, time(now), rating).card;
        let due = after.due.timestamp().try_into().unwrap_or(u32::MAX);
        Card::from((due, now, after.stability as f32, after.difficulty as f32, after.state as u8))
    }
}

fn time(seconds: u32) -> DateTime<Utc> {
    DateTime::from_timestamp(seconds.into(), 0).unwrap_or_default()
}
