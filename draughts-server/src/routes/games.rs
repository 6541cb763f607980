//! The routes of a game.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{Path, State},
    http::StatusCode,
    response::IntoResponse,
};
use draughts_core::Color;
use draughts_pdn::GameResult;
use serde::Deserialize;
use serde_json::json;

use super::{
    Answer, Server, Shared, events,
    extract::{Bearer, Body, Leftovers},
    json_text, pdn_text, today,
};
use crate::{
    database::Database,
    hosted_game::{DrawAction, HostedGame, Invited, Seats},
    limits::Client,
    refusal::Refusal,
    secret::{self, Secret},
    settings::{Name, Random, Settings},
    store::Change,
    views,
};

/// A shorter key could be guessed by someone else who has the invitation.
const LEAST_KEY_BYTES: usize = 16;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a color is \"white\", \"black\" or \"random\"")]
enum ColorChoice {
    Fixed(Color),
    Random(Random),
}

#[derive(Deserialize)]
pub(super) struct Creation {
    color: Option<ColorChoice>,
    #[serde(default)]
    name: Name,
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    leftovers: Leftovers,
}

pub(super) async fn create(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Body(creation): Body<Creation>,
) -> Answer {
    creation.leftovers.refuse()?;
    let color = match creation.color {
        Some(ColorChoice::Fixed(color)) => color,
        Some(ColorChoice::Random(Random::Random)) | None => {
            Color::ALL[usize::from(secret::random::<1>()[0] % 2)]
        }
    };
    let (id, token, invitation) = (secret::new_id(), Secret::new(), Secret::new());
    let mut names = <[Name; 2]>::default();
    names[color as usize] = creation.name;
    let seats = Seats::ByInvitation(Invited::new(color, &token, &invitation));
    let hosted = HostedGame::new(
        creation.settings.game()?,
        creation.settings.clock()?,
        names,
        seats,
        &today(),
    );
    let answer = json!({"id": id, "color": color, "token": token, "invitation": invitation});
    let store = server.store.clone();
    let create = move |change: &mut Change<'_>| {
        server.admit_games(change, client, 1)?;
        change.put_game(&id, &hosted)
    };
    store.write(create).await?;
    Ok((StatusCode::CREATED, json_text(answer)).into_response())
}

#[derive(Deserialize)]
pub(super) struct Joining {
    invitation: Secret,
    key: Option<Secret>,
    #[serde(default)]
    name: Name,
}

pub(super) async fn join(
    State(server): Shared,
    Path(id): Path<String>,
    Body(joining): Body<Joining>,
) -> Answer {
    let key = joining.key.unwrap_or_else(Secret::new);
    if key.len() < LEAST_KEY_BYTES {
        return Err(Refusal::BadRequest(format!(
            "a key has at least {LEAST_KEY_BYTES} random characters"
        )));
    }
    let join = move |change: &mut Change<'_>| {
        let mut hosted = change.database.game(&id)?;
        let (color, token) = hosted.join(&joining.invitation, &key, joining.name)?;
        change.put_game(&id, &hosted)?;
        Ok(json!({"id": id, "color": color, "token": token}))
    };
    server.store.write(join).await.map(json_text)
}

async fn current(server: &Server, id: String) -> Result<String, Refusal> {
    server.store.read(move |database, now| Ok(views::game(&id, &database.game(&id)?, now))).await
}

pub(super) async fn state(State(server): Shared, Path(id): Path<String>) -> Answer {
    current(&server, id).await.map(json_text)
}

pub(super) async fn events(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
) -> Answer {
    events::follow(&server, client, &id, current(&server, id.clone())).await
}

pub(super) async fn pdn(State(server): Shared, Path(id): Path<String>) -> Answer {
    let write = move |database: &Database, _| {
        let hosted = database.game(&id)?;
        let evening =
            hosted.pairing().map(|pairing| database.evening(&pairing.evening)).transpose()?;
        Ok(hosted.to_pdn(evening.as_ref().map_or("", |evening| evening.name.as_str())).to_string())
    };
    server.store.read(write).await.map(pdn_text)
}

/// The side that a token plays.
fn seat_of(database: &Database, hosted: &HostedGame, token: &Secret) -> Result<Color, Refusal> {
    match &hosted.seats {
        Seats::ByInvitation(seats) => seats.seat_of(token),
        Seats::InEvening(pairing) => {
            let player = database.evening(&pairing.evening)?.player_of(token)?;
            let seat =
                Color::ALL.into_iter().find(|&color| pairing.players[color as usize] == player);
            seat.ok_or(Refusal::WrongSecret)
        }
    }
}

