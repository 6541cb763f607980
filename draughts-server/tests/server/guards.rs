use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::client::{Server, Table, fresh, text};

#[test]
fn nobody_acts_for_another_seat() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let [table, other] = [(); 2].map(|()| client.table(json!({})));
    let post = |route: &str, token: &str, body: &Value| {
        client.post(&format!("{}/{route}", table.path), token, body.clone()).0
    };
    let first_move = json!({"ply": 0, "move": "22-18"});
    assert_eq!(post("draw", &table.tokens[0], &json!({"action": "offer"})), 200);
    let before = client.get(&table.path);
    for stranger in [&other.tokens[0], &other.tokens[1], &table.invitation, "x"] {
        for (route, body) in [
            ("moves", first_move.clone()),
            ("resign", Value::Null),
            ("draw", json!({"action": "accept"})),
            ("rematch", Value::Null),
        ] {
            assert_eq!(post(route, stranger, &body), 403, "{route}");
        }
        assert_eq!(client.status(&format!("DELETE {}", table.path), stranger), 403);
    }
    assert_eq!(client.send(&format!("POST {}/resign", table.path), &[], "").unwrap().0, 401);
    assert_eq!(post("moves", &table.tokens[1], &first_move), 409);
    assert_eq!(post("draw", &table.tokens[0], &json!({"action": "accept"})), 409);
    assert_eq!(post("adjudicate", &table.tokens[0], &json!({"result": "1-0"})), 403);
    assert_eq!(client.status(&format!("DELETE {}", table.path), &table.tokens[1]), 403);
    assert_eq!(client.get(&table.path), before);
    // The opponent's own move is no success to repeat.
    assert_eq!(post("moves", &table.tokens[0], &first_move), 200);
    assert_eq!(post("moves", &table.tokens[1], &first_move), 409);
}

#[test]
fn nobody_moves_or_resigns_before_the_guest_comes() {
    let (server, _data) = fresh(&[]);
    let made = server.client.post("/api/games", "", json!({"color": "white"})).1;
    for route in ["moves", "resign"] {
        let path = format!("/api/games/{}/{route}", text(&made["id"]));
        let answer =
            server.client.post(&path, &text(&made["token"]), json!({"ply": 0, "move": "22-18"}));
        assert_eq!(answer.1["code"], "noOpponent");
    }
}

