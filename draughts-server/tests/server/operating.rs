use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Server, command, fresh, text};

fn sql(data: &Path, statements: &str) {
    rusqlite::Connection::open(data.join("games.sqlite"))
        .unwrap()
        .execute_batch(statements)
        .unwrap();
}

fn has_text(data: &Path, sought: &str) -> bool {
    let mut files = fs::read_dir(data).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.any(|bytes| String::from_utf8_lossy(&bytes).contains(sought))
}

#[test]
fn a_deleted_game_leaves_no_name_on_the_disk() {
    let (server, data) = fresh(&[]);
    let client = &server.client;
    let [own, other] = ["Pupil One", "Pupil Two"].map(|name| client.table(json!({"name": name})));
    client.play(&own, 0, "22-18");
    let delete = || client.status(&format!("DELETE {}", own.path), &own.tokens[0]);
    assert_eq!(delete(), 409);
    client.post(&format!("{}/resign", own.path), &own.tokens[0], Value::Null);
    let events = client.events(&own.path);
    assert_eq!((delete(), events.count()), (204, 1));
    assert!(!has_text(data.path(), "Pupil One") && has_text(data.path(), "Pupil Two"));

    let listed = String::from_utf8(command(data.path(), &["list"]).stdout).unwrap();
    let (id, rest) = listed.split_once("  ").unwrap();
    assert!(rest.ends_with("Pupil Two - Guest  *\n"), "{listed}");
    assert!(!command(data.path(), &["delete", id, "unknown"]).status.success());
    assert_eq!(client.status(&format!("GET {}", other.path), ""), 200);
    let events = client.events(&other.path);
    assert!(command(data.path(), &["delete", id]).status.success());
    assert_eq!(events.count(), 1);
    assert_eq!(client.status(&format!("GET {}", other.path), ""), 404);
    assert!(!has_text(data.path(), "Pupil Two"));
}

#[test]
fn only_what_was_never_begun_expires() {
    let (server, data) = fresh(&[]);
    let client = &server.client;
    let [unplayed, played] = [(); 2].map(|()| client.table(json!({"opening": 28})));
    client.play(&played, 3, "8-12");
    let [idle, held] =
        [(); 2].map(|()| client.post("/api/evenings", "", json!({"players": ["A", "B"]})).1);
    let path = |made: &Value| format!("/api/evenings/{}", text(&made["id"]));
    let game = text(&client.get(&path(&held))["games"][0]["id"]);
    client.post(
        &format!("/api/games/{game}/moves"),
        &text(&held["players"][0]),
        json!({"ply": 0, "move": "22-18"}),
    );
    drop(server);

    sql(
        data.path(),
        "UPDATE games SET expires = expires - 31 * 86400; UPDATE evenings SET expires = expires - 366 * 86400",
    );
    let server = Server::start(data.path(), &[]);
    server.client.table(json!({}));
    let statuses = [unplayed.path, played.path, path(&idle), path(&held)]
        .map(|it| server.client.status(&format!("GET {it}"), ""));
    assert_eq!(statuses, [404, 200, 404, 200]);
}

#[test]
fn a_backup_of_a_running_server_can_take_its_place() {
    let (server, data) = fresh(&[]);
    let table = server.client.table(json!({}));
    server.client.play(&table, 0, "22-18");
    let elsewhere = TempDir::new().unwrap();
    let copy = elsewhere.path().join("games.sqlite");
    let back_up = || command(data.path(), &["backup", copy.to_str().unwrap()]).status.success();
    assert_eq!([back_up(), back_up()], [true, false]);
    assert_eq!(Server::start(elsewhere.path(), &[]).client.play(&table, 1, "12-16").0, 200);
}

#[cfg(unix)]
#[test]
fn after_a_stop_the_one_file_has_every_game() {
    for signal in ["INT", "TERM"] {
        let (server, data) = fresh(&[]);
        let table = server.client.table(json!({}));
        server.client.play(&table, 0, "22-18");
        let _watching = server.client.events(&table.path);
        assert!(server.stop(signal).success());
        assert!(!data.path().join("games.sqlite-wal").exists());

        let elsewhere = TempDir::new().unwrap();
        fs::copy(data.path().join("games.sqlite"), elsewhere.path().join("games.sqlite")).unwrap();
        assert_eq!(Server::start(elsewhere.path(), &[]).client.play(&table, 1, "12-16").0, 200);
    }
}

#[test]
fn a_wrong_method_is_refused_with_a_code() {
    let (status, refusal) = fresh(&[]).0.client.ask("GET /api/games", "", Value::Null);
    assert_eq!((status, &refusal["code"]), (405, &json!("wrongMethod")));
}

#[test]
fn version_1_of_the_database_opens() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("games.sqlite"), include_bytes!("v1.sqlite")).unwrap();
    let known: Value = serde_json::from_str(include_str!("v1.json")).unwrap();
    let server = Server::start(data.path(), &[]);
    let game = format!("/api/games/{}/moves", text(&known["game"]));
    let state =
        server.client.post(&game, &text(&known["token"]), json!({"ply": 5, "move": "11-14"})).1;
    assert_eq!(state["moves"], json!(["21-17", "12-15", "23-19", "8-12", "28-23", "11-14"]));
    assert_eq!([&state["white"], &state["clock"]["control"]], ["Niccolò", "259200+86400"]);
    assert_eq!(state["date"], "2027.01.02");
    let evening = format!("/api/evenings/{}", text(&known["evening"]));
    assert_eq!(server.client.get(&evening)["standings"][0]["points"], 2);
    assert_eq!(
        server.client.status(&format!("GET {evening}/seat"), &text(&known["organiser"])),
        200
    );
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_with_the_cause() {
    let (server, data) = fresh(&[]);
    let refusal =
        || String::from_utf8(command(data.path(), &["--listen", "127.0.0.1:0"]).stderr).unwrap();
    assert!(refusal().contains("another server"));
    drop(server);
    sql(data.path(), "PRAGMA user_version = 99");
    assert!(refusal().contains("needs a newer server"));
    sql(data.path(), "PRAGMA application_id = 7");
    assert!(refusal().contains("not a database of this server"));
}

#[test]
fn only_the_files_of_the_page_are_served() {
    let site = TempDir::new().unwrap();
    fs::create_dir(site.path().join("assets")).unwrap();
    for name in ["index.html", "assets/a.js", "games.sqlite"] {
        fs::write(site.path().join(name), name).unwrap();
    }
    let (server, _data) = fresh(&["--site", site.path().to_str().unwrap()]);
    assert_eq!(
        [server.client.get("/?fen=x"), server.client.get("/assets/a.js")],
        ["index.html", "assets/a.js"]
    );
    for path in ["/games.sqlite", "/assets/../../etc/passwd", "/api/nothing"] {
        assert_eq!(server.client.status(&format!("GET {path}"), ""), 404);
    }
    assert!(text(&fresh(&[]).0.client.get("/")).contains("--site"));
}
