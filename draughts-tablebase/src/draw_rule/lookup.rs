//! Values and distances under a rule, from what the tables store and a short search.

use draughts_core::{Move, Position};

use super::{BLANK, LIMITS, SEARCHED_PLIES, SHORTENED, has_long_phases};
use crate::{
    Error, ErrorKind, Material, Tablebase, Value,
    file::names,
    metric::{Metric, Score},
    table_kind::TableKind,
};

/// What the tables store of a win or a loss with no capture, under one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stored {
    /// The rule makes it a draw.
    Drawn,
    /// A win with this distance.
    LongWin(u8),
    /// The value holds, and its distance is left to a search.
    Omitted,
}

/// A table of rule draws has the symbols of a table of values. It holds a win where no rule draws,
/// a draw where only the first does, and a loss where both do.
fn is_drawn(symbol: u8, limit: u8) -> bool {
    match Metric::Value.score(symbol).value() {
        Value::Win => false,
        Value::Draw => limit == LIMITS[0],
        Value::Loss => true,
    }
}

/// The value under a rule with all its plies left, from the symbols that `symbol` looks up.
#[inline]
fn fresh_value<E>(
    position: &Position,
    limit: u8,
    symbol: impl Fn(&Position, TableKind) -> Result<u8, E>,
) -> Result<Value, E> {
    let stored = |quiet: &Position| {
        let score = Metric::Value.score(symbol(quiet, Metric::Value.into())?);
        let is_draw = score == Score::DRAW || is_drawn(symbol(quiet, TableKind::RuleDraws)?, limit);
        Ok(if is_draw { Score::DRAW } else { score })
    };
    Ok(Metric::Value.resolve_captures(position, &stored)?.value())
}

impl Tablebase {
    /// The value under the rule of `limit` quiet plies, when `left` of those are left.
    pub(crate) fn rule_value(
        &self,
        position: &Position,
        limit: u8,
        left: u8,
    ) -> Result<Value, Error> {
        if left >= limit || left > 0 && position.must_capture() {
            return fresh_value(position, limit, |quiet, kind| self.stored_symbol(quiet, kind));
        }
        let value = self.score(position, Metric::Value)?.value();
        let holds = value != Value::Draw && self.holds(position, value, limit, left)?;
        Ok(if holds { value } else { Value::Draw })
    }

    /// Whether [`rule_value`](Self::rule_value) would read no file if all plies are left. The
    /// tighter rule finds fewer wins, so it looks at every position that the other does.
    pub(crate) fn is_rule_value_cached(&self, position: &Position) -> bool {
        fresh_value(position, LIMITS[0], |quiet, kind| self.cached_symbol(quiet, kind).ok_or(()))
            .is_ok()
    }

    /// The value and the distance, as a full table would have them.
    pub(crate) fn rule_score(&self, position: &Position, limit: u8) -> Result<Score, Error> {
        let value = self.rule_value(position, limit, limit)?;
        let distance = match value {
            Value::Draw => return Ok(Score::DRAW),
            _ if position.outcome().is_some() => 0,
            Value::Win => self.win_distance(position, limit)?,
            Value::Loss => self.loss_distance(position, limit)?,
        };
        Ok(Score::new(value, distance.into()))
    }

    /// The distance of a position that is won under the rule, and is not over.
    fn win_distance(&self, position: &Position, limit: u8) -> Result<u8, Error> {
        if position.must_capture() {
            return Ok(1);
        } else if let Some(distance) = self.long_win(position, limit)? {
            return Ok(distance);
        }
        for distance in 1..=SEARCHED_PLIES {
            if self.holds_by_moves(position, Value::Win, limit, distance)? {
                return Ok(distance);
            }
        }
        let file = names::table(Material::of(position), TableKind::RuleDraws);
        Err(ErrorKind::WrongValue { file, position: *position }.into())
    }

    /// The distance of a position that is lost under the rule, and has a move.
    fn loss_distance(&self, position: &Position, limit: u8) -> Result<u8, Error> {
        let steps = position.legal_moves().into_iter().filter(|mv| !mv.is_progress());
        let replies = Vec::from_iter(steps.map(|mv| position.play_unchecked(mv)));
        // The stored distances come first, since one of them saves every search.
        let mut longest_reply = 0;
        for reply in replies.iter().filter(|reply| !reply.must_capture()) {
            longest_reply = longest_reply.max(self.long_win(reply, limit)?.unwrap_or(0));
        }
        if longest_reply == 0 {
            for reply in &replies {
                if !self.holds(reply, Value::Win, limit, longest_reply)? {
                    longest_reply = self.win_distance(reply, limit)?;
                }
            }
        }
        Ok(longest_reply + 1)
    }

    /// Whether a position's `value` with no rule, a win or a loss, holds with `left` plies left.
    fn holds(&self, position: &Position, value: Value, limit: u8, left: u8) -> Result<bool, Error> {
        if position.outcome().is_some() {
            return Ok(true);
        } else if left == 0 {
            return Ok(false);
        } else if left >= limit || position.must_capture() {
            return Ok(self.rule_value(position, limit, limit)? == value);
        }
        Ok(match self.stored(position, value, limit)? {
            Stored::Drawn => false,
            Stored::LongWin(distance) => distance <= left,
            Stored::Omitted => {
                value == Value::Win && left >= SEARCHED_PLIES
                    || self.holds_by_moves(position, value, limit, left)?
            }
        })
    }

