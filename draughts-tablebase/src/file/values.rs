//! Compresses the wins, draws and losses of one block, by context modelling.
//!
//! Only quiet positions are coded, since both ends can tell which those are. Each is
//! predicted from the mean value of its *neighbours*: earlier positions with one of the
//! mover's pieces placed a little differently, and others with one of the other side's.
//! The chances are learned as the block goes, so it needs nothing but its own bytes.

use std::iter;

use super::arithmetic::{Coder, Decoder, Encoder};
use crate::{
    Value,
    index::BINOMIAL,
    slices::{Army, Band, BitMatrix, Occupancy, Rectangle, Values, WORD, ones, squares},
};

const NEIGHBOURS: usize = 7;
/// A block's first byte, unless that is its only value.
const MIXED: u8 = 3;
/// By [`Value`], lowest first.
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];

/// A block as it is read. Positions with a capture have any value.
pub(crate) enum Decoded {
    Uniform(Value),
    Mixed(Values),
}

/// The bytes of one block of a slice's `values`.
pub(crate) fn encode(block: &Rectangle, values: &Values, quiet: &BitMatrix) -> Vec<u8> {
    let part = |matrix: &BitMatrix| matrix.part(block.rows.clone(), block.columns.clone());
    let (mut values, quiet) =
        (Values { lost: part(&values.lost), not_won: part(&values.not_won) }, part(quiet));
    let words = (0..quiet.rows()).flat_map(|row| (0..quiet.width()).map(move |at| (row, at)));
    let present = words.fold(0, |all, (row, at)| all | present(&values, row, at, quiet[row][at]));
    if present.count_ones() <= 1 {
        return vec![(present | 4).trailing_zeros() as u8];
    }
    let mut encoder = Encoder::new(vec![MIXED]);
    code(&mut encoder, block, &block.armies(), &mut values, &quiet);
    encoder.finish()
}

/// Any code gives some values; only the first byte can be wrong.
pub(crate) fn decode(block: &Rectangle, bytes: &[u8]) -> Option<Decoded> {
    let [MIXED, bytes @ ..] = bytes else {
        return VALUES.get(usize::from(*bytes.first()?)).map(|&value| Decoded::Uniform(value));
    };
    let armies = block.armies();
    let (occupancy, mut quiet) =
        (Occupancy::new(&armies[1]), BitMatrix::new(block.rows.len(), block.columns.len()));
    let mut values = Values { lost: quiet.clone(), not_won: quiet.clone() };
    for (row, &army) in armies[0].iter().enumerate().filter(|&(_, &army)| army != Army::NONE) {
        occupancy.opponents(army, &mut quiet[row]);
        occupancy.clear_prey(army, &mut quiet[row]);
    }
    code(&mut Decoder::new(bytes), block, &armies, &mut values, &quiet);
    Some(Decoded::Mixed(values))
}

/// The values among some positions of a word, a bit each.
#[inline]
fn present(values: &Values, row: usize, at: usize, positions: u64) -> u8 {
    let (lost, not_won) = (values.lost[row][at], values.not_won[row][at]);
    let has = |these: u64| u8::from(these & positions != 0);
    has(lost) | has(not_won & !lost) << 1 | has(!not_won) << 2
}

/// Some values added up: how many they are times 16, and 1 for each draw and 2 for each win.
type Vote = u8;
const ONE_VOTE: Vote = 16;

/// A vote's mean, in eight levels: 0, 3 and 6 are exactly a loss, a draw and a win, and 7 is no vote.
const LEVELS: [u8; 256] = {
    let (mut levels, mut vote) = ([7; 256], ONE_VOTE as usize);
    while vote < 256 {
        let (count, sum) = (vote / ONE_VOTE as usize, vote % ONE_VOTE as usize);
        levels[vote] = (sum > 0) as u8
            + (2 * sum >= count) as u8
            + (sum >= count) as u8
            + (sum > count) as u8
            + (2 * sum > 3 * count) as u8
            + (sum >= 2 * count) as u8;
        vote += 1;
    }
    levels
};

/// Each byte of the entry is a bit of its index.
const SPREAD: [u64; 256] = {
    let (mut spread, mut byte) = ([0; 256], 1);
    while byte < 256 {
        spread[byte] = spread[byte >> 1] << 8 | byte as u64 & 1;
        byte += 1;
    }
    spread
};

/// The chance of a yes in one context, from the answers so far.
#[derive(Clone, Copy)]
struct Estimate {
    chance: u16,
    seen: u16,
}

impl Estimate {
    const EVEN: Estimate = Estimate { chance: 1 << 15, seen: 0 };
    /// The share of the way that an answer moves the chance, in 65,536ths, by how many were seen.
    const RATES: [u16; 128] = {
        let (mut rates, mut seen) = ([0; 128], 0);
        while seen < rates.len() {
            rates[seen] = ((2 << 16) / (2 * seen + 3)) as u16;
            seen += 1;
        }
        rates
    };

    /// Writes `answer`, or reads one in its place.
    #[inline(always)]
    fn code(&mut self, coder: &mut impl Coder, answer: bool) -> bool {
        let answer = coder.code(answer, self.chance);
        let rate = u32::from(Estimate::RATES[usize::from(self.seen) % Estimate::RATES.len()]);
        let share = |room: u16| ((u32::from(room) * rate) >> 16) as u16;
        self.chance = if answer {
            self.chance + share(!self.chance)
        } else {
            self.chance - share(self.chance)
        };
        self.seen += u16::from(usize::from(self.seen) + 1 < Estimate::RATES.len());
        answer
    }
}

