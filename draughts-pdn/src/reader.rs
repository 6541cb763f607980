use std::{collections::VecDeque, io::Read, iter::FusedIterator};

use draughts_io::{Text, decode};

use crate::{
    Fault, FaultKind, Mention, Record,
    characters::head,
    choice::{self, Found},
    fault::Place,
    limits::{MAX_GAME_BYTES, MAX_TOKEN_BYTES},
    record::Parsed,
    split,
    syntax::Grammar,
};

/// Text that the splitter cannot cut is parsed this many bytes at a time.
const PIECE: usize = 128 << 10;
/// A game that ends this near such a piece's end is not sure, and is parsed again with the next.
const MARGIN: usize = 16 << 10;
/// A passage of this length holds the longest game that is allowed, with the margins after it.
const LONGEST_PASSAGE: usize = MAX_GAME_BYTES + MAX_TOKEN_BYTES + MARGIN;

/// Streams the games of a file, holding little more than one in memory.
///
/// It reads UTF-8, UTF-16 and Windows-1252, with any line ends, and needs no
/// buffering. A faulty game is one `Err`, and the games after it are still read.
#[derive(Debug)]
pub struct Reader<R> {
    source: Text<R>,
    grammar: Grammar,
    /// Decoded text, of which `used` bytes are behind us.
    window: String,
    used: usize,
    /// The end of the passage that is being parsed, which is most often one game.
    end: usize,
    is_cut_blindly: bool,
    /// Games of the passage that have been parsed together.
    waiting: VecDeque<Parsed>,
    more_to_decode: bool,
    place: Place,
    games: u64,
    closing_remarks: Vec<String>,
    done: bool,
}

impl<R: Read> Reader<R> {
    /// Reads files as people save them: with titles, typographic quotes and
    /// dashes, tags in any letter case, and missing terminators. It also reads games and problems
    /// as Italian books print them, with words among the moves.
    ///
    /// ```
    /// use draughts_pdn::Reader;
    ///
    /// let text = "22-18, 11-14 (a); X, 6x15, patta.\n(a) Si gioca anche 10-14.";
    /// let game = Reader::new(text.as_bytes()).next().unwrap()?.replay()?;
    /// assert!(game.to_string().contains("11-14 {Si gioca anche 10-14.} 2. 18x11"));
    /// assert_eq!(game.tag("Result"), Some("1/2-1/2"));
    /// # Ok::<(), draughts_pdn::Fault>(())
    /// ```
    pub fn new(source: R) -> Reader<R> {
        Reader {
            source: decode(source),
            grammar: Grammar::Lenient,
            window: String::new(),
            used: 0,
            end: 0,
            is_cut_blindly: false,
            waiting: VecDeque::new(),
            more_to_decode: true,
            place: Place::START,
            games: 0,
            closing_remarks: Vec::new(),
            done: false,
        }
    }

    /// Reads only what the reading grammar of PDN 3.0 allows.
    pub fn strict(source: R) -> Reader<R> {
        Reader { grammar: Grammar::Standard, ..Reader::new(source) }
    }

    /// The lines of remarks below the last game that are no part of it, once the reader has ended.
    /// That game takes the lines before the first `%` as its last comment.
    pub fn closing_remarks(&self) -> &[String] {
        &self.closing_remarks
    }

    /// Moves the end of the passage on: to where the splitter cuts, or else by a piece, or by its
    /// own length so that the time stays linear.
    fn extend(&mut self) -> Result<(), FaultKind> {
        let len = self.end - self.used;
        if len >= LONGEST_PASSAGE {
            return Err(FaultKind::GameTooLong);
        }
        // A cut never splits a character, so it needs that much room to reach the limit.
        let longest = LONGEST_PASSAGE + char::MAX.len_utf8();
        let most = if len < MAX_GAME_BYTES / 2 { len + PIECE.max(len) } else { longest };
        loop {
            let text = head(&self.window[self.used..], most);
            let (cut, seen) = (split::game_len(text, len), self.window.len() - self.used);
            if cut.is_some() || seen > most || !self.more_to_decode {
                self.end = self.used + cut.unwrap_or(text.len());
                self.is_cut_blindly = cut.is_none() && seen > most;
                return Ok(());
            }
            self.window.drain(..std::mem::take(&mut self.used));
            while self.more_to_decode && self.window.len() <= 2 * seen {
                self.more_to_decode =
                    self.source.read_lines(&mut self.window).map_err(FaultKind::Io)?;
            }
        }
    }

    /// The next game, unless only remarks are left.
    fn parse(&mut self) -> Result<Option<Parsed>, FaultKind> {
        loop {
            if let Some(game) = self.waiting.pop_front() {
                return Ok(Some(game));
            }
            let text = &self.window[self.used..self.end];
            let is_last = !self.more_to_decode && self.end == self.window.len();
            let sure = if self.is_cut_blindly { sure_len(text) } else { text.len() };
            let has_text = is_last || sure > 0 && !text.trim_start().is_empty();
            match has_text.then(|| choice::first_games(text, self.grammar, is_last)) {
                Some(Found::Game(game)) if game.len <= sure => return Ok(Some(game)),
                Some(Found::Games(games)) => self.waiting = ending_by(sure, games),
                Some(Found::Nothing(remarks)) if is_last => {
                    self.closing_remarks = remarks;
                    return Ok(None);
                }
                _ => {}
            }
            if self.waiting.is_empty() {
                self.extend()?;
            }
        }
    }

    fn stop(&mut self, kind: FaultKind) -> Fault {
        self.done = true;
        Fault::of_file(kind, self.place, self.games + 1)
    }
}

/// How much of a piece is read the same whatever follows: all but its end, and a comment left open.
fn sure_len(text: &str) -> usize {
    let brace = memchr::memrchr2(b'{', b'}', text.as_bytes());
    let open =
        brace.filter(|&at| text[at..].starts_with('{') && text.len() - at <= MAX_TOKEN_BYTES + 1);
    open.unwrap_or(text.len()).min(text.len().saturating_sub(MARGIN))
}

/// The games that end within so many bytes, less one whose position a later game shares.
fn ending_by(len: usize, mut games: Vec<Parsed>) -> VecDeque<Parsed> {
    let ends = games.iter().scan(0, |end, game| Some(*end + game.len).inspect(|next| *end = *next));
    let count = ends.take_while(|&end| end <= len).count();
    let is_parted = |&count: &usize| games.get(count).is_none_or(|next| !next.shares_position);
    games.truncate((0..=count).rfind(is_parted).unwrap_or(0));
    games.into()
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Result<Record, Fault>> {
        if self.done {
            return None;
        }
        let parsed = match self.parse() {
            Ok(Some(parsed)) if parsed.len <= MAX_GAME_BYTES => parsed,
            Ok(Some(_)) => return Some(Err(self.stop(FaultKind::GameTooLong))),
            Ok(None) => {
                self.done = true;
                return (self.games == 0).then(|| Err(self.stop(FaultKind::NoGame)));
            }
            Err(kind) => return Some(Err(self.stop(kind))),
        };
        let text = self.window[self.used..][..parsed.len].to_owned();
        self.games += 1;
        self.used += parsed.len;
        let mut record = Record { text, start: self.place, number: self.games, ..parsed.record };
        Mention::locate(&mut record.mentions, &record.text, self.place);
        self.place = self.place.after(&record.text);
        Some(match parsed.fault {
            Some((kind, at)) => Err(record.fault(kind, at)),
            None => Ok(record),
        })
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
