use alloc::{vec, vec::Vec};

use draughts_core::{DrawRules, Game, Move, Position};

use crate::{Score, evaluate, node::Node, pv_table::PvTable};

/// What a [`search`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    score: Score,
    best_moves: Vec<Move>,
    line: Vec<Move>,
    nodes: u64,
}

impl SearchResult {
    /// The minimax value for the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Every move that reaches the score, sorted. None if the game is over, or
    /// the depth is 0.
    pub fn best_moves(&self) -> &[Move] {
        &self.best_moves
    }

    /// Best play from the first of the best moves to the horizon, or the game's end.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How many positions were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Alpha-beta to exactly `depth` plies with [`evaluate`], as Medium and Hard play.
///
/// A side with no legal move has lost, at the horizon too. A line that meets the
/// game's draw rules scores 0.
///
/// ```
/// use draughts_bot::{Score, search};
/// use draughts_core::Game;
///
/// let result = search(&Game::from_position("W:W22:B18".parse()?), 6);
/// assert_eq!(result.score(), Score::win_in(1));
/// assert_eq!(result.line()[0].to_string(), "22x13");
/// # Ok::<(), draughts_core::FenError>(())
/// ```
pub fn search(game: &Game, depth: u8) -> SearchResult {
    search_with(game, depth, evaluate)
}

/// [`search`] with your own evaluation: hundredths of a man for the side to move.
///
/// ```
/// use draughts_bot::{evaluate, search_with};
/// use draughts_core::{Game, Position};
///
/// let likes_room = |position: &Position| evaluate(position) + position.count_legal_moves() as i32;
/// assert_eq!(search_with(&Game::new(), 4, likes_room).line().len(), 4);
/// ```
pub fn search_with(game: &Game, depth: u8, evaluate: impl FnMut(&Position) -> i32) -> SearchResult {
    let position = game.position();
    let mut searcher = Searcher {
        evaluate,
        depth: depth.into(),
        rules: game.draw_rules(),
        positions: game.positions().to_vec(),
        pv: PvTable::new(depth.into()),
        killers: vec![None; depth.into()],
        nodes: 1,
    };
    let score = match game.outcome() {
        Some(outcome) => Score::at_end(outcome, position.turn()),
        None if depth == 0 => Score::from_estimate((searcher.evaluate)(&position)),
        None => return searcher.root(game),
    };
    SearchResult { score, best_moves: Vec::new(), line: Vec::new(), nodes: 1 }
}

/// An evaluation once every compulsory capture is made, for [`search_with`].
///
/// ```
/// use draughts_bot::{evaluate, settled};
///
/// let after_the_capture = -evaluate(&"B:W13:B1".parse()?);
/// assert_eq!(settled(&"W:W22:B1,18".parse()?, evaluate), after_the_capture);
/// # Ok::<(), draughts_core::FenError>(())
/// ```
pub fn settled(position: &Position, evaluate: fn(&Position) -> i32) -> i32 {
    let captures = position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    let best = captures.map(|mv| -settled(&position.play_unchecked(mv), evaluate)).max();
    best.unwrap_or_else(|| evaluate(position))
}

struct Searcher<E> {
    evaluate: E,
    depth: usize,
    rules: DrawRules,
    /// The game so far, then the line being searched.
    positions: Vec<Position>,
    pv: PvTable,
    /// By ply, the last move that was best there. It is tried first.
    killers: Vec<Option<Move>>,
    nodes: u64,
}

impl<E: FnMut(&Position) -> i32> Searcher<E> {
    fn root(mut self, game: &Game) -> SearchResult {
        let root = Node::root(game);
        let mut moves = root.position.legal_moves();
        moves.sort_unstable();
        let mut best = -Score::INFINITE;
        let mut best_moves = Vec::new();
        for &mv in &moves {
            // The window opens just below the best, so that ties get exact scores.
            let score = self.score_move(root, mv, best.just_below(), Score::INFINITE);
            if score > best {
                best = score;
                best_moves.clear();
                self.pv.update(0, mv);
            }
            if score == best {
                best_moves.push(mv);
            }
        }
        SearchResult { score: best, best_moves, line: self.pv.line(0).to_vec(), nodes: self.nodes }
    }

    fn score_move(&mut self, parent: Node, mv: Move, alpha: Score, beta: Score) -> Score {
        let child = parent.after(mv);
        self.nodes += 1;
        self.pv.clear(child.ply);
        self.positions.push(child.position);
        let score = match self.leaf_score(child) {
            Some(score) => score,
            None => self.alpha_beta(child, -beta, -alpha),
        };
        self.positions.pop();
        -score
    }

    /// The score where the game ends or the horizon is reached.
    fn leaf_score(&mut self, node: Node) -> Option<Score> {
        if !node.position.has_legal_move() {
            Some(Score::loss_in(node.ply as u16))
        } else if self.rules.draw_reason(&self.positions, node.quiet_plies).is_some() {
            Some(Score::DRAW)
        } else {
            (node.ply == self.depth).then(|| Score::from_estimate((self.evaluate)(&node.position)))
        }
    }

    fn alpha_beta(&mut self, node: Node, mut alpha: Score, beta: Score) -> Score {
        let mut moves = node.position.legal_moves();
        if let Some(killer) = moves.iter().position(|&mv| Some(mv) == self.killers[node.ply]) {
            moves.swap(0, killer);
        }
        for &mv in &moves {
            let score = self.score_move(node, mv, alpha, beta);
            if score > alpha {
                alpha = score;
                if !mv.is_capture() {
                    self.killers[node.ply] = Some(mv);
                }
                if alpha >= beta {
                    break;
                }
                self.pv.update(node.ply, mv);
            }
        }
        alpha
    }
}