/// For each army, the places of its neighbours, counted from 1; 0 stands for none.
fn neighbours(band: Band, armies: &[Army]) -> Vec<[u16; NEIGHBOURS]> {
    let of_army = |(at, army): (usize, &Army)| {
        let (mut places, mut count) = ([0; NEIGHBOURS + 1], 0);
        let mut add = |distance: usize| {
            places[count] =
                if (1..=at).contains(&distance) { (at + 1 - distance) as u16 } else { 0 };
            count += usize::from(places[count] != 0 && count < NEIGHBOURS);
        };
        for (square, ways) in squares(army.kings).zip(&BINOMIAL[1..]) {
            for back in [1, 4, 8] {
                add(square
                    .checked_sub(back)
                    .map_or(0, |earlier| (ways[square] - ways[earlier]) as usize));
            }
        }
        (1..=NEIGHBOURS).for_each(|placements| add(placements * band.stride()));
        std::array::from_fn(|neighbour| places[neighbour])
    };
    armies.iter().enumerate().map(of_army).collect()
}

/// Writes the quiet positions of `values`, or reads them into it.
fn code<C: Coder>(
    coder: &mut C,
    block: &Rectangle,
    armies: &[Vec<Army>; 2],
    values: &mut Values,
    quiet: &BitMatrix,
) {
    let [row_neighbours, column_neighbours] = [(block.slice.mover, 0), (block.slice.other, 1)]
        .map(|(band, side)| neighbours(band, &armies[side]));
    let width = quiet.width();
    // Both have a first row of nothing, for the neighbours that there are not.
    let mut votes = vec![[0; WORD]; (1 + quiet.rows()) * width];
    let mut sets = vec![0; votes.len()];
    let mut this_row = vec![0; 1 + width * WORD];
    let mut set_estimates = [[Estimate::EVEN; 3]; 64];
    let mut estimates = [[[Estimate::EVEN; 2]; 64]; 8];

    for (row, above) in row_neighbours.iter().enumerate() {
        let mut last_set = 0;
        this_row.fill(0);
        for (at, &positions) in quiet[row].iter().enumerate().filter(|&(_, &word)| word != 0) {
            let above = above.map(|row| usize::from(row) * width + at);
            let expected = above.iter().fold(0, |all, &word| all | sets[word]);
            let set = code_set(
                coder,
                &mut set_estimates[usize::from(8 * expected + last_set)],
                present(values, row, at, positions),
            );
            let (mut lost, mut not_won) = (values.lost[row][at], values.not_won[row][at]);
            let here = &mut votes[(1 + row) * width + at];
            if let Some(only) = set.is_power_of_two().then(|| set.trailing_zeros() as u8) {
                [lost, not_won] = [1, 2].map(|above| if only < above { u64::MAX } else { 0 });
                for (votes, byte) in here.as_chunks_mut().0.iter_mut().zip(positions.to_le_bytes())
                {
                    *votes = (SPREAD[usize::from(byte)] * u64::from(ONE_VOTE + only)).to_le_bytes();
                }
                this_row[1 + at * WORD..][..WORD].copy_from_slice(here);
            } else {
                let mut from_above = [0; WORD];
                for word in above {
                    iter::zip(&mut from_above, &votes[word])
                        .for_each(|(sum, vote): (&mut Vote, _)| *sum += vote);
                }
                for bit in ones(positions) {
                    let column = at * WORD + bit;
                    let beside: Vote = column_neighbours[column]
                        .iter()
                        .map(|&place| this_row[usize::from(place)])
                        .sum();
                    let [above, beside] =
                        [from_above[bit], beside].map(|vote| LEVELS[usize::from(vote)]);
                    let [is_won, is_lost] =
                        &mut estimates[usize::from(set)][usize::from(8 * above + beside) % 64];
                    let value = if set & 4 != 0 && is_won.code(coder, not_won >> bit & 1 == 0) {
                        2
                    } else if set & 2 == 0
                        || set & 1 != 0 && is_lost.code(coder, lost >> bit & 1 == 1)
                    {
                        0
                    } else {
                        1
                    };
                    if C::READS {
                        (lost, not_won) = (
                            lost | u64::from(value == 0) << bit,
                            not_won | u64::from(value < 2) << bit,
                        );
                    }
                    this_row[1 + column] = ONE_VOTE + value;
                }
                votes[(1 + row) * width + at].copy_from_slice(&this_row[1 + at * WORD..][..WORD]);
            }
            (values.lost[row][at], values.not_won[row][at]) = (lost, not_won);
            (sets[(1 + row) * width + at], last_set) = (set, set);
        }
    }
}

/// Writes which values a word has, or reads that. It has at least one.
#[inline]
fn code_set(coder: &mut impl Coder, estimates: &mut [Estimate; 3], set: u8) -> u8 {
    let won = estimates[2].code(coder, set & 4 != 0);
    let lost = estimates[0].code(coder, set & 1 != 0);
    let drawn = !(won || lost) || estimates[1].code(coder, set & 2 != 0);
    u8::from(lost) | u8::from(drawn) << 1 | u8::from(won) << 2
}
