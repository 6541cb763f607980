//! Any contents under a right checksum are read or refused, never a panic.
//!
//! The first byte picks a file of the two-piece sample, and the second whether the
//! rest replaces its contents or is laid over them.

#![no_main]

use std::{fs, path::Path, sync::LazyLock};

use draughts_core::Position;
use draughts_tablebase::Tablebase;
use libfuzzer_sys::fuzz_target;
use tempfile::TempDir;

const FILES: [&str; 4] = ["manifest", "0101.value", "0101.plies", "0101.quiet60"];
/// The signature and the version.
const HEAD: usize = 8;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../draughts-tablebase/tests/v1");
    for name in FILES {
        fs::copy(sample.join(name), folder.path().join(name)).unwrap();
    }
    folder
});

fuzz_target!(|data: &[u8]| {
    let [file, overlay, data @ ..] = data else { return };
    let path = FOLDER.path().join(FILES[usize::from(*file) % FILES.len()]);
    let sound = fs::read(&path).unwrap();
    let mut bytes = sound[..sound.len() - 4].to_vec();
    if overlay % 2 == 0 {
        bytes.splice(HEAD.., data.iter().copied());
    } else {
        bytes[HEAD..].iter_mut().zip(data).for_each(|(byte, change)| *byte ^= change);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    fs::write(&path, bytes).unwrap();

    if let Ok(tables) = Tablebase::open(FOLDER.path()) {
        for fen in ["W:WK29:BK4", "B:WK32:BK1", "W:WK14:BK22", "W:WK1-7:BK32"] {
            let position: Position = fen.parse().unwrap();
            let _ = (
                tables.value(&position),
                tables.probe(&position),
                tables.probe_under_rule(&position, 3),
            );
        }
    }
    fs::write(&path, sound).unwrap();
});
