use std::{cmp::Reverse, collections::BTreeMap};

use draughts_bot::engine::Book;
use draughts_core::{Color, DrawRules, Game, Move};
use draughts_pdn::{Opening, Results, Summary};

use crate::Severity;

/// What a player's games say of them: their results, and where they leave the book.
///
/// ```
/// use draughts_core::Color;
/// use draughts_pdn::Summary;
/// use draughts_review::Profile;
///
/// let mut profile = Profile::new(None);
/// profile.add(&Summary::of(&"1. 22-18 10-14 2. 27-22 0-1".parse()?), Color::Black);
/// assert_eq!(profile.results(Color::Black).to_string(), "+1 =0 -0");
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Profile {
    book: Option<Book>,
    /// By colour and ballot.
    results: BTreeMap<(Color, Option<u16>), Results>,
    /// By the position that they lead to, so that transpositions merge.
    departures: BTreeMap<[u8; 12], Departure>,
}

/// The first move of a game that the book does not list, or that a review would mark by its scores, where that is the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The moves before it, in the first such game.
    pub line: Game,
    /// The move.
    pub played: Move,
    /// The book's best move in its place.
    pub book_move: Move,
    /// How those games ended for the player.
    pub results: Results,
}

impl Profile {
    /// A profile of no games. Without a book it has no departures.
    pub fn new(book: Option<Book>) -> Profile {
        Profile { book, results: BTreeMap::new(), departures: BTreeMap::new() }
    }

    /// Counts a game in which the player had a colour.
    pub fn add(&mut self, game: &Summary, color: Color) {
        let ballot = game.opening().map(|opening| opening.number());
        self.results.entry((color, ballot)).or_default().count(game.result(), color);
        let departure = self.book.as_ref().and_then(|book| departure(game, book));
        if let Some(departure) = departure.filter(|it| it.line.position().turn() == color) {
            let after = departure.line.position().play_unchecked(departure.played);
            let known = self.departures.entry(after.to_bytes()).or_insert(departure);
            known.results.count(game.result(), color);
        }
    }

    /// The player's results with a colour.
    pub fn results(&self, color: Color) -> Results {
        let own = self.results.iter().filter(|((side, _), _)| *side == color);
        own.map(|(_, results)| *results).sum()
    }

    /// The results in one ballot, with White and with Black.
    pub fn results_in(&self, ballot: Opening) -> [Results; 2] {
        let with = |color| self.results.get(&(color, Some(ballot.number()))).copied();
        [Color::White, Color::Black].map(|color| with(color).unwrap_or_default())
    }

    /// The ballots that the player has had, the most played first.
    pub fn ballots(&self) -> Vec<Opening> {
        let games = |&ballot: &Opening| self.results_in(ballot).into_iter().sum::<Results>().games;
        let mut ballots = Vec::from_iter(Opening::all().iter().copied().filter(|it| games(it) > 0));
        ballots.sort_by_key(|ballot| Reverse(games(ballot)));
        ballots
    }

    /// Where the player left the book before the opponent did: the commonest first, and then the
    /// earliest.
    pub fn departures(&self) -> Vec<&Departure> {
        let mut departures = Vec::from_iter(self.departures.values());
        departures.sort_by_key(|it| (Reverse(it.results.games), it.line.moves().len()));
        departures
    }
}

/// `None` if the game ends first, or follows the book to the end of a line.
fn departure(game: &Summary, book: &Book) -> Option<Departure> {
    let mut line = Game::with_rules(game.start()?, DrawRules::NONE, 0);
    // A ballot is drawn, so its moves are nobody's choice.
    let drawn_plies = game.opening().map_or(0, |ballot| ballot.moves().len());
    for (ply, (position, played)) in game.main_line().enumerate() {
        let played = played?;
        let known = book.moves(&position);
        let is_choice = ply >= drawn_plies && position.count_legal_moves() > 1;
        if is_choice {
            let &(book_move, best) = known.first()?;
            let listed = known.iter().find(|&&(mv, _)| mv == played);
            if listed.is_none_or(|&(_, score)| Severity::of(best, score).is_some()) {
                return Some(Departure { line, played, book_move, results: Results::default() });
            }
        }
        line.play(played).ok()?;
    }
    None
}
