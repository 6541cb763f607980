//! Adding games to the end of a file.

use std::{
    fs::{File, OpenOptions},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use draughts_pdn::PdnGame;

pub(crate) struct Archive {
    file: File,
    path: PathBuf,
    is_empty: bool,
}

impl Archive {
    /// Opens a file, which need not exist.
    pub(crate) fn open(path: &Path) -> Result<Archive> {
        let open = || {
            let file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
            let mut start = Vec::new();
            // A pipe or a terminal has no length, and is not waited for.
            Read::take(&file, file.metadata()?.len().min(2)).read_to_end(&mut start)?;
            ensure!(
                !start.contains(&0) && !start.contains(&0xff),
                "the file is in UTF-16, and games are written in UTF-8"
            );
            Ok(Archive { file, path: path.to_owned(), is_empty: start.is_empty() })
        };
        open().with_context(|| path.display().to_string())
    }

    pub(crate) fn add(&mut self, game: &PdnGame) -> Result<()> {
        let gap = if std::mem::take(&mut self.is_empty) { "" } else { "\n" };
        let written = self.file.write_all(format!("{gap}{game}").as_bytes());
        written.with_context(|| self.path.display().to_string())
    }
}
