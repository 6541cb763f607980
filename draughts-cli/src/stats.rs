//! `draughts stats`.

use std::io::{self, Write};

use draughts_app::{App, Statistics, Tally};
use draughts_bot::{Level, Strength};

use crate::home::{Home, show_notices};

pub(crate) fn run() -> anyhow::Result<()> {
    let mut app = App::open(Home::find(), rand::random());
    show_notices(app.take_notices());
    Ok(write_table(&mut io::stdout(), app.statistics())?)
}

pub(crate) fn write_table(out: &mut impl Write, statistics: &Statistics) -> io::Result<()> {
    writeln!(out, "level    wins  draws losses")?;
    let levels = Level::ALL.iter().map(|&level| (level.to_string(), statistics.against(level)));
    let strengths = Strength::ALL
        .iter()
        .map(|&strength| (format!("  {}", strength.number()), statistics.against(strength)));
    let played = strengths.filter(|(_, tally)| *tally != Tally::default());
    for (name, Tally { wins, draws, losses }) in
        levels.chain([("master".to_owned(), statistics.against_master())]).chain(played)
    {
        writeln!(out, "{name:<6} {wins:>6} {draws:>6} {losses:>6}")?;
    }
    Ok(())
}
