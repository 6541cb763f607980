//! Reading and writing the trainer's files.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use draughts_io::{Envelope, replace_file};

const MAX_SEALED_BYTES: u64 = 1 << 30;

/// Writes a file so that it is whole or absent.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_file(path, &path.with_extension("part"), bytes)
        .with_context(|| path.display().to_string())
}

/// The caller names the file in an error.
pub(crate) fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, "it is over {most_bytes} bytes long");
    Ok(bytes)
}

/// The version and the contents of a sound file.
pub(crate) fn read_sealed(path: &Path, envelope: Envelope) -> Result<(u16, Vec<u8>)> {
    let open = || {
        let bytes = read(path, MAX_SEALED_BYTES)?;
        anyhow::Ok(envelope.open(&bytes).map(|(version, bytes)| (version, bytes.to_vec()))?)
    };
    open().with_context(|| path.display().to_string())
}
