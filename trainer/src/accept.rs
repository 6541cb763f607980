//! The match that accepts new weights. `draughts match` plays it.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

#[derive(clap::Args, Clone)]
pub(crate) struct Settings {
    /// The `draughts` program
    #[arg(long, value_name = "FILE", default_value = "target/release/draughts")]
    draughts: PathBuf,
    /// The most games of the match
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    match_games: u32,
    /// The nodes searched for each of its moves
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    match_nodes: u64,
}

/// Whether new weights beat the old ones, or else the count of material: by the
/// sequential test, or by the score if the games run out first.
pub(crate) fn run(
    settings: &Settings,
    new: &Path,
    old: Option<&Path>,
    threads: usize,
) -> Result<bool> {
    let player = |weights: Option<&Path>| {
        let evaluation = weights.map_or("material".into(), Path::to_string_lossy);
        format!("\"{}\" hub --hash 1 --evaluation \"{evaluation}\"", settings.draughts.display())
    };
    let output = Command::new(&settings.draughts)
        .args(["match", &player(Some(new)), &player(old), "--json", "--sprt", "0,10"])
        .args(["--random-plies", "2", "--seed", "0"])
        .args(["--games", &settings.match_games.to_string()])
        .args(["--nodes", &settings.match_nodes.to_string()])
        .args(["--concurrency", &threads.to_string()])
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| settings.draughts.display().to_string())?;
    ensure!(output.status.success(), "the match failed");
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    eprintln!("{summary}");
    is_better(&summary)
}

fn is_better(summary: &serde_json::Value) -> Result<bool> {
    ensure!(summary["forfeits"] == serde_json::json!([0, 0]), "games of the match were forfeited");
    Ok(match summary["sprt"].as_str() {
        Some("passed") => true,
        Some("failed") => false,
        _ => summary["wins"].as_u64() > summary["losses"].as_u64(),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_test_decides_before_the_score_and_a_forfeit_before_both() {
        let verdict = |sprt, wins, forfeits| {
            is_better(&json!({"sprt": sprt, "wins": wins, "losses": 5, "forfeits": [0, forfeits]}))
        };
        assert!(!verdict("failed", 6, 0).unwrap());
        assert!(verdict("undecided", 6, 0).unwrap());
        assert!(!verdict("undecided", 5, 0).unwrap());
        assert!(verdict("passed", 9, 1).is_err());
    }
}
