use draughts_core::Role;

use super::{Army, BitMatrix, WORD, squares};

/// For each square, which of a list of armies stand on it, a bit each. Squares are counted
/// as by their opponent. With it, one army meets a whole row of others at once.
pub(crate) struct Occupancy {
    /// The indices that have an army.
    present: Vec<u64>,
    /// Men, kings, and either.
    squares: [BitMatrix; 3],
    /// Where any of them has a man, or a king.
    anywhere: Army,
}

impl Occupancy {
    pub(crate) fn new(armies: &[Army]) -> Occupancy {
        let mut present = vec![0; armies.len().div_ceil(WORD)];
        let [mut men, mut kings] = [(); 2].map(|()| BitMatrix::new(32, armies.len()));
        for (word, armies) in armies.chunks(WORD).enumerate() {
            let mut sets = [[0; 32]; 2];
            for (bit, &army) in armies.iter().enumerate() {
                present[word] |= u64::from(army != Army::NONE) << bit;
                squares(army.men).for_each(|square| sets[0][31 - square] |= 1 << bit);
                squares(army.kings).for_each(|square| sets[1][31 - square] |= 1 << bit);
            }
            for square in 0..32 {
                (men[square][word], kings[square][word]) = (sets[0][square], sets[1][square]);
            }
        }
        let mut either = men.clone();
        either.merge([0, 0], &kings, |men, kings| men | kings);
        let [men_anywhere, kings_anywhere] = [Role::Man, Role::King]
            .map(|role| armies.iter().fold(0, |any, army| any | army.by_role(role)).reverse_bits());
        let anywhere = Army { men: men_anywhere, kings: kings_anywhere };
        Occupancy { present, squares: [men, kings, either], anywhere }
    }

    #[inline]
    pub(crate) fn anywhere(&self, role: Role) -> u32 {
        self.anywhere.by_role(role)
    }

    #[inline]
    pub(crate) fn by_role(&self, role: Role, square: usize) -> &[u64] {
        &self.squares[usize::from(role == Role::King)][square]
    }

    #[inline]
    pub(crate) fn occupied(&self, square: usize) -> &[u64] {
        &self.squares[2][square]
    }

    /// Keeps only the armies that could just have crowned a man.
    pub(crate) fn retain_crowned(&mut self) {
        for (word, present) in self.present.iter_mut().enumerate() {
            *present &= (0..4).fold(0, |any, square| any | self.squares[1][square][word]);
        }
    }

    /// Sets a row to the armies that make a position with this one.
    #[inline]
    pub(crate) fn opponents(&self, army: Army, row: &mut [u64]) {
        row.copy_from_slice(&self.present);
        for square in squares(army.occupied()) {
            row.iter_mut().zip(self.occupied(square)).for_each(|(word, taken)| *word &= !taken);
        }
    }

    /// Clears from a row the armies that this one has a capture against.
    #[inline]
    pub(crate) fn clear_prey(&self, army: Army, row: &mut [u64]) {
        let by_men = (Role::Man, &self.squares[0], self.anywhere.men);
        for (role, prey, anywhere) in
            [by_men, (Role::King, &self.squares[2], self.anywhere.occupied())]
        {
            for from in squares(army.by_role(role)) {
                for (over, to) in army.jumps(role, from, anywhere) {
                    let words = row.iter_mut().zip(&prey[over]).zip(self.occupied(to));
                    words.for_each(|((word, prey), landing)| *word &= !prey | landing);
                }
            }
        }
    }
}
