//! The files of a set of tables. `docs/programmers/table-format.md` specifies them.

mod arithmetic;
mod envelope;
mod estimate;
mod journal;
mod layout;
mod manifest;
mod parts;
mod table_file;
pub(crate) mod values;
mod values_v1;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

pub(crate) use self::{
    journal::{Journal, Record},
    manifest::Manifest,
    parts::Check,
    table_file::TableFile,
};
use crate::{Error, Material, metric::Metric};

/// Keeps other builds out, where the file system has locks. The system lifts the lock when
/// the file is closed, or the process killed.
pub(crate) fn lock(path: &Path, how: fn(&File) -> Result<(), TryLockError>) -> Result<File, Error> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(|cause| Error::io(path, cause))?;
    if let Err(TryLockError::WouldBlock) = how(&file) {
        let busy = io::Error::new(io::ErrorKind::ResourceBusy, "another build is running there");
        return Err(Error::io(path.parent().unwrap_or(path), busy));
    }
    Ok(file)
}

/// Clears away the half-written files of a build that was killed.
pub(crate) fn remove_drafts(folder: &Path) {
    let is_ours = |name: &str| match name.split_once('.') {
        Some((balance, _)) => balance.len() == 4 && balance.bytes().all(|c| c.is_ascii_digit()),
        None => name == manifest::NAME,
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_str().and_then(|name| name.strip_suffix(envelope::DRAFT)).is_some_and(is_ours) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The name of a table's file: `2011.value`, `2011.plies` or `2011.quiet60`.
pub(crate) fn name(material: Material, metric: Metric) -> String {
    match metric {
        Metric::Value => format!("{material}.value"),
        Metric::Plies => format!("{material}.plies"),
        Metric::Quiet(limit) => format!("{material}.quiet{limit}"),
    }
}
