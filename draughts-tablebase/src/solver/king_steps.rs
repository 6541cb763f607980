//! Retrograde analysis of the moves that stay in a slice: the steps of kings.
//!
//! Men do not move here, so a slice falls into *tiles* that are solved apart, most of
//! them within the processor's cache. Each side's wins are found on their own.

use std::{
    ops::Range,
    sync::{LazyLock, Mutex, OnceLock, PoisonError},
};

use draughts_core::Role;
use rayon::prelude::*;

use crate::{
    material::ROOM,
    slices::{Army, Band, BitMatrix, Slice, WORD, ones},
};

/// The fewest armies along a tile's side, if the band has as many.
const TILE: usize = 512;

/// For each placement of some kings, those one step away on an otherwise empty board.
/// Kings step both ways, so these are the steps back too.
struct Steps {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Steps {
    /// For a tile of a band with this many kings.
    fn of(kings: u8) -> &'static Steps {
        static ALL: LazyLock<[OnceLock<Steps>; ROOM]> = LazyLock::new(Default::default);
        ALL[usize::from(kings)].get_or_init(|| {
            let band = Band { men: 0, kings, tempo: 0 };
            let mut steps = Steps { starts: vec![0], targets: Vec::new() };
            for first in (0..side(band)).step_by(band.len()) {
                for army in band.armies(0..band.len()) {
                    let target = |after: Army| (first + Band::locate(after).1) as u32;
                    steps.targets.extend(army.steps(Role::King).map(target));
                    steps.starts.push(steps.targets.len() as u32);
                }
            }
            steps
        })
    }

    #[inline]
    fn from(&self, row: usize) -> impl Iterator<Item = usize> {
        let targets = &self.targets[self.starts[row] as usize..self.starts[row + 1] as usize];
        targets.iter().map(|&target| target as usize)
    }
}

fn side(band: Band) -> usize {
    band.stride().max(TILE)
}

/// The memory that so many threads take for tiles, and for the steps in them.
pub(super) fn tile_bytes(slice: Slice, threads: usize) -> u64 {
    let [rows, columns] = [slice.mover, slice.other].map(|band| side(band).min(band.len()));
    let tiles = (slice.len() / (rows as u64 * columns as u64)).min(threads as u64);
    let steps = |band: Band| side(band) as u64 * (4 + 16 * u64::from(band.kings));
    3 * tiles * (BitMatrix::bytes(rows, columns) + BitMatrix::bytes(columns, rows))
        + steps(slice.mover)
        + steps(slice.other)
}

/// One side's part in a slice: a matrix to be narrowed down, and where its kings may step.
pub(super) type Part<'a> = (&'a mut BitMatrix, &'a BitMatrix);

/// Finds the wins of the slice's mover, the *attacker*. It takes them out of its positions
/// that are not won, and leaves as lost for the defender only those that are.
pub(super) fn find_wins(
    slice: Slice,
    (not_won, attacker_quiet): Part<'_>,
    (lost, defender_quiet): Part<'_>,
) {
    let ranges = |band: Band| {
        let starts = (0..band.len()).into_par_iter().step_by(side(band));
        starts.map(move |start| start..band.len().min(start + side(band)))
    };
    let results = Mutex::new((not_won, lost));
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let solve = |rows: Range<usize>, columns: Range<usize>| {
        let mut may_win = results().0.part(rows.clone(), columns.clone());
        let mut may_lose = results().1.part(columns.clone(), rows.clone());
        let holds = may_win.transposed();
        may_win.merge(
            [0, 0],
            &attacker_quiet.part(rows.clone(), columns.clone()),
            |open, quiet| open & quiet,
        );
        let mut wins = defender_quiet.part(columns.clone(), rows.clone());
        wins.merge([0, 0], &may_lose, |quiet, lost| lost & !quiet);
        may_lose.merge([0, 0], &wins, |lost, by_capture| lost ^ by_capture);
        wins = wins.transposed();

        let mut attacker = Player::new(slice.mover, may_win, wins, 0);
        let mut defender = Player::new(slice.other, may_lose, holds, u64::MAX);
        defender.step(&mut attacker);
        while attacker.step(&mut defender) && defender.step(&mut attacker) {}

        drop((attacker.replies, attacker.decided, defender.replies, defender.decided));
        attacker.open.merge(
            [0, 0],
            &attacker_quiet.part(rows.clone(), columns.clone()),
            |open, quiet| open | !quiet,
        );
        let (not_won, lost) = &mut *results();
        not_won.merge([rows.start, columns.start], &attacker.open, |before, kept| before & kept);
        lost.merge([columns.start, rows.start], &defender.open, |before, holds| before & !holds);
    };
    ranges(slice.mover)
        .for_each(|rows| ranges(slice.other).for_each(|columns| solve(rows.clone(), columns)));
}

