//! Drop-out expansion: which positions a book gets next.
//!
//! Each move of a line costs the more, the further it drops below the best, and the leaves of the
//! cheapest lines come first. So a poor move drops out early, and a forcing line goes deep. Costs are
//! negative log-probabilities, in three kinds of game: White follows the book and Black may stray,
//! the reverse, and two strong people play.

use std::{
    array,
    collections::{HashMap, HashSet},
};

use draughts_bot::engine::book_file::{self, Entries};
use draughts_core::{Color, Game, Position};
use draughts_hub::Openings;

use super::graph;

/// The drop, in hundredths of a man, that makes a move e times less likely: for the side that
/// follows the book, for its opponent, and for a strong person.
const FOLLOWER_TEMPERATURE: f32 = 1.5;
const OPPONENT_TEMPERATURE: f32 = 5.0;
const PERSON_TEMPERATURE: f32 = 3.0;
/// What any choice costs, so that no line goes on for ever.
const CHOICE_COST: f32 = 0.1;
/// Most games with the book begin at the starting position, which is taken as e³ times as likely as
/// a ballot. Strong people draw a ballot.
const START_COST: f32 = -3.0;
/// Games turn where the score is about this far from level. With the book in play, a leaf costs one
/// more for each `TURNING_WIDTH` that it lies away, since a dead draw or a clear win needs no book.
const TURNING_SCORE: f32 = 35.0;
const TURNING_WIDTH: f32 = 18.0;

/// Some leaves are *required*, whatever their cost. First, every move of every position on this
/// many plies of each root's best line.
const REQUIRED_PLIES: usize = 8;
/// Second, a move whose estimated score beats the searched moves' by this much.
const REQUIRED_GAIN: i16 = 15;
/// Third, from the start: every move of so many plies, and then of so many every move whose score
/// is above a plain loss.
const FULL_PLIES: usize = 5;
const SOUND_PLIES: usize = 8;
const PLAIN_LOSS: i16 = -70;
/// The cost of a required leaf.
const REQUIRED: f32 = f32::NEG_INFINITY;

/// With White following the book, with Black following it, and between two people.
type Costs = [f32; 3];
const UNREACHED: Costs = [f32::INFINITY; 3];

/// The start, and the federation's ballots.
pub(super) fn roots() -> Vec<Position> {
    let ballots = Openings::default();
    [Position::START].into_iter().chain(ballots.games().iter().map(Game::position)).collect()
}

/// The leaves that a book could get, with their costs, the cheapest first.
pub(super) struct Plan(Vec<(Position, f32)>);

impl Plan {
    pub(super) fn new(entries: &Entries, roots: &[Position]) -> Plan {
        let mut leaves = Leaves { entries, costs: HashMap::new() };
        roots.iter().for_each(|&root| leaves.require_best_line(root));
        if roots.contains(&Position::START) {
            leaves.require_early_moves();
        }
        // The book must reach each ballot among the roots by its own moves.
        let ballots = Openings::default();
        for ballot in ballots.games().iter().filter(|ballot| roots.contains(&ballot.position())) {
            ballot.positions().iter().for_each(|&position| leaves.offer(position, REQUIRED));
        }

        // In each kind of game, the cost of reaching each position by any line.
        let cost = |&root| {
            let with_book = if root == Position::START { START_COST } else { 0.0 };
            (root, [with_book, with_book, 0.0])
        };
        let mut costs: HashMap<_, _> = roots.iter().map(cost).collect();
        for position in book_file::in_order(entries) {
            let here = costs.remove(&position).unwrap_or(UNREACHED);
            for choice in choices(entries, position) {
                let line: Costs = array::from_fn(|kind| here[kind] + choice.costs[kind]);
                if entries.contains_key(&choice.child) {
                    let known = costs.entry(choice.child).or_insert(UNREACHED);
                    *known = array::from_fn(|kind| either(known[kind], line[kind]));
                } else if choice.estimate >= entries[&position].value.saturating_add(REQUIRED_GAIN)
                {
                    leaves.offer(choice.child, REQUIRED);
                } else {
                    let [white, black, people] = line;
                    let from_turning = (f32::from(choice.estimate).abs() - TURNING_SCORE).abs();
                    let with_book = either(white, black) + from_turning / TURNING_WIDTH;
                    leaves.offer(choice.child, either(with_book, people));
                }
            }
        }
        let mut leaves = Vec::from_iter(leaves.costs);
        leaves
            .sort_by(|a, b| a.1.total_cmp(&b.1).then_with(|| a.0.to_bytes().cmp(&b.0.to_bytes())));
        Plan(leaves)
    }

