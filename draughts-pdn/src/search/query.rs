use std::ops::RangeInclusive;

use draughts_core::{Color, Position};

use super::{PlayerOutcome, Summary, name::Name, words::Words};
use crate::{Fault, GameResult, Opening, PdnGame};

const DASHES: [char; 3] = ['-', '–', '—'];
/// How many dashes of a name are tried as the one between two players.
const MOST_DASHES: usize = 8;

/// What a game must have to be found: every condition that is given.
///
/// Names match in any order, case or accent, and a word may be cut short. A name with no letter or
/// digit, such as "?", finds only the games in which it is unknown.
///
/// ```
/// use draughts_pdn::{PdnGame, Query};
///
/// let game: PdnGame = r#"[White "ROSSI Nicolò"] [Black "Verdi, Anna"] 1. 22-18 10-14 1-0"#.parse()?;
/// assert!(Query::new().player("nicolo rossi").result("1-0".parse()?).matches(&game));
/// assert!(Query::new().player("verdi - rossi").position(game.final_position()).matches(&game));
/// assert!(!Query::new().player("anna rossi").matches(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    conditions: Vec<Condition>,
    /// The colour and the outcome are those of the first.
    players: Vec<Player>,
    name_match: NameMatch,
    color: Option<Color>,
    outcome: Option<PlayerOutcome>,
}

