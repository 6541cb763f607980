//! `draughts pdn search`.

use std::path::PathBuf;

use anyhow::Result;

use super::{Format, Rewrite, Source, conditions::Conditions, convert};
use crate::{input, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The files; `-` is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    /// The form to write
    #[arg(long, ignore_case = true, default_value = "pdn")]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// Standard PDN 3.0 in UTF-8; a faulty game keeps its text
    Pdn,
    /// One line a game; a faulty game is left out
    Json,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let query = arguments.conditions.query()?;
    let format = match arguments.to {
        Form::Pdn => Format::Pdn,
        Form::Json => Format::Json,
    };
    arguments.files.iter().try_for_each(|path| input::check_apart(path))?;
    let mut gap = "";
    for path in &arguments.files {
        let Ok(Source { bytes, progress }) = Source::open(path).map_err(report::error) else {
            continue;
        };
        let (progress, query) = (&progress, Some(&query));
        let mut rewrite = Rewrite {
            path,
            progress,
            format,
            language: Default::default(),
            promptly: false,
            query,
            gap,
        };
        convert::convert(&mut rewrite, bytes)?;
        gap = rewrite.gap;
    }
    Ok(())
}
