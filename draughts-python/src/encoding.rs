//! Positions as arrays, and arrays as actions.

use draughts_core::{
    Color, DrawRules, Outcome,
    batch::{self, Action, Environment, Mask, Planes},
};
use numpy::{
    PyArray1, PyArray2, PyArray3, PyArray4, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{IntoPyObjectExt, exceptions::PyTypeError, prelude::*};

use crate::{
    arguments::{items, refuse},
    arrays::ArrayPool,
    game::{Game, game_of},
    moves,
    position::Position,
};

/// The observation and the mask.
pub(crate) type Views<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<bool>>);

/// How a plane is laid out: its dark squares alone, or the whole board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Dark,
    Whole,
}

impl Layout {
    pub(crate) fn named(name: &str) -> PyResult<Layout> {
        let found = [Layout::Dark, Layout::Whole].into_iter().find(|layout| layout.name() == name);
        found.ok_or_else(|| refuse(format_args!("layout is '8x4' or '8x8', not {name:?}")))
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Layout::Dark { "8x4" } else { "8x8" }
    }

    fn shape(self, games: usize) -> [usize; 4] {
        [games, 5, 8, if self == Layout::Dark { 4 } else { 8 }]
    }

    fn write(self, all: impl Iterator<Item = Planes>, bytes: &mut [u8]) {
        match self {
            Layout::Dark => {
                let places = bytes.as_chunks_mut().0.as_chunks_mut().0;
                places.iter_mut().zip(all).for_each(|(place, planes)| *place = planes);
            }
            Layout::Whole => {
                for (place, planes) in
                    bytes.as_chunks_mut().0.as_chunks_mut::<5>().0.iter_mut().zip(all)
                {
                    place
                        .iter_mut()
                        .zip(&planes)
                        .for_each(|(to, plane)| *to = batch::whole_board(plane));
                }
            }
        }
    }

    pub(crate) fn array(
        self,
        py: Python<'_>,
        all: impl ExactSizeIterator<Item = Planes>,
    ) -> PyResult<Bound<'_, PyArray4<u8>>> {
        let array = PyArray4::zeros(py, self.shape(all.len()), false);
        self.write(all, array.try_readwrite()?.as_slice_mut()?);
        Ok(array)
    }
}

/// Makes an environment's observations and masks.
#[derive(Clone)]
pub(crate) struct Observer {
    pub(crate) layout: Layout,
    planes: ArrayPool<u8>,
    masks: ArrayPool<bool>,
    /// The planes before they are spread over the whole board.
    dark: Vec<Planes>,
}

impl Observer {
    pub(crate) fn new(games: usize, layout: Layout) -> Observer {
        Observer {
            layout,
            planes: ArrayPool::new(layout.shape(games).iter().product()),
            masks: ArrayPool::new(games * Action::COUNT),
            dark: vec![Planes::default(); if layout == Layout::Whole { games } else { 0 }],
        }
    }

    /// `amend` may change what the games show.
    pub(crate) fn observe<'py>(
        &mut self,
        py: Python<'py>,
        games: &Environment,
        amend: impl FnOnce(&mut [Planes], &mut [Mask]) + Send,
    ) -> PyResult<Views<'py>> {
        let (layout, planes, masks) = (self.layout, self.planes.take(py)?, self.masks.take(py)?);
        {
            let (mut bytes, mut masks) = (planes.try_readwrite()?, masks.try_readwrite()?);
            let (bytes, masks) = (bytes.as_slice_mut()?, masks.as_slice_mut()?.as_chunks_mut().0);
            let spare = &mut self.dark[..];
            let write = || {
                let dark = match layout {
                    Layout::Dark => bytes.as_chunks_mut().0.as_chunks_mut().0,
                    Layout::Whole => &mut *spare,
                };
                games.write_planes(dark).and(games.write_masks(masks))?;
                amend(dark, masks);
                layout.write(spare.iter().copied(), bytes);
                Ok::<(), batch::EnvironmentError>(())
            };
            py.detach(write).map_err(refuse)?;
        }
        Ok((
            planes.reshape(layout.shape(games.len()))?,
            masks.reshape([games.len(), Action::COUNT])?,
        ))
    }
}

/// What the arrays need of a game, a position or a FEN.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    board: draughts_core::Position,
    quiet_plies: u32,
    /// What a finished game is worth to the side to move, from -1 to 1.
    pub(crate) final_value: Option<f32>,
}

impl From<&draughts_core::Game> for Situation {
    fn from(game: &draughts_core::Game) -> Situation {
        Situation {
            board: game.position(),
            quiet_plies: game.quiet_plies(),
            final_value: game.outcome().map(|it| worth(it, game.position().turn())),
        }
    }
}

impl From<&Position> for Situation {
    fn from(&Position { board, quiet_plies, rules }: &Position) -> Situation {
        let limit = rules.unwrap_or(DrawRules::STANDARD).quiet_limit();
        let draw = limit.filter(|&limit| quiet_plies >= limit).map(|_| 0.0);
        Situation {
            board,
            quiet_plies,
            final_value: board.outcome().map(|it| worth(it, board.turn())).or(draw),
        }
    }
}

impl Situation {
    fn of(given: &Bound<'_, PyAny>) -> PyResult<Situation> {
        if let Ok(game) = given.cast_exact::<Game>() {
            Ok(Situation::from(&*game.get().0.read()?))
        } else if let Ok(position) = given.cast_exact::<Position>() {
            Ok(position.get().into())
        } else {
            Ok(Situation::from(&game_of(given)?))
        }
    }

