//! A binary arithmetic coder. A chance is that of `true`, in 65,536ths.

/// The codes that are still possible, both ends included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Interval = Interval { low: 0, high: u32::MAX };

    /// The highest code that means `true`.
    #[inline]
    fn split(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    /// Keeps one side of the split, and passes on each leading byte that this fixes.
    #[inline]
    fn narrow(&mut self, split: u32, bit: bool, mut fixed: impl FnMut(u8)) {
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        while (self.low ^ self.high) >> 24 == 0 {
            fixed((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

/// Either end of the code, so that one model serves both.
pub(super) trait Coder {
    const READS: bool;

    /// Writes `bit` and gives it back, or ignores it and gives the one that is read.
    fn code(&mut self, bit: bool, chance: u16) -> bool;
}

impl Coder for Encoder {
    const READS: bool = false;

    #[inline]
    fn code(&mut self, bit: bool, chance: u16) -> bool {
        self.put(bit, chance);
        bit
    }
}

impl Coder for Decoder<'_> {
    const READS: bool = true;

    #[inline]
    fn code(&mut self, _: bool, chance: u16) -> bool {
        self.take(chance)
    }
}

pub(super) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    /// An encoder that appends to `bytes`.
    pub(super) fn new(bytes: Vec<u8>) -> Encoder {
        Encoder { interval: Interval::WHOLE, bytes }
    }

    #[inline]
    pub(super) fn put(&mut self, bit: bool, chance: u16) {
        self.interval.narrow(self.interval.split(chance), bit, |byte| self.bytes.push(byte));
    }

    /// One byte ends the code, as the decoder reads zeros beyond it.
    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

pub(super) struct Decoder<'a> {
    interval: Interval,
    code: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl Decoder<'_> {
    pub(super) fn new(bytes: &[u8]) -> Decoder<'_> {
        let mut bytes = bytes.iter();
        let code = u32::from_be_bytes(std::array::from_fn(|_| bytes.next().copied().unwrap_or(0)));
        Decoder { interval: Interval::WHOLE, code, bytes }
    }

    #[inline]
    pub(super) fn take(&mut self, chance: u16) -> bool {
        let split = self.interval.split(chance);
        let bit = self.code <= split;
        self.interval.narrow(split, bit, |_| {
            self.code = self.code << 8 | u32::from(self.bytes.next().copied().unwrap_or(0))
        });
        bit
    }
}
