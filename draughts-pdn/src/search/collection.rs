use std::{collections::BTreeMap, fmt, io::Read};

use draughts_core::Position;

use super::{Continuation, Exploration, Listing, Query, export};
use crate::{Fault, FaultKind, Reader, fault::Place};

/// Games held in memory, each under a number, to be searched again and again. For one search of a
/// file, a [`Reader`] and a [`Query`] need no memory.
///
/// `Display` writes them all, as a file that reads back as the same games. A faulty game that would
/// run into its neighbour gets an `Event` tag or a terminator.
///
/// ```
/// use draughts_core::Position;
/// use draughts_pdn::{Collection, Query};
///
/// let games = Collection::read("1. 22-18 1-0  1. 21-17 0-1  1. 22-18 10-14 1/2-1/2".as_bytes())?;
/// let lost = Query::new().result("0-1".parse().unwrap());
/// assert_eq!(Vec::from_iter(games.search(&lost).map(|(number, _)| number)), [2]);
/// let usual = games.continuations(Position::START)[0];
/// assert_eq!((usual.played.to_string(), usual.games, usual.draws), ("22-18".into(), 2, 1));
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Debug, Default)]
pub struct Collection(BTreeMap<u64, Listing>);

impl Collection {
    /// A collection with no games.
    pub fn new() -> Collection {
        Collection::default()
    }

    /// The games of a file, sound or faulty, numbered from 1.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is no file of games: nothing in it is text with a tag or a move.
    pub fn read(source: impl Read) -> Result<Collection, Fault> {
        let (mut games, mut has_game) = (Collection::new(), false);
        for (number, read) in (1..).zip(Reader::new(source)) {
            let read = match read {
                Err(fault) if matches!(fault.kind(), FaultKind::Io(_)) => return Err(fault),
                read => read,
            };
            let (text, tags) = match &read {
                Ok(record) => (record.text(), record.tags()),
                Err(fault) => (fault.text(), fault.tags()),
            };
            let (is_text, has_tags) = (has_game || !text.contains(is_binary), !tags.is_empty());
            let listing = Listing::from(read);
            has_game |= is_text && (has_tags || has_move(&listing));
            games.insert(number, listing);
        }
        has_game.then_some(games).ok_or_else(|| Fault::of_file(FaultKind::NoGame, Place::START, 1))
    }

    /// Puts a game under a number, and gives back any that had it.
    pub fn insert(&mut self, number: u64, listing: Listing) -> Option<Listing> {
        self.0.insert(number, listing)
    }

    /// Takes a game out. The others keep their numbers.
    pub fn remove(&mut self, number: u64) -> Option<Listing> {
        self.0.remove(&number)
    }

    /// The game with a number.
    pub fn get(&self, number: u64) -> Option<&Listing> {
        self.0.get(&number)
    }

    /// All the games, by number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (u64, &Listing)> + DoubleEndedIterator {
        self.0.iter().map(|(&number, listing)| (number, listing))
    }

    /// The games that meet a query, as far as they are sound, by number.
    pub fn search(&self, query: &Query) -> impl DoubleEndedIterator<Item = (u64, &Listing)> {
        self.iter().filter(|(_, listing)| query.matches_summary(listing.summary(), ""))
    }

    /// The moves that the main lines play in a position, the most played first. A game that
    /// comes back to it counts the first time only.
    pub fn continuations(&self, position: Position) -> Vec<Continuation> {
        Exploration::of(position, self.0.values().filter_map(Listing::summary)).continuations
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        export::write(self.0.values(), f)
    }
}

/// DOS ends a text with Control-Z.
fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !c.is_whitespace() && c != '\x1a'
}

fn has_move(listing: &Listing) -> bool {
    listing.fault().is_some_and(|fault| fault.position().is_some())
        || listing.game().is_some_and(|game| game.moves().next().is_some())
}
