//! `draughts pdn convert`.

use std::path::PathBuf;

use draughts_pdn::{GameResult, PdnGame, Record};
use serde_json::Value;

use super::{Rewrite, Source};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file; `-` is standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, ignore_case = true)]
    to: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Standard PDN 3.0 in UTF-8; a faulty game keeps its text
    Pdn,
    /// One line a game; a faulty game is left out
    Json,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Source { bytes, progress } = Source::open(&arguments.file)?;
    let to_pdn = arguments.to == Format::Pdn;
    Rewrite { path: &arguments.file, progress: &progress, to_pdn, promptly: false }
        .run(bytes, |game, record| Ok(if to_pdn { game.to_string() } else { json(&game, record) }))
}

/// The tags are the file's own, in its order. A repeated name is one key, with its
/// different values joined.
fn json(game: &PdnGame, record: &Record) -> String {
    let mut tags: Vec<(&str, Vec<&str>)> = Vec::new();
    for tag in &game.tags()[..record.tags().len()] {
        match tags.iter_mut().find(|(name, _)| *name == tag.name()) {
            Some((_, values)) if values.contains(&tag.value()) => {}
            Some((_, values)) => values.push(tag.value()),
            None => tags.push((tag.name(), vec![tag.value()])),
        }
    }
    let tags: Vec<_> = tags
        .iter()
        .map(|(name, values)| format!("\"{name}\": {}", Value::from(values.join("; "))))
        .collect();
    let moves: Vec<_> = game.moves().map(|mv| format!("\"{mv}\"")).collect();
    let result = if game.result() == GameResult::DoubleForfeit {
        GameResult::Unknown
    } else {
        game.result()
    };
    let (tags, moves, last) = (tags.join(", "), moves.join(", "), game.final_position());
    format!(
        r#"{{"tags": {{{tags}}}, "result": "{result}", "moves": [{moves}], "final": "{last}"}}"#
    )
}
