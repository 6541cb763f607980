//! The files of a set of tables. The crate's `FORMAT.md` specifies them.
//!
//! A table's file has three layers. The `envelope` gives it a signature, a version and a checksum.
//! The `container` divides it into parts that can be read and checked one at a time. `table_file`
//! says what the parts hold, which is mostly compressed blocks of positions.

mod arithmetic;
mod container;
mod envelope;
mod journal;
mod layout;
pub(crate) mod long_win_coding;
mod manifest;
pub(crate) mod names;
mod table_file;
pub(crate) mod value_coding;
mod value_coding_v1;

pub(crate) use self::{
    envelope::SIGNATURE,
    journal::{Journal, LongestPhase, Record},
    manifest::Manifest,
    table_file::TableFile,
};
