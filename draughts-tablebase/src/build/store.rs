//! The solved slices that a build has in memory, and how it gets back those that it has not.

use std::{io, sync::Arc};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::{
    Error, Tablebase, Value,
    file::{
        Journal,
        values::{self, Decoded},
    },
    index,
    metric::Metric,
    slices::{Army, Band, Grid, Slice, Values, WORD},
    solver::{self, Extent, Successors},
};

/// The memory of a slice that is kept, with a row for each army that has just moved.
pub(super) fn kept_bytes(slice: Slice) -> u64 {
    2 * slice.swapped().matrix_bytes()
}

/// The memory that reading one takes, beside the slices that its captures lead to.
pub(super) fn reading_bytes(slice: Slice) -> u64 {
    kept_bytes(slice) + 2 * slice.matrix_bytes() + solver::army_bytes(slice)
}

/// Splits a list where the bytes of its items would exceed a budget.
pub(super) fn batches<T>(
    mut items: &[T],
    budget: u64,
    bytes: impl Fn(&T) -> u64,
) -> impl Iterator<Item = &[T]> {
    std::iter::from_fn(move || {
        let totals = items.iter().scan(0, |total, item| {
            *total += bytes(item);
            Some(*total)
        });
        let count = totals.take_while(|&total| total <= budget).count();
        items.split_off(..count.max(1))
    })
}

struct Kept {
    values: Arc<Values>,
    extent: Extent,
    /// The table in hand has no more use for it.
    is_spent: bool,
    last_use: u64,
}

pub(super) struct Store<'a> {
    tables: &'a Tablebase,
    kept: FxHashMap<Slice, Kept>,
    bytes: u64,
    limit: u64,
    clock: u64,
}

