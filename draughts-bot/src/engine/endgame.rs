//! What the endgame tables prove under the draw rules of the game in hand, which need
//! not be those that they were built for.

use std::sync::OnceLock;

use draughts_core::{Game, Move, Position, Role};
use draughts_tablebase::{Error, Tablebase, Value};

use super::repetition;
use crate::node::Node;

/// With up to this many pieces, no win needs more than [`SMALL_ENDING_PLIES`] quiet plies
/// in a row. So all limits from there up draw the same such endings.
pub(super) const SMALL_ENDING_PIECES: usize = 4;
pub(super) const SMALL_ENDING_PLIES: u32 = 43;

#[derive(Clone, Copy)]
pub(super) struct Endgames<'a> {
    tables: &'a Tablebase,
    /// The first probe that failed.
    failure: &'a OnceLock<Error>,
    /// The game's limit on quiet plies.
    limit: Option<u32>,
    /// By winner, how near to the end the nearest position is that would draw the game
    /// if it came up again. A winner who is at least as near never meets it.
    repetitions: [Distances; 2],
}

/// How far a win is from the game's end (DTM), and from its next progress (DTZ).
#[derive(Clone, Copy, PartialEq, Eq)]
struct Distances {
    to_end: u32,
    to_progress: u32,
}

impl Distances {
    const ENDLESS: Distances = Distances { to_end: u32::MAX, to_progress: u32::MAX };

    fn of(position: &Position, tables: &Tablebase) -> Option<Distances> {
        Some(Distances {
            to_end: tables.plies_to_end(position).ok()?.map_or(u32::MAX, u32::from),
            to_progress: tables.plies_to_progress(position).ok()?.map_or(u32::MAX, u32::from),
        })
    }
}

/// A value for the side to move. Draw rules only ever turn a win into a draw, so a
/// value that is not proved is either right or a draw.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) value: Value,
    pub(super) evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// It is proved, and the tables show how to play it.
    Playable,
    /// It is proved, but the tables have no distances.
    Proved,
    /// A draw rule might spoil it, though the tables show nothing of the kind.
    Likely,
    /// The quiet plies seem too few, or a repetition is in the way.
    Doubtful,
}

impl Verdict {
    const DRAW: Verdict = Verdict { value: Value::Draw, evidence: Evidence::Playable };

    pub(super) fn is_proved(self) -> bool {
        matches!(self.evidence, Evidence::Playable | Evidence::Proved)
    }

    /// Better prospects compare greater: doubt lessens a win, and relieves a loss.
    pub(super) fn prospects(self) -> impl Ord + Copy {
        (self.bounds(), (self.evidence == Evidence::Doubtful) == (self.value == Value::Loss))
    }

    /// The least and the most that it can be.
    pub(super) fn bounds(self) -> (Value, Value) {
        let other = if self.is_proved() { self.value } else { Value::Draw };
        (self.value.min(other), self.value.max(other))
    }
}

