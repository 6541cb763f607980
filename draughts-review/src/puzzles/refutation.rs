use draughts_bot::{
    Score,
    engine::{Engine, Limits, Value},
};
use draughts_core::{Game, Move};
use draughts_puzzle::Theme;

use super::{
    material::{PLAIN_GAIN, lead},
    solution::Goal,
};

const NODES: u64 = 200_000;
/// For each later move of the line.
const STEP_NODES: u64 = 5_000;
/// How far a line is followed in search of a plain loss.
const MOST_PLIES: usize = 24;
/// A line that loses nothing still shows the answer, a reply to it, and the move after.
const FEWEST_PLIES: usize = 3;

/// The answer to a wrong move, and what is left of the mover's chances.
///
/// ```
/// use draughts_bot::engine::Engine;
/// use draughts_core::Game;
/// use draughts_puzzle::Theme;
/// use draughts_review::Refutation;
///
/// let mut game = Game::from_position("W:WK22:BK13".parse()?);
/// game.play(game.parse_move("22-18")?)?;
/// let refutation = Refutation::of(&game, Theme::Ending, &mut Engine::new());
/// assert_eq!(refutation.moves()[0].to_string(), "13x22");
/// assert!(refutation.score().unwrap().is_loss());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    moves: Vec<Move>,
    score: Option<Score>,
    is_solution: bool,
    is_loss_plain: bool,
}

impl Refutation {
    /// Answers a game's last move, a wrong try at a puzzle of this theme. It takes a fraction of a
    /// second.
    pub fn of(game: &Game, theme: Theme, engine: &mut Engine) -> Refutation {
        let analysis = engine.search(game, &Limits::new().nodes(NODES));
        let (moves, is_loss_plain) = play_out(game, analysis.best_move(), engine);
        let goal = if theme == Theme::Rescue { Goal::Save } else { Goal::Win };
        let is_missed = |&score: &Score| goal.is_missed(score) || theme.is_for_beginners();
        let score = Some(-analysis.score()).filter(is_missed);
        let is_solution = match analysis.best_line().proved() {
            // A beginner's task is to keep the pieces, even in a game that is won without them.
            Some(Value::Loss) => !theme.is_for_beginners(),
            Some(Value::Draw) => theme == Theme::Rescue && is_drawn_before(game, engine),
            _ => false,
        };
        Refutation { moves, score, is_solution, is_loss_plain }
    }

    /// Whether the move is not wrong after all: it is proved to be as good as the puzzle's own.
    pub fn is_solution(&self) -> bool {
        self.is_solution
    }

    /// Whether the [line](Self::moves) ends with the game, or with a piece or a crown lost. If not,
    /// the move has only let its chance go, or loses too slowly to show.
    pub fn is_loss_plain(&self) -> bool {
        self.is_loss_plain
    }

    /// The best answer, and the play from it until the loss is plain, or else for a few plies. None
    /// if the game is over.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The score for the side that made the wrong move. `None` if this short search does not see
    /// that the move fails, although the puzzle's longer one did.
    pub fn score(&self) -> Option<Score> {
        self.score
    }
}

/// Best play after a wrong move, and whether that ends in a plain loss.
fn play_out(tried: &Game, first: Option<Move>, engine: &mut Engine) -> (Vec<Move>, bool) {
    let solver = !tried.position().turn();
    let plainly_lost = lead(&tried.position(), solver) - PLAIN_GAIN;
    let mut game = tried.clone();
    let (mut moves, mut first_calm) = (Vec::new(), None);
    let mut next = first;
    while let Some(mv) = next.filter(|&mv| moves.len() < MOST_PLIES && game.play(mv).is_ok()) {
        moves.push(mv);
        let position = game.position();
        if game.outcome().is_some_and(|outcome| outcome.winner() == Some(!solver)) {
            return (moves, true);
        }
        let found = engine.search(&game, &Limits::new().nodes(STEP_NODES));
        // In the midst of an exchange, or of a sacrifice, the count says nothing.
        let is_calm = !found.best_line().moves().iter().take(2).any(|mv| mv.is_capture());
        let is_taken_for_good = position.turn() == solver && !position.must_capture();
        if (is_calm || is_taken_for_good) && lead(&position, solver) <= plainly_lost {
            return (moves, true);
        } else if is_calm && moves.len() >= FEWEST_PLIES {
            first_calm.get_or_insert(moves.len());
        }
        next = found.best_move();
    }
    moves.truncate(first_calm.unwrap_or(MOST_PLIES));
    (moves, false)
}

/// Whether it is proved that no move could get more than a draw, in place of the game's last.
fn is_drawn_before(game: &Game, engine: &mut Engine) -> bool {
    let mut before = game.clone();
    before.undo();
    engine.search(&before, &Limits::new().nodes(NODES)).best_line().proved() == Some(Value::Draw)
}
