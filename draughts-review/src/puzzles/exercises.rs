//! What the engine does for a coach: it finds exercises, and checks them.

use draughts_bot::{
    Score,
    engine::{Engine, Limits, Value},
};
use draughts_core::{DrawRules, Game, Move};
use draughts_pdn::{GameResult, PdnGame};
use draughts_puzzle::{Puzzle, Theme};

use super::{
    Miner, beginners,
    solution::{DECISIVE, Goal, Solution},
};
use crate::{FindingKind, check_problem};

/// For each position that is searched.
const NODES: u64 = 200_000;

/// The puzzles in a game or, if it has no moves, the one that its position is.
///
/// ```
/// use draughts_bot::engine::Engine;
/// use draughts_core::Game;
///
/// let puzzles = draughts_review::exercises_in(&Game::from_fen("W:W28,31:B18,20")?, Engine::new());
/// assert_eq!(puzzles[0].solution()[0].to_string(), "28-23");
/// # Ok::<(), draughts_core::FenError>(())
/// ```
pub fn exercises_in(game: &Game, engine: Engine) -> Vec<Puzzle> {
    let mut miner = Miner::new(engine).nodes(NODES);
    if game.moves().is_empty() {
        return Vec::from_iter(solved(game, miner.engine_mut()));
    }
    let game = PdnGame::from(game);
    [miner.mine(&game), miner.mine_for_beginners(&game)].concat()
}

/// A line of only moves, or else a beginner's one move, or else the main line of any proved win.
fn solved(game: &Game, engine: &mut Engine) -> Option<Puzzle> {
    let position = game.position();
    let puzzle = |moves, theme| Puzzle::new(position, moves, *Puzzle::GRADES.start(), theme).ok();
    if let Some(Solution { moves, goal, .. }) = Solution::find(engine, position, NODES) {
        return puzzle(moves, if goal == Goal::Save { Theme::Rescue } else { Theme::Trap });
    }
    if let Some((mv, theme)) = beginners::only_move(position)
        && beginners::is_confirmed(engine, position, mv, NODES)
    {
        return puzzle(vec![mv], theme);
    }
    let solution = crate::Solution::of(game, engine, &Limits::new().nodes(NODES), || false);
    let mut moves = Vec::from_iter(solution.pdn().moves());
    moves.truncate(moves.len().checked_sub(1)? / 2 * 2 + 1);
    puzzle(moves, Theme::Trap).filter(|_| solution.proof().result() == Some(Value::Win))
}

/// The worst that the engine finds in a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Soundness {
    /// Each move is proved to be the only one.
    Proved,
    /// No other move looks as good, but that is an estimate.
    Likely,
    /// This other move looks as good, or this move of the solution does not look good enough.
    Doubtful(Move),
    /// This other move is proved to do as well.
    SecondSolution(Move),
    /// This move of the solution is proved to fail.
    Refuted(Move),
}

impl Soundness {
    /// Checks each of the solver's moves.
    pub fn of(puzzle: &Puzzle, engine: &mut Engine) -> Soundness {
        let (position, solution) = (puzzle.position(), puzzle.solution());
        if puzzle.theme().is_for_beginners() {
            let is_sound = beginners::is_confirmed(engine, position, solution[0], NODES);
            return if is_sound { Soundness::Likely } else { Soundness::Doubtful(solution[0]) };
        }
        let mut game = Game::with_rules(position, DrawRules::NONE, 0);
        solution.iter().for_each(|&mv| game.play(mv).expect("a puzzle's moves are legal"));
        let mut problem = PdnGame::from(&game);
        let is_rescue = puzzle.theme() == Theme::Rescue;
        problem.set_result(if is_rescue {
            GameResult::Draw
        } else {
            GameResult::Win(position.turn())
        });
        let enough = Score::from_estimate(if is_rescue { -DECISIVE / 2 } else { DECISIVE / 2 });
        let limits = Limits::new().nodes(NODES);
        let findings = check_problem(&problem, None, engine, &limits, || false);
        let judged = findings.iter().map(|finding| {
            let mv = finding.proof().first_move();
            match (finding.kind(), finding.proof().line().score() >= enough) {
                (FindingKind::Refuted, _) => Soundness::Refuted(mv),
                (FindingKind::SecondSolution, _) => Soundness::SecondSolution(mv),
                // A slower win may only come back to the solution, so it is no proved second one.
                (FindingKind::SlowerWin, _)
                | (FindingKind::Undecided, true)
                | (FindingKind::Unproved, false) => Soundness::Doubtful(mv),
                _ => Soundness::Likely,
            }
        });
        judged.max().unwrap_or(Soundness::Proved)
    }
}
