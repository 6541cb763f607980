#[cfg(feature = "serde")]
mod stored;

use std::collections::VecDeque;

use draughts_core::{Color, DrawRules, Game, Move, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Marks, PdnGame, TreeNode};

/// The lines that a player has prepared for one colour. A position has the same moves however it is
/// reached, so transpositions merge.
///
/// ```
/// use draughts_core::Color;
/// use draughts_pdn::{PdnGame, Repertoire};
///
/// let mut repertoire = Repertoire::new(Color::White);
/// repertoire.add_game(&"1. 21-17 9-13 2. 24-20 12-16 *".parse()?)?;
/// let other_order: PdnGame = "1. 24-20 9-13 2. 21-17 *".parse()?;
/// repertoire.add_game(&other_order)?;
/// assert_eq!(repertoire.moves(other_order.final_position())[0].to_string(), "12-16");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    color: Color,
    /// Where its lines begin: the start first, and then any positions that were set up.
    roots: Vec<Position>,
    /// No list is empty, and a root leads to each position.
    moves: FxHashMap<Position, Vec<Move>>,
}

/// A [`Repertoire`] has no room for the moves. None has been added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a repertoire has at most {} moves for each colour", Repertoire::MOST_MOVES)]
#[non_exhaustive]
pub struct RepertoireFull;

/// The positions of a [`Repertoire`], each by its shortest line, and after the one before it.
#[derive(Clone, Debug)]
pub struct Walk(Vec<Visit>);

/// A position of a [`Walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The position.
    pub position: Position,
    /// The index of the visit before, and the move from there. A root has none.
    pub from: Option<(usize, Move)>,
    /// The plies since its root.
    pub depth: usize,
}

impl Repertoire {
    /// The most moves that can be added.
    pub const MOST_MOVES: usize = 25_000;

    /// A repertoire with no lines.
    pub fn new(color: Color) -> Repertoire {
        Repertoire { color, roots: vec![Position::START], moves: FxHashMap::default() }
    }

    /// The player's side.
    pub fn color(&self) -> Color {
        self.color
    }

    /// How many moves it has, of both sides.
    pub fn len(&self) -> usize {
        self.moves.values().map(Vec::len).sum()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The player's moves in a position, or the opponent's that are prepared for.
    pub fn moves(&self, position: Position) -> &[Move] {
        self.moves.get(&position).map_or(&[], Vec::as_slice)
    }

    /// Adds the moves of a game, and says how many are new.
    ///
    /// # Errors
    ///
    /// There is no room for them.
    pub fn add_line(&mut self, line: &Game) -> Result<usize, RepertoireFull> {
        self.add(line.positions().iter().copied().zip(line.moves().iter().copied()))
    }

    /// The same for a game with all its variations. A move of the player's that is marked `?`, `??`
    /// or `?!` is left out, with what follows it.
    ///
    /// # Errors
    ///
    /// There is no room for them.
    pub fn add_game(&mut self, game: &PdnGame) -> Result<usize, RepertoireFull> {
        self.add_games([game])
    }

    /// The same for several games: all of them, or none.
    ///
    /// # Errors
    ///
    /// There is no room for them.
    pub fn add_games<'a>(
        &mut self,
        games: impl IntoIterator<Item = &'a PdnGame>,
    ) -> Result<usize, RepertoireFull> {
        let color = self.color;
        self.add(games.into_iter().flat_map(|game| sound_moves(game, color)))
    }

    /// Adds all of another repertoire, however many moves that makes.
    pub fn merge(&mut self, other: &Repertoire) {
        self.extend(other.all_moves());
    }

    /// Takes a move out, with the lines that nothing else leads to.
    pub fn remove(&mut self, position: Position, mv: Move) {
        self.moves.entry(position).or_default().retain(|&known| known != mv);
        self.moves.retain(|_, moves| !moves.is_empty());
        self.roots.retain(|root| *root == Position::START || self.moves.contains_key(root));
        let reached = FxHashSet::from_iter(self.walk().0.iter().map(|visit| visit.position));
        self.moves.retain(|position, _| reached.contains(position));
    }

    /// Takes a line out from where it last parts from another. What a transposition also leads to stays.
    pub fn remove_line(&mut self, line: &Game) {
        let plies = Vec::from_iter(line.positions().iter().copied().zip(line.moves().to_vec()));
        let fork = plies.iter().rfind(|&&(position, _)| self.moves(position).len() > 1);
        if let Some(&(position, mv)) = fork.or(plies.first()) {
            self.remove(position, mv);
        }
    }

    /// All its positions.
    pub fn walk(&self) -> Walk {
        self.walk_from(&self.roots)
    }

