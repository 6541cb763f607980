//! `draughts match`.

mod earlier;
mod limits;
mod summary;

use std::{fs::File, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::builder::ArgPredicate;
use draughts_bot::engine::{Engine, Signal};
use draughts_core::TimeControl;
use draughts_hub::{Entrant, Match, Openings, Sprt};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::limits::{EarlyEnds, OwnLimits};
use crate::{
    engine::up_to,
    interrupt::Interrupt,
    pdn::Archive,
    player::{BuiltIn, Effort},
    report,
    rules::Rules,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A level (easy, medium, hard, master-1 to master-3, or master for the full engine) or the command of a Hub engine
    #[arg(value_name = "A")]
    first: String,
    /// Its opponent
    #[arg(value_name = "B")]
    second: String,
    /// More players, for a round robin
    #[arg(value_name = "C")]
    others: Vec<String>,
    /// A plays all the others, and those not each other
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    effort: Effort,
    /// Each side's clock; one whose time runs out loses
    #[arg(long, value_name = "SECONDS+INCREMENT", value_parser = str::parse::<TimeControl>)]
    clock: Option<TimeControl>,
    /// Limits for one player, counted from 1, in place of the others': 2:time=100, 1:clock=10+0.1,depth=8
    #[arg(long, value_name = "PLAYER:LIMITS", value_parser = OwnLimits::parse)]
    limits: Vec<OwnLimits>,
    /// Start from the games of a file of PDN, or from a FEN a line [default: the federation's openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start from the openings in this table of the federation's, as `draughts openings` lists them
    #[arg(long, value_name = "LETTER", conflicts_with = "openings")]
    opening_table: Option<draughts_pdn::OpeningTable>,
    #[command(flatten)]
    rules: Rules,
    /// The most games in all; by default each opening with both colours, for each pairing
    #[arg(default_value_ifs = ["others", "openings", "opening_table"].map(|given| (given, ArgPredicate::IsPresent, None)))]
    #[arg(long, value_name = "N", default_value = "348", value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: Option<u32>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Go on with the match that the file has, given the same players and settings
    #[arg(long, requires = "pdn")]
    resume: bool,
    /// Stop once A is shown to be HIGH Elo ahead rather than LOW, or the reverse
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, conflicts_with = "others", value_parser = str::parse::<Sprt>)]
    sprt: Option<Sprt>,
    /// How many games are played at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    concurrency: Option<usize>,
    /// Random plies after each opening, so that a long match does not repeat itself
    #[arg(long, value_name = "N", default_value_t = 0)]
    random_plies: u8,
    /// Decides the order of the openings and every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long a Hub engine's move is waited for [default: twice the time or what the clock has left, and a second; or else a minute]
    #[arg(long, value_name = "MS")]
    timeout: Option<u64>,
    /// Write the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    early_ends: EarlyEnds,
}

fn entrant(name: &str) -> Entrant {
    match name.parse() {
        Ok(BuiltIn::Opponent(opponent)) => Entrant::opponent(opponent),
        Ok(BuiltIn::Master) => Entrant::engine(name, Engine::new),
        Err(_) => Entrant::program(name),
    }
}

impl Arguments {
    fn players(&self) -> impl Iterator<Item = &String> {
        [&self.first, &self.second].into_iter().chain(&self.others)
    }

    /// Players that are otherwise alike are told apart by their limits.
    fn names(&self) -> Vec<String> {
        let name = |(number, player): (usize, &String)| {
            let has_twin = self.players().filter(|&other| other == player).count() > 1;
            let own = self.limits.iter().find(|own| has_twin && own.player == number);
            own.map_or_else(|| player.clone(), |own| format!("{player} ({})", own.text))
        };
        (1..).zip(self.players()).map(name).collect()
    }

    fn openings(&self) -> Result<Openings> {
        let Some(path) = &self.openings else {
            return Ok(self.opening_table.map(Openings::of_table).unwrap_or_default());
        };
        let read = || anyhow::Ok(Openings::read(File::open(path)?)?);
        let openings = read().with_context(|| path.display().to_string())?;
        report::message(format_args!("openings in {}: {}", path.display(), openings.games().len()));
        Ok(openings)
    }

    fn to_match(&self) -> Result<Match> {
        let players = self.players().zip(self.names());
        let mut entrants: Vec<_> =
            players.map(|(player, name)| entrant(player).named(&name)).collect();
        for (at, own) in self.limits.iter().enumerate() {
            let is_first = self.limits[..at].iter().all(|earlier| earlier.player != own.player);
            ensure!(is_first, "--limits: give all of player {}'s at once, with commas", own.player);
            let entrant = entrants
                .get_mut(own.player - 1)
                .with_context(|| format!("--limits: there is no player {}", own.player))?;
            *entrant = own.give(entrant.clone());
            let player = self.players().nth(own.player - 1).filter(|_| !own.is_only_a_clock());
            if let Some(Ok(BuiltIn::Opponent(opponent))) = player.map(|name| name.parse()) {
                report::message(format_args!("note: {opponent} takes no limits but a clock"));
            }
        }
        let games = Match::new(entrants)
            .gauntlet(self.gauntlet)
            .openings(self.openings()?)
            .limits(self.effort.move_limits())
            .adjudication(self.early_ends.adjudication()?)
            .draw_rules(self.rules.get())
            .random_plies(self.random_plies)
            .seed(self.seed);
        let games = self.games.into_iter().fold(games, Match::games);
        let games = self.clock.clone().into_iter().fold(games, Match::clock);
        let games = self.timeout.map(Duration::from_millis).into_iter().fold(games, Match::timeout);
        let games = self.concurrency.into_iter().fold(games, Match::concurrency);
        Ok(self.sprt.into_iter().fold(games, Match::sprt))
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let signal = Signal::new();
    let _interrupt = Interrupt::stops(signal.clone())?;
    let games = arguments.to_match()?.signal(signal);
    arguments.pdn.as_deref().map(earlier::mend).transpose()?;
    let earlier =
        arguments.pdn.as_deref().filter(|_| arguments.resume).map(earlier::read).transpose()?;
    let mut archive = arguments.pdn.as_deref().map(Archive::open).transpose()?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}")?;
    let bar = ProgressBar::new(games.length().into())
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let standings = games.resume(earlier.into_iter().flatten(), |game, standings| {
        let (number, results) = (game.number(), standings.results(0));
        if arguments.resume && game.starts_match() {
            bar.suspend(|| report::message("note: the file has no game with these players and settings, so the match starts anew"));
        }
        if let Some((color, why)) = game.forfeit() {
            bar.suspend(|| report::message(format_args!("game {number}: {} forfeits: {why}", game.name(color))));
        }
        bar.set_message(format!("+{} ={} -{}", results.wins(), results.draws(), results.losses()));
        bar.set_position(standings.games().into());
        archive.as_mut().map_or(Ok(()), |archive| archive.add(&game.to_pdn()))
    })?;
    bar.finish_and_clear();
    let write = if arguments.json { summary::write_json } else { summary::write_text };
    let names = arguments.names();
    Ok(write(&Vec::from_iter(names.iter().map(String::as_str)), &standings, arguments.sprt)?)
}
