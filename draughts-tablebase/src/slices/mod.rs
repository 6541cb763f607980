//! How a table of values is cut up, for the solver and for the files.
//!
//! One side's pieces are an *army*. Its *tempo* is the sum of the rows that its men have
//! advanced. The armies of equal men, kings and tempo are a *band*, and two bands make a
//! *slice*: a matrix of positions, a bit each. Only a king's step stays in its slice, and
//! one side's move takes a whole row to another row.

mod army;
mod band;
mod bit_matrix;
mod grid;
mod occupancy;
mod slice;
mod values;
mod words;

pub(crate) use self::{
    army::{Army, squares},
    band::Band,
    bit_matrix::{BitMatrix, WORD, ones},
    grid::{Grid, Rectangle},
    occupancy::Occupancy,
    slice::Slice,
    values::Values,
};
