use std::io::Read;

use draughts_core::Game;
use draughts_pdn::{Opening, OpeningTable, Reader};
use encoding_rs_io::DecodeReaderBytes;

use crate::Error;

const MAX_BYTES: u64 = 256 << 20;

/// The first moves, or the starting positions, of a [`Match`](crate::Match)'s games. There is
/// at least one. The default is all of the federation's openings.
///
/// ```
/// use draughts_hub::Openings;
///
/// assert_eq!(Openings::read(&b"# mine\nW:W21-24:B9-12\nB:W21-24:B9-12\n"[..])?.games().len(), 2);
/// assert_eq!(Openings::read(&b"1. 22-18 10-13 *"[..])?.games()[0].moves().len(), 2);
/// # Ok::<(), draughts_hub::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings(Vec<Game>);

impl Default for Openings {
    fn default() -> Openings {
        Openings(Opening::all().iter().map(Opening::game).collect())
    }
}

impl Openings {
    /// These games, to be played on.
    ///
    /// # Errors
    ///
    /// There is none, or one has no move left.
    pub fn new(games: Vec<Game>) -> Result<Openings, Error> {
        match games.iter().position(|game| game.position().outcome().is_some()) {
            Some(at) => Err(Error::new("the game is over").at(format_args!("opening {}", at + 1))),
            None if games.is_empty() => Err(Error::new("there is no opening")),
            None => Ok(Openings(games)),
        }
    }

    /// The openings of one of the federation's tables.
    pub fn of_table(table: OpeningTable) -> Openings {
        Openings(table.openings().map(|opening| opening.game()).collect())
    }

    /// Reads the main lines of a file of PDN, or a FEN a line among comments that start with `#`
    /// or `%`; up to 256 MB.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or the first thing that cannot be read, with its place.
    pub fn read(source: impl Read) -> Result<Openings, Error> {
        let (mut bytes, mut text) = (Vec::new(), Vec::new());
        if source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Error::new)? as u64
            > MAX_BYTES
        {
            return Err(Error::new("it is over 256 MB long"));
        }
        DecodeReaderBytes::new(&bytes[..]).read_to_end(&mut text).map_err(Error::new)?;
        let text = String::from_utf8_lossy(&text);
        let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
        let counts = |line: &str| !line.is_empty() && !line.starts_with(['#', '%']);
        let mut lines = lines.filter(|(_, line)| counts(line.trim())).peekable();
        // A FEN's turn is one letter before a colon, perhaps in quotes.
        let is_fen = |line: &str| {
            line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[').chars().nth(1)
                == Some(':')
        };
        let games: Result<_, _> = if lines.peek().is_some_and(|(_, line)| is_fen(line)) {
            let read = |(number, line)| {
                Game::from_fen(line).map_err(|it| Error::new(it).at(format_args!("line {number}")))
            };
            lines.map(read).collect()
        } else {
            Reader::new(&bytes[..])
                .map(|record| Ok(record?.replay()?.to_game()))
                .map(|game: Result<_, draughts_pdn::Fault>| game.map_err(Error::new))
                .collect()
        };
        Openings::new(games?)
    }

    /// In the order in which they were given.
    pub fn games(&self) -> &[Game] {
        &self.0
    }
}
