//! Italian draughts games as PDN 3.0, and the federation's table of openings.
//!
//! A [`Reader`] streams [`Record`]s: the syntax of each game, of any variant, in PDN or as books print it.
//! [`Record::replay`] holds one to the Italian rules and gives a [`PdnGame`],
//! whose `Display` writes standard PDN. A [`GameTree`] edits one, and a [`Query`] searches many. The feature `serde`
//! serialises games and results as text.
//!
//! ```
//! use draughts_pdn::{GameResult, Reader};
//!
//! let file = "[Bianco “Rossi”]\r\n1. 22–19 {solid} 11-15 (11-14) 2. 19-14 10-19 ½-½";
//! for record in Reader::new(file.as_bytes()) {
//!     let game = record?.replay()?;
//!     assert_eq!(game.tag("White"), Some("Rossi"));
//!     assert_eq!(game.result(), GameResult::Draw);
//!     assert!(game.to_string().contains("1. 22-19 {solid} 11-15 (1... 11-14) 2. 19-14 10x19 *"));
//! }
//! # Ok::<(), draughts_pdn::Fault>(())
//! ```

mod build_error;
mod characters;
mod choice;
mod coded;
mod cursor;
mod date;
mod enclosed;
mod fault;
mod game;
mod game_result;
mod glyph;
pub mod html;
pub mod limits;
mod mending;
mod mention;
mod note;
mod opening;
mod opening_table;
mod ply;
mod printed;
mod reader;
mod record;
mod repertoire;
mod replay;
mod result_format;
mod review_note;
mod search;
mod split;
mod syntax;
mod syntax_error;
mod tag;
mod text_form;
mod tree;
mod variant;
mod whole_game;
mod writer;
mod written;

pub use build_error::BuildError;
pub use cursor::GameTree;
pub use fault::{Fault, FaultKind};
pub use game::PdnGame;
pub use game_result::{GameResult, ParseResultError};
pub use glyph::glyph_sign;
pub use mention::Mention;
pub use note::{Comment, Marks, NodeId, Note};
pub use opening::Opening;
pub use opening_table::{OpeningTable, ParseOpeningTableError};
pub use ply::Ply;
pub use reader::Reader;
pub use record::Record;
pub use repertoire::{Repertoire, RepertoireFull, Visit, Walk};
pub use review_note::ReviewNote;
pub use search::{
    Collection, Continuation, Exploration, Listing, NameMatch, ParseOutcomeError, PlayerOutcome,
    Query, Results, Summary,
};
pub use syntax_error::SyntaxError;
pub use tag::Tag;
pub use tree::TreeNode;
pub use whole_game::WholeGameError;
pub use written::{Node, Written};
