//! The captures of one army against a whole row of others.

use std::{cmp::Reverse, ops::Range};

use draughts_core::Role;

use super::exits::{Row, Successors};
use crate::slices::{Army, Band, Occupancy, Slice, WORD, ones, squares};

/// Ranks captures, as the rule book does; only those of the highest rank are legal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    pieces: u8,
    by_king: bool,
    kings: u8,
    /// One bit a jump, the first jump highest; set where a king is taken.
    king_order: u8,
}

/// Some jumps in a row, and the opponents that allow them.
#[derive(Clone)]
struct Route {
    priority: Priority,
    /// The mover's army afterwards.
    army: Army,
    /// The squares of the pieces taken, as their own side counts them.
    taken: u32,
    /// Where in [`Captures::words`] the opponents are.
    opponents: Range<usize>,
}

/// One word of a row, by its place.
#[derive(Clone, Copy, Default)]
struct Word {
    at: usize,
    bits: u64,
}

pub(super) struct Captures<'a> {
    band: Band,
    armies: &'a [Army],
    occupancy: &'a Occupancy,
    successors: &'a Successors,
    routes: Vec<Route>,
    /// Those before `used` are the routes' opponents. Words with none are left out.
    words: Vec<Word>,
    used: usize,
}

impl<'a> Captures<'a> {
    /// For rows whose columns are all the `armies` of a band.
    pub(super) fn new(
        band: Band,
        armies: &'a [Army],
        occupancy: &'a Occupancy,
        successors: &'a Successors,
    ) -> Captures<'a> {
        Captures {
            band,
            armies,
            occupancy,
            successors,
            routes: Vec::new(),
            words: Vec::new(),
            used: 0,
        }
    }

    /// Plays every legal capture in the row's quiet positions, which then are those with none.
    pub(super) fn play(&mut self, army: Army, row: &mut Row<'_>) {
        self.routes.clear();
        self.words.resize(self.words.len().max(row.quiet.len()), Word::default());
        self.used = 0;
        for (at, &bits) in row.quiet.iter().enumerate() {
            self.words[self.used] = Word { at, bits };
            self.used += usize::from(bits != 0);
        }
        let all = 0..self.used;
        for role in [Role::Man, Role::King] {
            let priority = Priority { by_king: role == Role::King, ..Priority::default() };
            for from in squares(army.by_role(role)) {
                self.extend(
                    &Route { priority, army, taken: 0, opponents: all.clone() },
                    role,
                    from,
                );
            }
        }
        self.routes.sort_unstable_by_key(|route| Reverse(route.priority));
        for equals in self.routes.chunk_by(|a, b| a.priority == b.priority) {
            equals.iter().for_each(|route| self.look_up(route, row));
            for route in equals {
                self.words[route.opponents.clone()]
                    .iter()
                    .for_each(|word| row.quiet[word.at] &= !word.bits);
            }
        }
    }

    /// Adds every longer route. One that could go on needs no test: a longer one outranks it.
    fn extend(&mut self, route: &Route, role: Role, from: usize) {
        let (rest, Priority { pieces, by_king, kings, king_order }) =
            (route.army.without(1 << from), route.priority);
        let left = [
            (Role::Man, pieces - kings < self.band.men),
            (Role::King, by_king && kings < self.band.kings),
        ];
        for (prey, _) in left.into_iter().filter(|&(_, is_left)| is_left) {
            let king = u8::from(prey == Role::King);
            let priority = Priority {
                pieces: pieces + 1,
                by_king,
                kings: kings + king,
                king_order: king_order << 1 | king,
            };
            for (over, to) in rest.jumps(role, from, self.occupancy.anywhere(prey)) {
                let taken = route.taken | 1 << (31 - over);
                if taken == route.taken {
                    continue;
                }
                let opponents = self.narrow(
                    route.opponents.clone(),
                    self.occupancy.by_role(prey, over),
                    self.occupancy.occupied(to),
                );
                if !opponents.is_empty() {
                    let longer = Route { priority, army: rest.with(role, to), taken, opponents };
                    self.extend(&longer, role, to);
                    self.routes.push(longer);
                }
            }
        }
    }

    /// Lists those of some opponents that have the prey and leave the landing free.
    #[inline]
    fn narrow(&mut self, opponents: Range<usize>, prey: &[u64], landing: &[u64]) -> Range<usize> {
        let start = self.used;
        if self.words.len() < start + opponents.len() {
            self.words.resize(start + opponents.len(), Word::default());
        }
        let ((earlier, room), mut count) = (self.words.split_at_mut(start), 0);
        for &Word { at, bits } in &earlier[opponents] {
            let bits = bits & prey[at] & !landing[at];
            room[count] = Word { at, bits };
            count += usize::from(bits != 0);
        }
        self.used += count;
        start..self.used
    }

    /// Takes a route's worth into account wherever no better capture has been found.
    fn look_up(&self, route: &Route, row: &mut Row<'_>) {
        let words = &self.words[route.opponents.clone()];
        if route.priority.pieces == self.band.men + self.band.kings {
            return words.iter().for_each(|&Word { at, bits }| row.add_move(at, bits, bits));
        }
        let same_men = self.band.stride().min(WORD);
        let (mut successor, mut men, mut first) = (None, u32::MAX, 0);
        for &Word { at, bits } in words {
            let (mut left, mut wins, mut holds) = (bits & row.quiet[at], 0, 0);
            while left != 0 {
                // The columns that have the men on the same squares.
                let start = left.trailing_zeros() as usize & !(same_men - 1);
                let group = left & u64::MAX >> (WORD - same_men) << start;
                let armies = &self.armies[at * WORD..];
                let survivors = armies[left.trailing_zeros() as usize].without(route.taken);
                left ^= group;
                let &mut (lost, not_won) = successor.get_or_insert_with(|| {
                    let (other, index) = Band::locate(route.army);
                    let values =
                        &self.successors[&Slice { mover: Band::locate(survivors).0, other }];
                    (&values.lost[index], &values.not_won[index])
                });
                if survivors.men != men {
                    men = survivors.men;
                    first = Band::locate(survivors).1 - Band::locate_kings(survivors.kings).1;
                }
                if route.priority.kings == 0 {
                    let column = (first + Band::locate_kings(survivors.kings).1) & !(same_men - 1);
                    wins |= lost[column / WORD] >> (column % WORD) << start & group;
                    holds |= not_won[column / WORD] >> (column % WORD) << start & group;
                    continue;
                }
                for bit in ones(group) {
                    let column = first + Band::locate_kings(armies[bit].kings & !route.taken).1;
                    wins |= (lost[column / WORD] >> (column % WORD) & 1) << bit;
                    holds |= (not_won[column / WORD] >> (column % WORD) & 1) << bit;
                }
            }
            row.add_move(at, wins, holds);
        }
    }
}
