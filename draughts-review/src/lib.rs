//! Finds the mistakes in a game of Italian draughts, and writes them into its PDN.
//!
//! ```
//! use draughts_bot::engine::Engine;
//! use draughts_core::{Color, Game};
//! use draughts_pdn::PdnGame;
//! use draughts_review::{Budget, Review, Severity};
//!
//! let mut game = Game::from_position("W:WK22:BK13".parse()?);
//! game.play(game.parse_move("22-18")?)?;
//! let mut pdn = PdnGame::from(&game);
//!
//! let review = Review::of(&pdn, &mut Engine::new(), Budget::Nodes(10_000), |_| ());
//! assert_eq!(review.count(Color::White, Severity::Blunder), 1);
//! review.annotate(&mut pdn)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Miner`] finds puzzles in games, and [`Solution`] and [`check_problem`] deal with problems.
//! A [`Profile`] sums up a player's games, and an [`Audit`] judges a repertoire.
//! The feature `serde` serialises a [`Review`] and its parts.

mod annotation;
mod audit;
mod chances;
mod defeat;
mod judge;
mod judgement;
mod notes;
mod problems;
mod profile;
mod puzzles;
mod review;
mod severity;
mod turns;

pub use audit::{Audit, Flaw, Gap, MoveScores};
pub use chances::{Outlook, expected_points};
pub use defeat::{Cause, Defeat};
pub use judge::Budget;
pub use judgement::{Judgement, Mistake};
pub use notes::Notes;
pub use problems::{Finding, FindingKind, Solution, check_problem, has_solution};
pub use profile::{Departure, Profile};
pub use puzzles::{Leads, Miner, Refutation, Soundness, exercises_in};
pub use review::{Progress, Review};
pub use severity::Severity;