/// How much of a player's name a [`Query`] must give, in any order, case or accent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameMatch {
    /// The beginnings of some of its words: "ross" finds Rossi and Rossini.
    #[default]
    Beginnings,
    /// Some of its words: "rossi" finds Mario Rossi, and not Rossini.
    Words,
    /// All its words.
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    /// The text as one name, unless it is clearly two.
    alone: Option<Name>,
    /// The ways to read it as a player and an opponent.
    pairs: Vec<[Name; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Condition {
    Words(Words),
    Event(Name),
    Round(Name),
    Opening(Opening),
    Result(GameResult),
    Years(RangeInclusive<u16>),
    Position(Position),
}

impl Query {
    /// A query that finds every game.
    pub fn new() -> Query {
        Query::default()
    }

    /// One of the players has this name. With a dash between two names, they play each other,
    /// with either colour.
    #[must_use]
    pub fn player(mut self, name: &str) -> Query {
        let dashes = name.match_indices(DASHES).take(MOST_DASHES);
        let pairs = dashes.map(|(at, dash)| [&name[..at], &name[at + dash.len()..]].map(Name::new));
        // A hyphen that touches its words may be part of one name.
        let is_two = name.split_whitespace().any(|word| word.trim_matches(DASHES).is_empty());
        let alone = (!is_two).then(|| Name::new(name));
        self.players.push(Player { alone, pairs: pairs.collect() });
        self
    }

    /// How the [players'](Self::player) names are compared.
    #[must_use]
    pub fn name_match(self, name_match: NameMatch) -> Query {
        Query { name_match, ..self }
    }

    /// The first [player](Self::player) that is named has this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Query {
        Query { color: Some(color), ..self }
    }

    /// That player has this outcome. With no player, the side of [the colour](Self::color) has, or else either.
    #[must_use]
    pub fn outcome(self, outcome: PlayerOutcome) -> Query {
        Query { outcome: Some(outcome), ..self }
    }

    /// It is dated within these years.
    #[must_use]
    pub fn years(self, years: RangeInclusive<u16>) -> Query {
        self.and(Condition::Years(years))
    }

    /// Each of these words is in a player's name, the event, its date, its place or a
    /// [title](PdnGame::titles): what one search field asks. An empty field asks nothing.
    ///
    /// It also understands "round 3", "opening 28" and "23 moves", in Italian too, a result, and a
    /// move of the first six plies.
    #[must_use]
    pub fn words(self, words: &str) -> Query {
        if words.trim().is_empty() { self } else { self.and(Condition::Words(Words::read(words))) }
    }

    /// The event's name and date have these words. Some Italian files give them as `Dati` and `Anno`.
    #[must_use]
    pub fn event(self, event: &str) -> Query {
        self.and(Condition::Event(Name::new(event)))
    }

    /// It is of this round, by its `Round` tag or a `Dati` such as "Assoluto 3° turno".
    #[must_use]
    pub fn round(self, round: &str) -> Query {
        self.and(Condition::Round(Name::new(round)))
    }

    /// The game's moves begin with [this opening](PdnGame::opening), whatever its tags say.
    #[must_use]
    pub fn opening(self, opening: Opening) -> Query {
        self.and(Condition::Opening(opening))
    }

    /// It has this result.
    #[must_use]
    pub fn result(self, result: GameResult) -> Query {
        self.and(Condition::Result(result))
    }

    /// Its main line reaches this position, with the same side to move, by any order of moves.
    #[must_use]
    pub fn position(self, position: Position) -> Query {
        self.and(Condition::Position(position))
    }

    /// Whether a game meets every condition.
    pub fn matches(&self, game: &PdnGame) -> bool {
        self.matches_summary(Some(&Summary::of(game)), "")
    }

    /// The same by a game's summary. A game with none, since no part of it is sound, meets only the
    /// empty query. `labels` are more [words](Self::words) that it is known by, as a list may show them.
    pub fn matches_summary(&self, game: Option<&Summary>, labels: &str) -> bool {
        let Some(game) = game else { return *self == Query::new() };
        let takes_part = |player: &Player| {
            Color::ALL.iter().any(|&side| player.plays(side, game, self.name_match))
        };
        self.conditions.iter().all(|condition| condition.is_met_by(game, labels))
            && self.side_in(game).is_some()
            && self.players.iter().skip(1).all(takes_part)
    }

    /// The side that has the first player's name, the colour and the outcome. If the name fits both
    /// sides, it is that of the one which it fits better.
    pub fn side_in(&self, game: &Summary) -> Option<Color> {
        let mut sides = [true; 2];
        if let Some(player) = self.players.first() {
            let fitting = |name_match| Color::ALL.map(|side| player.plays(side, game, name_match));
            sides = fitting(self.name_match);
            for stricter in [NameMatch::Words, NameMatch::Whole] {
                if sides == [true; 2]
                    && let better @ ([true, false] | [false, true]) = fitting(stricter)
                {
                    sides = better;
                }
            }
        }
        Color::ALL.into_iter().find(|&side| {
            sides[side as usize]
                && self.color.is_none_or(|color| color == side)
                && self.outcome.is_none_or(|it| PlayerOutcome::of(game.result(), side) == Some(it))
        })
    }

    /// The same for a faulty game, as far as [it is sound](Fault::sound_part).
    pub fn matches_faulty(&self, fault: &Fault) -> bool {
        fault.sound_part().is_some_and(|game| self.matches(&game))
    }

    fn and(mut self, condition: Condition) -> Query {
        self.conditions.push(condition);
        self
    }
}

impl Player {
    fn plays(&self, side: Color, game: &Summary, name_match: NameMatch) -> bool {
        let fits = |own: &Name, sought: &Name| match name_match {
            NameMatch::Beginnings => own.has(sought),
            NameMatch::Words => own.has_words(sought),
            NameMatch::Whole => own.has_words(sought) && sought.has_words(own),
        };
        let own = Name::new(game.player(side));
        let is_pairing = |[player, opponent]: &[Name; 2]| {
            fits(&own, player) && fits(&Name::new(game.player(!side)), opponent)
        };
        self.alone.as_ref().is_some_and(|name| fits(&own, name))
            || self.pairs.iter().any(is_pairing)
    }
}

impl Condition {
    fn is_met_by(&self, game: &Summary, labels: &str) -> bool {
        match self {
            Condition::Words(words) => words.are_in(game, labels),
            Condition::Event(words) => Name::new(&game.event).has(words),
            Condition::Round(round) => Name::new(game.round()).begins_with(round),
            Condition::Opening(opening) => game.opening() == Some(*opening),
            Condition::Result(result) => game.result() == *result,
            Condition::Years(years) => game.year().is_some_and(|year| years.contains(&year)),
            Condition::Position(position) => game.reaches(*position),
        }
    }
}
