use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
};

use draughts_bot::engine::Engine;
use draughts_core::{Position, Square};
use draughts_pdn::PdnGame;
use draughts_puzzle::{Puzzle, Theme};

use super::{
    beginners,
    grade::grade,
    solution::{Goal, Solution},
    theme::theme,
};

/// A likely puzzle is first solved with searches this short, which weed out most candidates.
const TRIAL_NODES: u64 = 10_000;

/// Finds puzzles in games: positions with a real choice, from which only one move at every step
/// wins or saves the game, until the gain is plain.
///
/// With one thread, the same games in the same order give the same puzzles.
///
/// ```
/// use draughts_bot::engine::Engine;
/// use draughts_review::Miner;
///
/// let game = "1. 22-18 10-14 2. 23-20 6-10 *".parse()?;
/// for puzzle in Miner::new(Engine::new()).nodes(50_000).mine(&game) {
///     println!("{} is of grade {}", puzzle.position(), puzzle.grade());
/// }
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
#[derive(Debug)]
pub struct Miner {
    engine: Engine,
    nodes: u64,
    most_of_a_kind: usize,
    /// How many puzzles of each grade and theme have been found.
    found: HashMap<(u8, Theme), usize>,
    /// The positions and the lines of the solutions so far. No later puzzle may repeat one, even
    /// with the colours swapped.
    positions: HashSet<Position>,
    lines: HashSet<Vec<Square>>,
}

/// The positions of one game that may be puzzles: see [`Miner::follow`].
#[derive(Debug)]
pub struct Leads(Vec<Lead>);

#[derive(Debug)]
struct Lead {
    position: Position,
    trial: Solution,
    solution: OnceCell<Option<Solution>>,
}

impl Miner {
    /// The nodes of each search that confirms a move, unless [others](Self::nodes) are given.
    pub const DEFAULT_NODES: u64 = 500_000;

    /// A miner that uses this engine with its tables, but no book.
    pub fn new(mut engine: Engine) -> Miner {
        engine.set_book(None);
        Miner {
            engine,
            nodes: Miner::DEFAULT_NODES,
            most_of_a_kind: usize::MAX,
            found: HashMap::new(),
            positions: HashSet::new(),
            lines: HashSet::new(),
        }
    }

    /// Confirms each of the solver's moves with a search of this many nodes, and searches the
    /// other moves as long.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Miner {
        Miner { nodes, ..self }
    }

    /// Finds at most this many puzzles of any one grade and theme.
    #[must_use]
    pub fn most_of_a_kind(self, most: usize) -> Miner {
        Miner { most_of_a_kind: most, ..self }
    }

    /// The engine, such as for [its tables' errors](Engine::take_table_error).
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// The new puzzles among the positions of a game's main line, whether or not the player
    /// found the move.
    pub fn mine(&mut self, game: &PdnGame) -> Vec<Puzzle> {
        let leads = self.leads(game);
        self.follow(&leads)
    }

    /// The new puzzles of one move, [for beginners](Theme::is_for_beginners): at most one of each
    /// theme in a game.
    pub fn mine_for_beginners(&mut self, game: &PdnGame) -> Vec<Puzzle> {
        self.engine.clear();
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for position in game.positions() {
            let Some((mv, theme)) = beginners::only_move(position) else { continue };
            let solution = Solution { start: position, goal: Goal::Win, moves: vec![mv] };
            let kind = (*Puzzle::GRADES.start(), theme);
            if self.found.get(&kind).is_some_and(|&found| found >= self.most_of_a_kind)
                || puzzles.iter().any(|puzzle| puzzle.theme() == theme)
                || solution.positions_as_white().any(|it| self.positions.contains(&it))
                || !beginners::is_confirmed(&mut self.engine, position, mv, self.nodes)
            {
                continue;
            }
            *self.found.entry(kind).or_default() += 1;
            self.positions.extend(solution.positions_as_white());
            puzzles.extend(Puzzle::new(position, solution.moves, kind.0, theme));
        }
        puzzles
    }

    /// The first half of [`mine`](Self::mine), which does not depend on earlier games.
    pub fn leads(&mut self, game: &PdnGame) -> Leads {
        self.engine.clear();
        let mut seen = HashSet::new();
        let positions = game.positions().filter(|&position| seen.insert(position));
        let lead = |position| {
            let is_likely = Solution::is_likely(&mut self.engine, position);
            let trial =
                is_likely.then(|| Solution::find(&mut self.engine, position, TRIAL_NODES))??;
            Some(Lead { position, trial, solution: OnceCell::new() })
        };
        Leads(positions.filter_map(lead).collect())
    }

    /// The second half, which confirms the leads that are still wanted. They keep what it finds. So
    /// miners on several threads can each follow a game's leads first, and one that then follows
    /// them all, in order, gets the same puzzles as if it had worked alone.
    pub fn follow(&mut self, leads: &Leads) -> Vec<Puzzle> {
        leads.0.iter().filter_map(|lead| self.puzzle_in(lead)).collect()
    }

    fn puzzle_in(&mut self, lead: &Lead) -> Option<Puzzle> {
        self.kind_if_wanted(&lead.trial)?;
        let confirm = || {
            self.engine.clear();
            Solution::find(&mut self.engine, lead.position, self.nodes)
        };
        let solution = lead.solution.get_or_init(confirm).as_ref()?;
        let (grade, theme) = self.kind_if_wanted(solution)?;
        *self.found.entry((grade, theme)).or_default() += 1;
        self.positions.extend(solution.positions_as_white());
        self.lines.insert(solution.squares_as_white());
        Puzzle::new(lead.position, solution.moves.clone(), grade, theme).ok()
    }

    /// A solution's grade and theme, unless it is a repeat, is dull, or there are enough of its
    /// kind.
    fn kind_if_wanted(&self, solution: &Solution) -> Option<(u8, Theme)> {
        let is_known = self.lines.contains(&solution.squares_as_white())
            || solution.positions_as_white().any(|position| self.positions.contains(&position));
        let theme = theme(solution).filter(|_| !is_known)?;
        let kind = (grade(solution), theme);
        (self.found.get(&kind).copied().unwrap_or(0) < self.most_of_a_kind).then_some(kind)
    }
}
