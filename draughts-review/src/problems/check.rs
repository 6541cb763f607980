use std::fmt;

use draughts_bot::engine::{Engine, Limits, MoveProof, Value};
use draughts_core::{Color, DrawRules, Game, Move};
use draughts_pdn::{GameResult, NodeId, PdnGame, TreeNode};

/// The nodes for each attempt to show whether a second winning move only loses time.
const RETURN_NODES: u64 = 100_000;
/// How much of a line a finding shows.
const SHOWN_PLIES: usize = 12;

/// Something that the author of a problem should know of one move. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    kind: FindingKind,
    node: NodeId,
    /// The moves from the problem's start to that node.
    path: Vec<Move>,
    aim: Value,
    proof: MoveProof,
}

/// What a [`Finding`] says of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// The solution's move is proved to miss the aim.
    Refuted,
    /// The solution's move is proved neither to reach the aim nor to miss it.
    Unproved,
    /// Another move is proved to reach the aim, without coming back to the solution.
    SecondSolution,
    /// Another move wins, but it is not proved whether it must come back to the solution.
    SlowerWin,
    /// Another move is proved neither to reach the aim nor to miss it.
    Undecided,
}

impl Finding {
    /// What it says.
    pub fn kind(&self) -> FindingKind {
        self.kind
    }

    /// The node of the problem at which the move is made.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The moves from the problem's start to [that node](Self::node).
    pub fn after(&self) -> &[Move] {
        &self.path
    }

    /// The move, with the engine's line and score.
    pub fn proof(&self) -> &MoveProof {
        &self.proof
    }
}

impl FindingKind {
    /// Its name for programs, such as `second_solution`.
    pub fn name(self) -> &'static str {
        match self {
            FindingKind::Refuted => "refuted",
            FindingKind::Unproved => "unproved",
            FindingKind::SecondSolution => "second_solution",
            FindingKind::SlowerWin => "slower_win",
            FindingKind::Undecided => "undecided",
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |moves: &[Move]| Vec::from_iter(moves.iter().map(Move::to_string)).join(" ");
        if !self.path.is_empty() {
            write!(f, "after {}, ", words(&self.path))?;
        }
        let mv = self.proof.first_move();
        let score = self.proof.line().score();
        let verb = if self.aim == Value::Win { "win" } else { "draw" };
        match self.kind {
            FindingKind::Refuted => write!(f, "{mv} is refuted, and does not {verb}")?,
            FindingKind::Unproved => write!(f, "{mv} is not proved to {verb} (estimate {score})")?,
            FindingKind::SecondSolution => write!(f, "{mv} is a second solution")?,
            FindingKind::SlowerWin => write!(f, "{mv} wins too, but may only lose time")?,
            FindingKind::Undecided => write!(f, "{mv} is undecided (estimate {score})")?,
        }
        let line = self.proof.line().moves();
        write!(f, ": {}", words(&line[..line.len().min(SHOWN_PLIES)]))
    }
}

