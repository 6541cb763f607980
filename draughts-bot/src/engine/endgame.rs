//! What the endgame tables say, under the draw rules of the game in hand.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use draughts_core::{DrawRules, Game, Move};
use draughts_tablebase::{Tablebase, Value};

use super::{Line, Signal};
use crate::{Score, node::Node};

/// The longest line that is read from the tables.
const MAX_LINE: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Endgames<'a> {
    tables: &'a Tablebase,
    /// The game's limit on quiet plies.
    limit: Option<u32>,
}

/// A value for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) value: Value,
    /// Whether the tables also show how to play it within the game's rules.
    pub(super) playable: bool,
}

impl<'a> Endgames<'a> {
    pub(super) fn new(tables: &'a Tablebase, rules: DrawRules) -> Endgames<'a> {
        Endgames { tables, limit: rules.quiet_limit() }
    }

    /// The quiet plies that leave as many to go under the tables' rule as under the
    /// game's, or fewer. `None` if the game has no limit, or a tighter one.
    fn quiet_plies(&self, node: &Node) -> Option<u32> {
        let spare = self.limit?.checked_sub(self.tables.quiet_limit())?;
        Some(node.quiet_plies.saturating_sub(spare))
    }

    /// Nothing if there are too many pieces, or if a block cannot be decoded.
    #[inline]
    pub(super) fn verdict(&self, node: &Node) -> Option<Verdict> {
        let pieces = node.position.occupied().len();
        (pieces <= self.tables.pieces()).then(|| self.look_up(node, pieces))?
    }

    fn look_up(&self, node: &Node, pieces: usize) -> Option<Verdict> {
        let value = self.tables.value(&node.position).ok()?;
        if value == Value::Draw || pieces > self.tables.pieces_with_distances() {
            return Some(Verdict { value, playable: value == Value::Draw });
        }
        let Some(quiet_plies) = self.quiet_plies(node) else {
            return Some(Verdict { value, playable: self.limit.is_none() });
        };
        let in_time = self.tables.value_under_rule(&node.position, quiet_plies).ok()?;
        Some(if in_time == value || self.limit == Some(self.tables.quiet_limit()) {
            Verdict { value: in_time, playable: true }
        } else {
            Verdict { value, playable: false }
        })
    }

    /// What a move is worth to the side that makes it.
    pub(super) fn move_value(&self, game: &Game, mv: Move) -> Option<Value> {
        let mut game = game.clone();
        game.play(mv).ok()?;
        match game.outcome() {
            Some(outcome) => Some(outcome.winner().map_or(Value::Draw, |_| Value::Win)),
            None => Some(-self.verdict(&Node::root(&game))?.value),
        }
    }

    /// The move that makes progress in a win, or holds out in a loss.
    fn best_move(&self, node: &Node) -> Option<Move> {
        let quickest = self.tables.probe(&node.position).ok()?;
        let left = self.limit.map_or(u32::MAX, |limit| limit.saturating_sub(node.quiet_plies));
        let fits = quickest.plies().is_some_and(|plies| u32::from(plies) <= left);
        match self.quiet_plies(node) {
            Some(passed) if !fits => self.tables.probe_under_rule(&node.position, passed).ok()?,
            _ => quickest,
        }
        .best_move()
    }

    /// The lines of these moves, the best first, if the game is won or lost and the
    /// tables show how. A draw is left to the search, which sets the most traps.
    /// Following a line may decode many blocks, so a stop cuts it short.
    pub(super) fn lines(&self, game: &Game, moves: &[Move], signal: &Signal) -> Option<Vec<Line>> {
        let root = Node::root(game);
        let value = self.verdict(&root)?.value;
        // With a rule other than their own, distances are still the best guide.
        let best = self.best_move(&root).filter(|_| value != Value::Draw)?;
        let mut lines: Vec<_> =
            moves.iter().map(|&mv| self.line(game, mv, signal)).collect::<Option<_>>()?;
        lines.sort_by_key(|line| {
            let kind = (line.score.is_win(), !line.score.is_loss());
            Reverse((kind, line.moves[0] == best, line.score))
        });
        Some(lines)
    }

    fn line(&self, game: &Game, first: Move, signal: &Signal) -> Option<Line> {
        let (value, mut game) = (self.move_value(game, first)?, game.clone());
        let child = Node::root(&game).after(first);
        let (mut moves, before) = (vec![first], game.moves().len());
        game.play(first).ok()?;
        while value != Value::Draw && game.outcome().is_none() && !signal.is_stopped() {
            game.play(self.best_move(&Node::root(&game))?).ok()?;
        }
        moves.extend(game.moves()[before..].iter().take(MAX_LINE).skip(1));
        // The distance holds only if the draw rule does not make the winner stray.
        let quickest = self.tables.probe(&child.position).ok()?.plies().map(|plies| plies + 1);
        let plies = quickest.filter(|&plies| usize::from(plies) == game.moves().len() - before);
        let score = match value {
            Value::Draw => Score::DRAW,
            Value::Win => plies.map_or(Score::WIN, Score::win_in),
            Value::Loss => plies.map_or(Score::LOSS, Score::loss_in),
        };
        Some(Line { moves, score, exact: value == Value::Draw || self.verdict(&child)?.playable })
    }
}
