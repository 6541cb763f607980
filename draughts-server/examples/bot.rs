//! The engine takes a seat on a server, and plays the game to its end. Make a game on the page, and
//! give its invitation:
//!
//! ```sh
//! cargo run --release -p draughts-server --example bot -- 'http://127.0.0.1:8000/#play=ID&invitation=SECRET'
//! ```
//!
//! It speaks plain HTTP. For HTTPS, turn on the `rustls` feature of `ureq`.

use std::{
    io::{BufRead, BufReader},
    time::Duration,
};

use anyhow::{Context, Result};
use draughts_bot::engine::{Engine, Limits};
use draughts_core::{Color, DrawRules, Game, Position};
use serde::Deserialize;
use serde_json::json;

const LONGEST_THOUGHT: Duration = Duration::from_millis(500);
/// It spends at most this share of its clock on a move.
const MOVES_TO_COME: u32 = 30;

#[derive(Deserialize)]
struct Seat {
    color: Color,
    token: String,
}

#[derive(Deserialize)]
struct State {
    rules: DrawRules,
    moves: Vec<String>,
    result: String,
    clock: Option<serde_json::Value>,
}

fn main() -> Result<()> {
    let link = std::env::args().nth(1).context("give the link of an invitation")?;
    println!("{}", play(&link, LONGEST_THOUGHT)?);
    Ok(())
}

/// Gives the result.
pub(crate) fn play(link: &str, longest_thought: Duration) -> Result<String> {
    let parts = link
        .split_once("#play=")
        .and_then(|(page, rest)| Some((page, rest.split_once("&invitation=")?)));
    let (page, (id, invitation)) = parts.context("the link is not an invitation")?;
    let address = format!("{page}api/games/{id}");

    let joining = json!({"invitation": invitation, "name": "The engine"});
    let seat: Seat =
        ureq::post(format!("{address}/join")).send_json(joining)?.body_mut().read_json()?;
    let mut engine = Engine::new();
    let events = ureq::get(format!("{address}/events")).call()?.into_body().into_reader();
    let mut answered_ply = None;
    for line in BufReader::new(events).lines() {
        // A ping has an empty object for its data.
        let line = line?;
        let Some(data) = line.strip_prefix("data: ").filter(|&data| data != "{}") else { continue };
        let state: State = serde_json::from_str(data)?;
        if state.result != "*" {
            return Ok(state.result);
        }
        let mut game = Game::with_rules(Position::START, state.rules, 0);
        for text in &state.moves {
            game.play(game.parse_move(text)?)?;
        }
        let ply = state.moves.len();
        if game.position().turn() != seat.color || answered_ply.replace(ply) == Some(ply) {
            continue;
        }
        let side = seat.color.to_string().to_lowercase();
        let left =
            state.clock.and_then(|clock| clock[side]["ms"].as_u64()).map(Duration::from_millis);
        let time = left.map_or(longest_thought, |left| longest_thought.min(left / MOVES_TO_COME));
        let best = engine.search(&game, &Limits::new().time(time).to_play()).best_move();
        let sent = ureq::post(format!("{address}/moves"))
            .header("Authorization", format!("Bearer {}", seat.token))
            .send_json(
                json!({"ply": ply, "move": best.context("the game is not over")?.to_string()}),
            );
        // The opponent may have resigned meanwhile, which the next event tells.
        if !matches!(sent, Err(ureq::Error::StatusCode(409))) {
            sent?;
        }
    }
    anyhow::bail!("the server has ended the stream")
}
