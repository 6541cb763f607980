use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{Summary, export};
use crate::{Fault, Mention, PdnGame, Record};

/// A game of a [`Collection`](crate::Collection), sound or faulty.
///
/// `Display` writes a sound game as standard PDN, and a faulty one as it was. Two listings are
/// equal if they write the same, but for what a collection adds to keep a faulty game apart.
#[derive(Debug)]
pub struct Listing {
    game: Option<PdnGame>,
    fault: Option<Fault>,
    mentions: Box<[Mention]>,
    summary: Option<Summary>,
}

impl Listing {
    /// The game, or the [sound part](Fault::sound_part) of a faulty one.
    pub fn game(&self) -> Option<&PdnGame> {
        self.game.as_ref()
    }

    /// What is wrong with it, if anything.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The [mentions](Record::mentions) of a sound game.
    pub fn mentions(&self) -> &[Mention] {
        &self.mentions
    }

    /// What a search looks at, if it has a [game](Self::game).
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    fn identity(&self) -> Result<Option<&PdnGame>, &str> {
        self.fault().map_or(Ok(self.game()), |fault| Err(export::bare(fault.text())))
    }
}

/// From an item of a [`Reader`](crate::Reader).
impl From<Result<Record, Fault>> for Listing {
    fn from(read: Result<Record, Fault>) -> Listing {
        let read = read.and_then(|record| Ok((record.replay()?, record.mentions)));
        let (game, fault, mentions) = match read {
            Ok((game, mentions)) => (Some(game), None, mentions.into()),
            Err(fault) => (fault.sound_part(), Some(fault), Box::default()),
        };
        let summary = game.as_ref().map(Summary::of);
        Listing { game, fault, mentions, summary }
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault() {
            None => self.game().map_or(Ok(()), |game| game.fmt(f)),
            Some(fault) => writeln!(f, "{}", fault.text().trim()),
        }
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Listing) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Listing {}

impl Hash for Listing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().map(|game| (&self.summary, game.map(PdnGame::tags))).hash(state);
    }
}
