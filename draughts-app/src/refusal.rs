use draughts_core::{MoveError, Violation};

/// Why an [`App`](crate::App) or an [`Attempt`](crate::Attempt) did not do what the player asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A typed move is unreadable, ambiguous or illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A tap breaks a rule, or the game is over.
    #[error(transparent)]
    Rule(#[from] Violation),
    /// No game has been started in this mode.
    #[error("no game has been started")]
    NoGame,
    /// The player tried to move for the bot.
    #[error("it is the bot's turn")]
    BotToMove,
    /// Only two players can agree a draw.
    #[error("the bot does not agree draws")]
    BotDeclinesDraw,
    /// The game is not the one that the player was looking at; show it again.
    #[error("the game has changed in another window")]
    GameChanged,
    /// A person has moved, so the game cannot be left with no result.
    #[error("the game has begun")]
    Begun,
    /// The puzzle is not waiting for the solver's move.
    #[error("there is no move to find now")]
    NotSolving,
}
