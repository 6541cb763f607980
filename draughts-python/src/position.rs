use draughts_core::{
    Color, Diagram, SquareSet,
    batch::{Action, Perft},
};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};

use crate::{
    arguments::{each, name, named, numbers, refuse, square, within},
    game::{Game, Outcome},
    interrupt::interruptible,
    moves::{self, Move},
};

/// Perft to this depth is done in a moment.
const UNBROKEN_DEPTH: u8 = 8;

/// A `man` or a `king`, `white` or `black`. `str` gives its letter in a diagram.
#[pyclass(module = "italian_draughts", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Piece(pub(crate) draughts_core::Piece);

#[pymethods]
impl Piece {
    #[new]
    fn new(color: &str, role: &str) -> PyResult<Piece> {
        Ok(Piece(draughts_core::Piece { color: named(color)?, role: named(role)? }))
    }

    /// `white` or `black`.
    #[getter]
    fn color(&self) -> String {
        name(self.0.color)
    }

    /// `man` or `king`.
    #[getter]
    fn role(&self) -> String {
        name(self.0.role)
    }

    fn __str__(&self) -> char {
        self.0.letter()
    }

    fn __repr__(&self) -> String {
        format!("Piece('{}', '{}')", self.color(), self.role())
    }
}

/// The pieces and the side to move, from a FEN or else at the start. It never changes.
///
/// `str` draws it as text, and a notebook as a board.
#[pyclass(module = "italian_draughts", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(crate) draughts_core::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (fen = None))]
    fn new(fen: Option<&str>) -> PyResult<Position> {
        fen.map_or(Ok(draughts_core::Position::START), str::parse).map(Position).map_err(refuse)
    }

    /// Such as `W:W22,K31:B10,18`.
    fn fen(&self) -> String {
        self.0.to_string()
    }

    /// The side to move: `white` or `black`.
    #[getter]
    fn turn(&self) -> String {
        name(self.0.turn())
    }

    /// A hash of 64 bits that is the same in every version and process.
    #[getter]
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// The piece on a square from 1 to 32, if any.
    fn piece_at(&self, square: i128) -> PyResult<Option<Piece>> {
        Ok(self.0.piece_at(self::square(square)?).map(Piece))
    }

    /// The squares with a piece, or with one of this color and role.
    #[pyo3(signature = (color = None, role = None))]
    fn pieces(&self, color: Option<&str>, role: Option<&str>) -> PyResult<Vec<u32>> {
        let of_color =
            color.map(named).transpose()?.map_or(SquareSet::ALL, |it| self.0.by_color(it));
        let of_role = role.map(named).transpose()?.map_or(SquareSet::ALL, |it| self.0.by_role(it));
        Ok(numbers(self.0.occupied() & of_color & of_role))
    }

    /// The legal moves, in the order of their routes' numbers.
    fn legal_moves(&self) -> Vec<Move> {
        moves::sorted(self.0.legal_moves())
    }

    /// Whether a `Move`, or some text, is one legal move.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        moves::is_accepted(r#move.py(), self.play(r#move))
    }

    /// Whether the side to move has a capture, which it must make.
    fn must_capture(&self) -> bool {
        self.0.must_capture()
    }

    /// The legal move that some text stands for. A `ValueError` names the rule that it breaks.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        self.0.parse_move(text).map(Move).map_err(refuse)
    }

    /// The position after a move. A `ValueError` names the rule that it breaks.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Position> {
        let mv = moves::given(r#move, |text| self.0.parse_move(text))?;
        self.0.play(mv).map(Position).map_err(refuse)
    }

    /// The result, if the side to move has lost. Draws are a `Game`'s matter.
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome)
    }

    /// The board turned round, with the colors and the turn swapped.
    fn flipped(&self) -> Position {
        Position(self.0.flipped())
    }

    /// A legal move's number in a `VectorEnv`.
    fn action_of(&self, r#move: &Bound<'_, PyAny>) -> PyResult<u8> {
        let mv = moves::given(r#move, |text| self.0.parse_move(text))?;
        self.0.play(mv).map_err(refuse)?;
        Action::of(&self.0, mv).map(|it| it.0).ok_or_else(|| refuse("the move has no action"))
    }

    /// The move of a legal action.
    fn move_of(&self, action: i128) -> PyResult<Move> {
        let mv = u8::try_from(action).ok().and_then(|action| Action(action).to_move(&self.0));
        mv.map(Move)
            .ok_or_else(|| refuse(format_args!("action {action} is not legal in {}", self.0)))
    }

    /// How many lines of so many plies there are.
    fn perft(&self, py: Python<'_>, depth: i128) -> PyResult<u64> {
        let depth = within("depth", depth, 0..=64)?;
        interruptible(py, |should_stop| perft(&mut Perft::new(), &self.0, depth, should_stop))
    }

    /// The board as SVG: with Black at the bottom, with the squares' numbers, with some squares
    /// marked, or with a move's route.
    #[pyo3(signature = (*, flip = false, numbers = false, highlight = None, r#move = None))]
    fn svg(
        &self,
        flip: bool,
        numbers: bool,
        highlight: Option<&Bound<'_, PyAny>>,
        r#move: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let diagram = Diagram::new(self.0)
            .facing(if flip { Color::Black } else { Color::White })
            .numbers(numbers)
            .highlight(each(highlight, |it| square(it.extract()?))?.into_iter().collect());
        let route =
            r#move.map(|mv| moves::given(mv, |text| self.0.parse_move(text))).transpose()?;
        Ok(route.map_or(diagram, |mv| diagram.route(mv)).to_svg())
    }

    fn _repr_svg_(&self) -> String {
        Diagram::new(self.0).numbers(true).to_svg()
    }

    fn __str__(&self) -> String {
        Diagram::new(self.0).to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }
}

fn perft(
    counter: &mut Perft,
    position: &draughts_core::Position,
    depth: u8,
    should_stop: &mut dyn FnMut() -> bool,
) -> u64 {
    if depth <= UNBROKEN_DEPTH {
        return counter.count(position, depth);
    }
    let after = position.legal_moves().into_iter().map(|mv| position.play_unchecked(mv));
    let counts =
        after.map(|it| if should_stop() { 0 } else { perft(counter, &it, depth - 1, should_stop) });
    counts.fold(0, u64::saturating_add)
}

/// A `Game`, a `Position` or a FEN, as a game.
pub(crate) fn game_of(given: &Bound<'_, PyAny>) -> PyResult<draughts_core::Game> {
    if let Ok(game) = given.cast::<Game>() {
        Ok(game.try_borrow()?.0.clone())
    } else if let Ok(position) = given.cast::<Position>() {
        Ok(draughts_core::Game::from_position(position.get().0))
    } else if let Ok(fen) = given.cast::<PyString>() {
        draughts_core::Game::from_fen(fen.to_str()?).map_err(refuse)
    } else {
        let kind = given.get_type().name()?;
        Err(PyTypeError::new_err(format!("a Game, a Position or a FEN is needed, not {kind}")))
    }
}

/// The same, as a position.
pub(crate) fn position_of(given: &Bound<'_, PyAny>) -> PyResult<draughts_core::Position> {
    match given.cast::<Position>() {
        Ok(position) => Ok(position.get().0),
        Err(_) => Ok(game_of(given)?.position()),
    }
}
