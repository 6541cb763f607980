use std::{thread, time::Duration};

use draughts_bot::random_move;
use draughts_core::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use tempfile::TempDir;

use crate::client::{Client, Server, Table, fresh, text};

/// Plays at random until the game ends or a move is not acknowledged. `game` has those that were.
fn play_on(client: &Client, table: &Table, game: &mut Game, seed: u64) -> Option<u16> {
    loop {
        let ply = game.moves().len();
        // The same ply gets the same move, as when a client asks again.
        let mv =
            random_move(game, &mut Xoshiro256PlusPlus::seed_from_u64(seed << 16 | ply as u64))?;
        let token = format!("Bearer {}", table.tokens[ply % 2]);
        let body = json!({"ply": ply, "move": mv.to_string()}).to_string();
        match client
            .send(&format!("POST {}/moves", table.path), &[("Authorization", &token)], &body)
            .ok()?
        {
            (200, _) => game.play(mv).unwrap(),
            (status, _) => return Some(status),
        }
    }
}

fn stored_moves(client: &Client, table: &Table) -> Vec<String> {
    client.get(&table.path)["moves"].as_array().unwrap().iter().map(text).collect()
}

fn written(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn no_acknowledged_move_is_lost_to_a_kill_under_load() {
    let data = TempDir::new().unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut tables = Vec::<(Table, Game, u64)>::new();
    let mut moves_checked = 0;
    for _ in 0..15 {
        let server = Server::start(data.path(), &[]);
        let client = server.client.clone();
        for (table, game, _) in &tables {
            let stored = stored_moves(&client, table);
            assert!(stored.starts_with(&written(game)) && stored.len() <= game.moves().len() + 1);
            moves_checked += game.moves().len();
        }
        tables.retain(|(_, game, _)| game.outcome().is_none());
        tables.resize_with(12, || {
            (client.table(json!({"clock": "600"})), Game::new(), random.random())
        });
        thread::scope(|scope| {
            for (table, game, seed) in &mut tables {
                scope.spawn(|| assert_eq!(play_on(&client, table, game, *seed), None));
            }
            thread::sleep(Duration::from_millis(random.random_range(5..120)));
            drop(server);
        });
    }
    assert!(moves_checked > 0);
}

#[test]
fn a_clock_does_not_run_while_the_server_is_down() {
    let (server, data) = fresh(&[]);
    let table = server.client.table(json!({"clock": "3"}));
    server.client.play(&table, 0, "22-18");
    server.client.play(&table, 1, "12-16");
    drop(server);
    thread::sleep(Duration::from_secs(4));
    let server = Server::start(data.path(), &[]);
    assert_eq!(server.client.get(&table.path)["clock"]["running"], "white");
    assert_eq!(server.client.play(&table, 2, "24-20").0, 200);
}

/// A limit on the size of files fails a write as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_moves_stops_the_clocks_and_loses_nothing() {
    let data = TempDir::new().unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 600; exec "$0" "$@""#, crate::client::PROGRAM]);
    let server = Server::run(limited, data.path(), &[]);
    let (table, mut game) = (server.client.table(json!({"clock": "600"})), Game::new());
    assert_eq!(play_on(&server.client, &table, &mut game, 1), Some(503));
    assert_eq!(stored_moves(&server.client, &table), written(&game));
    thread::sleep(Duration::from_millis(200));
    let clock = || server.client.get(&table.path)["clock"].take();
    let before = clock();
    thread::sleep(Duration::from_millis(200));
    assert!(before["running"].is_string() && clock() == before);
    drop(server);

    let server = Server::start(data.path(), &[]);
    assert_eq!(stored_moves(&server.client, &table), written(&game));
    assert_eq!(play_on(&server.client, &table, &mut game, 1), None);
    assert_ne!(server.client.get(&table.path)["result"], "*");
}

#[cfg(target_os = "linux")]
#[test]
fn the_clocks_run_again_once_the_disk_works_though_nobody_moves() {
    let data = TempDir::new().unwrap();
    let mut program = std::process::Command::new("sh");
    program.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, crate::client::PROGRAM]);
    let server = Server::run(program, data.path(), &[]);
    let limit_files = |bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(server.child.id() as i32, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    let (client, table) = (&server.client, server.client.table(json!({"clock": "2"})));
    client.play(&table, 0, "22-18");
    client.play(&table, 1, "12-16");
    limit_files(1);
    assert_eq!(client.play(&table, 2, "24-20").0, 503);
    limit_files(rlimit::INFINITY);
    let end = client.events(&table.path).find(|state| state["result"] != "*").unwrap();
    assert_eq!(end["result"], "0-1");
}
