//! The routes of a club's evening.

use std::time::Duration;

use axum::{
    Extension,
    extract::{Path, State},
    http::StatusCode,
    response::IntoResponse,
};
use serde::Deserialize;
use serde_json::json;

use super::{
    Answer, Server, Shared, events,
    extract::{Bearer, Body, Leftovers},
    json_text, pdn_text, today,
};
use crate::{
    database::Database,
    evening::Evening,
    limits::Client,
    refusal::Refusal,
    secret::{self, Secret},
    settings::{Name, Settings},
    store::{Change, Store},
    views,
};

/// An evening's state has all its games, so it is sent no more often than this.
const PUBLISH_EVERY: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub(super) struct Creation {
    #[serde(default)]
    name: Name,
    players: Vec<Name>,
    #[serde(default)]
    return_games: bool,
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
    let (id, token) = (secret::new_id(), Secret::new());
    let (evening, tokens) = Evening::new(creation.name, creation.players, &token)?;
    server.limits.charge_requests(client, weight(&evening))?;
    let games = evening.games(&id, &creation.settings, creation.return_games, &today())?;
    let answer = json!({"id": id, "token": token, "players": tokens});
    let store = server.store.clone();
    let create = move |change: &mut Change<'_>| {
        server.admit_games(change, client, games.len())?;
        change.database.put_evening(&id, &evening)?;
        games.iter().try_for_each(|hosted| change.database.put_game(&secret::new_id(), hosted))
    };
    store.write(create).await?;
    Ok((StatusCode::CREATED, json_text(answer)).into_response())
}

/// How many requests it counts for to read all its games.
fn weight(evening: &Evening) -> usize {
    evening.players.len().pow(2) / 8
}

fn view(database: &Database, id: &str) -> Result<String, Refusal> {
    Ok(views::evening(id, &database.evening(id)?, &database.games_of(id)?))
}

async fn charge(server: &Server, client: Client, id: String) -> Result<(), Refusal> {
    let evening = server.store.read(move |database, _| database.evening(&id)).await?;
    server.limits.charge_requests(client, weight(&evening))
}

async fn current(server: &Server, client: Client, id: String) -> Result<String, Refusal> {
    charge(server, client, id.clone()).await?;
    server.store.read(move |database, _| view(database, &id)).await
}

/// Tells the followers of each evening that has changed. It never ends.
pub(crate) async fn publish_evenings(store: Store) {
    loop {
        tokio::time::sleep(PUBLISH_EVERY).await;
        for id in store.audience.take_stale() {
            let sought = id.clone();
            match store.read(move |database, _| view(database, &sought)).await {
                Ok(state) => store.audience.publish(&id, state.into()),
                Err(Refusal::Busy) => store.audience.mark_stale(&id),
                Err(_) => store.audience.dismiss(&id),
            }
        }
    }
}

pub(super) async fn state(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
) -> Answer {
    current(&server, client, id).await.map(json_text)
}

pub(super) async fn events(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
) -> Answer {
    events::follow(&server, client, &id, current(&server, client, id.clone())).await
}

/// All the games that have a move or a result.
pub(super) async fn pdn(
    State(server): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
) -> Answer {
    charge(&server, client, id.clone()).await?;
    let write = move |database: &Database, _| {
        let name = database.evening(&id)?.name;
        let games = database.games_of(&id)?.into_iter().map(|(_, hosted)| hosted);
        let played = games.filter(|hosted| hosted.has_begun() || hosted.game.outcome().is_some());
        Ok(Vec::from_iter(played.map(|hosted| hosted.to_pdn(name.as_str()).to_string())).join("\n"))
    };
    server.store.read(write).await.map(pdn_text)
}

pub(super) async fn seat(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    let evening = server.store.read(move |database, _| database.evening(&id)).await?;
    let is_organiser = evening.ensure_organiser(&token).is_ok();
    let player = if is_organiser { None } else { Some(evening.player_of(&token)?) };
    Ok(json_text(json!({"organiser": is_organiser, "player": player})))
}

pub(super) async fn renew_token(
    State(server): Shared,
    Path((id, player)): Path<(String, String)>,
    Bearer(token): Bearer,
) -> Answer {
    let renew = move |change: &mut Change<'_>| {
        let mut evening = change.database.evening(&id)?;
        evening.ensure_organiser(&token)?;
        let renewed = evening.renew_token(player.parse().map_err(|_| Refusal::NotFound)?)?;
        change.database.put_evening(&id, &evening)?;
        Ok(json!({"token": renewed}))
    };
    server.store.write(renew).await.map(json_text)
}

pub(super) async fn delete(
    State(server): Shared,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Answer {
    let delete = move |change: &mut Change<'_>| {
        change.database.evening(&id)?.ensure_organiser(&token)?;
        for (game, _) in change.database.games_of(&id)? {
            change.delete(&game)?;
        }
        Ok(change.delete(&id)?)
    };
    server.store.write(delete).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}