    /// The positions that its moves lead to from these.
    pub fn walk_from(&self, roots: &[Position]) -> Walk {
        let mut visits = Vec::new();
        let mut seen = FxHashSet::default();
        for &root in roots {
            let mut queue = VecDeque::from([Visit { position: root, from: None, depth: 0 }]);
            while let Some(visit) = queue.pop_front() {
                if !seen.insert(visit.position) {
                    continue;
                }
                queue.extend(self.moves(visit.position).iter().map(|&mv| Visit {
                    position: visit.position.play_unchecked(mv),
                    from: Some((visits.len(), mv)),
                    depth: visit.depth + 1,
                }));
                visits.push(visit);
            }
        }
        Walk(visits)
    }

    /// Lines that together have all its moves, in the order of those moves' squares. Each goes on
    /// until it ends, or until it joins another.
    pub fn lines(&self) -> Vec<Game> {
        let walk = self.walk();
        let goes_on = |visit: &&Visit| self.moves.contains_key(&visit.position);
        let inner = FxHashSet::from_iter(walk.0.iter().filter(goes_on).filter_map(|it| it.from));
        let mut lines = Vec::new();
        for (index, visit) in walk.0.iter().enumerate() {
            let is_last = |&&mv: &&Move| !inner.contains(&(index, mv));
            for &last in self.moves(visit.position).iter().filter(is_last) {
                let mut line = walk.line_to(index);
                line.play(last).expect("a repertoire's moves are legal");
                lines.push(line);
            }
        }
        lines.sort_by(|a, b| a.moves().cmp(b.moves()));
        lines
    }

    /// Every move with its position, each after one that leads there.
    fn all_moves(&self) -> Vec<(Position, Move)> {
        let moves_of =
            |Visit { position, .. }| self.moves(position).iter().map(move |&mv| (position, mv));
        self.walk().0.into_iter().flat_map(moves_of).collect()
    }

    fn add(
        &mut self,
        moves: impl Iterator<Item = (Position, Move)>,
    ) -> Result<usize, RepertoireFull> {
        let mut seen = FxHashSet::default();
        let is_new = |&(position, mv): &(Position, Move)| {
            !self.moves(position).contains(&mv) && seen.insert((position, mv))
        };
        let room = Repertoire::MOST_MOVES.saturating_sub(self.len());
        let new = Vec::from_iter(moves.filter(is_new).take(room + 1));
        let count = new.len();
        if count > room {
            return Err(RepertoireFull);
        }
        self.extend(new);
        Ok(count)
    }

    /// A position that no move so far leads to becomes a root.
    fn extend(&mut self, moves: Vec<(Position, Move)>) {
        let mut reached = FxHashSet::from_iter(self.walk().0.iter().map(|visit| visit.position));
        for (position, mv) in moves {
            if reached.insert(position) {
                self.roots.push(position);
            }
            reached.insert(position.play_unchecked(mv));
            let known = self.moves.entry(position).or_default();
            if !known.contains(&mv) {
                known.push(mv);
            }
        }
    }
}

impl Walk {
    /// The positions.
    pub fn visits(&self) -> &[Visit] {
        &self.0
    }

    /// The shortest line to the visit with this index, as a game with no draw rule.
    pub fn line_to(&self, mut index: usize) -> Game {
        let mut moves = Vec::new();
        while let Some((before, mv)) = self.0[index].from {
            moves.push(mv);
            index = before;
        }
        let mut line = Game::with_rules(self.0[index].position, DrawRules::NONE, 0);
        for &mv in moves.iter().rev() {
            line.play(mv).expect("a repertoire's moves are legal");
        }
        line
    }
}

/// The moves of a game, each after its parent, without a side's bad ones and what follows them.
fn sound_moves(game: &PdnGame, color: Color) -> Vec<(Position, Move)> {
    /// The standard's glyphs for `?`, `??` and `?!`.
    const BAD_GLYPHS: [u16; 3] = [2, 4, 6];
    let is_bad = |node: &TreeNode<'_>| {
        let is_marked = node.marks().map(Marks::as_str).is_some_and(|marks| marks.starts_with('?'))
            || node.glyphs().any(|glyph| BAD_GLYPHS.contains(&glyph));
        is_marked && node.played_from().is_some_and(|(before, _)| before.turn() == color)
    };
    let mut moves = Vec::new();
    let mut queue = VecDeque::from([game.root()]);
    while let Some(node) = queue.pop_front() {
        moves.extend(node.played_from());
        queue.extend(node.children().filter(|child| !is_bad(child)));
    }
    moves
}
