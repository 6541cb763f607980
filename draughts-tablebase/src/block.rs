use crate::{
    Value,
    metric::{Metric, Score},
    slices::{Values, WORD},
    symbols::UNUSED,
};

/// A block of symbols, ready to be probed.
pub(crate) enum Block {
    Uniform(u8),
    /// Of values: the low bits of 64 symbols, then their high bits.
    Packed(Box<[[u64; 2]]>),
    Plain(Box<[u8]>),
}

impl Block {
    pub(crate) fn new(symbols: &[u8], metric: Metric) -> Block {
        let mut used = symbols.iter().copied().filter(|&symbol| symbol != UNUSED);
        let first = used.next().unwrap_or(0);
        let pack = |symbols: &[u8]| {
            [0, 1].map(|bit| {
                symbols
                    .iter()
                    .rev()
                    .fold(0, |word, symbol| word << 1 | u64::from(symbol >> bit & 1))
            })
        };
        if used.all(|symbol| symbol == first) {
            Block::Uniform(first)
        } else if metric == Metric::Value {
            Block::Packed(symbols.chunks(WORD).map(pack).collect())
        } else {
            Block::Plain(symbols.into())
        }
    }

    pub(crate) fn of_value(value: Value) -> Block {
        Block::Uniform(Metric::Value.symbol(Score::new(value, 0)))
    }

    /// Row by row, each row taking `columns` places: a power of two.
    pub(crate) fn of_values(values: &Values, columns: usize) -> Block {
        let rows = values.lost.rows();
        let mut packed = vec![[0; 2]; (rows * columns).div_ceil(WORD)];
        let used = u64::MAX >> WORD.saturating_sub(columns);
        for row in 0..rows {
            for (word, (lost, not_won)) in
                values.lost[row].iter().zip(&values.not_won[row]).enumerate()
            {
                let at = row * columns + word * WORD;
                packed[at / WORD][0] |= (lost & used) << (at % WORD);
                packed[at / WORD][1] |= (!not_won & used) << (at % WORD);
            }
        }
        Block::Packed(packed.into())
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> u8 {
        match self {
            Block::Uniform(symbol) => *symbol,
            Block::Packed(words) => {
                let [low, high] = words[at / WORD].map(|word| (word >> (at % WORD) & 1) as u8);
                low | high << 1
            }
            Block::Plain(bytes) => bytes[at],
        }
    }

    /// The memory that it points to.
    pub(crate) fn bytes(&self) -> usize {
        match self {
            Block::Uniform(_) => 0,
            Block::Packed(words) => size_of_val(&**words),
            Block::Plain(bytes) => bytes.len(),
        }
    }
}
