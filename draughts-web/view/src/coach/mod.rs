//! The values of the engine's module: analysis, game files and reviews.

pub(crate) mod analysis;
pub(crate) mod fault;
pub(crate) mod game_file;
pub(crate) mod record;
pub(crate) mod refutation;
pub(crate) mod review;

pub use self::{
    analysis::AnalysisView,
    game_file::{Listing, listings},
    record::RecordView,
    refutation::RefutationView,
    review::ReviewView,
};
