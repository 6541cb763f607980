//! Random positions, from a seed.

use core::ops::RangeInclusive;

use crate::{Color, Game, Piece, Position, Role, Setup, Square, SquareSet, packed::split_mix};

/// The squares that a king on an odd row can jump.
const PREY: [u8; 9] = [10, 11, 12, 18, 19, 20, 26, 27, 28];

pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        self.0 = split_mix(self.0);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }

    fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() - range.start() + 1) as u32) as usize
    }

    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Plays up to this many plies, each a quiet one by `percent` if there is any.
    pub(super) fn play_on(&mut self, mut game: Game, plies: u32, percent: u32) -> Game {
        for _ in 0..plies {
            let mut moves = game.legal_moves();
            if self.chance(percent) && moves.iter().any(|mv| !mv.is_progress()) {
                moves.retain(|mv| !mv.is_progress());
            }
            if moves.is_empty() || game.play(self.pick(&moves)).is_err() {
                break;
            }
        }
        game
    }
}

/// Pieces being placed, with White to move. What would not be valid is crowned or left out.
#[derive(Clone, Copy)]
pub(super) struct Arrangement(Setup);

impl Arrangement {
    pub(super) fn new() -> Arrangement {
        Arrangement(Setup::empty())
    }

    /// Says whether there was room.
    pub(super) fn put(&mut self, square: Square, color: Color, king: bool) -> bool {
        let crowned = king || SquareSet::crowning_row(color).contains(square);
        let has_room = self.0.piece_at(square).is_none()
            && self.0.by_color(color).len() < Position::MAX_PIECES_A_SIDE;
        if has_room {
            self.0.set(
                square,
                Some(Piece { color, role: if crowned { Role::King } else { Role::Man } }),
            );
        }
        has_room
    }

    /// Adds up to this many pieces of a side anywhere, `kings` percent of them kings.
    pub(super) fn scatter(&mut self, dice: &mut Dice, color: Color, pieces: u32, kings: u32) {
        for _ in 0..pieces {
            self.put(dice.pick(&Square::ALL), color, dice.chance(kings));
        }
    }

    pub(super) fn position(self) -> Position {
        self.0.try_into().expect("each piece was put validly")
    }

    /// The position, for either colour.
    pub(super) fn finish(self, dice: &mut Dice) -> Position {
        if dice.chance(50) { self.position().flipped() } else { self.position() }
    }
}

/// A lattice of Black's pieces, with White's on the rows between them. Shares are percentages.
pub(super) struct Thicket {
    pub(super) prey: u32,
    pub(super) prey_kings: u32,
    pub(super) most_attackers: u32,
    pub(super) attacking_kings: u32,
}

impl Thicket {
    pub(super) const MIXED: Thicket =
        Thicket { prey: 65, prey_kings: 25, most_attackers: 4, attacking_kings: 55 };

    pub(super) fn arrange(&self, dice: &mut Dice) -> Position {
        let (mut pieces, other_rows) = (Arrangement::new(), dice.chance(50));
        let square = |number: u8| {
            Square::ALL[usize::from(if other_rows { 32 - number } else { number - 1 })]
        };
        for number in PREY {
            if dice.chance(self.prey) {
                pieces.put(square(number), Color::Black, dice.chance(self.prey_kings));
            }
        }
        for _ in 0..=dice.below(self.most_attackers) {
            let number = 5 + 8 * dice.below(4) + dice.below(4);
            pieces.put(square(number as u8), Color::White, dice.chance(self.attacking_kings));
        }
        for color in Color::ALL {
            let bystanders = dice.below(3);
            pieces.scatter(dice, color, bystanders, 30);
        }
        pieces.finish(dice)
    }
}

/// Pieces anywhere, from two to a full board, and from all men to all kings.
pub(super) fn scattered(dice: &mut Dice) -> Position {
    let (mut pieces, kings, most) = (Arrangement::new(), 25 * dice.below(5), 1 + dice.below(24));
    for color in Color::ALL {
        let count = 1 + most / 2 + dice.below(most.div_ceil(2));
        pieces.scatter(dice, color, count, kings);
    }
    pieces.finish(dice)
}

/// One of these numbers of pieces, anywhere, and shared between the sides in any way.
pub(super) fn with_pieces(dice: &mut Dice, counts: &RangeInclusive<usize>) -> Position {
    let (mut pieces, kings, count) = (Arrangement::new(), 25 * dice.below(5), dice.within(counts));
    let most = Position::MAX_PIECES_A_SIDE.min(count - 1);
    let white = dice.within(&(count - most..=most));
    for (color, count) in [(Color::White, white), (Color::Black, count - white)] {
        while pieces.0.by_color(color).len() < count {
            pieces.scatter(dice, color, 1, kings);
        }
    }
    pieces.finish(dice)
}

/// A few pieces, most of them kings, in a game that is not over.
pub(super) fn ending(dice: &mut Dice) -> Position {
    loop {
        let mut pieces = Arrangement::new();
        for color in Color::ALL {
            let count = 1 + dice.below(3);
            pieces.scatter(dice, color, count, 80);
        }
        if pieces.position().outcome().is_none() {
            return pieces.finish(dice);
        }
    }
}

pub(super) fn has_both_sides(position: &Position) -> bool {
    Color::ALL.iter().all(|&color| !position.by_color(color).is_empty())
}

pub(super) fn any(dice: &mut Dice) -> Position {
    loop {
        let position = match dice.below(5) {
            0 | 1 => scattered(dice),
            2 | 3 => Thicket::MIXED.arrange(dice),
            _ => {
                let plies = dice.below(70);
                dice.play_on(Game::new(), plies, 0).position()
            }
        };
        if has_both_sides(&position) {
            return position;
        }
    }
}
