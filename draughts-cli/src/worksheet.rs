//! `draughts worksheet`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use draughts_app::PerPage;

use crate::{exercises, language::LanguageFlag};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Problems, positions or games, as PDN or printed text, or puzzles; `-` is standard input
    file: PathBuf,
    /// The diagrams on an A4 page: 6 or 12
    #[arg(long, value_name = "N", default_value = "6", value_parser = per_page)]
    per_page: PerPage,
    /// The heading of each page [default: the set's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    match text {
        "6" => Ok(PerPage::Six),
        "12" => Ok(PerPage::Twelve),
        _ => Err("a page has 6 or 12 diagrams"),
    }
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut set = exercises::read(&arguments.file)?;
    if let Some(title) = &arguments.title {
        set.rename(title);
    }
    let page = set.worksheet(arguments.per_page, arguments.language.for_files());
    Ok(io::stdout().write_all(page.as_bytes())?)
}
