//! A club's round robin.

use draughts_hub::{RoundRobin, Standings};
use serde::{Deserialize, Serialize};

use crate::{
    hosted_game::{HostedGame, Pairing, Seats},
    refusal::Refusal,
    secret::{Hash, Secret},
    settings::{Name, Settings},
};

const MOST_PLAYERS: usize = 64;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Evening {
    pub(crate) name: Name,
    organiser: Hash,
    /// A player's number is the index here.
    pub(crate) players: Vec<Player>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: Name,
    token: Hash,
}

impl Evening {
    /// A new one, and each player's token.
    pub(crate) fn new(
        name: Name,
        names: Vec<Name>,
        organiser: &Secret,
    ) -> Result<(Evening, Vec<Secret>), Refusal> {
        if !(2..=MOST_PLAYERS).contains(&names.len()) {
            return Err(Refusal::BadRequest(format!("an evening has 2 to {MOST_PLAYERS} players")));
        }
        let is_bad =
            |&(at, name): &(usize, &Name)| name.as_str().is_empty() || names[..at].contains(name);
        if let Some((at, _)) = names.iter().enumerate().find(is_bad) {
            return Err(Refusal::BadRequest(format!(
                "name {} is empty, or is there twice",
                at + 1
            )));
        }
        let tokens = Vec::from_iter(names.iter().map(|_| Secret::new()));
        let players = names
            .into_iter()
            .zip(&tokens)
            .map(|(name, token)| Player { name, token: token.hash() });
        Ok((Evening { name, organiser: organiser.hash(), players: players.collect() }, tokens))
    }

    /// All its games, by round. A round has one ballot, and so has a return game.
    pub(crate) fn games(
        &self,
        id: &str,
        settings: &Settings,
        has_return_games: bool,
        date: &str,
    ) -> Result<Vec<HostedGame>, Refusal> {
        let clock = settings.clock()?;
        let mut games = Vec::new();
        for (round, pairings) in (1..).zip(RoundRobin::new(self.players.len()).rounds()) {
            let start = settings.game()?;
            let returns =
                pairings.iter().filter(|_| has_return_games).map(|&[white, black]| [black, white]);
            for players in pairings.iter().copied().chain(returns) {
                let names = players.map(|player| self.players[player].name.clone());
                let seats = Seats::InEvening(Pairing { evening: id.to_owned(), round, players });
                games.push(HostedGame::new(start.clone(), clock.clone(), names, seats, date));
            }
        }
        Ok(games)
    }

    pub(crate) fn ensure_organiser(&self, token: &Secret) -> Result<(), Refusal> {
        if token.hash() == self.organiser { Ok(()) } else { Err(Refusal::WrongSecret) }
    }

    pub(crate) fn player_of(&self, token: &Secret) -> Result<usize, Refusal> {
        let hash = token.hash();
        self.players.iter().position(|player| player.token == hash).ok_or(Refusal::WrongSecret)
    }

    /// Gives a player a new token. The old one stops working.
    pub(crate) fn renew_token(&mut self, player: usize) -> Result<Secret, Refusal> {
        let token = Secret::new();
        self.players.get_mut(player).ok_or(Refusal::NotFound)?.token = token.hash();
        Ok(token)
    }

    pub(crate) fn standings<'a>(&self, games: impl Iterator<Item = &'a HostedGame>) -> Standings {
        let mut standings = Standings::of_players(self.players.len());
        for (pairing, outcome) in
            games.filter_map(|hosted| hosted.pairing().zip(hosted.game.outcome()))
        {
            standings.add_result(pairing.players, outcome.winner());
        }
        standings
    }
}
