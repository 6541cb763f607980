//! Pickling and copying for the classes that wrap a type with a serde form.

use pyo3::{IntoPyObjectExt, exceptions::PyTypeError, prelude::*};

use crate::{
    analysis::{Analysis, Line, Score},
    arguments::refuse,
    game::{DrawRules, Game, Outcome},
    moves::Move,
    position::{Piece, Position},
    review::{Judgement, Review},
    tables::Answer,
};

macro_rules! stored {
    ($($class:ident),*) => {
        /// The arguments from which `restore` makes an equal object.
        #[pyfunction]
        pub(crate) fn store(object: &Bound<'_, PyAny>) -> PyResult<(&'static str, String)> {
            $(if let Ok(object) = object.cast::<$class>() {
                let json = serde_json::to_string(&object.try_borrow()?.0).map_err(refuse)?;
                return Ok((stringify!($class), json));
            })*
            Err(PyTypeError::new_err("it has no stored form"))
        }

        /// The object that `store` described.
        #[pyfunction]
        pub(crate) fn restore(py: Python<'_>, kind: &str, json: &str) -> PyResult<Py<PyAny>> {
            match kind {
                $(stringify!($class) => $class(serde_json::from_str(json).map_err(refuse)?).into_py_any(py),)*
                _ => Err(refuse(format_args!("{kind:?} has no stored form"))),
            }
        }
    };
}

stored!(
    Analysis, Answer, DrawRules, Game, Judgement, Line, Move, Outcome, Piece, Position, Review,
    Score
);
