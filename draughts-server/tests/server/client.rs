use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_draughts-server");

pub(crate) struct Server {
    pub(crate) child: Child,
    pub(crate) client: Client,
}

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) address: String,
    agent: ureq::Agent,
}

/// A game with both seats taken.
#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) path: String,
    pub(crate) invitation: String,
    /// By colour.
    pub(crate) tokens: [String; 2],
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

pub(crate) fn fresh(flags: &[&str]) -> (Server, TempDir) {
    let data = TempDir::new().unwrap();
    (Server::start(data.path(), flags), data)
}

pub(crate) fn command(data: &Path, arguments: &[&str]) -> Output {
    Command::new(PROGRAM).arg("--data").arg(data).args(arguments).output().unwrap()
}

impl Server {
    pub(crate) fn start(data: &Path, flags: &[&str]) -> Server {
        Server::run(Command::new(PROGRAM), data, flags)
    }

    pub(crate) fn run(mut command: Command, data: &Path, flags: &[&str]) -> Server {
        command.args(["--listen", "127.0.0.1:0", "--data"]).arg(data).args(flags);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let said = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
        Server {
            child,
            client: Client { address: said.split('/').nth(2).unwrap().to_owned(), agent },
        }
    }

    /// Sends a signal, and waits for the end.
    #[cfg(unix)]
    pub(crate) fn stop(mut self, signal: &str) -> std::process::ExitStatus {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.child.wait().unwrap()
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Client {
    pub(crate) fn send(
        &self,
        request: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<(u16, String), ureq::Error> {
        let (method, path) = request.split_once(' ').unwrap();
        let mut request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let mut response = self.agent.run(request.body(body).unwrap())?;
        Ok((response.status().as_u16(), response.body_mut().read_to_string()?))
    }

    /// The status, and the answer if it is JSON.
    pub(crate) fn ask(&self, request: &str, token: &str, body: Value) -> (u16, Value) {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let (status, answer) =
            self.send(request, &[("Authorization", &format!("Bearer {token}"))], &body).unwrap();
        (status, serde_json::from_str(&answer).unwrap_or(Value::String(answer)))
    }

    pub(crate) fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.ask(&format!("POST {path}"), token, body)
    }

    pub(crate) fn get(&self, path: &str) -> Value {
        self.ask(&format!("GET {path}"), "", Value::Null).1
    }

    pub(crate) fn status(&self, request: &str, token: &str) -> u16 {
        self.ask(request, token, Value::Null).0
    }

    /// The maker has White.
    pub(crate) fn table(&self, mut settings: Value) -> Table {
        settings["color"] = "white".into();
        let made = self.post("/api/games", "", settings).1;
        let path = format!("/api/games/{}", text(&made["id"]));
        let joining = json!({"invitation": made["invitation"], "name": "Guest"});
        let joined = self.post(&format!("{path}/join"), "", joining).1;
        Table {
            path,
            invitation: text(&made["invitation"]),
            tokens: [&made, &joined].map(|it| text(&it["token"])),
        }
    }

    pub(crate) fn play(&self, table: &Table, ply: usize, mv: &str) -> (u16, Value) {
        self.post(
            &format!("{}/moves", table.path),
            &table.tokens[ply % 2],
            json!({"ply": ply, "move": mv}),
        )
    }

    /// The states of a stream of events.
    pub(crate) fn events(&self, path: &str) -> impl Iterator<Item = Value> + use<> {
        let response =
            self.agent.get(format!("http://{}{path}/events", self.address)).call().unwrap();
        let lines = BufReader::new(response.into_body().into_reader()).lines().map(Result::unwrap);
        lines.filter_map(|line| {
            serde_json::from_str(line.strip_prefix("data: ").filter(|&it| it != "{}")?).ok()
        })
    }
}