/// One side of a tile, with a row for each of its armies.
struct Player {
    steps: &'static Steps,
    /// Its positions that a king's step may yet decide.
    open: BitMatrix,
    /// The positions that it would like to step to: for the attacker those that are lost, and
    /// for the defender those that are not won.
    replies: BitMatrix,
    /// The attacker is decided by having such a step (0), and the defender by having none (!0).
    invert: u64,
    /// The rows of `replies` that have changed since its last turn.
    changed: Vec<bool>,
    /// What its last turn decided, in the rows that it lists.
    decided: BitMatrix,
    is_first_turn: bool,
}

impl Player {
    fn new(band: Band, open: BitMatrix, replies: BitMatrix, invert: u64) -> Player {
        let (changed, decided) =
            (vec![false; open.rows()], BitMatrix::new(open.rows(), open.width() * WORD));
        Player {
            steps: Steps::of(band.kings),
            open,
            replies,
            invert,
            changed,
            decided,
            is_first_turn: true,
        }
    }

    /// Decides what one more ply decides, and tells the opponent. Whether there was anything.
    fn step(&mut self, opponent: &mut Player) -> bool {
        let mut due = vec![std::mem::take(&mut self.is_first_turn); self.open.rows()];
        for row in (0..due.len()).filter(|&row| std::mem::take(&mut self.changed[row])) {
            self.steps.from(row).for_each(|earlier| due[earlier] = true);
        }
        let (rows, width) = (self.open.task_rows(), self.open.width());
        let strips = (self.open.strips(rows), self.decided.strips(rows), due.par_chunks_mut(rows));
        strips.into_par_iter().enumerate().for_each(|(number, (open, decided, due))| {
            for (at, due) in due.iter_mut().enumerate().filter(|(_, due)| **due) {
                let (open, decided) =
                    (&mut open[at * width..][..width], &mut decided[at * width..][..width]);
                *due = open.iter().any(|&word| word != 0);
                if !*due {
                    continue;
                }
                decided.fill(0);
                for target in self.steps.from(number * rows + at) {
                    decided
                        .iter_mut()
                        .zip(&self.replies[target])
                        .for_each(|(any, reply)| *any |= reply);
                }
                let mut any = 0;
                for (open, decided) in open.iter_mut().zip(decided) {
                    *decided = *open & (*decided ^ self.invert);
                    (*open, any) = (*open ^ *decided, any | *decided);
                }
                *due = any != 0;
            }
        });
        let news: Vec<usize> = (0..due.len()).filter(|&row| due[row]).collect();
        opponent.hear(&self.decided, &news);
        !news.is_empty()
    }

    /// Flips the replies that the opponent has decided. Each position is decided once, so
    /// a bit at a time costs less than transposing them all at every ply.
    fn hear(&mut self, decided: &BitMatrix, news: &[usize]) {
        let width = self.replies.width();
        let strips = (self.replies.strips(TILE), self.changed.par_chunks_mut(TILE));
        let tasks = (1 << 10) / news.len().max(1);
        strips.into_par_iter().enumerate().with_min_len(tasks.max(1)).for_each(
            |(number, (replies, changed))| {
                for &column in news {
                    let words = decided[column][number * TILE / WORD..].iter().take(TILE / WORD);
                    for (at, &word) in words.enumerate() {
                        for row in ones(word).map(|bit| at * WORD + bit) {
                            replies[row * width + column / WORD] ^= 1 << (column % WORD);
                            changed[row] = true;
                        }
                    }
                }
            },
        );
    }
}
