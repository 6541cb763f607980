use alloc::{vec, vec::Vec};

use crate::{
    Color, DrawRules, Move, MoveError, MoveList, MoveText, Outcome, Position, Reason, Violation,
};

/// A game: a starting position, the moves since, and the rules that end it.
///
/// ```
/// use draughts_core::{Color, Game};
///
/// let mut game = Game::from_position("W:W22:B18".parse()?);
/// game.play(game.parse_move("22x13")?)?;
/// assert_eq!(game.outcome().unwrap().winner(), Some(Color::White));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// One more than the moves: the first is the start.
    positions: Vec<Position>,
    moves: Vec<Move>,
    rules: DrawRules,
    /// The quiet plies that had passed before the start.
    quiet_before_start: u32,
    quiet_plies: u32,
    /// An ending that the board does not show, such as a resignation.
    pub(crate) declared: Option<Outcome>,
}

impl Game {
    /// A game from the starting position, with the standard draw rules.
    pub fn new() -> Game {
        Game::from_position(Position::START)
    }

    /// A game from any position, with the standard draw rules.
    pub fn from_position(start: Position) -> Game {
        Game::with_rules(start, DrawRules::STANDARD, 0)
    }

    /// A game with these draw rules, from a position in which some
    /// [quiet plies](Self::quiet_plies) have already passed.
    pub fn with_rules(start: Position, rules: DrawRules, quiet_plies: u32) -> Game {
        Game {
            positions: vec![start],
            moves: Vec::new(),
            rules,
            quiet_before_start: quiet_plies,
            quiet_plies,
            declared: None,
        }
    }

    /// The same game under other draw rules. It stops at the move by which they draw it, if any;
    /// [`played_on`](Self::played_on) goes past that.
    ///
    /// ```
    /// use draughts_core::{DrawRules, Game};
    ///
    /// let drawn = Game::with_rules("W:WK29:BK4".parse()?, DrawRules::STANDARD, 60);
    /// assert!(drawn.outcome().is_some());
    /// assert!(drawn.under(DrawRules::TOURNAMENT).outcome().is_none());
    /// # Ok::<(), draughts_core::FenError>(())
    /// ```
    #[must_use]
    pub fn under(&self, rules: DrawRules) -> Game {
        let mut game = Game::with_rules(self.start(), rules, self.quiet_before_start);
        if self.moves.iter().all(|&mv| game.play(mv).is_ok()) && game.outcome().is_none() {
            game.declared = self.declared;
        }
        game
    }

    /// The game since its last capture or man's move, for an engine that is asked for a move in it.
    /// Whoever asks has not called it drawn, so a rule that would have drawn it is eased.
    ///
    /// ```
    /// use draughts_core::{DrawRules, Game};
    ///
    /// let drawn = Game::with_rules("W:WK29:BK4".parse()?, DrawRules::STANDARD, 60);
    /// assert_eq!(drawn.played_on(DrawRules::STANDARD).draw_rules(), DrawRules::NONE);
    /// assert_eq!(drawn.played_on(DrawRules::TOURNAMENT).draw_rules(), DrawRules::TOURNAMENT);
    /// # Ok::<(), draughts_core::FenError>(())
    /// ```
    #[must_use]
    pub fn played_on(&self, rules: DrawRules) -> Game {
        let quiet_plies = self.quiet_plies();
        let since = self.moves.len().saturating_sub(quiet_plies as usize);
        let mut seen = Vec::from_iter(self.positions[since..].iter().map(Position::to_bytes));
        seen.sort_unstable();
        let most = seen.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0) as u32;
        let rules = DrawRules::NONE
            .with_quiet_limit(rules.quiet_limit().filter(|&limit| quiet_plies < limit))
            .with_repetition_limit(rules.repetition_limit().map(|limit| limit.max(most + 1)));
        let earlier = quiet_plies - (self.moves.len() - since) as u32;
        let mut game = Game::with_rules(self.positions[since], rules, earlier);
        self.moves[since..].iter().for_each(|&mv| game.play(mv).expect("no rule draws it now"));
        game
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The position from which the game started.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The starting position, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The positions since the last capture or move of a man, ending with the present one. No
    /// earlier position can come up again.
    pub fn positions_since_progress(&self) -> &[Position] {
        let positions = self.positions();
        &positions[(positions.len() - 1).saturating_sub(self.quiet_plies as usize)..]
    }

