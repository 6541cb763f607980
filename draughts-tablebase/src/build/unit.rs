use std::{fmt, time::Duration};

use super::cost;
use crate::{Material, file, metric::Metric};

/// A piece of a build that reads finished files and writes its own: the values or one kind of
/// distance, for one balance of material with either side to move. Units may run in any
/// order that gives each the files that it reads, on one machine or many.
///
/// `Display` writes its name, which is that of the first file that it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub(super) material: Material,
    pub(super) metric: Metric,
}

impl Unit {
    /// Its balance and, unless that is its own mirror, the swapped one.
    pub(super) fn materials(self) -> impl Iterator<Item = Material> {
        let swapped = self.material.swapped();
        [self.material].into_iter().chain((swapped != self.material).then_some(swapped))
    }

    /// The names of the files that it may read.
    pub fn reads(self) -> Vec<String> {
        let follows = |next: &Material| self.materials().any(|material| material.leads_to(*next));
        let earlier = Material::up_to(self.material.pieces()).into_iter().filter(follows);
        earlier.map(|material| file::name(material, self.metric)).collect()
    }

    /// The names of the files that it writes.
    pub fn writes(self) -> Vec<String> {
        self.materials().map(|material| file::name(material, self.metric)).collect()
    }

    /// About how long it takes one core of a server of today.
    pub fn core_time(self) -> Duration {
        Duration::from_nanos(cost::work(self))
    }

    /// About how many megabytes of disk it takes while it runs; half of them in the end.
    pub fn disk(self) -> usize {
        cost::megabytes(2 * cost::file_bytes(self))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&file::name(self.material, self.metric))
    }
}
