use std::{io, iter, path::Path};

use draughts_core::Position;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    Check, Journal,
    layout::Layout,
    parts::Parts,
    values::{self, Decoded},
    values_v1::Model,
};
use crate::{
    Error, Material,
    block::Block,
    index,
    metric::Metric,
    slices::{Grid, Slice},
    storage::Files,
    symbols::{BLOCK, Symbols, UNUSED},
};

const DEFLATE_LEVEL: u8 = 4;
const UNDECODABLE: &str = "a block cannot be decoded";

/// A table's file, whose blocks are read as they are asked for.
pub(crate) struct TableFile {
    material: Material,
    metric: Metric,
    parts: Parts,
    coding: Coding,
}

enum Coding {
    Values(Layout),
    /// The values of version 1. The first part is the model.
    Modelled(Model),
    /// Distances.
    Deflated,
}

impl TableFile {
    pub(crate) fn write_distances(folder: &Path, mut symbols: Symbols) -> Result<(), Error> {
        let mut last = 0;
        for symbol in &mut symbols.bytes {
            last = if *symbol == UNUSED { last } else { *symbol };
            *symbol = last;
        }
        let parts =
            symbols.bytes.chunks(BLOCK).map(|block| Ok(compress_to_vec(block, DEFLATE_LEVEL)));
        Parts::write(folder, symbols.material, symbols.metric, parts.len(), parts)
    }

    /// Writes the values of a balance, all of whose slices the journal has.
    pub(crate) fn write_values(
        folder: &Path,
        material: Material,
        journal: &Journal,
    ) -> Result<(), Error> {
        let counts = journal.counts(material).into_iter().flat_map(u64::to_le_bytes).collect();
        let blocks = Slice::all(material).flat_map(|slice| match journal.blocks(slice) {
            Ok(blocks) => blocks.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(io::Error::other(error))],
        });
        let parts = iter::once(Ok(counts)).chain(blocks);
        Parts::write(folder, material, Metric::Value, Layout::new(material).parts(), parts)
    }

    pub(crate) fn open(
        files: &Files,
        material: Material,
        metric: Metric,
        check: Check,
    ) -> Result<TableFile, Error> {
        let layout = (metric == Metric::Value).then(|| Layout::new(material));
        let blocks = index::len(material).div_ceil(BLOCK as u64) as usize;
        let count = |version| match &layout {
            Some(_) if version == 1 => 1 + blocks,
            Some(layout) => layout.parts(),
            None => blocks,
        };
        let parts = Parts::open(files, material, metric, check, count)?;
        let coding = match layout {
            Some(_) if parts.version() == 1 => {
                let bytes = decompress_to_vec_with_limit(&parts.read(files, 0)?, Model::MAX_BYTES);
                let model = bytes.ok().as_deref().and_then(Model::from_bytes);
                Coding::Modelled(
                    model.ok_or_else(|| parts.damaged(files, "its model cannot be read"))?,
                )
            }
            Some(layout) => Coding::Values(layout),
            None => Coding::Deflated,
        };
        Ok(TableFile { material, metric, parts, coding })
    }

    /// One more than the highest number that a block has.
    pub(crate) fn blocks(&self) -> usize {
        match &self.coding {
            Coding::Values(layout) => layout.parts(),
            _ => index::len(self.material).div_ceil(BLOCK as u64) as usize,
        }
    }

    /// Checks the whole file.
    pub(crate) fn check(&self, files: &Files) -> Result<(), Error> {
        self.parts.check(files)
    }

    /// The block of a position of its balance, and the place in it.
    #[inline]
    pub(crate) fn locate(&self, position: &Position) -> (usize, usize) {
        match &self.coding {
            Coding::Values(layout) => layout.locate(position),
            _ => index::block_of(index::of(position, self.material)),
        }
    }

    pub(crate) fn block(&self, files: &Files, number: usize) -> Result<Block, Error> {
        let len = || {
            (index::len(self.material) - number as u64 * BLOCK as u64).min(BLOCK as u64) as usize
        };
        let symbols = match &self.coding {
            Coding::Values(layout) => {
                let (grid, number) = layout.block(number);
                return Ok(match self.decode(files, layout, &grid, number)? {
                    Decoded::Uniform(value) => Block::of_value(value),
                    Decoded::Mixed(values) => Block::of_values(&values, grid.shape()[1]),
                });
            }
            Coding::Modelled(model) => model.decode(&self.parts.read(files, 1 + number)?, len()),
            Coding::Deflated => {
                decompress_to_vec_with_limit(&self.parts.read(files, number)?, BLOCK).ok()
            }
        };
        let symbols = symbols.filter(|symbols| symbols.len() == len());
        Ok(Block::new(&symbols.ok_or_else(|| self.parts.damaged(files, UNDECODABLE))?, self.metric))
    }

    /// What decodes the blocks of a slice by their numbers, if the file is in slices.
    pub(crate) fn slice_decoder(
        &self,
        files: &Files,
        grid: &Grid,
    ) -> Option<impl Fn(usize) -> Result<Decoded, Error> + Sync> {
        let Coding::Values(layout) = &self.coding else { return None };
        Some(move |number| self.decode(files, layout, grid, number))
    }

    fn decode(
        &self,
        files: &Files,
        layout: &Layout,
        grid: &Grid,
        number: usize,
    ) -> Result<Decoded, Error> {
        let bytes = self.parts.read(files, layout.grid(grid.slice()).1 + number)?;
        values::decode(&grid.block(number), &bytes)
            .ok_or_else(|| self.parts.damaged(files, UNDECODABLE))
    }

    /// How many positions are lost, drawn and won, if the file says.
    pub(crate) fn counts(&self, files: &Files) -> Result<Option<[u64; 3]>, Error> {
        let Coding::Values(_) = self.coding else { return Ok(None) };
        match self.parts.read(files, 0)?.as_chunks() {
            (&[losses, draws, wins], []) => Ok(Some([losses, draws, wins].map(u64::from_le_bytes))),
            _ => Err(self.parts.damaged(files, "its counts cannot be read")),
        }
    }
}