    /// How many leaves are required. They come first.
    pub(super) fn required(&self) -> usize {
        self.0.partition_point(|&(_, cost)| cost == REQUIRED)
    }

    pub(super) fn first(&self, count: usize) -> Vec<Position> {
        self.0.iter().take(count).map(|&(leaf, _)| leaf).collect()
    }
}

struct Leaves<'a> {
    entries: &'a Entries,
    costs: HashMap<Position, f32>,
}

impl Leaves<'_> {
    /// Notes the leaf that a position leads to by force. The chances of all the ways to a leaf add up.
    fn offer(&mut self, position: Position, cost: f32) {
        let leaf = graph::forced_line(position).last().unwrap_or(position);
        if book_file::can_hold(&position) && !self.entries.contains_key(&leaf) {
            self.costs
                .entry(leaf)
                .and_modify(|known| *known = either(*known, cost))
                .or_insert(cost);
        }
    }

    fn require_early_moves(&mut self) {
        let mut positions = HashSet::from([Position::START]);
        for ply in 1..=SOUND_PLIES {
            positions = positions
                .into_iter()
                .filter(|position| self.entries.contains_key(position))
                .flat_map(|position| choices(self.entries, position))
                .filter(|choice| ply <= FULL_PLIES || choice.estimate > PLAIN_LOSS)
                .map(|choice| choice.child)
                .collect();
            positions.iter().for_each(|&position| self.offer(position, REQUIRED));
        }
    }

    fn require_best_line(&mut self, mut position: Position) {
        for _ in 0..REQUIRED_PLIES {
            if !self.entries.contains_key(&position) {
                return self.offer(position, REQUIRED);
            }
            graph::children(position).flatten().for_each(|child| self.offer(child, REQUIRED));
            let best = graph::best(self.entries, position);
            let Some(next) = best.and_then(|mv| book_file::after(&position, mv)) else { return };
            position = next;
        }
    }
}

/// A move of a position in the book.
struct Choice {
    child: Position,
    /// Its score; or, for a leaf, the estimate from the short search of its parent.
    estimate: i16,
    costs: Costs,
}

fn choices(entries: &Entries, position: Position) -> Vec<Choice> {
    let entry = &entries[&position];
    let estimate = |(score, &shortfall): (Option<i16>, &u8)| {
        score.unwrap_or(entry.score.saturating_sub(shortfall.into()))
    };
    let estimates =
        Vec::from_iter(graph::scores(entries, position).zip(&entry.shortfalls).map(estimate));
    let drops =
        estimates.iter().map(|&estimate| (f32::from(entry.value) - f32::from(estimate)).max(0.0));
    let follower = costs(drops.clone(), FOLLOWER_TEMPERATURE);
    // The book's opponent and a person are as likely to play what only looks good as what is good.
    let apparent_drops =
        drops.zip(&entry.shortfalls).map(|(drop, &shortfall)| drop.min(shortfall.into()));
    let opponent = costs(apparent_drops.clone(), OPPONENT_TEMPERATURE);
    let person = costs(apparent_drops, PERSON_TEMPERATURE);
    let choice = |(at, child): (usize, Option<Position>)| {
        let cost = |side| if side == position.turn() { follower[at] } else { opponent[at] };
        let costs = [cost(Color::White), cost(Color::Black), person[at]];
        Some(Choice { child: child?, estimate: estimates[at], costs })
    };
    graph::children(position).enumerate().filter_map(choice).collect()
}