#[test]
fn no_secret_is_stored_or_shown() {
    let (server, data) = fresh(&[]);
    let client = &server.client;
    let table = client.table(json!({"name": "Maker"}));
    let evening = client.post("/api/evenings", "", json!({"players": ["A", "B"]})).1;
    let files =
        fs::read_dir(data.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let mut seen =
        String::from_iter(files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
    assert!(seen.contains("Maker"));
    for path in [
        table.path.clone(),
        format!("{}/pdn", table.path),
        format!("/api/evenings/{}", text(&evening["id"])),
    ] {
        seen += &client.get(&path).to_string();
    }
    let secrets = [table.invitation, text(&evening["token"]), text(&evening["players"][0])];
    assert!(secrets.iter().chain(&table.tokens).all(|secret| !seen.contains(secret)));
}

#[test]
fn a_bad_request_is_told_its_cause() {
    let (server, _data) = fresh(&[]);
    for (body, cause) in [
        (r#"{"color": "red"}"#, "a color is"),
        (r#"{"clok": "60"}"#, "no setting `clok`"),
        (r#"{"clock": "soon"}"#, "time control"),
        (r#"{"clock": "0"}"#, "some time"),
        (r#"{"opening": 175}"#, "1 to 174"),
        (r#"{"opening_table": "E"}"#, "A, B, C and D"),
        (r#"{"repetitions": 1}"#, "2 or more"),
        (r#"{"name": "a\nb"}"#, "one line"),
        ("{", "line 1"),
    ] {
        let (status, answer) = server.client.send("POST /api/games", &[], body).unwrap();
        assert!(status == 400 && answer.contains(cause), "{body}: {answer}");
    }
    assert_eq!(server.client.send("POST /api/games", &[], &" ".repeat(70_000)).unwrap().0, 413);
    let endless = server.client.table(json!({"clock": format!("{0}+{0}", u64::MAX)}));
    for (ply, mv) in ["22-18", "12-16", "24-20"].into_iter().enumerate() {
        assert_eq!(server.client.play(&endless, ply, mv).0, 200);
    }
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    let statuses = |flags: &[&str], forwarded: [&str; 3]| {
        let (server, _data) = fresh(&[&["--games-per-day", "1"], flags].concat());
        forwarded.map(|from| {
            server.client.send("POST /api/games", &[("X-Forwarded-For", from)], "").unwrap().0
        })
    };
    let proxy = ["--proxy", "127.0.0.1"];
    assert_eq!(statuses(&[], ["192.0.2.1", "192.0.2.2", "192.0.2.3"]), [201, 429, 429]);
    assert_eq!(
        statuses(&proxy, ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]),
        [201, 201, 429]
    );
    assert_eq!(
        statuses(&proxy, ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]),
        [201, 429, 201]
    );
}

#[test]
fn requests_and_games_have_their_limits() {
    let (server, _data) = fresh(&["--requests-per-second", "1", "--most-games", "1"]);
    let statuses = Vec::from_iter((0..100).map(|_| server.client.status("POST /api/games", "")));
    assert_eq!(statuses[..2], [201, 507]);
    assert!(statuses.contains(&429));
}

#[test]
fn silent_clients_hold_nobody_up_and_one_address_gets_half_the_connections() {
    let (server, _data) = fresh(&["--most-connections", "8"]);
    let connect = || TcpStream::connect(&server.client.address).unwrap();
    let mut silent = [(); 3].map(|()| connect());
    silent[0]
        .write_all(b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        .unwrap();
    silent[1].write_all(b"GET /api/ga").unwrap();
    // The client keeps this connection, which is the fourth.
    assert_eq!(server.client.status("POST /api/games", ""), 201);
    assert_eq!(connect().read(&mut [0]).unwrap_or(0), 0);
}

#[test]
fn a_token_counts_only_as_a_bearers() {
    let (server, _data) = fresh(&[]);
    let table = server.client.table(json!({}));
    let status = |scheme: &str| {
        let header = format!("{scheme} {}", table.tokens[0]);
        let request = format!("GET {}/seat", table.path);
        server.client.send(&request, &[("Authorization", &header)], "").unwrap().0
    };
    assert_eq!(["Bearer", "bearer", "Basic"].map(status), [200, 200, 401]);
}

#[test]
fn the_maker_deletes_a_game_unless_it_is_in_play() {
    let (server, _data) = fresh(&[]);
    let client = &server.client;
    let delete = |table: &Table| client.status(&format!("DELETE {}", table.path), &table.tokens[0]);
    let [unplayed, played] = [(); 2].map(|()| client.table(json!({})));
    client.play(&played, 0, "22-18");
    assert_eq!([&unplayed, &played].map(delete), [204, 409]);
    client.post(&format!("{}/resign", played.path), &played.tokens[0], Value::Null);
    assert_eq!(delete(&played), 204);
}

#[test]
fn a_large_evening_counts_as_several_requests() {
    let (server, data) = fresh(&[]);
    let [small, large] = [2, 8].map(|count| {
        let players = Vec::from_iter((0..count).map(|number: u8| number.to_string()));
        let made = server.client.post("/api/evenings", "", json!({"players": players})).1;
        format!("GET /api/evenings/{}", text(&made["id"]))
    });
    drop(server);
    let server = Server::start(data.path(), &["--requests-per-second", "1"]);
    assert_eq!([large, small].map(|request| server.client.status(&request, "")), [429, 200]);
}
