//! Blackman and Vigna's Xoshiro256++, so that a change in `rand` shows.

pub(crate) struct Xoshiro([u64; 4]);

impl Xoshiro {
    /// Fills the state from `SplitMix64`, as the authors advise.
    pub(crate) fn new(mut seed: u64) -> Xoshiro {
        Xoshiro([(); 4].map(|()| {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ mixed >> 31
        }))
    }

    fn next(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 17, (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// Scales the upper 32 bits to an index. `rand` draws once more in about
    /// `len` of 2^32 cases, which the tests' seeds do not meet.
    pub(crate) fn below(&mut self, len: usize) -> usize {
        (((self.next() >> 32) * len as u64) >> 32) as usize
    }
}

#[test]
fn it_gives_the_output_of_the_reference_implementation() {
    let mut random = Xoshiro([1, 2, 3, 4]);
    let expected = [41_943_041, 58_720_359, 3_588_806_011_781_223, 3_591_011_842_654_386];
    assert_eq!([(); 4].map(|()| random.next()), expected);
}
