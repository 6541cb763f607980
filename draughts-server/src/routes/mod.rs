//! The routes. They translate between HTTP and the store, and decide nothing.

mod evenings;
mod events;
mod extract;
mod games;

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Request, State},
    http::{HeaderValue, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use serde_json::json;

pub(crate) use self::evenings::publish_evenings;
use crate::{
    limits::{Client, Limits},
    listener::Peer,
    refusal::Refusal,
    site::Site,
    store::{Change, Store},
};

/// A file counts as one more request for each so many bytes.
const BYTES_LIKE_A_REQUEST: usize = 50_000;

/// What every route has.
struct Server {
    store: Store,
    site: Site,
    limits: Arc<Limits>,
}

type Shared = State<Arc<Server>>;
type Answer = Result<Response, Refusal>;

pub(crate) fn router(store: Store, site: Site, limits: Arc<Limits>) -> Router {
    let server = Arc::new(Server { store, site, limits });
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", get(games::state).delete(games::delete))
        .route("/api/games/{id}/events", get(games::events))
        .route("/api/games/{id}/pdn", get(games::pdn))
        .route("/api/games/{id}/seat", get(games::seat))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/draw", post(games::draw))
        .route("/api/games/{id}/resign", post(games::resign))
        .route("/api/games/{id}/rematch", post(games::rematch))
        .route("/api/games/{id}/adjudicate", post(games::adjudicate))
        .route("/api/evenings", post(evenings::create))
        .route("/api/evenings/{id}", get(evenings::state).delete(evenings::delete))
        .route("/api/evenings/{id}/events", get(evenings::events))
        .route("/api/evenings/{id}/pdn", get(evenings::pdn))
        .route("/api/evenings/{id}/seat", get(evenings::seat))
        .route("/api/evenings/{id}/players/{player}/token", post(evenings::renew_token))
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .route("/api/{*other}", any(async || Refusal::NotFound))
        // The page has a file of this name, which says no on a static host.
        .route("/server.json", get(async || Json(json!({"games": true}))))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

/// Finds the client, holds it to its limits, and adds the headers that every answer has.
async fn guard(
    State(server): Shared,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = server.limits.client(peer, request.headers());
    request.extensions_mut().insert(client);
    let mut response = match server.limits.charge_requests(client, 1) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn file(State(server): Shared, Extension(client): Extension<Client>, uri: Uri) -> Answer {
    server
        .limits
        .charge_requests(client, server.site.size_of(uri.path()) / BYTES_LIKE_A_REQUEST)?;
    Ok(server.site.answer(uri.path()))
}

impl Server {
    /// Refuses new games beyond the client's limit, or the server's.
    fn admit_games(
        &self,
        change: &Change<'_>,
        client: Client,
        count: usize,
    ) -> Result<(), Refusal> {
        if change.database.count_games()? + count > self.limits.most_games {
            return Err(Refusal::Full);
        }
        self.limits.charge_games(client, count)
    }
}

fn json_text(text: impl ToString) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.to_string()).into_response()
}

fn pdn_text(text: String) -> Response {
    ([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], text).into_response()
}

/// In the server's time zone, as PDN writes it.
fn today() -> String {
    chrono::Local::now().format("%Y.%m.%d").to_string()
}