fn is_maker(hosted: &HostedGame, seat: Color) -> bool {
    matches!(&hosted.seats, Seats::ByInvitation(seats) if seats.maker_color == seat)
}

pub(super) async fn seat(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    let find = move |database: &Database, _| {
        let hosted = database.game(&id)?;
        let color = seat_of(database, &hosted, &token)?;
        Ok(json!({"color": color, "maker": is_maker(&hosted, color)}))
    };
    server.store.read(find).await.map(json_text)
}

/// Lets the holder of a seat do something to a game, and answers with its state.
async fn act(
    server: &Server,
    id: String,
    token: Secret,
    action: impl FnOnce(&mut HostedGame, Color, &mut Change<'_>) -> Result<(), Refusal> + Send + 'static,
) -> Answer {
    let work = move |change: &mut Change<'_>| {
        let mut hosted = change.database.game(&id)?;
        let (seat, version) = (seat_of(change.database, &hosted, &token)?, hosted.version);
        action(&mut hosted, seat, change)?;
        if hosted.version == version {
            return Ok(Arc::from(views::game(&id, &hosted, change.now)));
        }
        change.put_game(&id, &hosted)
    };
    server.store.write(work).await.map(json_text)
}

#[derive(Deserialize)]
pub(super) struct Moving {
    ply: usize,
    #[serde(rename = "move")]
    text: String,
    thought_ms: Option<u64>,
}

pub(super) async fn play(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
    Body(moving): Body<Moving>,
) -> Answer {
    let play = move |hosted: &mut HostedGame, seat, change: &mut Change<'_>| {
        if !hosted.has_begun() {
            hosted.date = today();
        }
        let thought = moving.thought_ms.map(Duration::from_millis);
        hosted.play(seat, moving.ply, &moving.text, thought, change.now)
    };
    act(&server, id, token, play).await
}

#[derive(Deserialize)]
pub(super) struct Drawing {
    action: DrawAction,
}

pub(super) async fn draw(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
    Body(Drawing { action }): Body<Drawing>,
) -> Answer {
    act(&server, id, token, move |hosted, seat, change| hosted.draw(seat, action, change.now)).await
}

pub(super) async fn resign(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    act(&server, id, token, |hosted, seat, change| hosted.resign(seat, change.now)).await
}

pub(super) async fn rematch(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    let limited = server.clone();
    let ask = move |hosted: &mut HostedGame, seat, change: &mut Change<'_>| {
        if let Some((id, rematch)) = hosted.ask_rematch(seat, &today())? {
            limited.admit_games(change, client, 1)?;
            change.put_game(&id, &rematch)?;
        }
        Ok(())
    };
    act(&server, id, token, ask).await
}

#[derive(Deserialize)]
pub(super) struct Ruling {
    result: GameResult,
}

pub(super) async fn adjudicate(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
    Body(ruling): Body<Ruling>,
) -> Answer {
    let winner = match ruling.result {
        GameResult::Win(winner) => Some(winner),
        GameResult::Draw => None,
        _ => return Err(Refusal::BadRequest("a result is 1-0, 0-1 or 1/2-1/2".to_owned())),
    };
    let rule = move |change: &mut Change<'_>| {
        let mut hosted = change.database.game(&id)?;
        let pairing = hosted.pairing().ok_or(Refusal::WrongSecret)?;
        change.database.evening(&pairing.evening)?.ensure_organiser(&token)?;
        hosted.adjudicate(winner, change.now)?;
        change.put_game(&id, &hosted)
    };
    server.store.write(rule).await.map(json_text)
}

/// A game in play cannot be deleted, since that would take it from the opponent.
pub(super) async fn delete(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    let delete = move |change: &mut Change<'_>| {
        let hosted = change.database.game(&id)?;
        if !is_maker(&hosted, seat_of(change.database, &hosted, &token)?) {
            return Err(Refusal::WrongSecret);
        } else if hosted.has_begun() && hosted.game.outcome().is_none() {
            return Err(Refusal::InPlay);
        }
        Ok(change.delete(&id)?)
    };
    server.store.write(delete).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}