/// The negative logarithms of a softmax. A forced move costs nothing.
fn costs(drops: impl Iterator<Item = f32>, temperature: f32) -> Vec<f32> {
    let costs = Vec::from_iter(drops.map(|drop| drop / temperature));
    let total = costs.iter().map(|cost| (-cost).exp()).sum::<f32>().ln();
    let fixed = if costs.len() > 1 { CHOICE_COST } else { 0.0 };
    costs.into_iter().map(|cost| cost + total + fixed).collect()
}

/// The cost of taking one of two ways, whose probabilities add up.
fn either(a: f32, b: f32) -> f32 {
    let least = a.min(b);
    if least.is_finite() { least - (least - a.max(b)).exp().ln_1p() } else { least }
}

#[cfg(test)]
mod tests {
    use super::{
        graph::tests::{after, book},
        *,
    };

    #[test]
    fn a_book_requires_its_roots_and_then_all_their_moves() {
        assert_eq!(Plan::new(&Entries::default(), &[Position::START]).first(9), [Position::START]);
        assert_eq!(Plan::new(&book(&[("", "23-19", 0)]), &[Position::START]).required(), 7);
    }

    #[test]
    fn a_move_that_plainly_loses_is_required_only_in_the_first_five_plies() {
        let line = ["24-20", "9-13", "28-24", "5-9", "32-28", "1-5"];
        let required_after = |plies: usize, score: i16| {
            let befores = Vec::from_iter((0..=plies).map(|ply| line[..ply].join(" ")));
            let rows = Vec::from_iter(befores.iter().zip(line).map(|(it, mv)| (&**it, mv, 0)));
            let (mut entries, position) = (book(&rows), after(&befores[plies]));
            entries.get_mut(&position).unwrap().score = score;
            let mut leaves = Leaves { entries: &entries, costs: HashMap::new() };
            leaves.require_early_moves();
            let leaf = |child| graph::forced_line(child).last().unwrap();
            let children = graph::children(position).flatten().map(leaf);
            let required = children.filter(|child| leaves.costs.contains_key(child)).count();
            (required, position.count_legal_moves())
        };
        // All moves but the best look 50 worse than it.
        for (required, legal) in [required_after(4, -90), required_after(5, 0)] {
            assert_eq!(required, legal);
        }
        assert_eq!([required_after(5, -30).0, required_after(5, -90).0], [1, 0]);
    }

    #[test]
    fn a_move_that_looks_good_is_likely_from_all_but_the_book() {
        let mut entries = book(&[("", "23-19", 0), ("21-17", "9-13", 80)]);
        entries.get_mut(&Position::START).unwrap().shortfalls[0] = 0;
        let trap = choices(&entries, Position::START).swap_remove(0);
        assert_eq!((trap.child, trap.estimate), (after("21-17"), -80));
        // White follows the book, or else chooses between two moves that look alike.
        assert!(trap.costs[0] > 50.0);
        for cost in &trap.costs[1..] {
            assert!((cost - CHOICE_COST - 2.0_f32.ln()).abs() < 0.01);
        }
    }

    #[test]
    fn two_ways_are_as_likely_as_their_sum() {
        let cost = |chance: f32| -chance.ln();
        assert!((either(cost(0.1), cost(0.3)) - cost(0.4)).abs() < 1e-6);
        assert_eq!([either(f32::INFINITY, 2.0), either(2.0, REQUIRED)], [2.0, REQUIRED]);
    }

    #[test]
    fn when_the_best_move_is_refuted_the_next_is_required() {
        let mut entries = book(&[("", "23-19", 0), ("23-19", "9-13", 30)]);
        entries.get_mut(&Position::START).unwrap().shortfalls[0] = 5;
        graph::back_up(&mut entries);
        let plan = Plan::new(&entries, &[]);
        assert_eq!(plan.first(plan.required()), [after("21-17")]);
    }
}
