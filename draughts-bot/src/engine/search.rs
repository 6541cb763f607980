//! The search below the root: principal variation search (PVS) and quiescence.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use draughts_core::{Game, Move, Position};
use draughts_tablebase::Value;

use super::{
    Evaluation, Limits, Parameters,
    correction_history::CorrectionHistory,
    endgame::{Endgames, Evidence, Verdict},
    evaluation::Evaluator,
    memory::Memory,
    move_ordering::{History, MoveKey, MovePicker},
    network::{Judgement, Policy},
    pruning::{self, Outlook},
    read_budget::ReadBudget,
    repetition,
    scale::{self, DISTANT_WIN, INFINITE, MAX_ESTIMATE, MAX_PLY, TABLE_WIN, WIN},
    time_manager::TimeManager,
    transposition_table::{self, Bound, Entry, TranspositionTable},
    window::Window,
};
use crate::{node::Node, pv_table::PvTable};

/// How many nodes pass between looks at the clock and the signal.
const POLL_NODES: u64 = 512;
/// What the side to move at the root gets, at most, for a position that the game has seen.
/// It is above a draw, which a return may not be yet.
const RETURN: i32 = 1;
/// With fewer quiet plies left than this, a position is stored by how many are.
const NEAR_DRAW_PLIES: u32 = 20;
/// The least that a win shown by the tables is estimated at, while it is searched for.
const SHOWN_WIN: i32 = 100;

/// With a higher limit on quiet plies, or none, the evaluation fades over this many.
const FADE_PLIES: u32 = 1_000;

/// What the endgame tables make of a node.
enum Probe {
    /// Its score, with no more search.
    Settled(i32),
    /// It is to be searched, with this added to its evaluation.
    Open { bonus: i32 },
}

