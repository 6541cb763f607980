//! Large arrays whose memory is used again once Python has let go of them. Fresh memory would cost
//! more in page faults than the games do.

use numpy::{Element, PyArray1, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// A caller's loop holds the last step's array while it takes the next.
const KEPT: usize = 2;

/// The arrays that were given out last. Python gets only views of them.
pub(crate) struct Arrays<T>(Vec<Py<PyArray1<T>>>);

impl<T> Default for Arrays<T> {
    fn default() -> Arrays<T> {
        Arrays(Vec::new())
    }
}

/// They are no part of an environment's value.
impl<T> PartialEq for Arrays<T> {
    fn eq(&self, _: &Arrays<T>) -> bool {
        true
    }
}

impl<T: Element> Arrays<T> {
    /// One that nothing else refers to, with any contents.
    pub(crate) fn take<'py>(
        &mut self,
        py: Python<'py>,
        len: usize,
    ) -> PyResult<Bound<'py, PyArray1<T>>> {
        let count =
            py.import(pyo3::intern!(py, "sys"))?.getattr(pyo3::intern!(py, "getrefcount"))?;
        for array in self.0.iter().map(|it| it.bind(py)) {
            // Ours, and the argument.
            if count.call1((array,))?.extract::<usize>()? <= 2 && array.shape() == [len] {
                return Ok(array.clone());
            }
        }
        let array = PyArray1::zeros(py, len, false);
        self.0.truncate(KEPT - 1);
        self.0.insert(0, array.clone().unbind());
        Ok(array)
    }
}
