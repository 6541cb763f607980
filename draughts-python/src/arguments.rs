//! Checks of arguments, and the errors that Python gets.

use std::{
    fmt::Display,
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use draughts_core::Square;
use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
    types::{PyIterator, PyString},
};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn refuse(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The `OSError` that Python's own `open` would raise.
pub(crate) fn os_error(path: &Path, cause: &io::Error) -> PyErr {
    match cause.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            PyOSError::new_err((number, cause.kind().to_string(), path.as_os_str().to_owned()))
        }
        None => io::Error::new(cause.kind(), format!("{}: {cause}", path.display())).into(),
    }
}

/// So that a pickle finds it from any folder.
pub(crate) fn absolute(path: Option<PathBuf>) -> Option<PathBuf> {
    path.map(|path| std::path::absolute(&path).unwrap_or(path))
}

/// The items of a list, a set or the like. A text's would be its letters.
pub(crate) fn items<'py>(list: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    if list.is_instance_of::<PyString>() {
        return Err(refuse("give a list, not one text"));
    }
    list.try_iter()
}

/// What `convert` makes of each of the [`items`].
pub(crate) fn each<'py, T>(
    list: Option<&Bound<'py, PyAny>>,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    list.map(items).transpose()?.into_iter().flatten().map(|item| convert(&item?)).collect()
}

pub(crate) fn within<T>(name: &str, value: i128, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|it| range.contains(it)).ok_or_else(|| {
        refuse(format_args!("{name} is from {} to {}, not {value}", range.start(), range.end()))
    })
}

pub(crate) fn seconds(name: &str, value: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(value)
        .map_err(|_| refuse(format_args!("{name} is a number of seconds from 0, not {value}")))
}

pub(crate) fn square(number: i128) -> PyResult<Square> {
    Ok(Square::ALL[within("a square", number, 1..=32_usize)? - 1])
}

/// Numbers that become a list; bytes would become `bytes`.
pub(crate) fn numbers(squares: impl IntoIterator<Item = Square>) -> Vec<u32> {
    squares.into_iter().map(|square| square.number().into()).collect()
}

/// The word for a variant, such as `white`.
pub(crate) fn name(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

pub(crate) fn named<T: DeserializeOwned>(name: &str) -> PyResult<T> {
    serde_json::from_value(name.into())
        .map_err(|error| refuse(error.to_string().replace("variant", "name")))
}
