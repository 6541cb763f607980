//! A game with its seats, its clock and its offers. It does no I/O, and is told the time, which is
//! the server's [uptime](crate::uptime).

use std::time::Duration;

use draughts_core::{Clock, Color, DrawOffers, Game};
use draughts_pdn::{Opening, PdnGame};
use serde::{Deserialize, Serialize};

use crate::{
    refusal::Refusal,
    secret::{self, Hash, Secret},
    settings::Name,
};

/// The most time that a move is given back for its way through the network.
pub(crate) const MOST_LAG: Duration = Duration::from_millis(500);
/// The clock waits until both sides have moved, which shows that both are there.
const FREE_PLIES: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HostedGame {
    pub(crate) game: Game,
    /// How many of the first plies are the ballot's.
    ballot_plies: usize,
    pub(crate) clock: Option<Clock>,
    /// By colour.
    pub(crate) names: [Name; 2],
    pub(crate) seats: Seats,
    /// As PDN writes it. It is that of the first move, or until then of the making.
    pub(crate) date: String,
    #[serde(flatten)]
    pub(crate) draw_offers: DrawOffers,
    pub(crate) rematch_offer: Option<Color>,
    /// The id of the rematch. It is drawn at the offer, so that a player who leaves then knows it.
    pub(crate) rematch: Option<String>,
    /// It grows with every change.
    pub(crate) version: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seats {
    ByInvitation(Invited),
    /// The evening has the tokens.
    InEvening(Pairing),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Invited {
    pub(crate) maker_color: Color,
    maker: Hash,
    guest: Option<Hash>,
    invitation: Hash,
    /// The guest's token is derived from it.
    salt: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub(crate) evening: String,
    /// From 1.
    pub(crate) round: usize,
    /// The numbers of White and Black.
    pub(crate) players: [usize; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrawAction {
    Offer,
    Accept,
    Decline,
}

impl Invited {
    pub(crate) fn new(maker_color: Color, token: &Secret, invitation: &Secret) -> Invited {
        let (maker, invitation) = (token.hash(), invitation.hash());
        Invited { maker_color, maker, guest: None, invitation, salt: secret::new_id() }
    }

    pub(crate) fn seat_of(&self, token: &Secret) -> Result<Color, Refusal> {
        match token.hash() {
            hash if hash == self.maker => Ok(self.maker_color),
            hash if Some(&hash) == self.guest.as_ref() => Ok(!self.maker_color),
            _ => Err(Refusal::WrongSecret),
        }
    }
}

impl HostedGame {
    pub(crate) fn new(
        game: Game,
        clock: Option<Clock>,
        names: [Name; 2],
        seats: Seats,
        date: &str,
    ) -> HostedGame {
        HostedGame {
            ballot_plies: game.moves().len(),
            game,
            clock,
            names,
            seats,
            date: date.to_owned(),
            draw_offers: DrawOffers::new(),
            rematch_offer: None,
            rematch: None,
            version: 0,
        }
    }

    /// Whether a player has moved.
    pub(crate) fn has_begun(&self) -> bool {
        self.game.moves().len() > self.ballot_plies
    }

    /// The side whose seat is empty.
    pub(crate) fn open_seat(&self) -> Option<Color> {
        let Seats::ByInvitation(seats) = &self.seats else { return None };
        seats.guest.is_none().then_some(!seats.maker_color)
    }

    pub(crate) fn pairing(&self) -> Option<&Pairing> {
        let Seats::InEvening(pairing) = &self.seats else { return None };
        Some(pairing)
    }

    pub(crate) fn ballot(&self) -> Option<Opening> {
        Opening::of(&self.game).filter(|_| self.ballot_plies > 0)
    }

    /// Seats the guest. Whoever has the same `key` gets the same token again.
    pub(crate) fn join(
        &mut self,
        invitation: &Secret,
        key: &Secret,
        name: Name,
    ) -> Result<(Color, Secret), Refusal> {
        let Seats::ByInvitation(seats) = &mut self.seats else { return Err(Refusal::InEvening) };
        if invitation.hash() != seats.invitation {
            return Err(Refusal::WrongSecret);
        }
        let (color, token) = (!seats.maker_color, Secret::derived(&seats.salt, invitation, key));
        match &seats.guest {
            Some(guest) if *guest == token.hash() => {}
            Some(_) => return Err(Refusal::SeatTaken),
            None => {
                seats.guest = Some(token.hash());
                self.names[color as usize] = name;
                self.version += 1;
            }
        }
        Ok((color, token))
    }

    /// Plays the ply with this number, unless it is that very move already. `thought` is how long
    /// the player says that it took.
    pub(crate) fn play(
        &mut self,
        seat: Color,
        ply: usize,
        text: &str,
        thought: Option<Duration>,
        now: Duration,
    ) -> Result<(), Refusal> {
        let plies = self.game.moves().len();
        if ply < plies {
            let before = self.game.positions()[ply];
            let is_repeated = before.turn() == seat
                && before.parse_move(text).ok() == Some(self.game.moves()[ply]);
            return if is_repeated { Ok(()) } else { Err(Refusal::WrongPly(plies)) };
        }
        self.ensure_in_play()?;
        if ply > plies {
            return Err(Refusal::WrongPly(plies));
        } else if seat != self.game.position().turn() {
            return Err(Refusal::NotYourTurn(!seat));
        }
        let mv = self.game.parse_move(text)?;
        match &mut self.clock {
            Some(clock) => {
                let made_at = now.saturating_sub(lag(clock, thought, now));
                if clock.flagged(made_at).is_some() {
                    return Err(Refusal::GameOver);
                }
                clock.play(&mut self.game, mv, made_at)?;
                clock.stop(made_at);
                if plies + 1 >= self.ballot_plies + FREE_PLIES {
                    // The opponent does not pay for the lag.
                    clock.start(!seat, now);
                }
            }
            None => self.game.play(mv)?,
        }
        self.changed(now);
        Ok(())
    }

    /// When the flag falls. It waits for a move that may be on its way.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        Some(self.clock.as_ref()?.deadline()?.saturating_add(MOST_LAG))
    }

    /// Ends the game if its [deadline](Self::deadline) has come.
    pub(crate) fn check_flag(&mut self, now: Duration) {
        if self.deadline().is_some_and(|deadline| deadline <= now)
            && let Some(clock) = &mut self.clock
        {
            clock.check(&mut self.game, now);
            self.changed(now);
        }
    }

    pub(crate) fn resign(&mut self, seat: Color, now: Duration) -> Result<(), Refusal> {
        self.ensure_in_play()?;
        self.game.resign(seat)?;
        self.changed(now);
        Ok(())
    }

    /// An organiser's ruling. With no winner it is a draw.
    pub(crate) fn adjudicate(
        &mut self,
        winner: Option<Color>,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.game.adjudicate(winner)?;
        self.changed(now);
        Ok(())
    }

    pub(crate) fn draw(
        &mut self,
        seat: Color,
        action: DrawAction,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.ensure_in_play()?;
        let before = self.draw_offers;
        match action {
            DrawAction::Offer => self.draw_offers.offer(&mut self.game, seat)?,
            DrawAction::Accept => self.draw_offers.accept(&mut self.game, seat)?,
            DrawAction::Decline => self.draw_offers.decline(&self.game, seat)?,
        }
        if self.draw_offers != before || self.game.outcome().is_some() {
            self.changed(now);
        }
        Ok(())
    }

    /// Asks for a rematch. Once both have, it gives the new game and its id: the same ballot, clock,
    /// rules and tokens, with the colours changed.
    pub(crate) fn ask_rematch(
        &mut self,
        seat: Color,
        date: &str,
    ) -> Result<Option<(String, HostedGame)>, Refusal> {
        let Seats::ByInvitation(seats) = &self.seats else { return Err(Refusal::InEvening) };
        self.game.outcome().ok_or(Refusal::InPlay)?;
        if self.agreed_rematch().is_some() || self.rematch_offer == Some(seat) {
            return Ok(None);
        }
        self.version += 1;
        let id = self.rematch.get_or_insert_with(secret::new_id).clone();
        if self.rematch_offer.take().is_none() {
            self.rematch_offer = Some(seat);
            return Ok(None);
        }
        let game = self
            .ballot()
            .map_or_else(Game::new, |ballot| ballot.game())
            .under(self.game.draw_rules());
        let clock = self.clock.as_ref().map(|clock| Clock::new(clock.control().clone()));
        let [white, black] = self.names.clone();
        let seats =
            Seats::ByInvitation(Invited { maker_color: !seats.maker_color, ..seats.clone() });
        Ok(Some((id, HostedGame::new(game, clock, [black, white], seats, date))))
    }

    /// The id of the rematch, once both have asked for it.
    pub(crate) fn agreed_rematch(&self) -> Option<&str> {
        self.rematch.as_deref().filter(|_| self.rematch_offer.is_none())
    }

    pub(crate) fn to_pdn(&self, event: &str) -> PdnGame {
        let [white, black] = self.names.each_ref().map(Name::as_str);
        let round = self.pairing().map(|pairing| pairing.round.to_string()).unwrap_or_default();
        let ballot = self.ballot().map(|ballot| ballot.to_string()).unwrap_or_default();
        let control =
            self.clock.as_ref().map(|clock| clock.control().to_string()).unwrap_or_default();
        let tags = [
            ("Event", event),
            ("Date", &self.date),
            ("Round", &round),
            ("White", white),
            ("Black", black),
            ("Opening", &ballot),
            ("TimeControl", &control),
        ];
        let mut pdn = PdnGame::from_whole_game(&self.game);
        for (name, value) in tags.into_iter().filter(|(_, value)| !value.is_empty()) {
            pdn.set_tag(name, value).expect("each value is one short line");
        }
        pdn
    }

    fn ensure_in_play(&self) -> Result<(), Refusal> {
        match (self.open_seat(), self.game.outcome()) {
            (Some(_), _) => Err(Refusal::NoOpponent),
            (_, Some(_)) => Err(Refusal::GameOver),
            _ => Ok(()),
        }
    }

    fn changed(&mut self, now: Duration) {
        self.version += 1;
        if self.game.outcome().is_some()
            && let Some(clock) = &mut self.clock
        {
            clock.stop(now);
        }
    }
}

/// How much longer the running side's move took here than it says, up to the bound.
fn lag(clock: &Clock, thought: Option<Duration>, now: Duration) -> Duration {
    let (Some(side), Some(deadline), Some(thought)) = (clock.running(), clock.deadline(), thought)
    else {
        return Duration::ZERO;
    };
    let started_at = deadline.saturating_sub(clock.remaining(side, Duration::ZERO));
    now.saturating_sub(started_at).saturating_sub(thought).min(MOST_LAG)
}

#[cfg(test)]
mod tests;
