//! `draughts stats`.

use std::io::{self, Write};

use draughts_app::{App, Statistics, Tally};
use draughts_bot::{Level, Strength};
use draughts_words::Language;

use crate::home::{Home, show_notices};

pub(crate) fn run() -> anyhow::Result<()> {
    let mut app = App::open(Home::find(), rand::random());
    show_notices(app.take_notices());
    Ok(write_table(&mut io::stdout(), app.statistics(), Language::English)?)
}

pub(crate) fn write_table(
    out: &mut impl Write,
    statistics: &Statistics,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "{}", language.say("terminal-statistics", &[]))?;
    let name =
        |level: Level| language.say("terminal-level", &[("level", level.to_string().into())]);
    let width = Level::ALL.iter().map(|&level| name(level).len()).max().unwrap_or_default();
    let levels = Level::ALL.iter().map(|&level| (name(level), statistics.against(level)));
    let strengths = Strength::ALL
        .iter()
        .map(|&strength| (format!("  {}", strength.number()), statistics.against(strength)));
    let played = strengths.filter(|(_, tally)| *tally != Tally::default());
    for (name, Tally { wins, draws, losses }) in
        levels.chain([("master".to_owned(), statistics.against_master())]).chain(played)
    {
        writeln!(out, "{name:<width$} {wins:>6} {draws:>6} {losses:>6}")?;
    }
    Ok(())
}
