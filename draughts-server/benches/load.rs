//! Many games at once on loopback, each making a move a second, against a server with no flags.
//! Each player has a stream of events and a connection for its moves, as a browser has.
//!
//! `cargo bench -p draughts-server -- [GAMES [SECONDS]]`

use std::{
    env, fs,
    io::{BufRead, BufReader as LineReader},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use draughts_bot::random_move;
use draughts_core::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::{Instant, sleep_until},
};

const SECOND: Duration = Duration::from_secs(1);

struct Connection(BufReader<TcpStream>);

impl Connection {
    async fn open(address: &str) -> Result<Connection> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Connection(BufReader::new(stream)))
    }

    async fn send(&mut self, request: &str, token: &str, body: &str) -> Result<()> {
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        Ok(self.0.write_all(text.as_bytes()).await?)
    }

    /// The rest of the next line that starts like this.
    async fn line(&mut self, start: &str) -> Result<String> {
        loop {
            let mut line = String::new();
            ensure!(self.0.read_line(&mut line).await? > 0, "the server has closed a connection");
            if let Some(rest) = line.strip_prefix(start) {
                return Ok(rest.trim().to_owned());
            }
        }
    }

    async fn answer(&mut self) -> Result<Vec<u8>> {
        let status = self.line("HTTP/1.1 ").await?;
        ensure!(status.starts_with('2'), "the server has answered {status}");
        let mut body = vec![0; self.line("content-length: ").await?.parse()?];
        self.line("\r\n").await?;
        self.0.read_exact(&mut body).await?;
        Ok(body)
    }

    async fn post(&mut self, path: &str, body: Value) -> Result<Value> {
        self.send(&format!("POST {path}"), "", &body.to_string()).await?;
        Ok(serde_json::from_slice(&self.answer().await?)?)
    }
}

struct Player {
    token: String,
    moves: Connection,
    events: Connection,
}

struct Table {
    path: String,
    /// By colour.
    players: Vec<Player>,
}

impl Table {
    async fn set(address: &str) -> Result<Table> {
        let [mut white, mut black] =
            [Connection::open(address).await?, Connection::open(address).await?];
        let made = white.post("/api/games", json!({"color": "white", "clock": "600+5"})).await?;
        let path = format!("/api/games/{}", made["id"].as_str().context("no id")?);
        let joined =
            black.post(&format!("{path}/join"), json!({"invitation": made["invitation"]})).await?;
        let mut players = Vec::new();
        for (moves, seat) in [(white, made), (black, joined)] {
            let mut events = Connection::open(address).await?;
            events.send(&format!("GET {path}/events"), "", "").await?;
            events.line("data: ").await?;
            players.push(Player {
                token: seat["token"].as_str().context("no token")?.to_owned(),
                moves,
                events,
            });
        }
        Ok(Table { path, players })
    }

    /// For each move, the time from when it was due until the opponent had it.
    async fn play(mut self, line: Game, start: Instant) -> Result<(Vec<Duration>, Table)> {
        let mut waits = Vec::new();
        for (ply, mv) in line.moves().iter().enumerate() {
            let due = start + SECOND * ply as u32;
            sleep_until(due).await;
            let Player { token, moves, .. } = &mut self.players[ply % 2];
            let body = json!({"ply": ply, "move": mv.to_string()}).to_string();
            moves.send(&format!("POST {}/moves", self.path), token, &body).await?;
            // The join made version 1.
            let wanted = format!("\"version\":{},", ply + 2);
            while !self.players[1 - ply % 2].events.line("data: ").await?.contains(&wanted) {}
            waits.push(due.elapsed());
            self.players[ply % 2].moves.answer().await?;
        }
        Ok((waits, self))
    }
}

fn random_line(plies: usize, random: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = Game::new();
    while game.moves().len() < plies {
        match random_move(&game, random) {
            Some(mv) => game.play(mv).expect("it is a legal move"),
            None => game = Game::new(),
        }
    }
    game
}

async fn measure(address: &str, games: u32, seconds: usize) -> Result<Vec<Duration>> {
    let mut tables = Vec::new();
    for _ in 0..games {
        tables.push(Table::set(address).await?);
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let start = Instant::now() + SECOND;
    let play = |(number, table): (u32, Table)| {
        tokio::spawn(table.play(random_line(seconds, &mut random), start + SECOND * number / games))
    };
    let (mut waits, mut finished) = (Vec::new(), Vec::new());
    for playing in Vec::from_iter((0..).zip(tables).map(play)) {
        let (own, table) = playing.await??;
        waits.extend(own);
        finished.push(table);
    }
    Ok(waits)
}

fn main() -> Result<()> {
    let mut numbers = env::args().filter_map(|word| word.parse::<u32>().ok());
    let (games, seconds) = (numbers.next().unwrap_or(2_000), numbers.next().unwrap_or(60));
    rlimit::increase_nofile_limit(u64::MAX)?;
    // A temporary folder may be in memory, where the disk would cost nothing.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut server = Command::new(env!("CARGO_BIN_EXE_draughts-server"))
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(data.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let said = LineReader::new(server.stdout.take().context("no output")?)
        .lines()
        .next()
        .context("no address")??;
    let address = said.split('/').nth(2).context("no address")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let waits = runtime.block_on(measure(address, games, seconds as usize));
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill()?;
    server.wait()?;

    let mut waits = waits?;
    waits.sort_unstable();
    let [median, most, all] = [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    println!(
        "{} moves: half within {median:.1?}, 99% within {most:.1?}, all within {all:.1?}",
        waits.len()
    );
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("the server's peak memory: {}", peak.unwrap_or("unknown").trim());
    Ok(())
}