/// What all the threads of one search share.
pub(super) struct Shared<'a> {
    pub(super) game: &'a Game,
    pub(super) limits: &'a Limits,
    pub(super) timer: TimeManager<'a>,
    pub(super) parameters: Parameters,
    pub(super) tt: &'a TranspositionTable,
    /// The tables, if they are to be probed below the root.
    pub(super) endgames: Option<Endgames<'a>>,
    /// Whether they prove the root's result.
    pub(super) from_tables: bool,
    pub(super) nodes: AtomicU64,
    pub(super) finished: AtomicBool,
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub(super) shared: &'a Shared<'a>,
    evaluator: Evaluator<'a>,
    history: &'a mut History,
    corrections: &'a mut CorrectionHistory,
    /// The shared ones, until they would make the first depth late.
    endgames: Option<Endgames<'a>>,
    reads: ReadBudget,
    quiet_limit: u32,
    /// Whether a rule of repetition makes the game's earlier positions ones to avoid.
    avoids_returns: bool,
    /// Stands for the positions that would draw by repetition. No win holds without them.
    repetition_key: u64,
    /// The game since its last progress, then by ply the line being searched.
    path: Vec<Position>,
    /// Where the root is in `path`.
    root: usize,
    /// The moves of that line, from two plies before the root.
    move_keys: [MoveKey; MAX_PLY + 3],
    pv: PvTable,
    /// By ply, whether that line's node is expected to fail high.
    is_cut: [bool; MAX_PLY + 2],
    /// How many 65,536ths of the evaluation go with each quiet ply.
    fade: i32,
    /// The nodes not yet added to the shared count, and how many there may be.
    nodes: u64,
    next_poll: u64,
    /// The caller's way to stop the search, on the caller's thread.
    pub(super) should_stop: Option<&'a mut dyn FnMut() -> bool>,
    /// While this holds, only the count of nodes stops the search.
    pub(super) must_finish: bool,
    pub(super) stopped: bool,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        shared: &'a Shared,
        evaluation: &'a Evaluation,
        Memory { history, corrections, evaluations }: &'a mut Memory,
    ) -> Self {
        let quiet_limit = shared.game.draw_rules().quiet_limit().unwrap_or(u32::MAX);
        let (game, mut path) = (shared.game, repetition::reversible(shared.game).to_vec());
        let root = path.len() - 1;
        let table_pieces = shared.endgames.map_or(0, |it| it.tables().most_pieces());
        path.resize(root + MAX_PLY + 1, game.position());
        Searcher {
            shared,
            evaluator: Evaluator::new(evaluation, evaluations),
            history,
            corrections,
            endgames: shared.endgames,
            reads: ReadBudget::new(game.position().occupied().len(), table_pieces, &shared.timer),
            quiet_limit,
            avoids_returns: root > 0 && game.draw_rules().repetition_limit().is_some(),
            repetition_key: repetition::last_chances(game)
                .fold(0, |key, position| key ^ transposition_table::key(&position, u32::MAX)),
            path,
            root,
            move_keys: [MoveKey::default(); MAX_PLY + 3],
            pv: PvTable::new(MAX_PLY + 1),
            is_cut: [false; MAX_PLY + 2],
            fade: shared.parameters.fade * 256 / quiet_limit.clamp(1, FADE_PLIES) as i32,
            nodes: 0,
            next_poll: 0,
            should_stop: None,
            must_finish: false,
            stopped: false,
        }
    }

    /// Hands in the count of nodes, and sees whether a limit is reached.
    #[cold]
    pub(super) fn poll(&mut self) {
        let Shared { limits, timer, nodes, finished, .. } = self.shared;
        let total = nodes.fetch_add(self.nodes, Relaxed) + self.nodes;
        self.reads.earn(self.nodes);
        let left = limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(total));
        (self.nodes, self.next_poll) = (0, left.min(POLL_NODES));
        self.stopped |= left == 0;
        if self.should_stop.as_mut().is_some_and(|should_stop| should_stop()) {
            self.should_stop = None;
            finished.store(true, Relaxed);
        }
        let is_stopped = finished.load(Relaxed) || limits.signal.is_stopped();
        if !self.must_finish {
            self.stopped |= is_stopped || timer.is_up();
        } else if is_stopped || timer.is_late() {
            self.endgames = None;
        }
    }

    /// The evaluation of the root, with no search.
    pub(super) fn root_estimate(&mut self) -> i32 {
        self.estimate(&Node::root(self.shared.game))
    }

    /// The best line after the root move that was searched last.
    pub(super) fn continuation(&self) -> &[Move] {
        self.pv.from(1)
    }

    /// What a move is worth. With a `reduction`, as all but a node's first have, it is tried
    /// in a null window before it gets the whole one.
    #[inline]
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        mv: Move,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> i32 {
        let child = node.after(mv);
        self.evaluator.prefetch(&child.position);
        self.move_keys[node.ply + 2] = MoveKey::of(mv, node.position.turn());
        self.is_cut[node.ply + 1] = reduction.is_some() || !PV && !self.is_cut[node.ply];
        if let Some(reduction) = reduction {
            let mut score = -self.search::<false>(&child, depth - reduction, -window.null());
            if score > window.alpha && reduction > 0 {
                score = -self.search::<false>(&child, depth, -window.null());
            }
            if score <= window.alpha || !PV {
                return score;
            }
        }
        -self.search::<PV>(&child, depth, -window)
    }

    #[inline]
    fn search<const PV: bool>(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        if PV {
            self.pv.clear(node.ply);
        }
        if self.stopped {
            return 0;
        }
        self.nodes += 1;
        if !node.position.has_legal_move() {
            node.ply as i32 - WIN
        } else if self.is_drawn(node) {
            0
        } else if node.ply >= MAX_PLY {
            self.estimate(node)
        } else if node.position.must_capture() {
            self.quiescence::<PV>(node, depth, window)
        } else {
            let score = match self.probe(node, depth) {
                Probe::Settled(score) => score,
                Probe::Open { bonus: 0 } if depth <= 0 => self.estimate(node),
                Probe::Open { bonus } if depth <= 0 => {
                    (self.estimate(node) + bonus).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
                }
                Probe::Open { .. } => self.expand::<PV>(node, depth, window),
            };
            if self.avoids_returns { self.unless_returned(node, score) } else { score }
        }
    }

    /// The side to move at the root gains nothing by going back to a position of the game.
    fn unless_returned(&self, node: &Node, score: i32) -> i32 {
        if !node.is_reversible() || !self.path[..self.root].contains(&node.position) {
            score
        } else if node.ply.is_multiple_of(2) {
            score.min(RETURN)
        } else {
            score.max(-RETURN)
        }
    }

    /// Whether a rule draws here. A line that comes back to one of its own
    /// positions is a draw too: if that is best for both, it never ends.
    #[inline]
    fn is_drawn(&mut self, node: &Node) -> bool {
        let here = self.root + node.ply;
        self.path[here] = node.position;
        if node.quiet_plies < 4 {
            return node.quiet_plies >= self.quiet_limit;
        }
        let mut back = (4..=node.ply.min(node.quiet_plies as usize)).step_by(2);
        back.any(|plies| self.path[here - plies] == node.position)
            || self
                .shared
                .game
                .draw_rules()
                .draw_reason(&self.path[..=here], node.quiet_plies)
                .is_some()
    }

    #[inline]
    fn estimate(&mut self, node: &Node) -> i32 {
        let judgement = self.evaluator.evaluate(&node.position);
        self.corrected(node, judgement)
    }

    /// The evaluation with its correction. It fades as the quiet plies run out.
    #[inline]
    fn corrected(&self, node: &Node, judgement: Judgement) -> i32 {
        let correction = self.corrections.count(&node.position) * self.shared.parameters.correction;
        let estimate =
            (i32::from(judgement.score) + correction / 16_384).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        estimate - estimate * (node.quiet_plies.min(FADE_PLIES) as i32 * self.fade) / 65_536
    }

    #[inline]
    fn verdict(&mut self, node: &Node, depth: i32) -> Option<Verdict> {
        let endgames = self.endgames.as_ref().filter(|it| it.tables().covers(&node.position))?;
        let verdict = if node.position.occupied().len() <= self.reads.free_pieces {
            endgames.verdict(node)
        } else if let Some(value) = endgames.tables().cached_value(&node.position) {
            return endgames.judge(node, value);
        } else {
            self.reads.spend(depth, &self.shared.timer, || endgames.verdict(node))?
        };
        // It may have decoded a block, which takes as long as a thousand nodes.
        self.next_poll = 0;
        verdict
    }

    /// The tables cannot say how to win with six pieces or more, so wins with as many as the
    /// root has are searched.
    #[inline]
    fn probe(&mut self, node: &Node, depth: i32) -> Probe {
        let Some(verdict) = self.verdict(node, depth) else { return Probe::Open { bonus: 0 } };
        let sign = if verdict.value == Value::Win { 1 } else { -1 };
        if verdict.value == Value::Draw {
            Probe::Settled(0)
        } else if verdict.evidence == Evidence::Playable {
            Probe::Settled(sign * (TABLE_WIN - node.ply as i32))
        } else if verdict.evidence != Evidence::Doubtful
            && node.position.occupied().len() < self.path[self.root].occupied().len()
        {
            Probe::Settled(sign * DISTANT_WIN + self.estimate(node))
        } else {
            Probe::Open { bonus: sign * SHOWN_WIN }
        }
    }

    /// Quiescence search: captures are played out beyond the horizon. They are compulsory, so
    /// there is no standing pat, and a single one is extended: it costs no depth.
    fn quiescence<const PV: bool>(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        let moves = node.position.legal_moves();
        if depth > 0 && moves.len() > 1 {
            return self.expand::<PV>(node, depth, window);
        }
        let mut best = -INFINITE;
        for &mv in &moves {
            let alpha = window.alpha.max(best);
            let score = self.search_move::<PV>(node, mv, depth, None, Window { alpha, ..window });
            if PV && score > alpha {
                self.pv.update(node.ply, mv);
            }
            best = best.max(score);
            if best >= window.beta {
                break;
            }
        }
        best
    }

    /// Searches a node's moves, unless something cheaper settles it.
    fn expand<const PV: bool>(&mut self, node: &Node, mut depth: i32, window: Window) -> i32 {
        let Window { alpha, beta } = window;
        let (ply, left) = (node.ply as i32, self.quiet_limit - node.quiet_plies);
        // Mate distance pruning.
        if WIN - ply - 1 <= alpha {
            return alpha;
        }
        let key = self.key(node, left);
        self.shared.tt.prefetch(key);
        let quiet = !node.position.must_capture();
        let judgement =
            if quiet { self.evaluator.evaluate(&node.position) } else { Judgement::default() };
        let (parameters, entry) = (&self.shared.parameters, self.shared.tt.get(key));
        if !PV && let Some(score) = entry.and_then(|entry| tt_cutoff(entry, depth, ply, left, beta))
        {
            return score;
        }

        let (estimate, mut shortfall) = (self.corrected(node, judgement), None);
        if !PV && quiet && beta.abs() < MAX_ESTIMATE {
            let estimate =
                entry.and_then(|entry| better_estimate(entry, estimate)).unwrap_or(estimate);
            let margin = parameters.reverse_futility_margin(depth, judgement);
            if estimate >= beta + margin {
                return estimate - margin;
            }
            depth -= parameters.razoring(depth, beta - estimate, judgement);
            if depth <= 0 {
                return estimate;
            }
            shortfall = Some(pruning::in_spreads(beta - estimate, judgement));
        }

        let outlook = Outlook { shortfall, is_pv: PV, is_cut: !PV && self.is_cut[node.ply] };
        let (score, best) = self.search_moves::<PV>(node, entry, depth, window, outlook);
        if self.stopped {
            return score;
        }
        let (bound, corrects) = match best {
            None => (Bound::Upper, score < estimate),
            Some(_) if score >= beta => (Bound::Lower, score > estimate),
            Some(_) => (Bound::Exact, true),
        };
        if corrects && quiet && scale::is_estimate(score) {
            self.corrections
                .update(&node.position, parameters.correction_bonus(depth, score - estimate));
        }
        self.shared.tt.put(key, depth, scale::delayed(score, -ply), bound, best);
        score
    }

    /// The node's key, which tells apart whatever a proof may depend on.
    #[inline]
    fn key(&self, node: &Node, left: u32) -> u64 {
        let counts = self.endgames.as_ref().is_some_and(|tables| tables.counts_quiet_plies(node));
        let left = if counts { left } else { left.min(NEAR_DRAW_PLIES) };
        let repetitions = if node.is_reversible() { self.repetition_key } else { 0 };
        transposition_table::key(&node.position, left) ^ repetitions
    }

    /// The best score, and the place of its move if it beats `alpha`.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &Node,
        entry: Option<Entry>,
        depth: i32,
        Window { mut alpha, beta }: Window,
        outlook: Outlook,
    ) -> (i32, Option<usize>) {
        let (parameters, moves) = (&self.shared.parameters, node.position.legal_moves());
        let quiet = !moves[0].is_capture();
        let policy =
            if quiet { self.evaluator.policy(&node.position, &moves) } else { Policy::default() };
        let earlier = [self.move_keys[node.ply + 1], self.move_keys[node.ply]];
        let move_key = |place: usize| MoveKey::of(moves[place], node.position.turn());
        let (mut picker, tt_move) = (MovePicker::new(), entry.map(Entry::best));
        for place in 0..moves.len() {
            let order =
                parameters.order(self.history.score(earlier, move_key(place)), policy.doubt(place));
            picker.push(if tt_move == Some(place) { MovePicker::FIRST } else { order });
        }
        let lowest_order = parameters.lowest_order(depth, outlook);

        let (mut best_score, mut best, mut rank) = (-INFINITE, None, 0);
        while let Some((place, order)) = picker.pop() {
            if order < lowest_order && best_score >= -MAX_ESTIMATE {
                break;
            }
            let (mv, doubt) = (moves[place], policy.doubt(place));
            let history = order - parameters.order(0, doubt);
            let reduction = (rank > 0).then(|| match quiet {
                false => 0,
                true => parameters.late_move_reduction(depth, rank, (history, doubt), outlook),
            });
            let score =
                self.search_move::<PV>(node, mv, depth - 1, reduction, Window { alpha, beta });
            if self.stopped {
                break;
            }
            (best_score, rank) = (best_score.max(score), rank + 1);
            if score > alpha {
                (alpha, best) = (score, Some(place));
                if PV {
                    self.pv.update(node.ply, mv);
                }
            }
            if score >= beta {
                if quiet {
                    let bonus = parameters.history_bonus(depth);
                    self.history.update(earlier, move_key(place), bonus);
                    picker
                        .earlier()
                        .for_each(|place| self.history.update(earlier, move_key(place), -bonus));
                }
                break;
            }
        }
        (best_score, best)
    }
}

/// A stored score, if it shows that the evaluation is off.
#[inline]
fn better_estimate(entry: Entry, estimate: i32) -> Option<i32> {
    let score = entry.score();
    (scale::is_estimate(score) && entry.bounds(score > estimate)).then_some(score)
}

/// A stored score, if it settles which side of `beta` the node is on. A win may
/// have been found with more quiet plies left, so it must fit in those left now.
#[inline]
fn tt_cutoff(entry: Entry, depth: i32, ply: i32, left: u32, beta: i32) -> Option<i32> {
    let score = scale::delayed(entry.score(), ply);
    let fits = scale::plies(entry.score()).is_none_or(|plies| plies as u32 <= left);
    (entry.depth() >= depth && entry.bounds(score >= beta) && fits).then_some(score)
}
