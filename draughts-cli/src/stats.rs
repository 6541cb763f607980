//! `draughts stats`.

use std::io::{self, Write};

use draughts_app::{App, Statistics, Tally};
use draughts_bot::Level;

use crate::home::{Home, show_notices};

pub(crate) fn run() -> anyhow::Result<()> {
    let mut app = App::open(Home::find(), rand::random());
    show_notices(&mut app);
    Ok(write_table(&mut io::stdout(), app.statistics())?)
}

pub(crate) fn write_table(out: &mut impl Write, statistics: &Statistics) -> io::Result<()> {
    writeln!(out, "level    wins  draws losses")?;
    for &level in Level::ALL {
        let Tally { wins, draws, losses } = statistics.at(level);
        writeln!(out, "{level:<6} {wins:>6} {draws:>6} {losses:>6}")?;
    }
    Ok(())
}
