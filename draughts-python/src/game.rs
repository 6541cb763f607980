use draughts_core::{
    Diagram,
    batch::{self, Action},
};
use draughts_pdn::PdnGame;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{
    arguments::{name, named, refuse, within},
    moves::{self, Move},
    position::{Position, game_of},
};

/// How a game ended. `str` writes it as `1-0`, `0-1` or `1/2-1/2`.
#[pyclass(module = "italian_draughts", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Outcome(pub(crate) draughts_core::Outcome);

#[pymethods]
impl Outcome {
    /// `white`, `black`, or `None` for a draw.
    #[getter]
    fn winner(&self) -> Option<String> {
        self.0.winner().map(name)
    }

    /// Such as `no_pieces`, `no_move`, `no_progress`, `repetition`, `resignation` or `agreement`.
    #[getter]
    fn reason(&self) -> String {
        name(self.0.reason())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Outcome {} by {}>", self.0, self.0.reason())
    }
}

/// When a game is drawn: after `quiet_limit` plies with no capture and no man moved, or when a
/// position comes up for the `repetition_limit`th time. `None` turns a rule off.
#[pyclass(module = "italian_draughts", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct DrawRules(pub(crate) draughts_core::DrawRules);

#[pymethods]
impl DrawRules {
    #[classattr]
    const STANDARD: DrawRules = DrawRules(draughts_core::DrawRules::STANDARD);
    #[classattr]
    const TOURNAMENT: DrawRules = DrawRules(draughts_core::DrawRules::TOURNAMENT);
    #[classattr]
    const NONE: DrawRules = DrawRules(draughts_core::DrawRules::NONE);

    #[new]
    #[pyo3(signature = (quiet_limit, repetition_limit = None))]
    fn new(quiet_limit: Option<i128>, repetition_limit: Option<i128>) -> PyResult<DrawRules> {
        let limit = |name, it: Option<i128>, least| {
            it.map(|it| within(name, it, least..=u32::MAX)).transpose()
        };
        let rules = draughts_core::DrawRules::NONE
            .with_quiet_limit(limit("quiet_limit", quiet_limit, 1)?)
            .with_repetition_limit(limit("repetition_limit", repetition_limit, 2)?);
        Ok(DrawRules(rules))
    }

    /// 60 in `STANDARD`, and the federation's 80 in `TOURNAMENT`.
    #[getter]
    fn quiet_limit(&self) -> Option<u32> {
        self.0.quiet_limit()
    }

    /// `None` in both.
    #[getter]
    fn repetition_limit(&self) -> Option<u32> {
        self.0.repetition_limit()
    }

    fn __repr__(&self) -> String {
        let text = |limit: Option<u32>| limit.map_or("None".to_owned(), |it| it.to_string());
        format!("DrawRules({}, {})", text(self.quiet_limit()), text(self.repetition_limit()))
    }
}

