use std::cmp::Reverse;

use draughts_core::{Color, Game, Move, Position, Role};

use super::{Evidence, GamePosition, Verdict};
use crate::{
    Builder, Error, Tablebase, Value,
    draw_rule::RULE_PIECES,
    metric::{Metric, SMALL_ENDING_PIECES, SMALL_ENDING_PLIES, Score},
};

/// Some sets of tables as they apply to one game, with its draw rules and its earlier positions.
/// This is what a search probes. [`Tablebase::probe_game`] is simpler for one answer.
///
/// ```
/// use draughts_core::Game;
/// use draughts_tablebase::{GamePosition, GameTables, Tablebase, Value};
///
/// let game = Game::from_fen("W:WK31,K32:BK2:H40")?;
/// let tables = GameTables::new(&game, [&**Tablebase::built_in()]);
/// let verdict = tables.verdict(&GamePosition::of(&game))?.unwrap();
/// assert!(verdict.value == Value::Draw && verdict.is_proved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTables<'a> {
    sets: Vec<&'a Tablebase>,
    most_pieces: usize,
    /// The game's limit on quiet plies; `u32::MAX` if it has none.
    limit: u32,
    /// Each rule that a set has distances for, those nearest to the game's first.
    rules: Vec<RuleTables<'a>>,
    /// The positions that draw the game if they come up once more.
    drawing_positions: Vec<Position>,
    /// For each colour, the fewest plies to the end among the drawing positions that it has won.
    /// Perfect play only lowers a distance, so a win that is no longer than this avoids them all.
    nearest_repetition: [u32; 2],
    /// Distances are read for up to so many pieces.
    distance_pieces: usize,
}

/// One set's distances under one limit on quiet plies.
#[derive(Clone, Copy, Debug)]
struct RuleTables<'a> {
    tables: &'a Tablebase,
    limit: u8,
    /// As [`GameTables::nearest_repetition`], in plies to the next progress.
    nearest_repetition: [u32; 2],
}

const NO_REPETITION: u32 = u32::MAX;

impl<'a> GameTables<'a> {
    /// The most pieces for which [missing](Self::missing_for) tables are worth solving.
    pub const SOLVED_PIECES: usize = SMALL_ENDING_PIECES;

    /// A position's value is taken from the first of `sets` that covers it.
    pub fn new(game: &Game, sets: impl IntoIterator<Item = &'a Tablebase>) -> GameTables<'a> {
        let sets = Vec::from_iter(sets);
        let limit = game.draw_rules().quiet_limit().unwrap_or(u32::MAX);
        let nearest_repetition = [NO_REPETITION; 2];
        let mut rules = Vec::new();
        for &tables in &sets {
            let limits = tables.quiet_limits();
            rules.extend(limits.map(|limit| RuleTables { tables, limit, nearest_repetition }));
        }
        rules.sort_by_key(|rule| limit.abs_diff(rule.limit.into()));
        let mut tables = GameTables {
            most_pieces: sets.iter().map(|tables| tables.most_pieces()).max().unwrap_or(0),
            sets,
            limit,
            rules,
            drawing_positions: game.drawing_positions().collect(),
            nearest_repetition,
            distance_pieces: RULE_PIECES,
        };
        for position in game.drawing_positions() {
            tables.note_repetition(&position);
        }
        tables
    }

    /// A distance that cannot be read counts as 0, which is in the way of every win.
    fn note_repetition(&mut self, position: &Position) {
        let winners = match self.set_for(position).map(|tables| tables.value(position)) {
            None | Some(Ok(Value::Draw)) => return,
            Some(Ok(value)) => &[winner(position, value)][..],
            Some(Err(_)) => &Color::ALL,
        };
        let to_end = self.plies_to_end(position).ok().flatten().map_or(0, u32::from);
        for &winner in winners {
            let nearest = &mut self.nearest_repetition[winner as usize];
            *nearest = to_end.min(*nearest);
            for rule in &mut self.rules {
                let to_progress = match rule.covers(position).then(|| rule.score(position)) {
                    Some(Ok(score)) => score.decisive_distance().map_or(NO_REPETITION, u32::from),
                    _ => 0,
                };
                let nearest = &mut rule.nearest_repetition[winner as usize];
                *nearest = to_progress.min(*nearest);
            }
        }
    }

    /// The same tables for the inner nodes of a search, which cannot afford the distances of six and
    /// seven pieces. It proves such a win only where the count of quiet plies has just restarted.
    #[must_use]
    pub fn for_search(&self) -> GameTables<'a> {
        GameTables { distance_pieces: Metric::DISTANCE_PIECES, ..self.clone() }
    }

    /// The most pieces of any position that they cover.
    pub fn most_pieces(&self) -> usize {
        self.most_pieces
    }

