//! The network in the widest vectors that the processor has, chosen at run time.

#![allow(unsafe_code)]

use draughts_core::Position;

use super::{LATER_ONE, Layer, Multiply, Network, OUTPUTS};

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instructions(unsafe fn(&mut Network<'_>, &Position) -> i32);

impl Instructions {
    /// Those that can be used here, the quickest first.
    fn available() -> impl Iterator<Item = Instructions> {
        #[cfg(target_arch = "x86_64")]
        let wide = x86::available();
        #[cfg(not(target_arch = "x86_64"))]
        let wide = core::iter::empty();
        wide.chain([Instructions(portable)])
    }

    pub(super) fn best() -> Instructions {
        Instructions::available().next().unwrap_or(Instructions(portable))
    }

    #[inline]
    pub(super) fn evaluate(self, network: &mut Network<'_>, position: &Position) -> i32 {
        // SAFETY: the function needs only its instructions, which `available` detected.
        unsafe { (self.0)(network, position) }
    }
}

/// Starts to load something that will soon be read.
#[inline]
pub(in crate::engine) fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    x86::prefetch(_place);
}

fn portable(network: &mut Network<'_>, position: &Position) -> i32 {
    network.infer(position, Portable)
}

/// Plain loops, which the compiler turns into whatever vectors the target has.
#[derive(Clone, Copy)]
struct Portable;

impl Multiply for Portable {
    #[inline(always)]
    fn apply<const PAIRS: usize>(
        self,
        layer: &Layer<PAIRS>,
        inputs: &[i16],
        shift: i32,
    ) -> [i16; OUTPUTS] {
        let mut sums = layer.bias;
        for (row, pair) in layer.pairs.iter().zip(inputs.as_chunks::<2>().0) {
            for (sum, weights) in sums.iter_mut().zip(row) {
                let product = |at: usize| i32::from(weights[at]) * i32::from(pair[at]);
                *sum = sum.wrapping_add(product(0).wrapping_add(product(1)));
            }
        }
        sums.map(|sum| (sum >> shift).clamp(0, LATER_ONE) as i16)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::{arch::x86_64::*, hint::black_box, mem::transmute};
    use std::is_x86_feature_detected as has;

    use super::{Instructions, LATER_ONE, Layer, Multiply, Network, OUTPUTS, Position};

    /// How many sums grow side by side, so that none waits for the last product.
    const CHAINS: usize = 4;

    pub(super) fn available() -> impl Iterator<Item = Instructions> {
        let narrow = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
        let wide = narrow && has!("avx512bw") && has!("avx512vl");
        wide.then_some(Instructions(avx512)).into_iter().chain(narrow.then_some(Instructions(avx2)))
    }

    /// Asks for the memory at an address to be brought near.
    #[inline]
    pub(super) fn prefetch<T>(place: &T) {
        // SAFETY: every x86-64 has the instruction, and it only hints.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(place).cast()) }
    }

    #[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
    fn avx512(network: &mut Network<'_>, position: &Position) -> i32 {
        network.infer(position, Avx512)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn avx2(network: &mut Network<'_>, position: &Position) -> i32 {
        network.infer(position, Avx2)
    }

    /// Defines a [`Multiply`] whose sums fill `$count` registers.
    macro_rules! multiply {
        ($name:ident, [$vector:ty; $count:literal], $splat:ident, $madd:ident, $add:ident) => {
            #[derive(Clone, Copy)]
            struct $name;

            impl Multiply for $name {
                #[inline(always)]
                fn apply<const PAIRS: usize>(
                    self,
                    layer: &Layer<PAIRS>,
                    inputs: &[i16],
                    shift: i32,
                ) -> [i16; OUTPUTS] {
                    type Vectors = [$vector; $count];
                    // Inputs are quickest broadcast from memory, not picked out of registers.
                    let inputs: &[[i16; 2]; PAIRS] =
                        black_box(inputs.as_chunks().0.first_chunk().unwrap());
                    // SAFETY: a value of this type is made only in the function that
                    // enables its instructions, and any bits are a vector or integers.
                    unsafe {
                        let mut chains = [[$splat(0); $count]; CHAINS];
                        chains[0] = transmute::<[i32; OUTPUTS], Vectors>(layer.bias);
                        for first in (0..PAIRS).step_by(CHAINS) {
                            for (chain, sums) in chains.iter_mut().enumerate() {
                                let row = transmute::<[[i16; 2]; OUTPUTS], Vectors>(
                                    layer.pairs[first + chain],
                                );
                                let pair =
                                    $splat(transmute::<[i16; 2], i32>(inputs[first + chain]));
                                for at in 0..$count {
                                    sums[at] = $add(sums[at], $madd(row[at], pair));
                                }
                            }
                        }
                        let [mut sums, rest @ ..] =
                            if PAIRS > 2 * CHAINS { black_box(chains) } else { chains };
                        for chain in rest {
                            for at in 0..$count {
                                sums[at] = $add(sums[at], chain[at]);
                            }
                        }
                        activate(transmute::<Vectors, [i32; OUTPUTS]>(sums), shift)
                    }
                }
            }
        };
    }

    multiply!(Avx512, [__m512i; 1], _mm512_set1_epi32, _mm512_madd_epi16, _mm512_add_epi32);
    multiply!(Avx2, [__m256i; 2], _mm256_set1_epi32, _mm256_madd_epi16, _mm256_add_epi32);

    #[inline]
    #[target_feature(enable = "avx2")]
    fn activate(sums: [i32; OUTPUTS], shift: i32) -> [i16; OUTPUTS] {
        // SAFETY: any bits are vectors.
        let [low, high] = unsafe { transmute::<[i32; OUTPUTS], [__m256i; 2]>(sums) };
        let shift = _mm_cvtsi32_si128(shift);
        let packed =
            _mm256_packus_epi32(_mm256_sra_epi32(low, shift), _mm256_sra_epi32(high, shift));
        let clamped = _mm256_min_epu16(packed, _mm256_set1_epi16(LATER_ONE as i16));
        // SAFETY: any bits are integers. Packing interleaved the quarters, which this undoes.
        unsafe { transmute(_mm256_permute4x64_epi64::<0b11_01_10_00>(clamped)) }
    }
}

#[cfg(test)]
mod tests {
    use draughts_core::Game;

    use super::{super::Weights, *};
    use crate::{Bot, Level};

    #[test]
    fn every_path_follows_a_game_with_the_scores_of_plain_sums_from_scratch() {
        let weights = Weights::read(include_bytes!("weights.bin")).unwrap();
        for instructions in Instructions::available() {
            let mut network = Network::new(&weights);
            for seed in 0..20 {
                let (mut game, mut bot) = (Game::new(), Bot::new(Level::Easy, seed));
                while let Some(mv) = bot.choose(&game) {
                    let position = game.position();
                    let fresh = portable(&mut Network::new(&weights), &position);
                    assert_eq!(instructions.evaluate(&mut network, &position), fresh, "{position}");
                    game.play(mv).unwrap();
                }
            }
        }
    }
}
