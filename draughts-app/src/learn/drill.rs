use draughts_core::{Color, Game, Move, MoveEntry, Tap};
use draughts_pdn::GameResult;

use super::{Goal, Risk, Task};
use crate::{Gesture, Refusal, Stage};

/// A learner's try at a [`Task`]. Nothing is scored: a wrong move is answered, and taken back.
///
/// ```
/// use draughts_app::{Drill, Gesture, Lesson, Stage};
///
/// let mut drill = Drill::new(&Lesson::ALL[0].tasks()[0]);
/// drill.enter(&Gesture::through(&["22".parse()?, "18".parse()?]).unwrap())?;
/// assert_eq!(drill.stage(), Stage::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drill {
    task: &'static Task,
    game: Game,
    entry: MoveEntry,
    /// The place among the game's moves of the one that was wrong.
    wrong_at: Option<usize>,
    /// The moves that are still to be shown, the next one last.
    coming: Vec<Move>,
}

impl Drill {
    /// A try from the task's start.
    pub fn new(task: &'static Task) -> Drill {
        let game = task.game();
        Drill { task, entry: MoveEntry::for_game(&game), game, wrong_at: None, coming: Vec::new() }
    }

    /// The task.
    pub fn task(&self) -> &'static Task {
        self.task
    }

    /// The moves on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where it stands.
    pub fn stage(&self) -> Stage {
        let is_line_done = self.task.lines().iter().any(|line| line == self.game.moves());
        if self.wrong_at.is_some() {
            Stage::Wrong
        } else if is_line_done || self.game.outcome().is_some() {
            Stage::Solved
        } else if self.game.position().turn() == Color::White {
            Stage::Solving
        } else {
            Stage::Replying
        }
    }

    /// The move being entered, while the learner is to move.
    pub fn entry(&self) -> Option<&MoveEntry> {
        (self.stage() == Stage::Solving).then_some(&self.entry)
    }

    /// The wrong move, while it is on the board.
    pub fn wrong_move(&self) -> Option<Move> {
        self.wrong_at.map(|at| self.game.moves()[at])
    }

    /// A right move, unless the task is played out: then the engine has one.
    pub fn hint(&self) -> Option<Move> {
        self.entry()?;
        self.next_in_line()
    }

    /// Takes a tap or a drag, and plays the move if that completes it.
    ///
    /// # Errors
    ///
    /// The rule that the gesture breaks, or the learner is not to move.
    pub fn enter(&mut self, gesture: &Gesture) -> Result<Tap, Refusal> {
        self.entry().ok_or(Refusal::NotSolving)?;
        let tap = gesture.apply(&mut self.entry)?;
        let Tap::Completed(mv) = tap else { return Ok(tap) };
        self.game.play(mv)?;
        if !matches!(self.task.goal, Goal::Play(_)) {
            self.judge_ending();
        } else if self.task.lines().iter().any(|line| line.starts_with(self.game.moves())) {
            self.coming = Vec::from_iter(self.next_in_line());
        } else {
            self.wrong_at = Some(self.game.moves().len() - 1);
            self.coming = Risk::punishment(&self.game);
            self.coming.reverse();
        }
        Ok(tap)
    }

    /// Drops the selection.
    pub fn cancel(&mut self) {
        self.entry.cancel();
    }

    /// Whether it waits for the engine's [answer](Self::answer) to the [game](Self::game).
    pub fn needs_answer(&self) -> bool {
        self.stage() == Stage::Replying && self.coming.is_empty()
    }

    /// Takes the engine's best line, and the result that it has proved, if any. The last move was
    /// wrong if that misses the goal.
    pub fn answer(&mut self, line: &[Move], proved: GameResult) {
        const SHOWN_PLIES: usize = 3;
        if !self.needs_answer() {
            return;
        }
        let is_wrong = self.misses_goal(proved);
        self.wrong_at = is_wrong.then(|| self.game.moves().len() - 1);
        let shown = if is_wrong { SHOWN_PLIES } else { 1 };
        self.coming = line.iter().take(shown).rev().copied().collect();
    }

    /// Plays the next move that is not the learner's to find. `None` if there is none.
    pub fn advance(&mut self) -> Option<Move> {
        let mv = self.coming.pop()?;
        self.game.play(mv).ok()?;
        self.entry = MoveEntry::for_game(&self.game);
        self.judge_ending();
        Some(mv)
    }

    /// Takes back a wrong move, and what followed it.
    pub fn retry(&mut self) {
        let Some(at) = self.wrong_at.take() else { return };
        while self.game.moves().len() > at {
            self.game.undo();
        }
        self.coming.clear();
        self.entry = MoveEntry::for_game(&self.game);
    }

    fn next_in_line(&self) -> Option<Move> {
        let rest = |line: &Vec<Move>| line.strip_prefix(self.game.moves())?.first().copied();
        self.task.lines().iter().find_map(rest)
    }

    fn misses_goal(&self, result: GameResult) -> bool {
        match result {
            GameResult::Win(winner) => winner == Color::Black,
            GameResult::Draw => self.task.goal == Goal::Win,
            _ => false,
        }
    }

    /// If the game has ended badly, the learner's last move is to blame.
    fn judge_ending(&mut self) {
        let Some(outcome) = self.game.outcome().filter(|_| self.wrong_at.is_none()) else { return };
        if self.misses_goal(outcome.winner().map_or(GameResult::Draw, GameResult::Win)) {
            self.wrong_at = Some((self.game.moves().len() - 1) / 2 * 2);
        }
    }
}
