//! A table's file as a list of parts, each of which is read and checked on its own.

use std::{
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::Path,
};

use super::{
    envelope::{self, CHECKSUM_BYTES, ENVELOPE, HEAD_BYTES, VERSION},
    name,
};
use crate::{Error, Material, index, metric::Metric, storage::Files};

/// The four counts, the metric and its limit.
type Header = [u8; 6];
const DIRECTORY_START: u64 = (HEAD_BYTES + size_of::<Header>()) as u64;
const ENTRY_BYTES: usize = size_of::<u32>();
/// The directory's entries have 32 bits.
const MAX_FILE_BYTES: u64 = u32::MAX as u64;
/// Many times what any block can take.
const MAX_PART_BYTES: usize = 1 << 20;
/// What a file may take beyond two bytes an index.
const MAX_OVERHEAD: u64 = 1 << 20;
/// Files of up to this many pieces are small enough to keep.
const KEPT_PIECES: usize = 6;

const UNEVEN: &str = "its blocks do not add up";

/// How much of a file is checked when it is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    /// Its start and its length, unless it is of version 1.
    Head,
    /// All of it; and a small one is then kept in memory.
    Whole,
}

pub(super) struct Parts {
    name: String,
    header: Header,
    /// Version 1 has no directory, so one is made as the file is checked.
    scanned: Option<Vec<Scanned>>,
    kept: Option<Files>,
}

struct Scanned {
    start: u64,
    len: usize,
    checksum: u32,
}

fn header(material: Material, metric: Metric) -> Header {
    let ([a, b, c, d], [kind, limit]) = (material.digits(), metric.code());
    [a, b, c, d, kind, limit]
}

/// It covers the part's place too, so that a wrong directory cannot give another sound part.
fn checksum(header: Header, number: usize, part: &[u8]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    [&header[..], &(number as u32).to_le_bytes(), part]
        .into_iter()
        .for_each(|bytes| checksum.update(bytes));
    checksum.finalize()
}

fn word(bytes: &[u8]) -> Option<u32> {
    bytes.first_chunk().copied().map(u32::from_le_bytes)
}

impl Parts {
    /// `count` says how many parts a file of some version must have.
    pub(super) fn open(
        files: &Files,
        material: Material,
        metric: Metric,
        check: Check,
        count: impl FnOnce(u16) -> usize,
    ) -> Result<Parts, Error> {
        let mut parts = Parts {
            name: name(material, metric),
            header: header(material, metric),
            scanned: None,
            kept: None,
        };
        let limit = MAX_FILE_BYTES.min(2 * index::len(material) + MAX_OVERHEAD);
        let (name, version) = (&parts.name, envelope::version(files, &parts.name)?);
        let (header, is_even) = if version == 1 {
            let (_, contents) = envelope::read(files, name, limit)?;
            parts.scanned = scan(parts.header, &contents, count(version));
            (contents.into_iter().take(size_of::<Header>()).collect(), parts.scanned.is_some())
        } else {
            let last = DIRECTORY_START + (count(version) * ENTRY_BYTES) as u64;
            let end = files.read(name, last, ENTRY_BYTES).ok().and_then(|entry| word(&entry));
            let is_even =
                end.map(|end| u64::from(end) + CHECKSUM_BYTES as u64) == Some(files.size(name)?);
            if version != VERSION || check == Check::Whole && is_even {
                envelope::check(files, name, limit)?;
            }
            (files.read(name, HEAD_BYTES as u64, size_of::<Header>())?, is_even)
        };
        if header != parts.header {
            Err(parts.damaged(files, "it holds another table than its name says"))
        } else if !is_even {
            Err(parts.damaged(files, "its blocks do not add up, so it is cut or altered"))
        } else {
            let is_kept = check == Check::Whole && material.pieces() <= KEPT_PIECES;
            Ok(Parts { kept: is_kept.then(|| files.copy_of(name)).transpose()?, ..parts })
        }
    }

    pub(super) fn version(&self) -> u16 {
        if self.scanned.is_some() { 1 } else { VERSION }
    }

    pub(super) fn check(&self, files: &Files) -> Result<(), Error> {
        envelope::check(files, &self.name, MAX_FILE_BYTES)
    }

    pub(super) fn damaged(&self, files: &Files, cause: &'static str) -> Error {
        files.damaged(&self.name, cause)
    }

    pub(super) fn read(&self, files: &Files, number: usize) -> Result<Vec<u8>, Error> {
        let files = self.kept.as_ref().unwrap_or(files);
        let (part, expected) = match &self.scanned {
            Some(parts) => {
                let Scanned { start, len, checksum } = parts[number];
                (files.read(&self.name, start, len)?, Some(checksum))
            }
            None => {
                let entries = files.read(
                    &self.name,
                    DIRECTORY_START + (number * ENTRY_BYTES) as u64,
                    2 * ENTRY_BYTES,
                )?;
                let [start, end] = [0, ENTRY_BYTES].map(|at| word(&entries[at..]).unwrap_or(0));
                let len = end.wrapping_sub(start) as usize;
                if !(CHECKSUM_BYTES..=MAX_PART_BYTES).contains(&len) {
                    return Err(self.damaged(files, UNEVEN));
                }
                let mut part = files.read(&self.name, start.into(), len)?;
                let expected = word(&part.split_off(len - CHECKSUM_BYTES));
                (part, expected)
            }
        };
        let is_sound = expected == Some(checksum(self.header, number, &part));
        is_sound.then_some(part).ok_or_else(|| self.damaged(files, "a block's checksum is wrong"))
    }

    /// Writes a file of `count` parts, in little memory.
    pub(super) fn write(
        folder: &Path,
        material: Material,
        metric: Metric,
        count: usize,
        parts: impl Iterator<Item = io::Result<Vec<u8>>>,
    ) -> Result<(), Error> {
        let header = header(material, metric);
        envelope::write(&folder.join(name(material, metric)), |file| {
            let (mut file, mut body) =
                (BufWriter::with_capacity(1 << 20, file), crc32fast::Hasher::new());
            let mut end = DIRECTORY_START + ((count + 1) * ENTRY_BYTES) as u64;
            let mut head =
                [&ENVELOPE.seal(&[])[..HEAD_BYTES], &header, &(end as u32).to_le_bytes()].concat();
            file.seek(SeekFrom::Start(end))?;
            for (number, part) in parts.enumerate() {
                let mut part = part?;
                part.extend(checksum(header, number, &part).to_le_bytes());
                file.write_all(&part)?;
                body.update(&part);
                end += part.len() as u64;
                head.extend(
                    u32::try_from(end).map_err(|_| io::ErrorKind::FileTooLarge)?.to_le_bytes(),
                );
            }
            let mut whole = crc32fast::Hasher::new();
            whole.update(&head);
            whole.combine(&body);
            file.write_all(&whole.finalize().to_le_bytes())?;
            file.rewind()?;
            file.write_all(&head)?;
            file.flush()
        })
    }
}

/// The parts of version 1, each of which follows its length, if they are `count`.
fn scan(header: Header, contents: &[u8], count: usize) -> Option<Vec<Scanned>> {
    let mut at = size_of::<Header>();
    let part = |number| {
        let (len, start) = (word(contents.get(at..)?)? as usize, at + size_of::<u32>());
        let checksum = checksum(header, number, contents[start..].get(..len)?);
        at = start + len;
        Some(Scanned { start: (HEAD_BYTES + start) as u64, len, checksum })
    };
    (0..count).map(part).collect::<Option<_>>().filter(|_| at == contents.len())
}
