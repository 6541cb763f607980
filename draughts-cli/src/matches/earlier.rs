//! The games that a file has from before, for `--resume`.

use std::{fs, io, path::Path};

use anyhow::{Context, Result, ensure};
use draughts_pdn::{PdnGame, Reader};

const MAX_BYTES: u64 = 4 << 30;
/// How each game of a match starts.
const STARTS: [&[u8]; 3] =
    [b"[Result \"1-0\"]\n", b"[Result \"0-1\"]\n", b"[Result \"1/2-1/2\"]\n"];

/// The file's games, none if it does not exist. A game of a match that a kill left
/// half written at its end is taken out, so that the next does not run into it.
pub(super) fn read(path: &Path) -> Result<impl Iterator<Item = PdnGame> + use<>> {
    let read = || match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        metadata => {
            let metadata = metadata?;
            ensure!(
                metadata.is_file() && metadata.len() <= MAX_BYTES,
                "only a file of up to 4 GB can be resumed"
            );
            let mut bytes = fs::read(path)?;
            if let Some(start) = torn_game(&bytes) {
                bytes.truncate(start);
                fs::File::options().write(true).open(path)?.set_len(start as u64)?;
            }
            Ok(bytes)
        }
    };
    let bytes = read().with_context(|| path.display().to_string())?;
    Ok(Reader::new(io::Cursor::new(bytes)).filter_map(|record| record.ok()?.replay().ok()))
}

/// Where the last game starts, if it is a match's and lacks the `*` that ends one. If it stops
/// before its `MatchId`, it has nothing but some tags.
fn torn_game(bytes: &[u8]) -> Option<usize> {
    let (mut start, mut has_id, mut has_moves) = (bytes.len(), false, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n').rev() {
        start -= line.len();
        if STARTS.iter().any(|first| first.starts_with(line)) {
            return (has_id || !has_moves).then_some(start);
        } else if line.starts_with(b"[") {
            has_id |= line.starts_with(b"[MatchId ");
        } else if line.contains(&b'*') {
            return None;
        } else {
            has_moves = true;
        }
    }
    None
}
