use crate::{Coded, Color, Game};

/// The offers of a draw in one game. Like a [`Clock`](crate::Clock), it is kept beside the game.
///
/// Either side may offer at any time. An offer stands until the opponent answers it or moves, and
/// one that was declined cannot be repeated before the next move. After a takeback, begin again with
/// [`new`](Self::new). With a clock, call [`Clock::check`](crate::Clock::check) first, or a side
/// whose flag has fallen could still agree to a draw.
///
/// ```
/// use draughts_core::{Color, DrawOffers, Game, Reason};
///
/// let (mut game, mut offers) = (Game::new(), DrawOffers::new());
/// offers.offer(&mut game, Color::White)?;
/// game.play(game.parse_move("22-18")?)?;
/// assert_eq!(offers.standing(&game), Some(Color::White));
///
/// offers.accept(&mut game, Color::Black)?;
/// assert_eq!(game.outcome().unwrap().reason(), Reason::Agreement);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DrawOffers {
    /// The side that made the last offer, unless it was declined.
    draw_offer: Option<Color>,
    /// By colour, how many plies the game had at its last offer.
    offered_at: [Option<usize>; 2],
}

/// Why an offer of a draw, or an answer, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawOfferError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// There is nothing to answer.
    #[error("the opponent has not offered a draw")]
    NoOffer,
    /// This side's offer was declined, and nobody has moved since.
    #[error("a draw can be offered again after the next move")]
    OfferedAlready,
}

impl DrawOffers {
    /// Before any offer.
    pub fn new() -> DrawOffers {
        DrawOffers::default()
    }

    /// The side whose offer can be accepted now.
    pub fn standing(&self, game: &Game) -> Option<Color> {
        let side = self.draw_offer.filter(|_| game.outcome().is_none())?;
        let moved_from =
            game.positions().get(self.offered_at[side as usize]?..game.moves().len())?;
        moved_from.iter().all(|position| position.turn() == side).then_some(side)
    }

    /// Offers a draw. If the opponent's offer stands, the game is drawn.
    ///
    /// # Errors
    ///
    /// The game is over, or this side must wait for a move before it offers again.
    pub fn offer(&mut self, game: &mut Game, side: Color) -> Result<(), DrawOfferError> {
        let plies = Some(game.moves().len());
        match self.standing(game) {
            _ if game.outcome().is_some() => Err(DrawOfferError::GameOver),
            Some(offerer) if offerer == side => Ok(()),
            Some(_) => self.accept(game, side),
            None if self.offered_at[side as usize] == plies => Err(DrawOfferError::OfferedAlready),
            None => {
                self.draw_offer = Some(side);
                self.offered_at[side as usize] = plies;
                Ok(())
            }
        }
    }

    /// This side accepts its opponent's offer, which draws the game.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn accept(&mut self, game: &mut Game, side: Color) -> Result<(), DrawOfferError> {
        self.check_offer_to(game, side)?;
        game.agree_draw().map_err(|_| DrawOfferError::GameOver)
    }

    /// This side declines its opponent's offer.
    ///
    /// # Errors
    ///
    /// The game is over, or no such offer stands.
    pub fn decline(&mut self, game: &Game, side: Color) -> Result<(), DrawOfferError> {
        self.check_offer_to(game, side)?;
        self.draw_offer = None;
        Ok(())
    }

    fn check_offer_to(&self, game: &Game, side: Color) -> Result<(), DrawOfferError> {
        if game.outcome().is_some() {
            Err(DrawOfferError::GameOver)
        } else if self.standing(game) != Some(!side) {
            Err(DrawOfferError::NoOffer)
        } else {
            Ok(())
        }
    }
}

impl Coded for DrawOfferError {
    fn code(&self) -> &'static str {
        match self {
            DrawOfferError::GameOver => "gameOver",
            DrawOfferError::NoOffer => "noOffer",
            DrawOfferError::OfferedAlready => "offeredAlready",
        }
    }
}
