use draughts_core::Color;
use draughts_pdn::{GameResult, PdnGame};
use draughts_puzzle::{Puzzle, Theme};

/// A problem that a person has written, as something to [attempt](crate::Attempt::of).
///
/// ```
/// use draughts_app::Exercise;
///
/// let problem = "B: pedine 20, 24; N: pedine 11, 12\n20-15, 11x20; 24x8.".parse()?;
/// assert_eq!(Exercise::of(&problem)?.puzzle().solution().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    puzzle: Puzzle,
}

/// A problem has no move of the side that is to solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the problem has no solution: write its moves after its position")]
#[non_exhaustive]
pub struct NoSolution;

impl Exercise {
    /// The main line is the solution, from the solver's first move to the last. The problem's
    /// [aim](PdnGame::aim) says who solves it.
    ///
    /// # Errors
    ///
    /// The main line has no move of the solver, or is too long for a [`Puzzle`].
    pub fn of(problem: &PdnGame) -> Result<Exercise, NoSolution> {
        let (solver, theme) = match problem.aim() {
            GameResult::Win(winner) => (winner, Theme::Trap),
            _ => (problem.start().turn(), Theme::Rescue),
        };
        let plies = problem.main_line().skip(1).map_while(|node| node.played_from());
        let plies = Vec::from_iter(plies.skip_while(|(before, _)| before.turn() != solver));
        let &(position, _) = plies.first().ok_or(NoSolution)?;
        let mut solution = Vec::from_iter(plies.iter().map(|&(_, mv)| mv));
        if solution.len().is_multiple_of(2) {
            solution.pop();
        }
        let puzzle = Puzzle::new(position, solution, *Puzzle::GRADES.start(), theme);
        Ok(Exercise { puzzle: puzzle.map_err(|_| NoSolution)? })
    }

    /// The position and its solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The side that solves it.
    pub fn solver(&self) -> Color {
        self.puzzle.position().turn()
    }
}
