use std::{thread, time::Duration};

use draughts_pdn::PdnGame;
use serde_json::{Value, json};

use crate::{
    bot,
    client::{Table, fresh, text},
};

#[test]
fn a_move_is_judged_stored_once_and_seen_by_those_who_follow() {
    let (server, _data) = fresh(&[]);
    let (client, table) = (&server.client, server.client.table(json!({})));
    let mut events = client.events(&table.path);
    assert_eq!(events.next().unwrap()["moves"], json!([]));
    for (ply, mv) in ["22-18", "11-14"].into_iter().enumerate() {
        let answer = client.play(&table, ply, mv);
        assert_eq!((answer.0, &answer), (200, &client.play(&table, ply, mv)));
        assert_eq!(events.next().unwrap(), answer.1);
    }
    let (status, refusal) = client.play(&table, 2, "21-17");
    assert!(status == 422 && text(&refusal["error"]).contains("compulsory"), "{refusal}");
    for (ply, mv) in [(0, "21-17"), (4, "18x11")] {
        assert_eq!(client.play(&table, ply, mv).1["code"], "wrongPly");
    }
    assert_eq!(client.play(&table, 2, "18-11").0, 200);
    let state = client.get(&table.path);
    assert_eq!(
        (&state["moves"], &state["result"]),
        (&json!(["22-18", "11-14", "18x11"]), &json!("*"))
    );
    assert!(text(&state["fen"]).starts_with("B:W11,21,23"));
}

#[test]
fn the_first_to_accept_has_the_seat_and_can_ask_for_it_again() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let made = client.post("/api/games", "", json!({"color": "black"})).1;
    let path = format!("/api/games/{}/join", text(&made["id"]));
    assert_eq!(client.status(&format!("GET {path}"), ""), 405);
    assert_eq!(client.post(&path, "", json!({"invitation": made["token"]})).0, 403);
    let join = |guest: usize| {
        client.post(
            &path,
            "",
            json!({"invitation": made["invitation"], "key": format!("{guest:016}")}),
        )
    };
    let answers = thread::scope(|scope| {
        let guests = Vec::from_iter((0..8).map(|guest| scope.spawn(move || join(guest))));
        Vec::from_iter(guests.into_iter().map(|guest| guest.join().unwrap()))
    });
    assert_eq!(answers.iter().filter(|answer| answer.0 == 409).count(), 7);
    let first = answers.iter().position(|answer| answer.1["color"] == "white").unwrap();
    assert_eq!(join(first), answers[first]);
    assert_eq!(client.post(&path, "", json!({"invitation": made["invitation"]})).0, 409);
}

#[test]
fn a_rematch_needs_both_and_changes_the_colours_of_the_same_ballot() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let table = client
        .table(json!({"opening": 28, "clock": "300+2", "rules": "tournament", "name": "Maker"}));
    let ask = |route: &str, side: usize| {
        client.post(&format!("{}/{route}", table.path), &table.tokens[side], Value::Null).1
    };
    assert_eq!(ask("rematch", 0)["code"], "inPlay");
    assert_eq!(ask("resign", 1)["result"], "1-0");
    assert!(ask("rematch", 0)["rematch"].is_null() && ask("rematch", 0)["rematch"].is_null());
    let id = text(&ask("rematch", 0)["offered_rematch"]);
    assert_eq!(ask("rematch", 1)["rematch"], id);
    assert_eq!(ask("rematch", 0)["rematch"], id);

    let [white, black] = table.tokens.clone();
    let rematch = Table { path: format!("/api/games/{id}"), tokens: [black, white], ..table };
    let state = client.play(&rematch, 3, "8-12").1;
    assert_eq!(
        [&state["white"], &state["black"], &state["clock"]["control"]],
        ["Guest", "Maker", "300+2"]
    );
    assert_eq!([&state["opening"], &state["rules"]["quiet_limit"]], [28, 80]);
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let (server, _data) = fresh(&[]);
    let (client, table) = (&server.client, server.client.table(json!({"clock": "0.2"})));
    client.play(&table, 0, "22-18");
    client.play(&table, 1, "12-16");
    let last = client.events(&table.path).find(|state| state["result"] != "*").unwrap();
    assert_eq!(last["outcome"], json!({"winner": "black", "reason": "time"}));
}

#[test]
fn names_stay_text_in_a_file_that_reads_back() {
    let (server, _data) = fresh(&[]);
    let name = r#"Niccolò "x"] [Result "1-0"] \ '); DROP TABLE games; --"#;
    let (client, table) = (&server.client, server.client.table(json!({"name": name})));
    client.play(&table, 0, "22-18");
    for (side, action) in [(0, "offer"), (1, "accept")] {
        client.post(
            &format!("{}/draw", table.path),
            &table.tokens[side],
            json!({"action": action}),
        );
    }
    let game: PdnGame = text(&client.get(&format!("{}/pdn", table.path))).parse().unwrap();
    assert_eq!([game.tag("White"), game.tag("Result")], [Some(name), Some("1/2-1/2")]);
}

#[test]
fn the_example_bot_takes_a_seat_and_beats_the_first_legal_move() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let made = client.post("/api/games", "", json!({"color": "black"})).1;
    let [id, token, invitation] = ["id", "token", "invitation"].map(|name| text(&made[name]));
    let link = format!("http://{}/#play={id}&invitation={invitation}", client.address);
    let engine = thread::spawn(move || bot::play(&link, Duration::from_millis(5)).unwrap());
    let path = format!("/api/games/{id}");
    for state in client.events(&path).take_while(|state| state["result"] == "*") {
        let position: draughts_core::Position = text(&state["fen"]).parse().unwrap();
        let body = json!({"ply": state["moves"].as_array().unwrap().len(), "move": position.legal_moves()[0].to_string()});
        if state["turn"] == "black" {
            assert_eq!(client.post(&format!("{path}/moves"), &token, body).0, 200);
        }
    }
    assert_eq!(engine.join().unwrap(), "1-0");
}