impl<'a> Endgames<'a> {
    pub(super) fn new(
        tables: &'a Tablebase,
        failure: &'a OnceLock<Error>,
        game: &Game,
    ) -> Endgames<'a> {
        let mut repetitions = [Distances::ENDLESS; 2];
        for position in repetition::last_chances(game) {
            let distances =
                Distances::of(&position, tables).unwrap_or(Distances { to_end: 0, to_progress: 0 });
            let winner = match tables.value(&position) {
                Ok(Value::Win) => position.turn(),
                Ok(Value::Loss) => !position.turn(),
                Err(error) if tables.covers(&position) => {
                    // It may be either side's win.
                    failure.get_or_init(|| error);
                    repetitions = [Distances { to_end: 0, to_progress: 0 }; 2];
                    continue;
                }
                _ => continue,
            };
            let nearest = &mut repetitions[winner as usize];
            nearest.to_end = nearest.to_end.min(distances.to_end);
            nearest.to_progress = nearest.to_progress.min(distances.to_progress);
        }
        Endgames { tables, failure, limit: game.draw_rules().quiet_limit(), repetitions }
    }

    pub(super) fn tables(&self) -> &'a Tablebase {
        self.tables
    }

    /// A probe's answer. A search goes on without one that fails, and the engine says so.
    pub(super) fn answer<T>(&self, probe: Result<T, Error>) -> Option<T> {
        probe.map_err(|error| self.failure.set(error)).ok()
    }

    /// Whether what the tables prove here and below depends on how many quiet plies are left.
    #[inline]
    pub(super) fn counts_quiet_plies(&self, node: &Node) -> bool {
        self.limit.is_some()
            && node.position.occupied().len() <= self.tables.pieces_with_distances()
    }

    /// Nothing if the tables do not cover it, or if a block cannot be read.
    #[inline]
    pub(super) fn verdict(&self, node: &Node) -> Option<Verdict> {
        let value =
            self.tables.covers(&node.position).then(|| self.tables.value(&node.position))?;
        self.judge(node, self.answer(value)?)
    }

    /// What a value with no draw rule means under the game's.
    pub(super) fn judge(&self, node: &Node, value: Value) -> Option<Verdict> {
        let (position, pieces) = (&node.position, node.position.occupied().len());
        if value == Value::Draw {
            return Some(Verdict::DRAW);
        }
        let (verdict, repetition) =
            (|evidence| Some(Verdict { value, evidence }), self.repetition(node, value));
        let is_clear = repetition == Distances::ENDLESS;
        if pieces > self.tables.pieces_with_distances() {
            let proved = self.limit.is_none() && is_clear;
            return verdict(if proved { Evidence::Proved } else { Evidence::Likely });
        } else if self.limit.is_none() && is_clear {
            return verdict(Evidence::Playable);
        }

        let (ours, theirs) = (self.limit.unwrap_or(u32::MAX), self.tables.quiet_limit());
        let left = self.left(node);
        let needed = self.answer(self.tables.plies_to_progress(position))?.map(u32::from);
        let in_time = needed.is_some_and(|needed| needed <= left);
        let alike = ours.min(theirs) >= SMALL_ENDING_PLIES && leads_to_small_endings(position);
        // A win under one limit is a win under any looser one, and a draw under any tighter.
        let by_progress =
            in_time && (ours >= theirs || alike) && needed <= Some(repetition.to_progress);
        if !in_time && (ours <= theirs || alike && left <= theirs) {
            Some(Verdict::DRAW)
        } else if by_progress || self.ends_in_time(node, value)? {
            verdict(Evidence::Playable)
        } else if is_clear && (in_time || left > theirs) {
            verdict(Evidence::Likely)
        } else {
            verdict(Evidence::Doubtful)
        }
    }

    fn left(&self, node: &Node) -> u32 {
        self.limit.map_or(u32::MAX, |limit| limit.saturating_sub(node.quiet_plies))
    }

    /// The nearest draw by repetition that this node's winner could run into.
    fn repetition(&self, node: &Node, value: Value) -> Distances {
        let turn = node.position.turn();
        let winner = if value == Value::Win { turn } else { !turn };
        if node.is_reversible() { self.repetitions[winner as usize] } else { Distances::ENDLESS }
    }

    /// Whether the quickest win is over before any draw rule can act.
    fn ends_in_time(&self, node: &Node, value: Value) -> Option<bool> {
        let plies = u32::from(self.answer(self.tables.plies_to_end(&node.position))??);
        Some(plies <= self.left(node).min(self.repetition(node, value).to_end))
    }

    /// What a move is worth to the side that makes it.
    pub(super) fn move_verdict(&self, game: &Game, mv: Move) -> Option<Verdict> {
        let (child, mut game) = (Node::root(game).after(mv), game.clone());
        game.play(mv).ok()?;
        Some(match game.outcome() {
            Some(outcome) if outcome.winner().is_none() => Verdict::DRAW,
            Some(_) => Verdict { value: Value::Win, evidence: Evidence::Playable },
            None => self.verdict(&child).map(|reply| Verdict { value: -reply.value, ..reply })?,
        })
    }

    /// The move that makes progress in a win, or holds out in a loss.
    pub(super) fn best_move(&self, node: &Node) -> Option<Move> {
        let quickest = self.answer(self.tables.probe(&node.position))?;
        if self.ends_in_time(node, quickest.value())? {
            return quickest.best_move();
        }
        let passed = self.tables.quiet_limit().saturating_sub(self.left(node));
        self.answer(self.tables.probe_under_rule(&node.position, passed))?.best_move()
    }
}

