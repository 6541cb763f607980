use std::iter;

use draughts_core::{Color, Move, Position};

use super::name::Name;
use crate::{GameResult, Opening, PdnGame, TreeNode};

const EVENT_TAGS: [&str; 4] = ["Event", "Dati", "Date", "Anno"];
/// In a main line, it is followed by the bytes of a position that is set up.
const SET_UP: u8 = u8::MAX;

/// All of a game that a search looks at, in a few hundred bytes: its heading and its main line.
///
/// Its serde form is for caches. Another version of this crate may read it as another game.
///
/// ```
/// use draughts_core::{Color, Position};
/// use draughts_pdn::{PdnGame, Summary};
///
/// let game: PdnGame = r#"[White "Rossi"] [Date "2005.03.12"] 1. 22-18 10-14 1-0"#.parse()?;
/// let summary = Summary::of(&game);
/// assert_eq!((summary.player(Color::White), summary.year()), ("Rossi", Some(2005)));
/// assert!(summary.reaches(game.final_position()));
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Summary {
    white: String,
    black: String,
    /// The event's name and date.
    pub(super) event: String,
    /// The place and the titles.
    pub(super) other_words: String,
    round: String,
    year: Option<u16>,
    opening: Option<u16>,
    result: GameResult,
    plies: u32,
    /// The start, as a set-up, and then each move by its index among the legal ones.
    #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
    main_line: Vec<u8>,
    /// Two bytes for each position, so that most games need no replay to be ruled out.
    #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
    fingerprints: Vec<u8>,
}

impl Summary {
    /// The summary of a game.
    pub fn of(game: &PdnGame) -> Summary {
        let tag = |name| game.tag(name).unwrap_or_default().trim();
        let mut main_line = Vec::new();
        for node in game.main_line() {
            match index_of_move(node) {
                Some(index) => main_line.push(index),
                None => main_line.extend(iter::once(SET_UP).chain(node.position().to_bytes())),
            }
        }
        Summary {
            white: tag("White").to_owned(),
            black: tag("Black").to_owned(),
            event: EVENT_TAGS.map(tag).join(" "),
            other_words: format!("{} {}", tag("Site"), game.titles().join(" ")),
            round: game.tag("Round").map_or_else(|| round_in(tag("Dati")), str::to_owned),
            year: year_in(tag("Date")).or_else(|| year_in(tag("Anno"))),
            opening: game.opening().map(|opening| opening.number()),
            result: game.result(),
            plies: game.moves().count() as u32,
            main_line,
            fingerprints: game.positions().flat_map(fingerprint).collect(),
        }
    }

    /// A player's name as it is written. It may be empty.
    pub fn player(&self, color: Color) -> &str {
        if color == Color::White { &self.white } else { &self.black }
    }

    /// Its `Round`, or the number in a `Dati` such as "Assoluto 3° turno". It may be empty.
    pub fn round(&self) -> &str {
        &self.round
    }

    /// As [`PdnGame::start`], unless a cache was damaged.
    pub fn start(&self) -> Option<Position> {
        take_set_up(&mut &self.main_line[..])
    }

    /// The year of its `Date`, if that is known.
    pub fn year(&self) -> Option<u16> {
        self.year
    }

    /// As [`PdnGame::opening`].
    pub fn opening(&self) -> Option<Opening> {
        Opening::by_number(self.opening?)
    }

    /// As [`PdnGame::result`].
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// How many plies the main line has.
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// Each position of the main line, with the move that was played in it, if any.
    pub fn main_line(&self) -> impl Iterator<Item = (Position, Option<Move>)> {
        let mut rest = &self.main_line[..];
        let mut next = None;
        iter::from_fn(move || {
            let position = next.take().or_else(|| take_set_up(&mut rest))?;
            let index = rest.first().copied().filter(|&index| index != SET_UP);
            let Some(index) = index else { return Some((position, None)) };
            let played = *position.legal_moves().get(usize::from(index))?;
            rest = &rest[1..];
            next = Some(position.play_unchecked(played));
            Some((position, Some(played)))
        })
    }

    /// Whether the main line reaches a position, with the same side to move.
    pub fn reaches(&self, position: Position) -> bool {
        self.played_in(position).is_some()
    }

    /// `None` if the main line never reaches the position, and otherwise the move that it first
    /// played there, unless it ends there.
    pub(super) fn played_in(&self, position: Position) -> Option<Option<Move>> {
        let may_reach = self.fingerprints.as_chunks().0.contains(&fingerprint(position));
        let (_, played) = may_reach.then(|| self.main_line().find(|&(at, _)| at == position))??;
        Some(played)
    }
}

fn index_of_move(node: TreeNode<'_>) -> Option<u8> {
    let (position, played) = node.played_from()?;
    position.legal_moves().iter().position(|&mv| mv == played).map(|index| index as u8)
}

fn take_set_up(bytes: &mut &[u8]) -> Option<Position> {
    let (position, rest) = bytes.strip_prefix(&[SET_UP])?.split_first_chunk()?;
    *bytes = rest;
    Position::from_bytes(*position).ok()
}

fn fingerprint(position: Position) -> [u8; 2] {
    (position.key() as u16).to_le_bytes()
}

/// The round in a heading such as "Assoluto 3° turno".
fn round_in(heading: &str) -> String {
    let heading = Name::new(heading);
    let mut pairs = heading.words().zip(heading.words().skip(1));
    pairs.find(|&(_, word)| word == "turno").map_or("", |(number, _)| number).to_owned()
}

fn year_in(date: &str) -> Option<u16> {
    date.split(|c: char| !c.is_ascii_digit()).find(|number| number.len() == 4)?.parse().ok()
}
