//! Compresses the wins, draws and losses of one block, by context modelling.
//!
//! Only quiet positions are coded, since both ends can tell which those are. Each is
//! predicted from the mean value of its *neighbours*: earlier positions with one of the
//! mover's pieces placed a little differently, and others with one of the other side's.
//! The chances are learned as the block goes, so it needs nothing but its own bytes.

use std::iter;

use super::{
    arithmetic::{Coder, Decoder, Encoder},
    estimate::Estimate,
};
use crate::{
    Value,
    slices::{Army, Band, BitMatrix, Occupancy, Rectangle, Values, WORD, ones, squares},
};

/// The most on each side. Their values add up within four bits.
const NEIGHBOURS: usize = 7;
/// A king's neighbours have it so many squares back: one to the side, a row, and two rows.
const KING_SHIFTS: [usize; 3] = [1, 4, 8];
/// A block's first byte, unless that is its only value.
const MIXED: u8 = 3;
const LOSS: u8 = 0;
const DRAW: u8 = 1;
const WIN: u8 = 2;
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
        return vec![(present | 1 << WIN).trailing_zeros() as u8];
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
    has(lost) << LOSS | has(not_won & !lost) << DRAW | has(!not_won) << WIN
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

/// For each army, the places of its neighbours, counted from 1; 0 stands for none.
fn neighbours(band: Band, armies: &[Army]) -> Vec<[u16; NEIGHBOURS]> {
    let of_army = |(at, army): (usize, &Army)| {
        let (mut places, mut count) = ([0; NEIGHBOURS + 1], 0);
        let mut add = |distance: usize| {
            places[count] =
                if (1..=at).contains(&distance) { (at + 1 - distance) as u16 } else { 0 };
            count += usize::from(places[count] != 0 && count < NEIGHBOURS);
        };
        let rank = Band::locate_kings(army.kings).1;
        for from in squares(army.kings) {
            for to in KING_SHIFTS.into_iter().filter_map(|shift| from.checked_sub(shift)) {
                if army.kings >> to & 1 == 0 {
                    add(rank - Band::locate_kings(army.kings ^ 1 << from ^ 1 << to).1);
                }
            }
        }
        (1..=NEIGHBOURS).for_each(|placements| add(placements * band.stride()));
        std::array::from_fn(|neighbour| places[neighbour])
    };
    armies.iter().enumerate().map(of_army).collect()
}

/// Writes the quiet positions of `values`, or reads them into it.
fn code(
    coder: &mut impl Coder,
    block: &Rectangle,
    armies: &[Vec<Army>; 2],
    values: &mut Values,
    quiet: &BitMatrix,
) {
    let width = quiet.width();
    // By word. Both have a first row of nothing, for the neighbours that there are not.
    let mut votes = vec![[0; WORD]; (1 + quiet.rows()) * width];
    let mut sets = vec![0; votes.len()];
    let mut set_estimates = [[Estimate::EVEN; 3]; 64];
    let mut this_row = Row {
        neighbours: neighbours(block.slice.other, &armies[1]),
        votes: vec![0; 1 + width * WORD],
        estimates: [[[Estimate::EVEN; 2]; 64]; 8],
    };
    for (row, above) in neighbours(block.slice.mover, &armies[0]).iter().enumerate() {
        let mut set = 0;
        this_row.votes.fill(0);
        for (at, &positions) in quiet[row].iter().enumerate().filter(|&(_, &word)| word != 0) {
            let above = above.map(|row| usize::from(row) * width + at);
            let expected = above.iter().fold(0, |all, &word| all | sets[word]);
            let estimates = &mut set_estimates[usize::from(8 * expected + set)];
            set = code_set(coder, estimates, present(values, row, at, positions));
            let word = Word { at, positions, set };
            [values.lost[row][at], values.not_won[row][at]] = if set.is_power_of_two() {
                this_row.fill(word)
            } else {
                let mut from_above = [0; WORD];
                for word in above {
                    iter::zip(&mut from_above, &votes[word]).for_each(|(sum, vote)| *sum += vote);
                }
                this_row.code(
                    coder,
                    word,
                    &from_above,
                    [values.lost[row][at], values.not_won[row][at]],
                )
            };
            sets[(1 + row) * width + at] = set;
            votes[(1 + row) * width + at].copy_from_slice(this_row.word(at));
        }
    }
}

/// The quiet positions of one word of a row, and the set of their values.
#[derive(Clone, Copy)]
struct Word {
    at: usize,
    positions: u64,
    set: u8,
}

/// The row in hand. Its methods give a word's lost positions, and those not won.
struct Row {
    /// By column.
    neighbours: Vec<[u16; NEIGHBOURS]>,
    /// Nothing, and then by column.
    votes: Vec<Vote>,
    /// Of a win and of a loss, by a word's set and the levels of the two votes.
    estimates: [[[Estimate; 2]; 64]; 8],
}

impl Row {
    #[inline]
    fn word(&mut self, at: usize) -> &mut [Vote] {
        &mut self.votes[1 + at * WORD..][..WORD]
    }

    /// For a word with one value, which needs no more code.
    #[inline]
    fn fill(&mut self, Word { at, positions, set }: Word) -> [u64; 2] {
        let value = set.trailing_zeros() as u8;
        for (votes, byte) in self.word(at).as_chunks_mut().0.iter_mut().zip(positions.to_le_bytes())
        {
            *votes = (SPREAD[usize::from(byte)] * u64::from(ONE_VOTE + value)).to_le_bytes();
        }
        [value == LOSS, value != WIN].map(|all| if all { u64::MAX } else { 0 })
    }

    #[inline]
    fn code<C: Coder>(
        &mut self,
        coder: &mut C,
        Word { at, positions, set }: Word,
        from_above: &[Vote; WORD],
        [mut lost, mut not_won]: [u64; 2],
    ) -> [u64; 2] {
        let has = |value: u8| set >> value & 1 == 1;
        for bit in ones(positions) {
            let column = at * WORD + bit;
            let beside =
                self.neighbours[column].iter().map(|&place| self.votes[usize::from(place)]);
            let [above, beside] =
                [from_above[bit], beside.sum()].map(|vote| LEVELS[usize::from(vote)]);
            let [is_won, is_lost] =
                &mut self.estimates[usize::from(set)][usize::from(8 * above + beside) % 64];
            let value = if has(WIN) && is_won.code(coder, not_won >> bit & 1 == 0) {
                WIN
            } else if !has(DRAW) || has(LOSS) && is_lost.code(coder, lost >> bit & 1 == 1) {
                LOSS
            } else {
                DRAW
            };
            if C::READS {
                lost |= u64::from(value == LOSS) << bit;
                not_won |= u64::from(value != WIN) << bit;
            }
            self.votes[1 + column] = ONE_VOTE + value;
        }
        [lost, not_won]
    }
}

/// Writes which values a word has, or reads that. It has at least one.
#[inline]
fn code_set(coder: &mut impl Coder, estimates: &mut [Estimate; 3], set: u8) -> u8 {
    let won = estimates[0].code(coder, set >> WIN & 1 == 1);
    let lost = estimates[1].code(coder, set >> LOSS & 1 == 1);
    let drawn = !(won || lost) || estimates[2].code(coder, set >> DRAW & 1 == 1);
    u8::from(lost) << LOSS | u8::from(drawn) << DRAW | u8::from(won) << WIN
}