    /// The same from its successors alone: the winner needs one move that keeps the win, and the
    /// loser one that escapes it. At least one ply must be left.
    pub(crate) fn holds_by_moves(
        &self,
        position: &Position,
        value: Value,
        limit: u8,
        left: u8,
    ) -> Result<bool, Error> {
        let keeps_value = |mv: Move| {
            let after = position.play_unchecked(mv);
            let left = if mv.is_progress() { limit } else { left - 1 };
            // Every move from a loss loses, but only some from a win do win.
            let is_right = value == Value::Loss
                || (left > 0 || !after.has_legal_move())
                    && self.score(&after, Metric::Value)?.value() == Value::Loss;
            Ok::<_, Error>(is_right && self.holds(&after, -value, limit, left)?)
        };
        // Progress needs no search, so it is tried first.
        let moves = position.legal_moves();
        let progress = moves.iter().filter(|mv| mv.is_progress());
        for &mv in progress.chain(moves.iter().filter(|mv| !mv.is_progress())) {
            if keeps_value(mv)? == (value == Value::Win) {
                return Ok(value == Value::Win);
            }
        }
        Ok(value == Value::Loss)
    }

    /// What is stored of a position with no capture, whose `value` with no rule is a win or a loss.
    pub(crate) fn stored(
        &self,
        quiet: &Position,
        value: Value,
        limit: u8,
    ) -> Result<Stored, Error> {
        if is_drawn(self.stored_symbol(quiet, TableKind::RuleDraws)?, limit) {
            return Ok(Stored::Drawn);
        }
        let distance = if value == Value::Win { self.long_win(quiet, limit)? } else { None };
        Ok(distance.map_or(Stored::Omitted, Stored::LongWin))
    }

    /// The stored distance of a position that has no capture and is won under the rule.
    fn long_win(&self, quiet: &Position, limit: u8) -> Result<Option<u8>, Error> {
        if !has_long_phases(Material::of(quiet)) {
            return Ok(None);
        }
        match self.stored_symbol(quiet, TableKind::LongWins(limit))? {
            BLANK if limit != LIMITS[0] => self.long_win(quiet, LIMITS[0]),
            BLANK | SHORTENED => Ok(None),
            distance => Ok(Some(distance)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest phase of five pieces, which has 69 plies.
    const LONGEST: &str = "W:WK25,29,K32:BK19,K27";

    fn value(position: &Position, limit: u8, left: u8) -> Value {
        match position.outcome() {
            Some(_) => Value::Loss,
            None => Tablebase::built_in().rule_value(position, limit, left).unwrap(),
        }
    }

    /// Every position within two plies of the best line from `LONGEST`, while five pieces are left.
    fn around_the_longest_phase() -> Vec<Position> {
        let mut position: Position = LONGEST.parse().unwrap();
        let next =
            |from: Position| from.legal_moves().into_iter().map(move |mv| from.play_unchecked(mv));
        let mut around = Vec::new();
        let score = |position: &Position| Tablebase::built_in().rule_score(position, 80).unwrap();
        while position.occupied().len() == 5 {
            around.extend(next(position).chain(next(position).flat_map(next)));
            let ranked = |&mv: &Move| {
                Tablebase::built_in().move_score(&position, mv, Metric::DrawRule(80)).unwrap()
            };
            let best = position.legal_moves().into_iter().max_by_key(ranked).unwrap();
            assert_eq!(ranked(&best), score(&position), "{position}");
            position = position.play_unchecked(best);
        }
        around.retain(|position| position.occupied().len() == 5 && position.has_legal_move());
        around
    }

    #[test]
    fn a_phase_of_69_plies_is_won_under_one_rule_and_drawn_under_the_other() {
        let position = LONGEST.parse().unwrap();
        let values = [(60, 60), (80, 80), (80, 69), (80, 68)];
        let values = values.map(|(limit, left)| value(&position, limit, left));
        assert_eq!(values, [Value::Draw, Value::Win, Value::Win, Value::Draw]);
    }

    #[test]
    fn a_value_is_that_of_the_best_move_and_holds_down_to_its_distance() {
        for (position, limit) in
            around_the_longest_phase().into_iter().flat_map(|it| LIMITS.map(|limit| (it, limit)))
        {
            let score = Tablebase::built_in().rule_score(&position, limit).unwrap();
            for left in 0..=limit {
                let after = |mv: Move| {
                    let left = if mv.is_progress() { limit } else { left - 1 };
                    -value(&position.play_unchecked(mv), limit, left)
                };
                let moves = position.legal_moves().into_iter().filter(|_| left > 0);
                let best = moves.map(after).max().unwrap_or(Value::Draw);
                let found = [value(&position, limit, left), score.within(left.into()).value()];
                assert_eq!(found, [best; 2], "{position} with {left} of {limit} left");
            }
        }
    }
}
