//! `draughts pdn convert`.

use std::{io::Read, num::NonZero, path::PathBuf};

use draughts_pdn::{GameResult, PdnGame, Record, html};
use draughts_words::Language;
use serde::{Serialize, Serializer};

use super::{Format, Rewrite, Source};
use crate::{language::LanguageFlag, parallel};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file; `-` is standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, ignore_case = true)]
    to: Format,
    #[command(flatten)]
    language: LanguageFlag,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (Source { bytes, progress }, format) = (Source::open(&arguments.file)?, arguments.to);
    let (path, progress, language) = (&arguments.file, &progress, arguments.language.for_files());
    convert(
        &mut Rewrite { path, progress, format, language, promptly: false, query: None, gap: "" },
        bytes,
    )
}

/// Writes a file's games on all cores.
pub(super) fn convert(rewrite: &mut Rewrite<'_>, bytes: impl Read + Send) -> anyhow::Result<()> {
    let (format, language) = (rewrite.format, rewrite.language);
    let each =
        |(): &mut (), game, record: &Record| Ok((written(&game, record, format, language), ()));
    rewrite.run(bytes, vec![(); parallel::cores()], each, drop)
}

fn written(game: &PdnGame, record: &Record, format: Format, language: Language) -> String {
    match format {
        Format::Pdn => game.to_string(),
        Format::Json => {
            serde_json::to_string(&JsonGame::of(game, record)).expect("every key is text")
        }
        Format::Html => html::game_in(game, language),
    }
}

#[derive(Serialize)]
struct JsonGame<'a> {
    /// The file's own, in its order. A repeated name is one key, with its different values.
    #[serde(serialize_with = "joined")]
    tags: Vec<(&'a str, Vec<&'a str>)>,
    result: String,
    moves: Vec<String>,
    r#final: String,
    /// The draw rule's count in the final position. Zero is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    quiet_plies: Option<NonZero<u32>>,
}

fn joined<S: Serializer>(tags: &[(&str, Vec<&str>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, values)| (name, values.join("; "))))
}

impl<'a> JsonGame<'a> {
    fn of(game: &'a PdnGame, record: &Record) -> JsonGame<'a> {
        let mut tags: Vec<(&str, Vec<&str>)> = Vec::new();
        let (own, added) = game.tags().split_at(record.tags().len());
        // A FEN's count of quiet plies has become a tag of its own.
        for tag in own.iter().chain(added.iter().filter(|tag| tag.name() == "QuietPlies")) {
            match tags.iter_mut().find(|(name, _)| *name == tag.name()) {
                Some((_, values)) if values.contains(&tag.value()) => {}
                Some((_, values)) => values.push(tag.value()),
                None => tags.push((tag.name(), vec![tag.value()])),
            }
        }
        let result = Some(game.result()).filter(|&result| result != GameResult::DoubleForfeit);
        JsonGame {
            tags,
            result: result.unwrap_or_default().to_string(),
            moves: game.moves().map(|mv| mv.to_string()).collect(),
            r#final: game.final_position().to_string(),
            quiet_plies: NonZero::new(game.to_game().quiet_plies()),
        }
    }
}
