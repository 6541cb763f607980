use draughts_pdn::Collection;
use serde_json::{Value, json};

use crate::client::{Client, fresh, text};

fn organise(client: &Client, settings: Value) -> (String, Value, Vec<Value>) {
    let made = client.post("/api/evenings", "", settings).1;
    let path = format!("/api/evenings/{}", text(&made["id"]));
    let games = client.get(&path)["games"].as_array().unwrap().clone();
    (path, made, games)
}

fn route(game: &Value, name: &str) -> String {
    format!("/api/games/{}/{name}", text(&game["id"]))
}

#[test]
fn everyone_meets_and_the_table_and_the_file_follow() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let settings = json!({"name": "Sociale", "players": ["A", "B", "C", "D"], "opening_table": "A", "return_games": true});
    let (path, made, games) = organise(client, settings);
    assert_eq!(games.len(), 12);
    let mut events = client.events(&path);
    // The earlier name wins, but for A and B, whose games are ruled draws.
    for game in &games {
        let later = game["white"].as_u64().max(game["black"].as_u64()).unwrap() as usize;
        let (status, _) = match later {
            1 => client.post(
                &route(game, "adjudicate"),
                &text(&made["token"]),
                json!({"result": "1/2-1/2"}),
            ),
            _ => client.post(&route(game, "resign"), &text(&made["players"][later]), Value::Null),
        };
        assert_eq!(status, 200);
    }
    let is_over =
        |state: &Value| state["games"].as_array().unwrap().iter().all(|game| game["result"] != "*");
    let standings = events.find(is_over).unwrap()["standings"].take();
    let column = |name| {
        Vec::from_iter(standings.as_array().unwrap().iter().map(|row| row[name].as_u64().unwrap()))
    };
    assert_eq!(
        [column("place"), column("points"), column("tie_break")],
        [[1, 1, 3, 4], [10, 10, 4, 0], [36, 36, 0, 0]]
    );

    let file = Collection::read(text(&client.get(&format!("{path}/pdn"))).as_bytes()).unwrap();
    let read = Vec::from_iter(file.iter().filter_map(|(_, listing)| listing.game()));
    assert_eq!(read.len(), 12);
    for round in read.chunks(4) {
        let heading =
            |at: usize| (round[at].tag("Event"), round[at].tag("Round"), round[at].opening());
        assert!(heading(0).0 == Some("Sociale") && (1..4).all(|at| heading(at) == heading(0)));
    }
}

#[test]
fn a_link_holds_for_its_players_games_until_it_is_replaced() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let (path, made, games) = organise(client, json!({"players": ["A", "B", "C"]}));
    let (organiser, old) = (text(&made["token"]), text(&made["players"][0]));
    let seats = |token: &str| {
        let seated =
            |game: &&Value| client.status(&format!("GET {}", route(game, "seat")), token) == 200;
        games.iter().filter(seated).count()
    };
    assert_eq!([seats(&old), seats(&organiser)], [2, 0]);
    let renewal = format!("{path}/players/0/token");
    assert_eq!(client.post(&renewal, &old, Value::Null).0, 403);
    assert_eq!(client.post(&route(&games[0], "adjudicate"), &old, json!({"result": "1-0"})).0, 403);
    let new = text(&client.post(&renewal, &organiser, Value::Null).1["token"]);
    assert_eq!([seats(&old), seats(&new)], [0, 2]);

    let own = games.iter().find(|game| game["white"] == 0).unwrap();
    let own = format!("/api/games/{}", text(&own["id"]));
    for refused in [&path, &own] {
        assert_eq!(client.status(&format!("DELETE {refused}"), &new), 403);
    }
    assert_eq!(client.status(&format!("DELETE {path}"), &organiser), 204);
    assert_eq!(client.status(&format!("GET {own}"), ""), 404);
}

#[test]
fn a_list_of_players_is_checked() {
    let (server, _data) = fresh(&[]);
    for players in [
        json!(["A"]),
        json!(["A", " A "]),
        json!(["A", ""]),
        (0..65).map(|at| at.to_string()).collect(),
    ] {
        assert_eq!(server.client.post("/api/evenings", "", json!({"players": players})).0, 400);
    }
}
