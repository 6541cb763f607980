use std::{
    iter,
    ops::{Index, IndexMut, Range},
};

use rayon::prelude::*;

use super::words::{Life, Words};

/// The bits of a word.
pub(crate) const WORD: usize = u64::BITS as usize;
/// Less work than this many words is not worth another thread.
const TASK_WORDS: usize = 1 << 13;
/// So many words lie in a line of the processor's cache.
const LINE: usize = 8;

/// The set bits of a word, the lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Rows of bits. Indexing gives a row's words, the first column lowest.
#[derive(Clone)]
pub(crate) struct BitMatrix {
    words: Words,
    rows: usize,
    columns: usize,
}

impl BitMatrix {
    pub(crate) fn new(rows: usize, columns: usize) -> BitMatrix {
        BitMatrix::living(rows, columns, Life::Short)
    }

    fn living(rows: usize, columns: usize, life: Life) -> BitMatrix {
        BitMatrix { words: Words::zeroed(rows * columns.div_ceil(WORD), life), rows, columns }
    }

    /// The memory that one of this size takes.
    pub(crate) fn bytes(rows: usize, columns: usize) -> u64 {
        rows as u64 * (columns.div_ceil(WORD) * size_of::<u64>()) as u64
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    /// The words of a row.
    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.columns.div_ceil(WORD)
    }

    pub(crate) fn count_ones(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// How many rows are worth a thread's while.
    pub(crate) fn task_rows(&self) -> usize {
        TASK_WORDS.div_ceil(self.width())
    }

    /// Its rows, so many at a time, for all threads to work on.
    pub(crate) fn strips(&mut self, rows: usize) -> rayon::slice::ChunksMut<'_, u64> {
        let width = self.width();
        self.words.par_chunks_mut(rows * width)
    }

    /// A copy of a part. Its columns start and end with a word, or end with the row.
    pub(crate) fn part(&self, rows: Range<usize>, columns: Range<usize>) -> BitMatrix {
        let (words, mut part) = (word_range(&columns), BitMatrix::new(rows.len(), columns.len()));
        rows.enumerate().for_each(|(at, row)| part[at].copy_from_slice(&self[row][words.clone()]));
        part
    }

    /// Joins each word with that of a smaller matrix, laid over it at this row and column.
    pub(crate) fn merge(
        &mut self,
        [row, column]: [usize; 2],
        part: &BitMatrix,
        join: impl Fn(u64, u64) -> u64,
    ) {
        for at in 0..part.rows {
            let words = self[row + at][column / WORD..].iter_mut().zip(&part[at]);
            words.for_each(|(word, &other)| *word = join(*word, other));
        }
    }

    pub(crate) fn transposed(&self) -> BitMatrix {
        self.transposed_for(Life::Short)
    }

    pub(super) fn transposed_for(&self, life: Life) -> BitMatrix {
        let mut result = BitMatrix::living(self.columns, self.rows, life);
        let (width, tasks) = (result.width(), result.task_rows().div_ceil(LINE * WORD));
        let strips = result.strips(LINE * WORD).with_min_len(tasks);
        strips.enumerate().for_each(|(number, strip)| {
            let words = number * LINE..self.width().min((number + 1) * LINE);
            for at in 0..width {
                let mut squares = [[0; LINE]; WORD];
                for (line, row) in squares.iter_mut().zip(at * WORD..self.rows) {
                    line[..words.len()].copy_from_slice(&self[row][words.clone()]);
                }
                transpose(&mut squares);
                for (row, words) in strip.chunks_exact_mut(width).enumerate() {
                    words[at] = squares[row % WORD][row / WORD];
                }
            }
        });
        result
    }
}

fn word_range(columns: &Range<usize>) -> Range<usize> {
    columns.start / WORD..columns.end.div_ceil(WORD)
}

/// Transposes square matrices that lie side by side, by swapping ever smaller corners.
fn transpose(rows: &mut [[u64; LINE]; WORD]) {
    for size in [32, 16, 8, 4, 2, 1] {
        let mask = u64::MAX / (1 << size | 1);
        for both in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = both.split_at_mut(size);
            for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut())
            {
                let swapped = (*upper >> size ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ swapped << size, *lower ^ swapped);
            }
        }
    }
}

impl Index<usize> for BitMatrix {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width()..][..self.width()]
    }
}

impl IndexMut<usize> for BitMatrix {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        let width = self.width();
        &mut self.words[row * width..][..width]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_rows_and_columns() {
        for (rows, columns) in [(1, 1), (4, 700), (130, 64), (513, 1025)] {
            let (mut matrix, mut expected) =
                (BitMatrix::new(rows, columns), BitMatrix::new(columns, rows));
            for (row, column) in
                (0..rows * columns).step_by(7).map(|at| (at / columns, at % columns))
            {
                matrix[row][column / WORD] |= 1 << (column % WORD);
                expected[column][row / WORD] |= 1 << (row % WORD);
            }
            assert_eq!(*matrix.transposed().words, *expected.words);
        }
    }
}