    /// Each position that draws the game by repetition if it comes up once more.
    pub fn drawing_positions(&self) -> impl Iterator<Item = Position> {
        let limit = self.rules.repetition_limit().map(|times| times as usize);
        let positions = if limit.is_some() { self.positions_since_progress() } else { &[] };
        positions.iter().enumerate().filter_map(move |(index, position)| {
            let times = positions[..=index].iter().filter(|&earlier| earlier == position).count();
            (Some(times + 1) == limit).then_some(*position)
        })
    }

    /// The rules by which this game is drawn.
    pub fn draw_rules(&self) -> DrawRules {
        self.rules
    }

    /// How many plies in a row have captured nothing and moved no man.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// How many [quiet plies](Self::quiet_plies) had passed before the start.
    pub fn quiet_plies_at_start(&self) -> u32 {
        self.quiet_before_start
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position().outcome()).or_else(|| {
            self.rules.draw_reason(&self.positions, self.quiet_plies).map(Outcome::draw)
        })
    }

    /// The legal moves; none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() { MoveList::new() } else { self.position().legal_moves() }
    }

    /// Reads a move in any of the forms of [`MoveText`].
    ///
    /// # Errors
    ///
    /// The game is over, or [`Position::parse_move`] fails.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.parse()?;
        self.check_going_on(|| text)?;
        self.position().find_move(text)
    }

    /// Plays a move. Only the history allocates, as it grows.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check_going_on(|| mv.into())?;
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        self.quiet_plies = if mv.is_progress() { 0 } else { self.quiet_plies.saturating_add(1) };
        Ok(())
    }

    /// Takes back the last move, if there is one, and any resignation or other
    /// such ending that followed it. The count of quiet plies goes back too.
    pub fn undo(&mut self) -> Option<Move> {
        self.declared = None;
        let undone = self.moves.pop()?;
        self.positions.pop();
        let run = self.moves.iter().rev().take_while(|mv| !mv.is_progress()).count();
        let before = if run == self.moves.len() { self.quiet_before_start } else { 0 };
        self.quiet_plies = before.saturating_add(run as u32);
        Some(undone)
    }

    /// Ends the game as a loss for this side, whoever is to move.
    ///
    /// # Errors
    ///
    /// [`Violation::GameOver`] if it has already ended.
    pub fn resign(&mut self, loser: Color) -> Result<(), Violation> {
        self.declare(Outcome::win(!loser, Reason::Resignation))
    }

    /// Ends the game as a draw by agreement. [`DrawOffers`](crate::DrawOffers) leads up to it.
    ///
    /// # Errors
    ///
    /// [`Violation::GameOver`] if it has already ended.
    pub fn agree_draw(&mut self) -> Result<(), Violation> {
        self.declare(Outcome::draw(Reason::Agreement))
    }

    /// Ends the game as a loss for the side whose [flag](crate::Clock::flagged) has fallen.
    ///
    /// # Errors
    ///
    /// [`Violation::GameOver`] if it has already ended.
    pub fn lose_on_time(&mut self, loser: Color) -> Result<(), Violation> {
        self.declare(Outcome::win(!loser, Reason::Time))
    }

    /// Ends the game as a loss by forfeit for this side.
    ///
    /// # Errors
    ///
    /// [`Violation::GameOver`] if it has already ended.
    pub fn forfeit(&mut self, loser: Color) -> Result<(), Violation> {
        self.declare(Outcome::win(!loser, Reason::Forfeit))
    }

    /// Ends the game by an arbiter's decision: as a win for this side, or else as a draw.
    ///
    /// # Errors
    ///
    /// [`Violation::GameOver`] if it has already ended.
    pub fn adjudicate(&mut self, winner: Option<Color>) -> Result<(), Violation> {
        let reason = Reason::Adjudication;
        self.declare(winner.map_or(Outcome::draw(reason), |winner| Outcome::win(winner, reason)))
    }

    pub(crate) fn declare(&mut self, outcome: Outcome) -> Result<(), Violation> {
        if self.outcome().is_some() {
            return Err(Violation::GameOver);
        }
        self.declared = Some(outcome);
        Ok(())
    }

    fn check_going_on(&self, text: impl FnOnce() -> MoveText) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| {
            let violation = Violation::GameOver;
            Err(MoveError::Illegal { text: text(), violation, legal: Vec::new() })
        })
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}
