//! What is typed into one search field.

use draughts_core::{Color, Square};

use super::{Summary, name::Name};
use crate::GameResult;

const ROUND_LABELS: [&str; 2] = ["round", "turno"];
const OPENING_LABELS: [&str; 3] = ["opening", "apertura", "ballot"];
const LENGTH_LABELS: [&str; 4] = ["moves", "mosse", "move", "mossa"];
/// A move is looked for among this many plies, which stand for a game that has no names.
const FIRST_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Words {
    plain: Option<Name>,
    /// Each with its own words, which may also stand in a title.
    facts: Vec<(Fact, Name)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fact {
    Round(Name),
    Opening(u16),
    /// In moves of both sides.
    Length(u32),
    Result(GameResult),
    EarlyMove(String),
}

impl Words {
    pub(super) fn read(text: &str) -> Words {
        let words = Vec::from_iter(text.split_whitespace());
        let (mut plain, mut facts) = (Vec::new(), Vec::new());
        let mut rest = &words[..];
        while let [word, others @ ..] = rest {
            let pair = others.first().and_then(|next| Fact::of_pair(word, next));
            let (taken, later) = rest.split_at(if pair.is_some() { 2 } else { 1 });
            match pair.or_else(|| Fact::of_word(word)) {
                Some(fact) => facts.push((fact, Name::new(&taken.join(" ")))),
                None => plain.push(*word),
            }
            rest = later;
        }
        let plain = Name::new(&plain.join(" "));
        Words { plain: (facts.is_empty() || !plain.is_empty()).then_some(plain), facts }
    }

    /// `labels` are more words that the game is known by.
    pub(super) fn are_in(&self, game: &Summary, labels: &str) -> bool {
        let [white, black] = Color::ALL.map(|color| game.player(color));
        let text = Name::new(&[white, black, &game.event, &game.other_words, labels].join(" "));
        let is_stated =
            |(fact, words): &(Fact, Name)| fact.is_true_of(game) || text.has_phrase(words);
        self.plain.as_ref().is_none_or(|plain| text.has(plain)) && self.facts.iter().all(is_stated)
    }
}

impl Fact {
    fn of_pair(first: &str, second: &str) -> Option<Fact> {
        let is_among =
            |labels: &[&str], word| labels.iter().any(|it| it.eq_ignore_ascii_case(word));
        if is_among(&ROUND_LABELS, first) && second.starts_with(|c: char| c.is_ascii_digit()) {
            Some(Fact::Round(Name::new(second)))
        } else if is_among(&OPENING_LABELS, first) {
            second.parse().ok().map(Fact::Opening)
        } else if is_among(&LENGTH_LABELS, second) {
            first.parse().ok().map(Fact::Length)
        } else {
            None
        }
    }

    fn of_word(word: &str) -> Option<Fact> {
        let is_move = word.contains(['-', 'x'])
            && word.split(['-', 'x']).all(|square| square.parse::<Square>().is_ok());
        let result = word.parse().ok().map(Fact::Result);
        result.or_else(|| is_move.then(|| Fact::EarlyMove(word.to_owned())))
    }

    fn is_true_of(&self, game: &Summary) -> bool {
        match self {
            Fact::Round(round) => Name::new(game.round()).begins_with(round),
            Fact::Opening(number) => game.opening().is_some_and(|it| it.number() == *number),
            Fact::Length(moves) => game.plies().div_ceil(2) == *moves,
            Fact::Result(result) => game.result() == *result,
            Fact::EarlyMove(text) => {
                let mut first = game.main_line().filter_map(|(_, mv)| mv).take(FIRST_PLIES);
                first.any(|mv| mv.to_string() == *text)
            }
        }
    }
}
