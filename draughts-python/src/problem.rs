//! The solution of a problem, and what a check of one finds.

use draughts_bot::engine;
use pyo3::prelude::*;

use crate::{analysis::Line, moves::Move};

/// A position's result, the moves that reach it, and the play that shows why.
#[pyclass(module = "italian_draughts", frozen)]
pub(crate) struct Solution(pub(crate) draughts_review::Solution);

#[pymethods]
impl Solution {
    /// `win`, `draw` or `loss` for the side to move if that is proved, and else `None`.
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.proof().result().map(|value| value.to_string())
    }

    /// The first moves that are proved to reach the result.
    #[getter]
    fn keys(&self) -> Vec<Move> {
        self.0.proof().keys().map(Move).collect()
    }

    /// The first moves that may or may not be among the best.
    #[getter]
    fn undecided(&self) -> Vec<Move> {
        self.0.proof().undecided().map(Move).collect()
    }

    /// The engine's line for each first move, the best first.
    #[getter]
    fn lines(&self) -> Vec<Line> {
        self.0.proof().moves().iter().map(line_of).collect()
    }

    /// The solution as PDN, with the defences as variations.
    fn pdn(&self) -> String {
        self.0.pdn().to_string()
    }

    fn __repr__(&self) -> String {
        let keys = String::from_iter(self.0.proof().keys().map(|mv| format!(" {mv}")));
        format!("<Solution {}{keys}>", self.result().as_deref().unwrap_or("unproved"))
    }
}

/// Something that the author of a problem should know of one move. Its text says it in English.
#[pyclass(module = "italian_draughts", frozen)]
pub(crate) struct Finding(pub(crate) draughts_review::Finding);

#[pymethods]
impl Finding {
    /// `refuted` or `unproved` for the solution's move; `second_solution`, `slower_win` or
    /// `undecided` for another.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The problem's moves before it.
    #[getter]
    fn after(&self) -> Vec<Move> {
        self.0.after().iter().copied().map(Move).collect()
    }

    /// The move, and the play expected after it.
    #[getter]
    fn line(&self) -> Line {
        line_of(self.0.proof())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Finding {} {}>", self.kind(), self.0.proof().first_move())
    }
}

fn line_of(proof: &engine::MoveProof) -> Line {
    Line(proof.line().clone())
}
