//! What a build finds in its folder.

use std::io;

use rayon::prelude::*;

use super::Unit;
use crate::{
    Error, ErrorKind, Material,
    file::{Check, Manifest, TableFile},
    metric::Metric,
    storage::Files,
};

const OTHER_LIMIT: &str = "the folder has tables beyond this build's, for another quiet limit: \
    build all that it has, which reuses most of its files, or use another folder";

/// What was read, or `None` if it is to be built again. A newer format is left alone, and so is
/// a file that is there but cannot be read now.
fn sound<T>(read: Result<T, Error>) -> Result<Option<T>, Error> {
    let is_lost = |error: &Error| match error.kind() {
        ErrorKind::Io { cause, .. } => cause.kind() == io::ErrorKind::NotFound,
        kind => matches!(kind, ErrorKind::Damaged { .. }),
    };
    read.map(Some).or_else(|error| if is_lost(&error) { Ok(None) } else { Err(error) })
}

fn is_built(
    files: &Files,
    material: Material,
    metric: Metric,
    check: Check,
) -> Result<bool, Error> {
    Ok(sound(TableFile::open(files, material, metric, check))?.is_some())
}

pub(super) fn manifest(files: &Files) -> Result<Option<Manifest>, Error> {
    Ok(sound(Manifest::read(files))?.map(|(manifest, _)| manifest))
}

/// Those of some units whose files are not all sound.
pub(super) fn unbuilt(files: &Files, units: &[Unit], check: Check) -> Result<Vec<Unit>, Error> {
    let unless_built = |&unit: &Unit| {
        let built = unit.materials().map(|material| is_built(files, material, unit.metric, check));
        Ok(built.collect::<Result<Vec<_>, Error>>()?.contains(&false).then_some(unit))
    };
    units.par_iter().map(unless_built).filter_map(Result::transpose).collect()
}

/// What the folder offers, less the pieces beyond the goal whose files are not all sound.
/// Within the goal, the build itself mends them.
pub(super) fn held(
    files: &Files,
    old: Manifest,
    goal: Manifest,
    check: Check,
) -> Result<Manifest, Error> {
    let mut held = old;
    for (material, metric) in old.tables() {
        if !goal.covers(material) && !is_built(files, material, metric, check)? {
            held = old.up_to(material.pieces() - 1).and(old.within(goal));
            break;
        }
    }
    if goal.and(held) != goal && old.quiet_limit != goal.quiet_limit {
        return Err(ErrorKind::Setting(OTHER_LIMIT).into());
    }
    Ok(held)
}