    /// The set that has a position's value, if any has.
    #[inline]
    pub fn set_for(&self, position: &Position) -> Option<&'a Tablebase> {
        if position.occupied().len() > self.most_pieces {
            return None;
        }
        self.sets.iter().copied().find(|tables| tables.covers(position))
    }

    /// Whether they have distances under some draw rule, and so can show how to win.
    #[inline]
    pub fn has_distances(&self, position: &Position) -> bool {
        position.occupied().len() <= self.distance_pieces
            && self.rules.iter().any(|rule| rule.covers(position))
    }

    /// The rules that may be asked about a position, those nearest to the game's first.
    fn rules_for(&self, at: &GamePosition) -> impl Iterator<Item = &RuleTables<'a>> {
        let may_read_distances = at.position.occupied().len() <= self.distance_pieces;
        // With all plies left and no repetition in sight, a value needs no distance.
        let is_fresh = at.quiet_plies == 0 && !at.is_reversible;
        self.rules.iter().filter(move |rule| {
            (may_read_distances || is_fresh && self.limit >= rule.limit.into())
                && rule.covers(&at.position)
        })
    }

    /// If this is an ending of up to four pieces that they cannot settle under the game's limit:
    /// tables that can, and that are solved [in memory](Builder::in_memory) in a second or two.
    pub fn missing_for(&self, position: &Position) -> Option<Builder> {
        let pieces = position.occupied().len();
        let limit = self.limit.clamp(1, SMALL_ENDING_PLIES.into());
        let is_equivalent = |rule: &RuleTables<'_>| {
            rule.covers(position) && u32::from(rule.limit.min(SMALL_ENDING_PLIES)) == limit
        };
        let is_missing = pieces <= SMALL_ENDING_PIECES && !self.rules.iter().any(is_equivalent);
        is_missing.then(|| Builder::new(pieces.max(2)).quiet_limit(limit))
    }

    /// The verdict for the side to move, or `None` if no set covers the position.
    ///
    /// # Errors
    ///
    /// A file is missing or damaged.
    #[inline]
    pub fn verdict(&self, at: &GamePosition) -> Result<Option<Verdict>, Error> {
        let Some(tables) = self.set_for(&at.position) else { return Ok(None) };
        self.verdict_of(at, tables.value(&at.position)?).map(Some)
    }

    /// The same if it needs no block of a large table that is not in the cache, and otherwise
    /// `None`. That is what [a search](Self::for_search) can afford near its leaves.
    ///
    /// # Errors
    ///
    /// As for [`verdict`](Self::verdict).
    #[inline]
    pub fn cached_verdict(&self, at: &GamePosition) -> Result<Option<Verdict>, Error> {
        let value = self.set_for(&at.position).and_then(|set| set.cached_value(&at.position));
        let is_cached = |&value: &Value| {
            let rule = self.rules_for(at).next().filter(|_| value != Value::Draw);
            rule.is_none_or(|rule| rule.tables.is_rule_value_cached(&at.position))
        };
        value.filter(is_cached).map(|value| self.verdict_of(at, value)).transpose()
    }

    /// What a position's [value with no draw rule](Tablebase::value) means in this game.
    fn verdict_of(&self, at: &GamePosition, value: Value) -> Result<Verdict, Error> {
        if value == Value::Draw || at.position.outcome().is_some() {
            return Ok(Verdict::playable(value));
        } else if self.quiet_plies_left(at) == 0 {
            return Ok(Verdict::playable(Value::Draw));
        }
        let has_repetition = self.repetition(at, value, self.nearest_repetition) != NO_REPETITION;
        let has_no_rule = self.limit == u32::MAX && !has_repetition;
        if has_no_rule && self.set_with_plies(&at.position).is_some() {
            return Ok(Verdict::playable(value));
        }
        let mut is_likely = self.rules_for(at).next().is_none();
        for rule in self.rules_for(at) {
            match self.verdict_by(rule, at, value)? {
                verdict if verdict.is_proved() => return Ok(verdict),
                verdict => is_likely |= verdict.evidence == Evidence::Likely && !has_repetition,
            }
        }
        let evidence = if self.true_distance(at)?.is_some() {
            Evidence::Playable
        } else if has_no_rule {
            Evidence::Proved
        } else if is_likely {
            Evidence::Likely
        } else {
            Evidence::Doubtful
        };
        Ok(Verdict { value, evidence })
    }

    /// What one rule's distances say of a win or a loss. A win under one limit is a win under any
    /// looser one, and a draw under one limit is a draw under any tighter one.
    fn verdict_by(
        &self,
        rule: &RuleTables<'_>,
        at: &GamePosition,
        value: Value,
    ) -> Result<Verdict, Error> {
        let position = &at.position;
        let rule_limit = u32::from(rule.limit);
        let left = self.quiet_plies_left(at);
        // A stored distance assumes its own limit for all play after the next progress. That makes
        // no difference if the progress leads to a small ending, and both limits are high.
        let are_limits_alike = self.limit.min(rule_limit) >= SMALL_ENDING_PLIES.into()
            && leads_to_small_endings(position);

        if rule.tables.value_within(position, rule.limit, left)? == Value::Draw {
            if self.limit <= rule_limit || are_limits_alike && left <= rule_limit {
                return Ok(Verdict::playable(Value::Draw));
            }
            let evidence = if left > rule_limit { Evidence::Likely } else { Evidence::Doubtful };
            return Ok(Verdict { value, evidence });
        }
        let repetition = self.repetition(at, value, rule.nearest_repetition);
        let is_won = (self.limit >= rule_limit || are_limits_alike)
            && (repetition == NO_REPETITION
                || u32::from(rule.score(position)?.distance()) <= repetition);
        Ok(Verdict { value, evidence: if is_won { Evidence::Playable } else { Evidence::Likely } })
    }

    /// What a move is worth to the side that makes it, or `None` if no set covers what follows.
    ///
    /// # Errors
    ///
    /// As for [`verdict`](Self::verdict).
    pub fn move_verdict(&self, at: &GamePosition, mv: Move) -> Result<Option<Verdict>, Error> {
        let after = at.after(mv);
        Ok(if after.position.outcome().is_some() {
            Some(Verdict::playable(Value::Win))
        } else if self.quiet_plies_left(&after) == 0
            || self.drawing_positions.contains(&after.position)
        {
            Some(Verdict::playable(Value::Draw))
        } else {
            self.verdict(&after)?.map(|reply| -reply)
        })
    }

    /// The legal moves that lead to covered positions, the best first. A winner who always takes the
    /// first [playable](Evidence::Playable) one wins within the rules, if not in the fewest plies.
    ///
    /// # Errors
    ///
    /// As for [`verdict`](Self::verdict).
    pub fn ranked_moves(&self, at: &GamePosition) -> Result<Vec<(Move, Verdict)>, Error> {
        let guide = self.guide(at)?;
        let mut moves = Vec::new();
        for mv in at.position.legal_moves() {
            let Some(verdict) = self.move_verdict(at, mv)? else { continue };
            let after = at.after(mv);
            // A win or a loss whose plies are unknown counts as longer than any whose are known.
            let score = |plies: Option<u16>| {
                Score::new(verdict.value, plies.unwrap_or(Score::LONGEST_DISTANCE))
            };
            let to_end = score(self.true_distance(&after)?);
            let to_progress = match guide {
                Some(rule) if verdict.value != Value::Draw => {
                    rule.tables.move_score(&at.position, mv, Metric::DrawRule(rule.limit))?
                }
                _ => Score::DRAW,
            };
            // The last ties go to what is best without the rules. Where that is not known, a winner
            // gives no piece away.
            let without_rules = match self.set_with_plies(&after.position) {
                Some(tables) => tables.move_score(&at.position, mv, Metric::Plies)?,
                None => score(None),
            };
            let is_sacrifice = verdict.value == Value::Win
                && without_rules == score(None)
                && after.position.must_capture();
            let ties = (without_rules, !is_sacrifice);
            moves.push((Reverse((verdict.rank(), to_end, to_progress, ties)), mv, verdict));
        }
        moves.sort_unstable_by_key(|&(rank, mv, _)| (rank, mv));
        Ok(moves.into_iter().map(|(_, mv, verdict)| (mv, verdict)).collect())
    }

    /// The distances to play a win or a loss by: the first that prove it, or else the first of all.
    /// None are needed in a draw, or where the plies to the end show the way.
    fn guide(&self, at: &GamePosition) -> Result<Option<&RuleTables<'a>>, Error> {
        let mut rules = self.rules_for(at).peekable();
        let Some(&first) = rules.peek() else { return Ok(None) };
        let value = first.tables.value(&at.position)?;
        if value == Value::Draw || self.true_distance(at)?.is_some() {
            return Ok(None);
        }
        for rule in rules {
            if self.verdict_by(rule, at, value)?.is_proved() {
                return Ok(Some(rule));
            }
        }
        Ok(Some(first))
    }

    /// The plies to the end with no draw rule. `None` for a draw, or if they are not known.
    ///
    /// # Errors
    ///
    /// As for [`verdict`](Self::verdict).
    pub fn plies_to_end(&self, position: &Position) -> Result<Option<u16>, Error> {
        self.set_with_plies(position).map_or(Ok(None), |tables| tables.plies_to_end(position))
    }

    /// The same if the game is over before any draw rule can act, so that no rule changes them.
    ///
    /// # Errors
    ///
    /// As for [`verdict`](Self::verdict).
    pub fn true_distance(&self, at: &GamePosition) -> Result<Option<u16>, Error> {
        Ok(self.plies_to_end(&at.position)?.filter(|&plies| {
            // The winner makes the last move.
            let value = if plies % 2 == 1 { Value::Win } else { Value::Loss };
            let repetition = self.repetition(at, value, self.nearest_repetition);
            u32::from(plies) <= self.quiet_plies_left(at).min(repetition)
        }))
    }

    fn set_with_plies(&self, position: &Position) -> Option<&'a Tablebase> {
        self.sets.iter().copied().find(|tables| tables.has_plies(position))
    }

    fn quiet_plies_left(&self, at: &GamePosition) -> u32 {
        if self.limit == u32::MAX { u32::MAX } else { self.limit.saturating_sub(at.quiet_plies) }
    }

    /// Of the `nearest` draws by repetition, the one that this position's winner could run into.
    fn repetition(&self, at: &GamePosition, value: Value, nearest: [u32; 2]) -> u32 {
        if at.is_reversible { nearest[winner(&at.position, value) as usize] } else { NO_REPETITION }
    }
}

