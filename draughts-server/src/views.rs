//! What anyone may see of a game or an evening. No secret or hash is among it.

use std::{cmp::Reverse, time::Duration};

use draughts_core::{Clock, Color, Move};
use draughts_pdn::GameResult;
use serde_json::{Value, json};

use crate::{evening::Evening, hosted_game::HostedGame};

fn result(hosted: &HostedGame) -> GameResult {
    hosted.game.outcome().map(GameResult::from).unwrap_or_default()
}

fn clock(clock: &Clock, now: Duration) -> Value {
    let dial = |color| {
        let ms = u64::try_from(clock.remaining(color, now).as_millis()).unwrap_or(u64::MAX);
        json!({"ms": ms, "moves_to_go": clock.moves_to_go(color)})
    };
    json!({
        "control": clock.control(),
        "white": dial(Color::White),
        "black": dial(Color::Black),
        "running": clock.running(),
    })
}

pub(crate) fn game(id: &str, hosted: &HostedGame, now: Duration) -> String {
    let HostedGame { game, names: [white, black], .. } = hosted;
    let view = json!({
        "id": id,
        "version": hosted.version,
        "white": white,
        "black": black,
        "open_seat": hosted.open_seat(),
        "date": hosted.date,
        "opening": hosted.ballot().map(|ballot| ballot.number()),
        "rules": game.draw_rules(),
        "moves": Vec::from_iter(game.moves().iter().map(Move::to_string)),
        "fen": game.to_fen(),
        "turn": game.position().turn(),
        "quiet_plies": game.quiet_plies(),
        "result": result(hosted),
        "outcome": game.outcome(),
        "clock": hosted.clock.as_ref().map(|it| clock(it, now)),
        "draw_offer": hosted.draw_offers.standing(&hosted.game),
        "rematch_offer": hosted.rematch_offer,
        "rematch": hosted.agreed_rematch(),
        "offered_rematch": hosted.rematch_offer.and(hosted.rematch.as_ref()),
        "evening": hosted.pairing().map(|pairing| &pairing.evening),
    });
    view.to_string()
}

pub(crate) fn evening(id: &str, evening: &Evening, games: &[(String, HostedGame)]) -> String {
    let standings = evening.standings(games.iter().map(|(_, hosted)| hosted));
    let merit = |player| (standings.results(player).points(), standings.tie_break(player));
    let merits = Vec::from_iter((0..evening.players.len()).map(merit));
    let mut order = Vec::from_iter(0..merits.len());
    order.sort_by_key(|&player| Reverse(merits[player]));
    let row = |player: usize| {
        let results = standings.results(player);
        json!({
            "place": 1 + merits.iter().filter(|&&other| other > merits[player]).count(),
            "player": player,
            "points": results.points(),
            "tie_break": merits[player].1,
            "wins": results.wins(),
            "draws": results.draws(),
            "losses": results.losses(),
        })
    };
    let board = |(id, hosted): &(String, HostedGame)| {
        let pairing = hosted.pairing()?;
        Some(json!({
            "id": id,
            "round": pairing.round,
            "white": pairing.players[0],
            "black": pairing.players[1],
            "fen": hosted.game.position(),
            "begun": hosted.has_begun(),
            "result": result(hosted),
        }))
    };
    let view = json!({
        "id": id,
        "name": evening.name,
        "players": Vec::from_iter(evening.players.iter().map(|player| &player.name)),
        "standings": Vec::from_iter(order.into_iter().map(row)),
        "games": Vec::from_iter(games.iter().filter_map(board)),
    });
    view.to_string()
}
