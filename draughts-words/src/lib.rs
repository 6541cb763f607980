//! What the programs say, in English and Italian.
//!
//! The catalogue is the [Fluent](https://projectfluent.org) files in `en/` and `it/`, which the
//! page and the npm package read too. A message `code-NAME` words the error with that
//! [code](draughts_core::Coded). It gets the error's values as `$first` and `$second`, and as
//! `$firstKey` and `$secondKey` in a form that can choose a variant: with hyphens for spaces, or
//! `none` if empty.
//!
//! ```
//! use draughts_core::Position;
//! use draughts_words::Language;
//!
//! let italian: Language = "it".parse()?;
//! assert_eq!(italian.say("to-move", &[("color", "white".into())]), "Muove il Bianco");
//!
//! let violation = Position::START.parse_move("26-22").unwrap_err().violation().unwrap();
//! assert_eq!(italian.explain(&violation), "La casella 22 è occupata.");
//! # Ok::<(), draughts_words::ParseLanguageError>(())
//! ```

mod catalogue;
mod language;

pub use catalogue::Argument;
pub use language::{Language, ParseLanguageError};