    fn planes(&self) -> Planes {
        batch::planes(&self.board, self.quiet_plies)
    }

    fn mask(&self) -> Mask {
        if self.final_value.is_some() { [false; Action::COUNT] } else { batch::mask(&self.board) }
    }

    pub(crate) fn observation<'py>(
        self,
        py: Python<'py>,
        layout: &str,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let layout = Layout::named(layout)?;
        let [_, shape @ ..] = layout.shape(1);
        layout.array(py, std::iter::once(self.planes()))?.reshape(shape)
    }

    pub(crate) fn action_mask(self, py: Python<'_>) -> Bound<'_, PyArray1<bool>> {
        PyArray1::from_slice(py, &self.mask())
    }

    pub(crate) fn legal_actions(self) -> Vec<u32> {
        (0..).zip(self.mask()).filter_map(|(action, is_legal)| is_legal.then_some(action)).collect()
    }
}

/// A reward: 1 for the winner, -1 for the loser, and 0 for a draw.
pub(crate) fn worth(outcome: Outcome, side: Color) -> f32 {
    outcome.winner().map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 })
}

/// What `convert` makes of each game, position or FEN of a list. An error names its place.
pub(crate) fn each_game<'py, T>(
    games: &Bound<'py, PyAny>,
    mut convert: impl FnMut(usize, &Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let py = games.py();
    let placed = |index, error: PyErr| {
        PyErr::from_type(error.get_type(py), format!("position {index}: {}", error.value(py)))
    };
    items(games)?
        .enumerate()
        .map(|(index, item)| convert(index, &item?).map_err(|error| placed(index, error)))
        .collect()
}

fn situations(games: &Bound<'_, PyAny>) -> PyResult<Vec<Situation>> {
    each_game(games, |_, game| Situation::of(game))
}

/// The observations of games, positions or FENs, finished ones too: a row for each, as in a `VectorEnv`.
#[pyfunction]
#[pyo3(signature = (games, layout = "8x4"))]
pub(crate) fn encode<'py>(
    games: &Bound<'py, PyAny>,
    layout: &str,
) -> PyResult<Bound<'py, PyArray4<u8>>> {
    Layout::named(layout)?.array(games.py(), situations(games)?.iter().map(Situation::planes))
}

/// Whether each action is legal, in a row for each game, position or FEN. None is in a finished one.
#[pyfunction]
pub(crate) fn action_masks<'py>(games: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let masks = Vec::from_iter(situations(games)?.iter().map(Situation::mask));
    let shape = [masks.len(), Action::COUNT];
    PyArray1::from_vec(games.py(), masks.into_flattened()).reshape(shape)
}

/// For each game, position or FEN: 1 if the side to move has won, -1 if it has lost, 0 for a draw, and
/// NaN while play goes on.
#[pyfunction]
pub(crate) fn final_values<'py>(games: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let values = situations(games)?.into_iter().map(|it| it.final_value.unwrap_or(f32::NAN));
    Ok(PyArray1::from_iter(games.py(), values))
}

/// What follows one action in each game, position or FEN, which all stay as they are.
///
/// A `Game` gives a `Game`. The others give a `Position` that counts its quiet plies, which is quicker.
#[pyfunction]
pub(crate) fn successors(
    games: &Bound<'_, PyAny>,
    actions: &Bound<'_, PyAny>,
) -> PyResult<Vec<Py<PyAny>>> {
    let (py, actions) = (games.py(), read_actions(actions, games.len()?)?);
    each_game(games, |index, given| {
        let now = Situation::of(given)?;
        let action = actions.get(index).filter(|_| now.final_value.is_none());
        let mv = moves::of_action(
            &now.board,
            action.ok_or_else(|| refuse("the game is over"))?.0.into(),
        )?;
        if given.is_instance_of::<Game>() {
            let mut game = game_of(given)?;
            game.play(mv).map_err(refuse)?;
            return Game::from(game).into_py_any(py);
        }
        let rules = given.cast::<Position>().ok().and_then(|position| position.get().rules);
        let rules = rules.or(Some(DrawRules::STANDARD));
        Position { board: now.board, quiet_plies: now.quiet_plies, rules }.after(mv).into_py_any(py)
    })
}

pub(crate) fn read_actions(actions: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<Action>> {
    let array = match actions.cast_exact::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) => actions.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into()?,
    };
    if array.shape() != [games] {
        let shape = array.getattr("shape")?;
        return Err(refuse(format_args!("the actions' shape must be ({games},), not {shape}")));
    }
    if games > 0 && !matches!(array.dtype().kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!("actions are integers, not {}", array.dtype())));
    }
    // A copy is aligned and in this machine's byte order, and no other thread can change it.
    let numbers =
        array.call_method1("astype", ("int64",))?.cast_into::<PyArray1<i64>>()?.to_vec()?;
    let is_unknown = |&number: &i64| !(0..Action::COUNT as i64).contains(&number);
    if let Some(game) = numbers.iter().position(is_unknown) {
        let (action, last) = (array.get_item(game)?, Action::COUNT - 1);
        return Err(refuse(format_args!(
            "action {action} is not legal in game {game}: actions are from 0 to {last}"
        )));
    }
    Ok(numbers.into_iter().map(|number| Action(number as u8)).collect())
}