impl<'a> Store<'a> {
    pub(super) fn new(tables: &'a Tablebase) -> Store<'a> {
        Store { tables, kept: FxHashMap::default(), bytes: 0, limit: 0, clock: 0 }
    }

    /// The most bytes that slices take, those that are being worked on included.
    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub(super) fn set_limit(&mut self, limit: u64) {
        self.limit = limit;
    }

    /// The most that slices which are worked on side by side may take.
    pub(super) fn batch_bytes(&self) -> u64 {
        self.limit / 8
    }

    /// These slices, which stay in memory for as long as the result does.
    pub(super) fn gather(
        &mut self,
        needs: impl Iterator<Item = (Slice, Extent)>,
        journal: &Journal,
    ) -> Result<Successors, Error> {
        let (mut found, mut missing) = (Successors::default(), Vec::new());
        self.clock += 1;
        for (slice, extent) in needs {
            match self.kept.get_mut(&slice).filter(|kept| kept.extent >= extent) {
                Some(kept) => {
                    (kept.last_use, kept.is_spent) = (self.clock, false);
                    found.insert(slice, kept.values.clone());
                }
                None => missing.push((slice, extent)),
            }
        }
        // The smaller first, since the larger may need them.
        missing.sort_unstable_by_key(|&(slice, extent)| {
            (slice.material().pieces(), slice, std::cmp::Reverse(extent))
        });
        missing.dedup_by_key(|&mut (slice, _)| slice);
        for alike in missing.chunk_by(|a, b| a.0.material().pieces() == b.0.material().pieces()) {
            for batch in batches(alike, self.batch_bytes(), |&(slice, _)| reading_bytes(slice)) {
                let after = batch.iter().flat_map(|(slice, _)| slice.after_captures());
                let after: Vec<_> = after.map(|slice| (slice, Extent::Whole)).collect();
                let smaller = self.gather(after.into_iter(), journal)?;
                self.make_room(batch.iter().map(|&(slice, _)| reading_bytes(slice)).sum());
                let read = |&(slice, extent): &(Slice, Extent)| {
                    let mut values = self.read(slice, extent, journal)?;
                    solver::complete(slice, extent, &mut values, &smaller);
                    Ok(values.transposed())
                };
                let all: Vec<_> = batch.par_iter().map(read).collect::<Result<_, Error>>()?;
                for (&(slice, extent), values) in batch.iter().zip(all) {
                    found.insert(slice, self.keep(slice, extent, values));
                }
            }
        }
        Ok(found)
    }

    pub(super) fn keep(&mut self, slice: Slice, extent: Extent, values: Values) -> Arc<Values> {
        let values = Arc::new(values);
        let kept = Kept { values: values.clone(), extent, is_spent: false, last_use: self.clock };
        if self.kept.insert(slice, kept).is_none() {
            self.bytes += kept_bytes(slice);
        }
        values
    }

    /// Makes a slice the first to go.
    pub(super) fn spend(&mut self, slice: Slice) {
        self.kept.entry(slice).and_modify(|kept| kept.is_spent = true);
    }

    /// Lets go of slices that are not in use, the least recently used first, until this much is free.
    pub(super) fn make_room(&mut self, bytes: u64) {
        if self.bytes + bytes <= self.limit {
            return;
        }
        let idle = self.kept.iter().filter(|(_, kept)| Arc::strong_count(&kept.values) == 1);
        let mut idle: Vec<_> =
            idle.map(|(&slice, kept)| (!kept.is_spent, kept.last_use, slice)).collect();
        idle.sort_unstable();
        // Somewhat more, so that the next call has no sorting to do.
        let goal = (self.limit - self.limit / 32).saturating_sub(bytes);
        for (.., slice) in idle {
            if self.bytes > goal {
                self.kept.remove(&slice);
                self.bytes -= kept_bytes(slice);
            }
        }
    }

    /// The values of a slice's quiet positions, from the journal or from a finished file.
    fn read(&self, slice: Slice, extent: Extent, journal: &Journal) -> Result<Values, Error> {
        let grid = Grid::new(slice);
        if journal.has(slice) {
            let blocks = journal.blocks(slice)?;
            return assemble(&grid, extent, |number| {
                values::decode(&grid.block(number), &blocks[number])
                    .ok_or_else(|| journal.failed(io::ErrorKind::InvalidData.into()))
            });
        }
        let (files, file) = self.tables.file(slice.material(), Metric::Value)?;
        match file.slice_decoder(files, &grid) {
            Some(decode) => assemble(&grid, extent, decode),
            None => self.read_version_1(slice),
        }
    }

    /// Such a file is in another order, so it is probed.
    fn read_version_1(&self, slice: Slice) -> Result<Values, Error> {
        let ranked = |band: Band| {
            let armies = band.armies(0..band.len()).into_iter().enumerate();
            let ranks = |army: Army| [army.men, army.kings].map(|set| Band::locate_kings(set).1);
            armies
                .filter(|&(_, army)| army != Army::NONE)
                .map(|(at, army)| (at, ranks(army)))
                .collect::<Vec<_>>()
        };
        let (material, others, mut values) =
            (slice.material(), ranked(slice.other), Values::new(slice));
        let radices = index::radices(material);
        for (row, [our_men, our_kings]) in ranked(slice.mover) {
            for &(column, [their_men, their_kings]) in &others {
                let index =
                    index::from_ranks(radices, [our_men, their_men, our_kings, their_kings]);
                let value =
                    self.tables.stored_at(material, Metric::Value, index::block_of(index))?.value();
                values.lost[row][column / WORD] |=
                    u64::from(value == Value::Loss) << (column % WORD);
                values.not_won[row][column / WORD] |=
                    u64::from(value != Value::Win) << (column % WORD);
            }
        }
        Ok(values)
    }
}

/// A slice from those of its blocks that have a wanted position.
fn assemble(
    grid: &Grid,
    extent: Extent,
    decode: impl Fn(usize) -> Result<Decoded, Error> + Sync,
) -> Result<Values, Error> {
    let is_wanted = |&at: &usize| {
        let block = grid.block(at);
        extent == Extent::Whole
            || block
                .slice
                .other
                .armies(block.columns)
                .iter()
                .any(|army| army.kings & Army::CROWNING_ROW != 0)
    };
    let wanted: Vec<_> = (0..grid.across()).filter(is_wanted).collect();
    let (mut values, rows) = (Values::new(grid.slice()), grid.shape()[0]);
    let width = values.lost.width();
    let strips = (values.lost.strips(rows), values.not_won.strips(rows));
    strips.into_par_iter().enumerate().try_for_each(|(strip, (lost, not_won))| {
        for number in wanted.iter().map(|at| strip * grid.across() + at) {
            let (columns, block) = (grid.block(number).columns, decode(number)?);
            let words = columns.start / WORD..columns.end.div_ceil(WORD);
            for (row, (lost, not_won)) in
                lost.chunks_mut(width).zip(not_won.chunks_mut(width)).enumerate()
            {
                let (lost, not_won) = (&mut lost[words.clone()], &mut not_won[words.clone()]);
                match &block {
                    Decoded::Uniform(value) => {
                        lost.fill(if *value == Value::Loss { u64::MAX } else { 0 });
                        not_won.fill(if *value == Value::Win { 0 } else { u64::MAX });
                    }
                    Decoded::Mixed(block) => {
                        lost.copy_from_slice(&block.lost[row]);
                        not_won.copy_from_slice(&block.not_won[row]);
                    }
                }
            }
        }
        Ok::<_, Error>(())
    })?;
    Ok(values)
}