/// Checks a problem's solution at each of the solver's moves, in the main line and in the defences.
/// With no finding, every such move is proved to reach the aim, and no other does.
///
/// The problem's result, or else its [task](PdnGame::task), gives the aim and the solver. With
/// neither, the side to move is to win. See first that it [has a solution](has_solution). A
/// variation that begins with a move of the solver's is taken for a try, and is not followed. With
/// no `rules`, the draw rules are those of the tags, or else the standard ones. The limits, for each
/// position, and `should_stop` are those of [`Engine::prove`].
///
/// ```
/// use draughts_bot::engine::{Engine, Limits};
/// use draughts_review::{FindingKind, check_problem};
///
/// let problem = "[FEN \"W:WK1,K3,16:B6,K10,14\"] 1. 1-5 1-0".parse()?;
/// let limits = Limits::new().nodes(100_000);
/// let findings = check_problem(&problem, None, &mut Engine::new(), &limits, || false);
/// assert_eq!(findings[0].kind(), FindingKind::SecondSolution);
/// assert_eq!(findings[0].proof().first_move().to_string(), "3-7");
/// # Ok::<(), draughts_pdn::Fault>(())
/// ```
pub fn check_problem(
    problem: &PdnGame,
    rules: Option<DrawRules>,
    engine: &mut Engine,
    limits: &Limits,
    mut should_stop: impl FnMut() -> bool,
) -> Vec<Finding> {
    let (solver, aim) = solver_and_aim(problem);
    let rules = rules.or((problem.draw_rules() == DrawRules::NONE).then_some(DrawRules::STANDARD));
    let mut findings = Vec::new();
    let mut waiting = vec![problem.root()];
    while let Some(node) = waiting.pop() {
        let Some(next) = node.children().next() else { continue };
        let (Some(given), true) = (next.played(), node.position().turn() == solver) else {
            waiting.extend(Vec::from_iter(node.children()).into_iter().rev());
            continue;
        };
        let mut game = problem.game_at(node);
        if let Some(rules) = rules {
            game = game.played_on(rules);
        }
        let path = problem.game_at(node).moves().to_vec();
        let mut is_refuted = false;
        for proof in engine.prove(&game, limits, &mut should_stop).moves() {
            let mut proof = proof.clone();
            let is_given = node.position().play_unchecked(proof.first_move()) == next.position();
            let kind = match (is_given, proof.least() >= aim, proof.most() >= aim) {
                (true, true, _) | (false, _, false) => None,
                (true, _, true) => Some(FindingKind::Unproved),
                (true, _, false) => Some(FindingKind::Refuted),
                (false, true, _) if aim == Value::Win => {
                    second_win(&game, &mut proof, next, engine)
                }
                (false, true, _) => Some(FindingKind::SecondSolution),
                (false, false, true) => Some(FindingKind::Undecided),
            };
            // Two routes of a capture that reach one position are one move of the solution.
            let Some(kind) = kind.filter(|_| !is_given || proof.first_move() == given) else {
                continue;
            };
            is_refuted |= kind == FindingKind::Refuted;
            let (node, path) = (node.id(), path.clone());
            findings.push(Finding { kind, node, path, aim, proof });
        }
        if !is_refuted && !should_stop() {
            waiting.push(next);
        }
    }
    findings
}

/// Whether a problem's main line has a move of the solver's. If not, there is nothing to check.
pub fn has_solution(problem: &PdnGame) -> bool {
    let solver = solver_and_aim(problem).0;
    problem.main_line().filter_map(|node| node.played_from()).any(|(from, _)| from.turn() == solver)
}

fn solver_and_aim(problem: &PdnGame) -> (Color, Value) {
    match problem.aim() {
        GameResult::Win(winner) => (winner, Value::Win),
        _ => (problem.start().turn(), Value::Draw),
    }
}

/// What to say of a winning move other than the solution's, which leads to `given`. Nothing, if it
/// only loses time. A second solution gets a line that does not come back.
fn second_win(
    game: &Game,
    proof: &mut MoveProof,
    given: TreeNode<'_>,
    engine: &mut Engine,
) -> Option<FindingKind> {
    let mv = proof.first_move();
    // After a capture or a man's move, no earlier position can come up again.
    if mv.is_progress() {
        return Some(FindingKind::SecondSolution);
    }
    let only = |mv| Limits::new().nodes(RETURN_NODES).only([mv]);
    let plies = engine.search(game, &only(mv)).score().plies();
    let given_plies = given.played().and_then(|mv| engine.search(game, &only(mv)).score().plies());
    if plies.zip(given_plies).is_some_and(|(plies, given_plies)| plies <= given_plies) {
        return Some(FindingKind::SecondSolution);
    }
    let later = std::iter::successors(Some(given), TreeNode::next);
    let solution = Vec::from_iter(given.ancestors().chain(later).map(|node| node.position()));
    if engine.proves_return(game, mv, &solution, RETURN_NODES) {
        return None;
    }
    // Under this rule, any return to a position of the game draws it.
    let no_return = game.played_on(game.draw_rules().with_repetition_limit(Some(2)));
    let direct = engine.prove(&no_return, &only(mv), || false);
    let wins = |it: &&MoveProof| it.first_move() == mv && it.least() == Value::Win;
    let Some(direct) = direct.moves().iter().find(wins) else {
        return Some(FindingKind::SlowerWin);
    };
    proof.clone_from(direct);
    Some(FindingKind::SecondSolution)
}
