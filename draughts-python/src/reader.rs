use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::PathBuf,
};

use draughts_pdn::{Fault, FaultKind, Reader};
use pyo3::{
    create_exception,
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBytes, PyString},
};

use crate::{arguments::os_error, tree::GameTree};

const CHUNK: usize = 1 << 16;

create_exception!(
    italian_draughts,
    PdnError,
    PyValueError,
    "A faulty game.\n\nIt has the `game`'s number, the `line` and the `column`, all from 1, the game's whole \
     `text`, and as `sound_part` a `GameTree` of what could be read, or `None`."
);

/// `place` names the file.
pub(crate) fn pdn_error(py: Python<'_>, place: &str, fault: &Fault) -> PyErr {
    if let FaultKind::Io(cause) = fault.kind() {
        let raised = cause.get_ref().and_then(|it| it.downcast_ref::<PyErr>());
        return raised.map_or_else(
            || os_error(place.trim_end_matches(':').as_ref(), cause),
            |it| it.clone_ref(py),
        );
    }
    let error = PdnError::new_err(format!("{place}{fault}"));
    let describe = |error: &Bound<'_, PyAny>| {
        error.setattr("game", fault.game())?;
        error.setattr("line", fault.line())?;
        error.setattr("column", fault.column())?;
        error.setattr("text", fault.text())?;
        error.setattr("sound_part", fault.sound_part().map(|game| GameTree((&game).into())))
    };
    describe(error.value(py)).err().unwrap_or(error)
}

/// An open file of Python's, of bytes or of text.
struct Stream {
    file: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let next = |py: Python<'_>| {
                let chunk = self.file.bind(py).call_method1("read", (CHUNK,))?;
                PyResult::Ok(match chunk.cast::<PyString>() {
                    Ok(text) => text.to_str()?.into(),
                    Err(_) => chunk.cast::<PyBytes>()?.as_bytes().to_vec(),
                })
            };
            self.chunk = Cursor::new(Python::attach(next).map_err(io::Error::other)?);
        }
        self.chunk.read(buffer)
    }
}

/// The games of a file, one at a time, from `read_games`.
#[pyclass(module = "italian_draughts")]
pub(crate) struct GameReader {
    reader: Reader<Box<dyn Read + Send + Sync>>,
    place: String,
    on_error: Option<Py<PyAny>>,
}

#[pymethods]
impl GameReader {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<GameTree>> {
        loop {
            py.check_signals()?;
            let next =
                py.detach(|| self.reader.next().map(|record| Ok((&record?.replay()?).into())));
            let error = match next.transpose() {
                Ok(tree) => return Ok(tree.map(GameTree)),
                Err(fault) => pdn_error(py, &self.place, &fault),
            };
            match &self.on_error {
                Some(on_error) if error.is_instance_of::<PdnError>(py) => {
                    on_error.call1(py, (error,))?
                }
                _ => return Err(error),
            };
        }
    }
}

/// Reads the games of a path or an open file: PDN, or games as Italian books print them.
///
/// A faulty game raises a `PdnError`. If there is an `on_error`, that is called with it instead, and
/// the reading goes on.
#[pyfunction]
#[pyo3(signature = (source, *, on_error = None))]
pub(crate) fn read_games(
    source: &Bound<'_, PyAny>,
    on_error: Option<Py<PyAny>>,
) -> PyResult<GameReader> {
    let (bytes, place): (Box<dyn Read + Send + Sync>, _) = if source.hasattr("read")? {
        (
            Box::new(Stream { file: source.clone().unbind(), chunk: Cursor::default() }),
            String::new(),
        )
    } else if let Ok(path) = source.extract::<PathBuf>() {
        let file = File::open(&path).map_err(|cause| os_error(&path, &cause))?;
        (Box::new(file), format!("{}:", path.display()))
    } else {
        return Err(PyTypeError::new_err("the source is a path or an open file"));
    };
    Ok(GameReader { reader: Reader::new(bytes), place, on_error })
}
