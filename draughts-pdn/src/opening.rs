use std::{fmt, sync::LazyLock};

use draughts_core::{Game, Move, Position};
use rustc_hash::FxHashSet;

/// Number, moves, tables and grade, from the Federazione Italiana Dama.
const TABLE: &str = include_str!("openings.tsv");

static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    TABLE.lines().skip(1).map(|row| Opening::read(row).expect("the table is tested")).collect()
});

/// One of the 174 three-ply openings that the Federazione Italiana Dama draws for
/// its tournaments. `Display` writes it as the `Opening` tag has it: `FID 28`.
///
/// ```
/// use draughts_pdn::Opening;
///
/// let game = Opening::by_number(28).unwrap().game();
/// assert_eq!(game.moves()[0].to_string(), "21-17");
/// assert_eq!(Opening::of(&game).unwrap().number(), 28);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    number: u16,
    moves: [Move; 3],
    tables: &'static str,
    grade: &'static str,
}

impl Opening {
    fn read(row: &'static str) -> Option<Opening> {
        let mut fields = row.split('\t');
        let number = fields.next()?.parse().ok()?;
        let mut game = Game::new();
        for text in fields.next()?.split(' ') {
            game.play(game.parse_move(text).ok()?).ok()?;
        }
        Some(Opening {
            number,
            moves: game.moves().try_into().ok()?,
            tables: fields.next()?,
            grade: fields.next()?,
        })
    }

    /// The whole table, by number.
    pub fn all() -> &'static [Opening] {
        &OPENINGS
    }

    /// The opening with this number, from 1 to 174.
    pub fn by_number(number: u16) -> Option<Opening> {
        Opening::all().get(usize::from(number).checked_sub(1)?).copied()
    }

    /// An opening by lot: each is as likely, given a uniformly random number.
    pub fn by_lot(random: u64) -> Opening {
        Opening::all()[(random % Opening::all().len() as u64) as usize]
    }

    /// The opening of a game from the starting position: the one with the same first
    /// three moves, or else the one that reaches the same position.
    pub fn of(game: &Game) -> Option<Opening> {
        Opening::of_line(game.start(), game.moves().iter().copied())
    }

    pub(crate) fn of_line(start: Position, moves: impl Iterator<Item = Move>) -> Option<Opening> {
        static ENDS: LazyLock<Vec<Position>> =
            LazyLock::new(|| Opening::all().iter().map(|it| it.game().position()).collect());
        if start != Position::START {
            return None;
        }
        let moves: [Move; 3] = moves.take(3).collect::<Vec<_>>().try_into().ok()?;
        let position = moves.iter().try_fold(start, |position, &mv| position.play(mv).ok())?;
        let all = Opening::all();
        let transposed = || all.get(ENDS.iter().position(|&end| end == position)?);
        all.iter().find(|opening| opening.moves == moves).or_else(transposed).copied()
    }

    /// Whether a move is part of some opening, so that a tournament's lot makes it and no player.
    pub fn draws(position: Position, mv: Move) -> bool {
        static DRAWN: LazyLock<FxHashSet<(Position, Move)>> = LazyLock::new(|| {
            let plies = |it: &Opening| it.game().positions().to_vec().into_iter().zip(it.moves);
            Opening::all().iter().flat_map(plies).collect()
        });
        DRAWN.contains(&(position, mv))
    }

    /// Its number in the federation's table.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// White's move, Black's, and White's second.
    pub fn moves(&self) -> [Move; 3] {
        self.moves
    }

    /// The letters of the federation's [tables](crate::OpeningTable) that hold it, such as `A` or `BC`.
    pub fn tables(&self) -> &'static str {
        self.tables
    }

    /// The federation's grade, such as `PARI` (even), `1B` or `3N`.
    pub fn grade(&self) -> &'static str {
        self.grade
    }

    /// A game in which the three moves have been played.
    pub fn game(&self) -> Game {
        let mut game = Game::new();
        for mv in self.moves {
            game.play(mv).expect("an opening's moves were played when it was read");
        }
        game
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("FID {}", self.number))
    }
}
