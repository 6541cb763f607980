use crate::{
    Value,
    metric::{Metric, Score},
    slices::{Grid, Values},
    symbols::{BLOCK, UNUSED},
};

/// So many values are in a word.
const HALF: usize = u32::BITS as usize;

/// How symbols lie in words.
#[derive(Clone, Copy)]
pub(crate) enum Packing {
    /// For values: the low bits of 32 symbols, then their high bits.
    Planes,
    Bytes,
}

impl Packing {
    pub(crate) fn of(metric: Metric) -> Packing {
        if metric == Metric::Value { Packing::Planes } else { Packing::Bytes }
    }

    /// The words of the largest block.
    #[inline]
    pub(crate) fn most_words(self) -> usize {
        match self {
            Packing::Planes => self.word_of(Grid::MOST_PLACES),
            Packing::Bytes => self.word_of(BLOCK),
        }
    }

    #[inline]
    pub(crate) fn word_of(self, at: usize) -> usize {
        match self {
            Packing::Planes => at / HALF,
            Packing::Bytes => at / size_of::<u64>(),
        }
    }

    /// The symbol at a place, given its word.
    #[inline]
    pub(crate) fn symbol(self, word: u64, at: usize) -> u8 {
        match self {
            Packing::Planes => (word >> (at % HALF) & 1 | word >> (at % HALF + HALF - 1) & 2) as u8,
            Packing::Bytes => (word >> (at % size_of::<u64>() * 8)) as u8,
        }
    }
}

/// A block of symbols, ready to be probed.
pub(crate) enum Block {
    Uniform(u8),
    Mixed(Packing, Box<[u64]>),
}

impl Block {
    pub(crate) fn new(symbols: &[u8], metric: Metric) -> Block {
        let mut used = symbols.iter().copied().filter(|&symbol| symbol != UNUSED);
        let first = used.next().unwrap_or(0);
        if used.all(|symbol| symbol == first) {
            return Block::Uniform(first);
        }
        let pack = |count: usize, shift: usize, bits: fn(u64) -> u64| {
            let word = |symbols: &[u8]| {
                symbols.iter().rev().fold(0, |word, &it| word << shift | bits(it.into()))
            };
            symbols.chunks(count).map(word).collect()
        };
        match Packing::of(metric) {
            Packing::Planes => {
                Block::Mixed(Packing::Planes, pack(HALF, 1, |it| it & 1 | (it & 2) << (HALF - 1)))
            }
            Packing::Bytes => Block::Mixed(Packing::Bytes, pack(size_of::<u64>(), 8, |it| it)),
        }
    }

    pub(crate) fn of_value(value: Value) -> Block {
        Block::Uniform(Metric::Value.symbol(Score::new(value, 0)))
    }

    /// Row by row, each row taking `columns` places: a power of two.
    pub(crate) fn of_values(values: &Values, columns: usize) -> Block {
        let rows = values.lost.rows();
        let mut words = vec![0; (rows * columns).div_ceil(HALF)];
        let used = (1 << columns.min(HALF)) - 1;
        for row in 0..rows {
            for column in (0..columns.min(2 * HALF * values.lost.width())).step_by(HALF) {
                let half = |row: &[u64]| row[column / (2 * HALF)] >> (column % (2 * HALF));
                let (lost, won) =
                    (half(&values.lost[row]) & used, !half(&values.not_won[row]) & used);
                let at = row * columns + column;
                words[at / HALF] |= (lost | won << HALF) << (at % HALF);
            }
        }
        Block::Mixed(Packing::Planes, words.into())
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> u8 {
        match self {
            Block::Uniform(symbol) => *symbol,
            Block::Mixed(packing, words) => packing.symbol(words[packing.word_of(at)], at),
        }
    }
}
