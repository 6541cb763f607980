//! Retrograde analysis of one balance of material, with either side to move.
//!
//! A *cell* is all the positions that have the men on the same squares. Only a
//! king's step stays in its cell. Every other move leads to a cell further on, or
//! to another balance, and is looked up. So cells are solved one at a time, the
//! most advanced first, and each fits in the processor's cache.

use draughts_core::{Color, Position, Setup, SquareSet};

use crate::{
    Error, Material,
    index::{self, GROUPS, Placements},
    metric::{Metric, Score},
    symbols::Symbols,
};

/// The symbols of a balance and, unless it is its own mirror, of the swapped one.
/// `known` scores the positions of the balances that these lead to.
pub(crate) fn solve(
    material: Material,
    metric: Metric,
    known: &dyn Fn(&Position) -> Result<Score, Error>,
    advance: &dyn Fn(u64),
) -> Result<Vec<Symbols>, Error> {
    let mirror = material == material.swapped();
    let sides = [material, material.swapped()].into_iter().take(if mirror { 1 } else { 2 });
    let placements = Placements::new(material);
    let mut solver = Solver {
        metric,
        known,
        tables: sides.map(|material| Symbols::new(material, metric)).collect(),
        steps: [2, 3].map(|group| king_steps(&placements, group)),
        placements,
        nodes: Vec::new(),
        queue: Vec::new(),
    };
    let [white_men, black_men, white_kings, black_kings] = index::radices(material);
    for white in (0..white_men).rev() {
        // In a mirror balance, a cell and its mirror image are solved as one.
        for black in (0..if mirror { white + 1 } else { black_men }).rev() {
            solver.solve_cell([white, black])?;
        }
        advance((black_men * white_kings * black_kings * solver.tables.len()) as u64);
    }
    Ok(solver.tables)
}

/// For each placement of one side's kings, the ranks one step away on an otherwise
/// empty board. Kings step both ways, so these are the steps back too.
fn king_steps(placements: &Placements, group: usize) -> Vec<Box<[u32]>> {
    let king = GROUPS[group];
    let steps = |&kings: &SquareSet| {
        let mut alone = Setup::empty();
        alone.set_turn(king.color);
        alone.set(kings, Some(king));
        let moves =
            Position::try_from(alone).map(|position| position.legal_moves()).unwrap_or_default();
        moves
            .iter()
            .map(|mv| index::rank(kings ^ mv.from().into() ^ mv.to().into(), king.color) as u32)
            .collect()
    };
    placements.0[group].iter().map(steps).collect()
}

/// A position of the cell in hand.
#[derive(Clone, Copy)]
struct Node {
    /// The best of the moves whose worth is known.
    best: Score,
    /// The king's steps whose worth is not known, and could still matter.
    open_steps: u8,
    /// It is a position, and has no capture.
    stored: bool,
    settled: bool,
}

impl Node {
    const NONE: Node = Node { best: Score::DRAW, open_steps: 0, stored: false, settled: false };

    /// Whether it is won or lost at most as far away as `best` says.
    fn is_decided(self) -> bool {
        self.best > Score::DRAW || self.best < Score::DRAW && self.open_steps == 0
    }
}

/// Which node: the side to move, and the ranks of White's and Black's kings.
#[derive(Clone, Copy)]
struct Place {
    turn: Color,
    kings: [u32; 2],
}

struct Solver<'a> {
    metric: Metric,
    known: &'a dyn Fn(&Position) -> Result<Score, Error>,
    /// White to move, then Black.
    tables: Vec<Symbols>,
    placements: Placements,
    /// By colour.
    steps: [Vec<Box<[u32]>>; 2],
    nodes: Vec<Node>,
    /// By distance, the decided nodes whose predecessors have yet to hear of it.
    queue: Vec<Vec<Place>>,
}