impl RuleTables<'_> {
    fn covers(&self, position: &Position) -> bool {
        self.tables.has_distances(position, self.limit)
    }

    fn score(&self, position: &Position) -> Result<Score, Error> {
        self.tables.score(position, Metric::DrawRule(self.limit))
    }
}

/// Who wins a position that is no draw.
fn winner(position: &Position, value: Value) -> Color {
    if value == Value::Win { position.turn() } else { !position.turn() }
}

/// Whether the position is a small ending, or its next progress must lead to one.
fn leads_to_small_endings(position: &Position) -> bool {
    let progress_is_a_capture = position.by_role(Role::Man).is_empty();
    position.occupied().len() <= SMALL_ENDING_PIECES + usize::from(progress_is_a_capture)
}

#[cfg(test)]
mod tests {
    use draughts_core::DrawRules;

    use super::*;
    use crate::{Material, balances::Balances, file::Manifest, index::Placements};

    #[test]
    fn a_value_with_no_distance_is_proved_only_if_no_rule_can_draw_it() {
        let is_proved = |rules, value| {
            let game = Game::with_rules("W:W21-23:B1-3".parse().unwrap(), rules, 0);
            let tables = GameTables::new(&game, [&**Tablebase::built_in()]);
            tables.verdict_of(&GamePosition::of(&game), value).unwrap().is_proved()
        };
        assert!(is_proved(DrawRules::NONE, Value::Win));
        assert!(is_proved(DrawRules::STANDARD, Value::Draw));
        assert!(!is_proved(DrawRules::STANDARD, Value::Win));
    }

