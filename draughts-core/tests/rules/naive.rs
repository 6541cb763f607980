//! A deliberately naive generator: an 8 by 8 array, walked square by square.
//! It shares no geometry and no rule with the library.

use draughts_core::{Color, Piece, Position, Role, Square};

type Cell = (i32, i32);

#[derive(Clone, Copy)]
pub(crate) struct Board {
    cells: [[Option<Piece>; 8]; 8],
    turn: Color,
}

#[derive(Clone)]
pub(crate) struct Route {
    piece: Piece,
    cells: Vec<Cell>,
    taken: Vec<(Cell, Role)>,
}

fn cell(number: u8) -> Cell {
    let (row, place) = (i32::from(number - 1) / 4, i32::from(number - 1) % 4);
    (row, 2 * place + row % 2)
}

fn number((row, column): Cell) -> u8 {
    (4 * row + column / 2 + 1) as u8
}

fn on_board((row, column): Cell) -> bool {
    (0..8).contains(&row) && (0..8).contains(&column)
}

fn directions(piece: Piece) -> &'static [(i32, i32)] {
    match (piece.role, piece.color) {
        (Role::King, _) => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
        (Role::Man, Color::White) => &[(-1, -1), (-1, 1)],
        (Role::Man, Color::Black) => &[(1, -1), (1, 1)],
    }
}

impl Route {
    fn end(&self) -> Cell {
        *self.cells.last().unwrap()
    }

    fn crowns(&self) -> bool {
        let far_row = if self.piece.color == Color::White { 0 } else { 7 };
        self.piece.role == Role::Man && self.end().0 == far_row
    }

    pub(crate) fn squares(&self) -> Vec<u8> {
        self.cells.iter().copied().map(number).collect()
    }

    pub(crate) fn text(&self) -> String {
        let squares: Vec<_> = self.squares().iter().map(u8::to_string).collect();
        squares.join(if self.taken.is_empty() { "-" } else { "x" })
    }

    /// The four tests, in order: pieces, by a king, kings, and where the kings fall.
    pub(crate) fn rank(&self) -> (usize, bool, usize, Vec<bool>) {
        let is_king: Vec<_> = self.taken.iter().map(|&(_, role)| role == Role::King).collect();
        let kings = is_king.iter().filter(|&&king| king).count();
        (self.taken.len(), self.piece.role == Role::King, kings, is_king)
    }
}

impl Board {
    pub(crate) fn of(position: &Position) -> Board {
        let mut board = Board { cells: [[None; 8]; 8], turn: position.turn() };
        for number in 1..=32 {
            board.put(cell(number), position.piece_at(Square::new(number).unwrap()));
        }
        board
    }

    fn at(&self, (row, column): Cell) -> Option<Piece> {
        self.cells[row as usize][column as usize]
    }

    fn put(&mut self, (row, column): Cell, piece: Option<Piece>) {
        self.cells[row as usize][column as usize] = piece;
    }

    /// A route of no length for each piece of the side to move.
    fn starts(&self) -> impl Iterator<Item = Route> {
        (1..=32).map(cell).filter_map(|from| {
            let piece = self.at(from).filter(|piece| piece.color == self.turn)?;
            Some(Route { piece, cells: vec![from], taken: Vec::new() })
        })
    }

    fn steps(&self) -> Vec<Route> {
        let mut steps = Vec::new();
        for start in self.starts() {
            let from = start.end();
            for (down, right) in directions(start.piece) {
                let to = (from.0 + down, from.1 + right);
                if on_board(to) && self.at(to).is_none() {
                    steps.push(Route { cells: vec![from, to], ..start.clone() });
                }
            }
        }
        steps
    }

    /// Every finished capture, whatever its rank.
    pub(crate) fn captures(&self) -> Vec<Route> {
        let mut finished = Vec::new();
        self.starts().for_each(|start| self.jump_on(start, &mut finished));
        finished
    }

    fn jump_on(&self, route: Route, finished: &mut Vec<Route>) {
        let (row, column) = route.end();
        let mut jumped = false;
        for (down, right) in directions(route.piece) {
            let (over, to) = ((row + down, column + right), (row + 2 * down, column + 2 * right));
            if !on_board(to) || (self.at(to).is_some() && to != route.cells[0]) {
                continue;
            }
            let Some(prey) = self.at(over) else { continue };
            if prey.color == self.turn
                || (prey.role == Role::King && route.piece.role == Role::Man)
                || route.taken.iter().any(|&(taken, _)| taken == over)
            {
                continue;
            }
            let mut longer = route.clone();
            longer.cells.push(to);
            longer.taken.push((over, prey.role));
            self.jump_on(longer, finished);
            jumped = true;
        }
        if !jumped && !route.taken.is_empty() {
            finished.push(route);
        }
    }

    pub(crate) fn legal_moves(&self) -> Vec<Route> {
        let captures = self.captures();
        match captures.iter().map(Route::rank).max() {
            Some(best) => captures.into_iter().filter(|route| route.rank() == best).collect(),
            None => self.steps(),
        }
    }

    fn after(mut self, route: &Route) -> Board {
        let role = if route.crowns() { Role::King } else { route.piece.role };
        self.put(route.cells[0], None);
        route.taken.iter().for_each(|&(taken, _)| self.put(taken, None));
        self.put(route.end(), Some(Piece { role, ..route.piece }));
        self.turn = if self.turn == Color::White { Color::Black } else { Color::White };
        self
    }

    pub(crate) fn fen(&self) -> String {
        let [white, black] = [Color::White, Color::Black].map(|color| {
            let pieces = (1..=32).filter_map(|number| {
                let piece = self.at(cell(number)).filter(|piece| piece.color == color)?;
                Some(format!("{}{number}", if piece.role == Role::King { "K" } else { "" }))
            });
            pieces.collect::<Vec<_>>().join(",")
        });
        format!("{}:W{white}:B{black}", if self.turn == Color::White { 'W' } else { 'B' })
    }
}

/// Panics unless the library and this generator agree on all that concerns the
/// moves of a position.
pub(crate) fn assert_agreement(position: &Position) {
    let board = Board::of(position);
    let mut routes = board.legal_moves();
    routes.sort_by_key(Route::squares);
    let mut moves = position.legal_moves();
    moves.sort();

    let listed: Vec<_> = moves.iter().map(ToString::to_string).collect();
    assert_eq!(listed, routes.iter().map(Route::text).collect::<Vec<_>>(), "{position}");
    assert_eq!(position.count_legal_moves(), routes.len(), "{position}");
    assert_eq!(position.has_legal_move(), !routes.is_empty(), "{position}");
    assert_eq!(position.must_capture(), !board.captures().is_empty(), "{position}");

    for (&mv, route) in moves.iter().zip(&routes) {
        let mut taken: Vec<_> = route.taken.iter().map(|&(cell, _)| number(cell)).collect();
        taken.sort_unstable();
        assert!(mv.captured().iter().map(Square::number).eq(taken), "{position} {mv}");
        assert_eq!((mv.role(), mv.crowns()), (route.piece.role, route.crowns()), "{position} {mv}");
        // Compared as positions, so that a stray bit that FEN does not show is seen.
        let expected: Position = board.after(route).fen().parse().unwrap();
        assert_eq!(position.play_unchecked(mv), expected, "{position} {mv}");
        assert_eq!(position.play(mv), Ok(expected), "{position} {mv}");
    }
}
