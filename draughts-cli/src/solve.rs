//! `draughts solve`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use draughts_bot::engine::{Engine, Limits, MoveProof, Value};
use draughts_core::{Color, Move};
use draughts_pdn::Reader;
use draughts_review::{Finding, Solution, check_problem, has_solution};
use serde::Serialize;

use crate::{
    analyse::JsonLine,
    engine, input,
    pdn::{Source, describe},
    player::LimitFlags,
    report,
    rules::Standing,
};

const DEFAULT_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position; `-` reads one a line from standard input
    #[arg(required_unless_present = "file")]
    fen: Option<String>,
    /// Check the problems of a file, with their solutions, instead; `-` is standard input
    #[arg(long, conflicts_with_all = ["fen", "pdn", "quiet_plies"])]
    file: Option<PathBuf>,
    /// Write a line of JSON for each position or problem
    #[arg(long)]
    json: bool,
    /// Write the solution as PDN
    #[arg(long, conflicts_with = "json")]
    pdn: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    standing: Standing,
    #[command(flatten)]
    engine: engine::Settings,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut engine = arguments.engine.engine()?;
    let limits = arguments.limits.for_engine(DEFAULT_TIME);
    if let Some(path) = &arguments.file {
        return check_file(arguments, path, &mut engine, &limits);
    }
    input::answer_each_game(arguments.fen.as_deref(), |read| {
        let game = arguments.standing.game(&read);
        // No answer may depend on the positions before it.
        engine.clear();
        let solution = Solution::of(&game, &mut engine, &limits, || false);
        engine::warn_of_damage(&mut engine);
        Ok(if arguments.json {
            serde_json::to_string(&JsonSolution::of(&solution))?
        } else if arguments.pdn {
            solution.pdn().to_string()
        } else {
            as_text(&solution, game.position().turn())
        })
    })
}

fn check_file(
    arguments: &Arguments,
    path: &Path,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<()> {
    let Source { bytes, progress } = Source::open(path)?;
    progress.finish_and_clear();
    let mut out = io::stdout().lock();
    for (number, record) in (1..).zip(Reader::new(bytes)) {
        let problem = match record.and_then(|record| record.replay()) {
            Ok(problem) if has_solution(&problem) => problem,
            Ok(_) => {
                report::error(format_args!(
                    "{}: problem {number} has no solution to check",
                    path.display()
                ));
                continue;
            }
            Err(fault) => {
                report::error(describe(path, &fault));
                continue;
            }
        };
        engine.clear();
        let rules = arguments.standing.rules_over(problem.draw_rules());
        let findings = check_problem(&problem, rules, engine, limits, || false);
        engine::warn_of_damage(engine);
        if arguments.json {
            let findings = findings.iter().map(JsonFinding::of).collect();
            writeln!(
                out,
                "{}",
                serde_json::to_string(&JsonProblem { problem: number, findings })?
            )?;
        } else if findings.is_empty() {
            writeln!(out, "problem {number}: sound, and the only solution")?;
        } else {
            for finding in findings {
                writeln!(out, "problem {number}: {finding}")?;
            }
        }
    }
    Ok(())
}

fn as_text(solution: &Solution, mover: Color) -> String {
    let proof = solution.proof();
    let mut rows = vec![match proof.result() {
        Some(Value::Win) => format!("{mover} wins."),
        Some(Value::Draw) => "It is a draw.".to_owned(),
        Some(Value::Loss) => format!("{mover} loses."),
        None => "The result is not proved.".to_owned(),
    }];
    for by_move in proof.moves() {
        rows.push(format!("  {:<8} {}", by_move.first_move().to_string(), claim(by_move)));
    }
    if let Some((_, play)) = solution.pdn().to_string().split_once("\n\n")
        && !proof.moves().is_empty()
    {
        rows.push(play.trim_end().to_owned());
    }
    rows.join("\n")
}

/// What is proved of a move, and the estimate where that leaves something open.
fn claim(proof: &MoveProof) -> String {
    let line = proof.line();
    match (proof.least(), proof.most()) {
        _ if line.proved().is_some() => line.verdict(),
        (Value::Draw, Value::Draw) => "draw (exact)".to_owned(),
        (_, Value::Draw) => format!("does not win (exact), estimate {}", line.score()),
        (Value::Draw, _) => format!("does not lose (exact), estimate {}", line.score()),
        _ => format!("undecided, estimate {}", line.score()),
    }
}

fn texts(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|mv| mv.to_string()).collect()
}

#[derive(Serialize)]
struct JsonSolution {
    result: Option<String>,
    keys: Vec<String>,
    undecided: Vec<String>,
    moves: Vec<JsonMove>,
    pdn: String,
}

impl JsonSolution {
    fn of(solution: &Solution) -> JsonSolution {
        let proof = solution.proof();
        JsonSolution {
            result: proof.result().map(|value| value.to_string()),
            keys: texts(proof.keys()),
            undecided: texts(proof.undecided()),
            moves: proof.moves().iter().map(JsonMove::of).collect(),
            pdn: solution.pdn().to_string(),
        }
    }
}

#[derive(Serialize)]
struct JsonMove {
    r#move: String,
    least: String,
    most: String,
    line: JsonLine,
}

impl JsonMove {
    fn of(proof: &MoveProof) -> JsonMove {
        JsonMove {
            r#move: proof.first_move().to_string(),
            least: proof.least().to_string(),
            most: proof.most().to_string(),
            line: JsonLine::of(proof.line()),
        }
    }
}

#[derive(Serialize)]
struct JsonProblem {
    problem: u64,
    findings: Vec<JsonFinding>,
}

#[derive(Serialize)]
struct JsonFinding {
    kind: &'static str,
    after: Vec<String>,
    #[serde(flatten)]
    proof: JsonMove,
}

impl JsonFinding {
    fn of(finding: &Finding) -> JsonFinding {
        let after = texts(finding.after().iter().copied());
        JsonFinding { kind: finding.kind().name(), after, proof: JsonMove::of(finding.proof()) }
    }
}