    #[test]
    fn a_search_asks_a_rule_about_six_pieces_only_just_after_progress() {
        let set = Tablebase::new(Manifest::new(Balances::up_to(6), 60).with_all_rules(), None);
        let game = Game::from_fen("W:W21-23:B1-3").unwrap();
        let limits = |tables: &GameTables<'_>, quiet_plies, is_reversible| {
            let at = GamePosition { position: game.position(), quiet_plies, is_reversible };
            Vec::from_iter(tables.rules_for(&at).map(|rule| rule.limit))
        };
        let at_root = GameTables::new(&game, [&set]);
        let inner = at_root.for_search();
        assert_eq!(limits(&at_root, 1, true), [60, 80]);
        assert_eq!(limits(&inner, 0, false), [60]);
        assert!(limits(&inner, 1, false).is_empty() && limits(&inner, 0, true).is_empty());
        assert!(at_root.has_distances(&game.position()) && !inner.has_distances(&game.position()));
    }

    #[test]
    fn five_kings_lead_to_a_small_ending_but_a_man_among_them_need_not() {
        let fens = [
            "W:W21,22:B1,2",
            "W:WK21,K22,K23:BK1,K2",
            "W:W21,K22,K23:BK1,K2",
            "W:WK21,K22,K23:BK1,K2,K3",
        ];
        let leads = fens.map(|fen| leads_to_small_endings(&fen.parse().unwrap()));
        assert_eq!(leads, [true, true, false, false]);
    }

    #[test]
    fn no_small_ending_needs_more_quiet_plies_than_stated() {
        let tables = Builder::new(SMALL_ENDING_PIECES).in_memory().unwrap();
        let mut most = 0;
        for &material in Material::up_to(SMALL_ENDING_PIECES) {
            let visit = |position: Position| -> Result<(), Error> {
                let score = tables.score(&position, tables.draw_rule_metric())?;
                assert_eq!(score.value(), Tablebase::built_in().value(&position)?, "{position}");
                most = most.max(score.decisive_distance().unwrap_or(0));
                Ok(())
            };
            Placements::new(material).try_for_each(visit).unwrap();
        }
        assert_eq!(most, u16::from(SMALL_ENDING_PLIES));
    }
}
