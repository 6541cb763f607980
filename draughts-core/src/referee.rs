//! Finds the words for a refusal. The generator alone decides what is legal;
//! this runs afterwards, on what it did not list.

use alloc::{vec, vec::Vec};

use crate::{
    MoveText, Position, Role, Square, SquareSet, Violation, layout::Direction, movegen::Priority,
};

/// Why a whole move is not legal.
pub(crate) fn judge_move(position: &Position, text: &MoveText) -> Violation {
    let written = text.squares();
    let piece = match Mover::on(position, written[0]) {
        Ok(piece) => piece,
        Err(violation) => return violation,
    };
    if let Some(violation) = piece.judge_step(written) {
        return match violation {
            Violation::OtherPosition if text.is_marked_capture() => Violation::NothingToCapture,
            violation => violation,
        };
    }
    let meant = piece.conceivable_captures().into_iter();
    piece
        .nearest_miss(meant.filter(|route| text.fits_route(route.iter().copied())))
        .unwrap_or_else(|| piece.judge_capture(written))
}

/// Why no legal move begins with these squares, of which there is at least one.
pub(crate) fn judge_beginning(position: &Position, squares: &[Square]) -> Violation {
    let piece = match Mover::on(position, squares[0]) {
        Ok(piece) => piece,
        Err(violation) => return violation,
    };
    let meant = piece.conceivable_captures().into_iter().filter(|route| route.starts_with(squares));
    match (squares, piece.nearest_miss(meant)) {
        ([_], Some(miss @ (Violation::BetterCapture(_) | Violation::ManCapturesKing))) => miss,
        ([_], _) if position.must_capture() => Violation::CaptureCompulsory,
        ([_], _) => Violation::Blocked,
        (_, Some(miss)) => miss,
        ([_, .., last, tapped], None) if Direction::between(*last, *tapped, 2).is_none() => {
            Violation::UnfinishedCapture(*last)
        }
        _ => piece.judge_step(squares).unwrap_or_else(|| piece.judge_capture(squares)),
    }
}

/// A piece of the side to move.
struct Mover<'a> {
    position: &'a Position,
    from: Square,
    role: Role,
}

impl<'a> Mover<'a> {
    fn on(position: &'a Position, from: Square) -> Result<Mover<'a>, Violation> {
        match position.piece_at(from) {
            _ if !position.has_legal_move() => Err(Violation::GameOver),
            None => Err(Violation::NoPiece(from)),
            Some(piece) if piece.color != position.turn => Err(Violation::WrongTurn(position.turn)),
            Some(piece) => Ok(Mover { position, from, role: piece.role }),
        }
    }

    fn goes_back(&self, direction: Direction) -> bool {
        self.role == Role::Man && !Direction::forwards(self.position.turn).contains(&direction)
    }

    fn can_land_on(&self, square: Square) -> bool {
        square == self.from || !self.position.occupied().contains(square)
    }

    /// What is wrong with a step, or `None` if the squares are not one.
    fn judge_step(&self, squares: &[Square]) -> Option<Violation> {
        let &[from, to] = squares else { return None };
        Some(if self.goes_back(Direction::between(from, to, 1)?) {
            Violation::ManGoesBack
        } else if !self.can_land_on(to) {
            Violation::Occupied(to)
        } else if self.position.must_capture() {
            Violation::CaptureCompulsory
        } else {
            Violation::OtherPosition
        })
    }

    /// Every series of jumps, finished or not, that the piece would have as a
    /// king: all that a player may mean by a short form.
    fn conceivable_captures(&self) -> Vec<Vec<Square>> {
        let as_king = Mover { role: Role::King, ..*self };
        let mut routes = vec![vec![self.from]];
        let mut next = 0;
        while let Some(route) = routes.get(next).cloned() {
            routes.extend(as_king.continuations(&route));
            next += 1;
        }
        routes.split_off(1)
    }

    /// The routes that add one possible jump to this one.
    fn continuations(&self, route: &[Square]) -> impl Iterator<Item = Vec<Square>> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| {
                Some([route, &[direction.walk(*route.last()?, 2)?]].concat())
            })
            .filter(|longer| self.rank(longer).is_ok())
    }

    /// The rank of a series of jumps, or the first rule that one of them breaks.
    fn rank(&self, route: &[Square]) -> Result<Priority, Violation> {
        let mut rank = Priority::start(self.role);
        let mut taken = SquareSet::EMPTY;
        for (&from, &to) in route.iter().zip(&route[1..]) {
            let direction = Direction::between(from, to, 2).ok_or(Violation::Unreachable)?;
            let over = direction.walk(from, 1).ok_or(Violation::Unreachable)?;
            let king = self.position.by_role(Role::King).contains(over);
            if self.goes_back(direction) {
                let crowned = SquareSet::crowning_row(self.position.turn).contains(from);
                return Err(if crowned {
                    Violation::CrowningEndsMove
                } else {
                    Violation::ManGoesBack
                });
            } else if !SquareSet(self.position.theirs).contains(over) {
                return Err(Violation::NothingToCapture);
            } else if taken.contains(over) {
                return Err(Violation::JumpedTwice);
            } else if king && self.role == Role::Man {
                return Err(Violation::ManCapturesKing);
            } else if !self.can_land_on(to) {
                return Err(Violation::Occupied(to));
            }
            taken.insert(over);
            rank = rank.taking(king);
        }
        Ok(rank)
    }

    /// The rank that the legal captures share.
    fn best_rank(&self) -> Option<Priority> {
        let best = *self.position.legal_moves().first()?;
        let piece = Mover { position: self.position, from: best.from(), role: best.role() };
        piece.rank(&best.route().collect::<Vec<_>>()).ok()
    }

    fn judge_capture(&self, route: &[Square]) -> Violation {
        match self.rank(route) {
            Err(violation) => violation,
            Ok(_) if self.continuations(route).next().is_some() => {
                Violation::UnfinishedCapture(route[route.len() - 1])
            }
            Ok(rank) => self
                .best_rank()
                .and_then(|best| best.deciding_test(rank))
                .map_or(Violation::OtherPosition, Violation::BetterCapture),
        }
    }

    /// What is wrong with the route that comes closest to being legal: the one
    /// of the highest rank, or else the first that goes forwards.
    fn nearest_miss(&self, routes: impl Iterator<Item = Vec<Square>>) -> Option<Violation> {
        let closeness = |route: &Vec<Square>| match self.rank(route) {
            Ok(rank) => (Some(rank), true),
            Err(violation) => (None, violation == Violation::ManCapturesKing),
        };
        routes.max_by_key(closeness).map(|route| self.judge_capture(&route))
    }
}
