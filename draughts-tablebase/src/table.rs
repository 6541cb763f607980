//! One table, while it is probed.

use draughts_core::Position;

use crate::{
    Material,
    block::{Block, Packing},
    cache::PageTable,
    file::TableFile,
    index,
    metric::Metric,
    symbols::{BLOCK, Symbols},
};

pub(crate) enum EndgameTable {
    /// It was solved in memory, and stays there.
    Solved(Vec<Block>),
    /// Its blocks go through the cache.
    File(TableFile, PageTable),
}

impl EndgameTable {
    pub(crate) fn of_file(file: TableFile, metric: Metric) -> EndgameTable {
        let pages = PageTable::new(file.blocks(), Packing::of(metric));
        EndgameTable::File(file, pages)
    }

    /// The block of a position of its balance, and the place in it.
    #[inline]
    pub(crate) fn locate(&self, position: &Position, material: Material) -> (usize, usize) {
        match self {
            EndgameTable::Solved(_) => index::block_of(index::of(position, material)),
            EndgameTable::File(file, _) => file.locate(position),
        }
    }
}

impl From<&Symbols> for EndgameTable {
    fn from(symbols: &Symbols) -> EndgameTable {
        EndgameTable::Solved(
            symbols.bytes.chunks(BLOCK).map(|block| Block::new(block, symbols.metric)).collect(),
        )
    }
}