/// A game with its history, from a FEN, from a `Position` or from the start.
///
/// `rules` are `DrawRules.STANDARD` by default. `quiet_plies` have passed already; by default,
/// those of the FEN's `:H` field. `str` draws the board as text, and a notebook as a picture.
#[pyclass(module = "italian_draughts", eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) draughts_core::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start = None, *, rules = None, quiet_plies = None))]
    fn new(
        start: Option<&Bound<'_, PyAny>>,
        rules: Option<&DrawRules>,
        quiet_plies: Option<i128>,
    ) -> PyResult<Game> {
        if start.is_some_and(|it| it.is_instance_of::<Game>()) {
            return Err(PyTypeError::new_err("take a game's copy(), or start from its position"));
        }
        let start = start.map(game_of).transpose()?.unwrap_or_default();
        let quiet_plies =
            quiet_plies.map(|it| within("quiet_plies", it, 0..=u32::MAX)).transpose()?;
        Ok(Game(draughts_core::Game::with_rules(
            start.position(),
            rules.map_or(start.draw_rules(), |it| it.0),
            quiet_plies.unwrap_or(start.quiet_plies()),
        )))
    }

    /// The position on the board.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// The side to move: `white` or `black`.
    #[getter]
    fn turn(&self) -> String {
        name(self.0.position().turn())
    }

    /// The moves so far.
    #[getter]
    fn moves(&self) -> Vec<Move> {
        moves::list(self.0.moves().iter().copied())
    }

    /// The first position, and the one after each move.
    #[getter]
    fn positions(&self) -> Vec<Position> {
        self.0.positions().iter().copied().map(Position).collect()
    }

    /// When it is drawn.
    #[getter]
    fn rules(&self) -> DrawRules {
        DrawRules(self.0.draw_rules())
    }

    /// The plies since the last capture or man's move.
    #[getter]
    fn quiet_plies(&self) -> u32 {
        self.0.quiet_plies()
    }

    /// The position's FEN; if asked, with the count of quiet plies as `:H12`.
    #[pyo3(signature = (*, quiet_plies = false))]
    fn fen(&self, quiet_plies: bool) -> String {
        if quiet_plies { self.0.to_fen() } else { self.0.position().to_string() }
    }

    /// The legal moves, in the order of their routes' numbers. There are none once it is over.
    fn legal_moves(&self) -> Vec<Move> {
        moves::sorted(self.0.legal_moves())
    }

    /// Whether a `Move`, or some text, is one legal move.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        let mv = moves::given(r#move, |text| self.0.parse_move(text));
        let is_listed = mv.as_ref().is_ok_and(|mv| self.0.legal_moves().contains(mv));
        Ok(moves::is_accepted(r#move.py(), mv)? && is_listed)
    }

    /// The legal move that some text stands for. A `ValueError` names the rule that it breaks.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        self.0.parse_move(text).map(Move).map_err(refuse)
    }

    /// Plays a `Move` or its text, and gives the move. A `ValueError` names the rule that it breaks.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Move> {
        let mv = moves::given(r#move, |text| self.0.parse_move(text))?;
        self.0.play(mv).map(|()| Move(mv)).map_err(refuse)
    }

    /// Takes the last move back, with any ending that came after it, and gives the move.
    fn undo(&mut self) -> PyResult<Move> {
        let mv = if self.0.moves().is_empty() { None } else { self.0.undo() };
        mv.map(Move).ok_or_else(|| refuse("no move has been played"))
    }

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome)
    }

    /// Whether it has ended.
    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// Ends it as a loss for `white` or `black`.
    fn resign(&mut self, color: &str) -> PyResult<()> {
        self.0.resign(named(color)?).map_err(refuse)
    }

    /// Ends it as a draw.
    fn agree_draw(&mut self) -> PyResult<()> {
        self.0.agree_draw().map_err(refuse)
    }

    /// An equal game that goes its own way.
    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// The game as PDN, with its rules and its ending.
    fn pdn(&self) -> String {
        PdnGame::from_whole_game(&self.0).to_string()
    }

    /// Its row of a `VectorEnv`'s observation.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let planes = batch::planes(&self.0.position(), self.0.quiet_plies());
        PyArray1::from_slice(py, planes.as_flattened()).reshape([5, 8, 4])
    }

    /// Its row of a `VectorEnv`'s mask. No action is legal once it is over.
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        let mut mask = [false; Action::COUNT];
        Action::legal(&self.0.position())
            .for_each(|(it, _)| mask[usize::from(it.0)] = !self.is_over());
        PyArray1::from_slice(py, &mask)
    }

    fn _repr_svg_(&self) -> String {
        let diagram = Diagram::new(self.0.position()).numbers(true);
        self.0.moves().last().map_or(diagram, |&mv| diagram.route(mv)).to_svg()
    }

    fn __str__(&self) -> String {
        Diagram::new(self.0.position()).to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Game at {} after {} plies>", self.0.position(), self.0.moves().len())
    }
}