impl Solver<'_> {
    fn solve_cell(&mut self, men: [usize; 2]) -> Result<(), Error> {
        if !(self.placements.0[0][men[0]] & self.placements.0[1][men[1]]).is_empty() {
            return Ok(());
        }
        self.nodes.clear();
        let [white_kings, black_kings] = self.steps.each_ref().map(Vec::len);
        for turn in Color::ALL {
            for white in 0..white_kings {
                for black in 0..black_kings {
                    let position = self.placements.position([men[0], men[1], white, black], turn);
                    let node =
                        position.map_or(Ok(Node::NONE), |position| self.first_look(&position))?;
                    self.nodes.push(node);
                    if node.is_decided() {
                        enqueue(
                            &mut self.queue,
                            node.best,
                            Place { turn, kings: [white as u32, black as u32] },
                        );
                    }
                }
            }
        }
        let mut distance = 0;
        while let Some(places) = self.queue.get_mut(distance) {
            match places.pop() {
                Some(place) => self.settle(place),
                None => distance += 1,
            }
        }
        self.store(men);
        Ok(())
    }

    /// Scores the moves that leave the cell, and counts those that do not.
    #[inline]
    fn first_look(&self, position: &Position) -> Result<Node, Error> {
        let mut node = Node { best: Score::LOST, stored: !position.must_capture(), ..Node::NONE };
        for &mv in &position.legal_moves() {
            if !mv.is_progress() {
                node.open_steps += 1;
                continue;
            }
            let child = position.play_unchecked(mv);
            let score = if mv.is_capture() || mv.crowns() || child.must_capture() {
                (self.known)(&child)?
            } else {
                self.tables[child.turn() as usize % self.tables.len()].score(&child)
            };
            node.best = node.best.max(self.metric.before(score, true));
            if node.best == self.metric.unbeatable() {
                return Ok(Node { open_steps: 0, ..node });
            }
        }
        Ok(node)
    }

    /// Makes a node's score final, and tells the nodes that step to it. A step
    /// back that is blocked leads to no position, and one that a capture would have
    /// forbidden to a node with no open steps.
    #[inline]
    fn settle(&mut self, place: Place) {
        let [white_kings, black_kings] = self.steps.each_ref().map(Vec::len);
        let offset = |Place { turn, kings }: Place| {
            (turn as usize * white_kings + kings[0] as usize) * black_kings + kings[1] as usize
        };
        let node = &mut self.nodes[offset(place)];
        if std::mem::replace(&mut node.settled, true) {
            return;
        }
        node.open_steps = 0;
        let (score, mover) = (self.metric.before(node.best, false), !place.turn);
        for &rank in &self.steps[mover as usize][place.kings[mover as usize] as usize] {
            let mut earlier = Place { turn: mover, ..place };
            earlier.kings[mover as usize] = rank;
            let node = &mut self.nodes[offset(earlier)];
            if node.open_steps == 0 {
                continue;
            }
            node.open_steps -= 1;
            let quicker_win = score > node.best.max(Score::DRAW);
            node.best = node.best.max(score);
            if quicker_win || node.best < Score::DRAW && node.open_steps == 0 {
                enqueue(&mut self.queue, node.best, earlier);
            }
        }
    }

    fn store(&mut self, [white_men, black_men]: [usize; 2]) {
        let [white_kings, black_kings] = self.steps.each_ref().map(Vec::len);
        let last = self.tables.len() - 1;
        let (white_to_move, black_to_move) = self.nodes.split_at(white_kings * black_kings);
        let score =
            |node: &Node| node.stored.then_some(if node.settled { node.best } else { Score::DRAW });
        for white in 0..white_kings {
            for black in 0..black_kings {
                let at = white * black_kings + black;
                self.tables[0].set([white_men, black_men, white, black], score(&white_to_move[at]));
                self.tables[last]
                    .set([black_men, white_men, black, white], score(&black_to_move[at]));
            }
        }
    }
}

#[inline]
fn enqueue(queue: &mut Vec<Vec<Place>>, score: Score, place: Place) {
    let distance = usize::from(score.distance());
    if queue.len() <= distance {
        queue.resize_with(distance + 1, Vec::new);
    }
    queue[distance].push(place);
}
