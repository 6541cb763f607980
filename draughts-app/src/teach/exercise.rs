use draughts_core::{Color, DrawRules, Game};
use draughts_pdn::{GameResult, PdnGame};
use draughts_puzzle::{Puzzle, Theme};
use draughts_words::Language;
use serde::{Deserialize, Serialize};

/// The tag of an exercise's title, by which a set's own file is known.
pub(super) const TITLE_TAG: &str = "Exercise";
const THEME_TAG: &str = "Theme";
const MOST_TITLE_CHARACTERS: usize = 100;

/// A problem that a person has written, as something to [attempt](crate::Attempt::of).
///
/// ```
/// use draughts_app::Exercise;
///
/// let problem = "B: pedine 20, 24; N: pedine 11, 12\n20-15, 11x20; 24x8.".parse()?;
/// assert_eq!(Exercise::of(&problem)?.puzzle().solution().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    title: String,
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
        let theme = problem.tag(THEME_TAG).and_then(Theme::named).unwrap_or(theme);
        let plies = problem.main_line().skip(1).map_while(|node| node.played_from());
        let plies = Vec::from_iter(plies.skip_while(|(before, _)| before.turn() != solver));
        let &(position, _) = plies.first().ok_or(NoSolution)?;
        let mut solution = Vec::from_iter(plies.iter().map(|&(_, mv)| mv));
        if solution.len().is_multiple_of(2) {
            solution.pop();
        }
        let puzzle = Puzzle::new(position, solution, *Puzzle::GRADES.start(), theme);
        Ok(Exercise::new(puzzle.map_err(|_| NoSolution)?, &title_of(problem)))
    }

    /// A puzzle under a title, which is cut to one line of a hundred characters.
    pub fn new(puzzle: Puzzle, title: &str) -> Exercise {
        Exercise { title: one_line(title), puzzle }
    }

    /// It may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Who moves, and to what end.
    pub fn task(&self, language: Language) -> String {
        let theme = self.puzzle.theme().name();
        language.say("exercise-task", &[("color", self.solver().into()), ("theme", theme.into())])
    }

    /// The position and its solution as a game, from which [`of`](Self::of) gives it back.
    pub fn to_pdn(&self) -> PdnGame {
        let mut game = Game::with_rules(self.puzzle.position(), DrawRules::NONE, 0);
        for &mv in self.puzzle.solution() {
            game.play(mv).expect("a puzzle's moves are legal");
        }
        let (mut pdn, theme) = (PdnGame::from(&game), self.puzzle.theme());
        let mut set = |name, value| pdn.set_tag(name, value).expect("a title is one short line");
        set(TITLE_TAG, &self.title);
        if theme.is_for_beginners() {
            set(THEME_TAG, theme.name());
        } else {
            let is_rescue = theme == Theme::Rescue;
            pdn.set_result(if is_rescue {
                GameResult::Draw
            } else {
                GameResult::Win(self.solver())
            });
        }
        pdn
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

pub(crate) fn one_line(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let line = Vec::from_iter(words).join(" ");
    String::from_iter(line.chars().take(MOST_TITLE_CHARACTERS)).trim_end().to_owned()
}

/// Its own title, or else its first, its players or its event. A line that only sets the task is none.
pub(super) fn title_of(game: &PdnGame) -> String {
    let known = |name| game.tag(name).filter(|value| !matches!(value.trim(), "" | "?"));
    let mut titles = game.titles();
    if game.task().is_some() {
        titles.pop();
    }
    let players = || Some(format!("{} – {}", known("White")?, known("Black")?));
    let own = game.tag(TITLE_TAG).or(titles.first().copied()).map(str::to_owned);
    own.or_else(players).or_else(|| known("Event").map(str::to_owned)).unwrap_or_default()
}
