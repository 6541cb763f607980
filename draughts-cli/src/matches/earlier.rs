//! The games that a file has from before.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use draughts_pdn::{GameResult, PdnGame, Reader};

use crate::report;

const MAX_BYTES: u64 = 4 << 30;
/// No game of a match is longer.
const TAIL_BYTES: u64 = 1 << 20;

/// The file's finished games, none if it does not exist.
pub(super) fn read(path: &Path) -> Result<impl Iterator<Item = PdnGame> + use<>> {
    let read = || match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        metadata => {
            let metadata = metadata?;
            ensure!(
                metadata.is_file() && metadata.len() <= MAX_BYTES,
                "only a file of up to 4 GB can be resumed"
            );
            Ok(fs::read(path)?)
        }
    };
    let records = Reader::new(io::Cursor::new(read().with_context(|| path.display().to_string())?));
    Ok(records.flatten().filter(|it| is_ended(it.text())).filter_map(|record| record.replay().ok()))
}

/// Takes out a game that a killed match left half written at the file's end, so that the next does
/// not run into it.
pub(super) fn mend(path: &Path) -> Result<()> {
    let mend = || {
        let Some(len) = fs::metadata(path).ok().filter(|it| it.is_file()).map(|it| it.len()) else {
            return io::Result::Ok(());
        };
        let (mut file, mut tail) = (File::options().read(true).write(true).open(path)?, Vec::new());
        let offset = file.seek(SeekFrom::Start(len.saturating_sub(TAIL_BYTES)))?;
        file.read_to_end(&mut tail)?;
        let start = tail.windows(3).rposition(|it| it == b"\n\n[").map_or(0, |at| at + 2);
        if (start > 0 || offset == 0) && is_torn(&String::from_utf8_lossy(&tail[start..])) {
            file.set_len(offset + start as u64)?;
            report::message(format_args!(
                "note: {}: a half-written game is taken out",
                path.display()
            ));
        }
        Ok(())
    };
    mend().with_context(|| path.display().to_string())
}

fn is_ended(record: &str) -> bool {
    record.split_whitespace().any(|word| word.parse::<GameResult>().is_ok())
}

/// Whether a record is the beginning of one that a match writes, and no more.
fn is_torn(record: &str) -> bool {
    let heads =
        ["1-0", "0-1", "1/2-1/2"].map(|it| format!("[Result \"{it}\"]\n[GameType \"22\"]\n"));
    let (tags, moves) = record.split_once("\n\n").unwrap_or((record, ""));
    heads.iter().any(|head| head.starts_with(record) || record.starts_with(head))
        && !record.is_empty()
        && (moves.is_empty() || tags.contains("\n[MatchId "))
        && tags.lines().all(|line| line.starts_with('['))
        && !moves.contains('[')
        && !is_ended(moves)
}
