//! A repertoire for each colour, and its drill.

mod card;
mod drill;
mod preparation;

pub use self::{
    drill::RepertoireDrill,
    preparation::{Preparation, Workload},
};
