//! Searching a collection of games.

mod name;
mod query;

pub use self::query::Query;
