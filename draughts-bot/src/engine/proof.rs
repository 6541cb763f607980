//! What can be proved of each move of a position, for checking a problem.

use alloc::vec::Vec;

use draughts_core::{Game, Move, Position};
use draughts_tablebase::Value;

use super::{Engine, Limits, Line, holding::HoldingSearch, time_manager::TimeManager};

/// The legal moves of a position, each with what is proved of it under the game's draw rules.
///
/// ```
/// use draughts_bot::engine::{Engine, Limits, Value};
/// use draughts_core::Game;
///
/// let game = Game::from_fen("W:WK1,K3,16:B6,K10,14")?;
/// let proof = Engine::new().prove(&game, &Limits::new().nodes(100_000), || false);
/// assert_eq!(proof.result(), Some(Value::Win));
/// assert_eq!(Vec::from_iter(proof.keys().map(|mv| mv.to_string())), ["1-5", "3-7"]);
/// # Ok::<(), draughts_core::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The worst and the best that the position can be worth.
    bounds: (Value, Value),
    moves: Vec<MoveProof>,
}

/// What is proved of one move, for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveProof {
    line: Line,
    least: Value,
    most: Value,
}

impl Proof {
    /// The position's result for the side to move, if that is proved.
    pub fn result(&self) -> Option<Value> {
        (self.bounds.0 == self.bounds.1).then_some(self.bounds.0)
    }

    /// Every legal move, the best first.
    pub fn moves(&self) -> &[MoveProof] {
        &self.moves
    }

    /// The moves that are proved to reach the [result](Self::result), in sorted order.
    pub fn keys(&self) -> impl Iterator<Item = Move> {
        self.sorted(|proof| Some(proof.least) == self.result())
    }

    /// The moves that may or may not be among the best, in sorted order.
    pub fn undecided(&self) -> impl Iterator<Item = Move> {
        self.sorted(|proof| proof.most >= self.bounds.0 && Some(proof.least) != self.result())
    }

    fn sorted(&self, is_wanted: impl Fn(&MoveProof) -> bool) -> alloc::vec::IntoIter<Move> {
        let wanted = self.moves.iter().filter(|proof| is_wanted(proof));
        let mut moves = Vec::from_iter(wanted.map(MoveProof::first_move));
        moves.sort_unstable();
        moves.into_iter()
    }
}

impl MoveProof {
    /// The move.
    pub fn first_move(&self) -> Move {
        self.line.moves[0]
    }

    /// The play expected after it, with the engine's score.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// It is proved to get at least this.
    pub fn least(&self) -> Value {
        self.least
    }

    /// It is proved to get no more than this.
    pub fn most(&self) -> Value {
        self.most
    }

    /// Its result, if that is proved.
    pub fn result(&self) -> Option<Value> {
        (self.least == self.most).then_some(self.least)
    }
}

impl Engine {
    /// Proves what it can of every legal move, within the limits of time, nodes and depth.
    ///
    /// The usual search has half of those, and proves wins and losses. The rest goes to proving
    /// that a move does not win, or does not lose. `should_stop` is as for
    /// [`search_until`](Self::search_until). The book is not used.
    pub fn prove(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut should_stop: impl FnMut() -> bool,
    ) -> Proof {
        let mut half = Limits::new().lines(usize::MAX).signal(limits.signal.clone());
        half.depth = limits.depth;
        half.nodes = limits.nodes.map(|nodes| nodes / 2);
        half.time = limits.time.map(|time| time / 2);

        let book = self.book().cloned();
        self.set_book(None);
        let analysis = self.search_until(game, &half, |_| (), &mut should_stop);
        self.set_book(book);
        if let (None, Some(result)) = (analysis.best_move(), analysis.best_line().proved()) {
            return Proof { bounds: (result, result), moves: Vec::new() };
        }

        let mut moves = Vec::new();
        for line in analysis.lines {
            let (least, most) = line.proved().map_or((Value::Loss, Value::Win), |all| (all, all));
            moves.push(MoveProof { line, least, most });
        }
        let tables = self.game_tables(game);
        let timer = TimeManager::start(&half);
        let should_stop = &mut || should_stop() || timer.is_up() || half.signal.is_stopped();
        let mut search = HoldingSearch::new(game, &tables, &[], half.nodes, should_stop);
        narrow(&mut moves, &mut search, game, half.depth);

        moves.sort_by_key(|proof| core::cmp::Reverse(proof.least == Value::Win));
        let best = |bound: fn(&MoveProof) -> Value| moves.iter().map(bound).max();
        let bounds = best(MoveProof::least).zip(best(MoveProof::most));
        Proof { bounds: bounds.unwrap_or((Value::Loss, Value::Win)), moves }
    }

    /// Whether a search of so many nodes proves that a move cannot win unless play comes back to one
    /// of these positions.
    #[doc(hidden)]
    pub fn proves_return(&self, game: &Game, mv: Move, to: &[Position], nodes: u64) -> bool {
        let tables = self.game_tables(game);
        let should_stop = &mut || false;
        let mut search = HoldingSearch::new(game, &tables, to, Some(nodes), should_stop);
        let defender = !game.position().turn();
        let mut answers =
            (1..=HoldingSearch::MAX_DEPTH).map_while(|depth| search.after(mv, defender, depth));
        answers.any(|holds| holds)
    }
}

/// Tries ever deeper to show that the moves do not win, or do not lose.
fn narrow(
    moves: &mut [MoveProof],
    search: &mut HoldingSearch<'_>,
    game: &Game,
    max_depth: Option<u32>,
) -> Option<()> {
    let mover = game.position().turn();
    for depth in 0..=max_depth.unwrap_or(u32::MAX).min(HoldingSearch::MAX_DEPTH) {
        // Once some move wins, it no longer matters whether the others lose.
        let is_won = moves.iter().any(|proof| proof.least == Value::Win);
        for proof in moves.iter_mut().filter(|proof| proof.result().is_none()) {
            if proof.most == Value::Win && search.after(proof.first_move(), !mover, depth)? {
                proof.most = Value::Draw;
            }
            let is_wanted = proof.least == Value::Loss && (!is_won || depth == 0);
            if is_wanted && search.after(proof.first_move(), mover, depth)? {
                proof.least = Value::Draw;
            }
        }
    }
    Some(())
}
