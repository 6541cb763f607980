//! The files of a set of tables. `docs/endgames.md` specifies them.

mod arithmetic;
mod envelope;
mod manifest;
mod table_file;
mod values;

pub(crate) use self::{manifest::Manifest, table_file::TableFile};
use crate::{Material, metric::Metric};

/// The name of a table's file: `2011.value`, `2011.plies` or `2011.quiet60`.
pub(crate) fn name(material: Material, metric: Metric) -> String {
    match metric {
        Metric::Value => format!("{material}.value"),
        Metric::Plies => format!("{material}.plies"),
        Metric::Quiet(limit) => format!("{material}.quiet{limit}"),
    }
}
