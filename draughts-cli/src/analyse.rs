//! `draughts analyse`.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use draughts_bot::engine::{Analysis, Engine, Line, Signal, Value};
use draughts_tablebase::Tablebase;
use serde::Serialize;

use crate::{engine, player::LimitFlags, report, rules::Standing, start::Start, tablebase};

const DEFAULT_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// How many best lines are shown
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = engine::up_to(1_000))]
    lines: usize,
    /// Write each depth as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    standing: Standing,
    #[command(flatten)]
    engine: engine::WithBook,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut engine = Engine::with_options(arguments.engine.options(None)?)?;
    let signal = Signal::new();
    let limits =
        arguments.limits.for_engine(DEFAULT_TIME).lines(arguments.lines).signal(signal.clone());
    // A list of positions gets one row for each, and a single position a row for each depth.
    let is_list = arguments.start.fen.as_deref() == Some("-");
    let show_depth = |analysis: &Analysis| {
        if is_list {
            return;
        }
        let text = if arguments.json {
            as_json(analysis, false)
        } else {
            let rows: Vec<String> =
                analysis.lines().iter().map(|line| row(analysis, line)).collect();
            rows.join("\n")
        };
        if writeln!(io::stdout(), "{text}").is_err() {
            signal.stop();
        }
    };
    let mut has_advised = false;
    arguments.start.answer_each_game(
        |read| arguments.standing.game(read),
        |game| {
            // No answer may depend on the positions before it.
            engine.clear();
            let result = engine.search_until(&game, &limits, show_depth, || false);
            engine::warn_of_damage(&mut engine);
            // Tables that cover the position may still lack the draw rules' part.
            let has_own_tables = engine.tables().is_some_and(|tables| {
                tables.covers(&game.position())
                    && tables.folder() != Tablebase::default_folder().as_deref()
            });
            if !has_advised
                && engine.options().small_tables
                && !has_own_tables
                && game.position().occupied().len() > Tablebase::built_in().pieces()
                && result.best_line().proved().is_none()
                && let Some(advice) = tablebase::advice(&game.position())
            {
                has_advised = true;
                report::message(format_args!("note: {advice}"));
            }
            Ok(if arguments.json {
                as_json(&result, true)
            } else if is_list {
                row(&result, result.best_line())
            } else {
                conclusion(&result)
            })
        },
    )
}

fn moves(line: &Line) -> Vec<String> {
    line.moves().iter().map(ToString::to_string).collect()
}

fn row(analysis: &Analysis, line: &Line) -> String {
    let source = if analysis.is_from_book() {
        "book".to_owned()
    } else {
        format!("depth {:>2}  {:>6.2} s", analysis.depth(), analysis.time().as_secs_f64())
    };
    format!("{source}  {}  {}", line.verdict(), moves(line).join(" ")).trim_end().to_owned()
}

fn conclusion(analysis: &Analysis) -> String {
    let best = analysis.best_move().map_or("none".to_owned(), |mv| mv.to_string());
    let source = match analysis.is_from_book() {
        true => "book".to_owned(),
        false => format!("{} nodes", analysis.nodes()),
    };
    format!("best {best}  {}  {source}", analysis.best_line().verdict())
}

#[derive(Serialize)]
struct JsonAnalysis {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    book: bool,
    depth: u32,
    r#final: bool,
    lines: Vec<JsonLine>,
    nodes: u64,
    time_ms: u128,
}

#[derive(Serialize)]
pub(crate) struct JsonLine {
    exact: bool,
    max_plies: Option<u16>,
    moves: Vec<String>,
    plies: Option<u16>,
    result: Option<String>,
    score: Option<i32>,
}

impl JsonLine {
    pub(crate) fn of(line: &Line) -> JsonLine {
        let score = line.score();
        let result = match score {
            _ if score.is_win() => Some(Value::Win),
            _ if score.is_loss() => Some(Value::Loss),
            _ => line.proved(),
        };
        JsonLine {
            exact: line.proved().is_some(),
            max_plies: line.max_plies(),
            moves: moves(line),
            plies: score.plies(),
            result: result.map(|value| value.to_string()),
            score: score.estimate(),
        }
    }
}

fn as_json(analysis: &Analysis, is_final: bool) -> String {
    let json = JsonAnalysis {
        book: analysis.is_from_book(),
        depth: analysis.depth(),
        r#final: is_final,
        lines: analysis.lines().iter().map(JsonLine::of).collect(),
        nodes: analysis.nodes(),
        time_ms: analysis.time().as_millis(),
    };
    serde_json::to_string(&json).expect("every key is text")
}
