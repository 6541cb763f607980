//! Searching a collection of games.

mod collection;
mod exploration;
mod export;
mod listing;
mod name;
mod query;
mod results;
mod summary;
mod words;

pub use self::{
    collection::Collection,
    exploration::{Continuation, Exploration},
    listing::Listing,
    query::{NameMatch, Query},
    results::{ParseOutcomeError, PlayerOutcome, Results},
    summary::Summary,
};
