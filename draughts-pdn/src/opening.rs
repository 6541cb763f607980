use std::sync::LazyLock;

use draughts_core::{Game, Move};

/// Number, moves, tables and grade, from the Federazione Italiana Dama.
const TABLE: &str = include_str!("openings.tsv");

static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    TABLE.lines().skip(1).map(|row| Opening::read(row).expect("the table is tested")).collect()
});

/// One of the 174 three-ply openings that the Federazione Italiana Dama draws for
/// its tournaments.
///
/// ```
/// use draughts_pdn::Opening;
///
/// let game = Opening::by_number(28).unwrap().game();
/// assert_eq!(game.moves()[0].to_string(), "21-17");
/// assert_eq!(Opening::of(game.moves().iter().copied()).unwrap().number(), 28);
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
        Opening::all().iter().copied().find(|opening| opening.number == number)
    }

    /// Draws an opening: each is as likely, given a uniformly random number.
    pub fn draw(random: u64) -> Opening {
        Opening::all()[(random % Opening::all().len() as u64) as usize]
    }

    /// The opening of a game from the starting position, given its moves: the one
    /// with the same first three, or else the one that reaches the same position.
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Option<Opening> {
        let moves: [Move; 3] = moves.into_iter().take(3).collect::<Vec<_>>().try_into().ok()?;
        let reached = |moves: &[Move]| {
            moves.iter().try_fold(Game::new().position(), |position, &mv| position.play(mv).ok())
        };
        let (mut all, position) = (Opening::all().iter().copied(), reached(&moves)?);
        all.clone()
            .find(|opening| opening.moves == moves)
            .or_else(|| all.find(|opening| reached(&opening.moves) == Some(position)))
    }

    /// Its number in the federation's table.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// White's move, Black's, and White's second.
    pub fn moves(&self) -> [Move; 3] {
        self.moves
    }

    /// The letters of the federation's tables that hold it, such as `A` or `BC`.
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