/// Whether the next progress, if not the position itself, is a small ending.
fn leads_to_small_endings(position: &Position) -> bool {
    let must_capture_to_progress = position.by_role(Role::Man).is_empty();
    position.occupied().len() <= SMALL_ENDING_PIECES + usize::from(must_capture_to_progress)
}

#[cfg(test)]
mod tests {
    use draughts_core::{Color, DrawRules, Piece, Setup, Square};

    use super::*;

    /// Every way to add this many pieces, on squares from `first` on.
    fn longest(setup: Setup, first: usize, pieces: usize, tables: &Tablebase) -> u32 {
        let position = Position::try_from(setup).ok();
        let needed = position.filter(|position| tables.plies_to_end(position).unwrap().is_some());
        let mut most =
            needed.map_or(0, |won| tables.plies_to_progress(&won).unwrap().unwrap().into());
        for (at, &square) in Square::ALL.iter().enumerate().skip(first).filter(|_| pieces > 0) {
            for color in Color::ALL {
                for role in [Role::Man, Role::King] {
                    let mut setup = setup;
                    setup.set(square, Some(Piece { color, role }));
                    most = most.max(longest(setup, at + 1, pieces - 1, tables));
                }
            }
        }
        most
    }

    #[test]
    fn a_value_with_no_distance_is_proved_only_if_no_rule_can_draw_it() {
        let (tables, failure) = (Tablebase::in_memory(), OnceLock::new());
        let is_proved = |rules, value| {
            let game = Game::with_rules("W:W21-23:B1-3".parse().unwrap(), rules, 0);
            let endgames = Endgames::new(&tables, &failure, &game);
            endgames.judge(&Node::root(&game), value).unwrap().is_proved()
        };
        assert!(
            is_proved(DrawRules::NONE, Value::Win) && is_proved(DrawRules::STANDARD, Value::Draw)
        );
        assert!(!is_proved(DrawRules::STANDARD, Value::Win));
    }

    #[test]
    fn doubt_lessens_a_win_and_relieves_a_loss() {
        let rising = [
            (Value::Loss, Evidence::Playable),
            (Value::Loss, Evidence::Likely),
            (Value::Loss, Evidence::Doubtful),
            (Value::Draw, Evidence::Playable),
            (Value::Win, Evidence::Doubtful),
            (Value::Win, Evidence::Likely),
            (Value::Win, Evidence::Playable),
        ];
        let prospects = rising.map(|(value, evidence)| Verdict { value, evidence }.prospects());
        assert!(prospects.is_sorted_by(|worse, better| worse < better));
    }

    #[test]
    fn five_kings_lead_to_a_small_ending_but_a_man_among_them_need_not() {
        let fens = [
            "W:W21,22:B1,2",
            "W:WK21,K22,K23:BK1,K2",
            "W:W21,K22,K23:BK1,K2",
            "W:WK21,K22,K23:BK1,K2,K3",
        ];
        assert_eq!(
            fens.map(|fen| leads_to_small_endings(&fen.parse().unwrap())),
            [true, true, false, false]
        );
    }

    #[test]
    fn no_small_ending_needs_more_quiet_plies_than_stated() {
        let most = longest(Setup::empty(), 0, SMALL_ENDING_PIECES, &Tablebase::in_memory());
        assert_eq!(most, SMALL_ENDING_PLIES);
    }
}
