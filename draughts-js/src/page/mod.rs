//! What only the page calls.
//!
//! What a player may get wrong comes back as a refusal. An exception means that the page itself
//! has passed something malformed.

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "coach")]
mod autosave;
#[cfg(feature = "coach")]
mod backup;
#[cfg(feature = "coach")]
mod exercise_set;
#[cfg(feature = "coach")]
mod lessons;
#[cfg(feature = "coach")]
mod library;
mod local_storage;
#[cfg(feature = "coach")]
mod practice;
#[cfg(feature = "coach")]
mod puzzles;
#[cfg(feature = "coach")]
mod remote;
#[cfg(feature = "coach")]
mod repertoire;
#[cfg(feature = "coach")]
mod set_up;
#[cfg(feature = "coach")]
mod study;
