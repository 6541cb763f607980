//! `draughts review`.

use std::{collections::BTreeMap, mem, path::PathBuf, time::Duration};

use anyhow::Result;
use draughts_bot::engine::Engine;
use draughts_core::Color;
use draughts_io::excerpt;
use draughts_pdn::{PdnGame, Record};
use draughts_review::{Budget, Cause, Review, Severity};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    engine,
    language::LanguageFlag,
    pdn::{Format, Rewrite, Source},
    report,
};

const SEVERITIES: [Severity; 3] = [Severity::Inaccuracy, Severity::Mistake, Severity::Blunder];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The games; `-` is standard input
    file: PathBuf,
    /// The time for each position, in milliseconds; a suspect move gets more
    #[arg(long, value_name = "MS", default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    time: u64,
    /// Count positions in place of time, so that the review can be repeated exactly
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    #[command(flatten)]
    engine: engine::Settings,
    #[command(flatten)]
    language: LanguageFlag,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let Source { bytes, progress } = Source::open(&arguments.file)?;
    progress.set_draw_target(indicatif::ProgressDrawTarget::hidden());
    let engines = arguments.engine.engines(0)?;
    let budget =
        arguments.nodes.map_or(Budget::Time(Duration::from_millis(arguments.time)), Budget::Nodes);
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} moves")?;
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);

    let mut players = Players::default();
    let (path, language) = (&arguments.file, arguments.language.for_files());
    let mut rewrite = Rewrite {
        path,
        progress: &bar,
        format: Format::Pdn,
        language,
        promptly: true,
        query: None,
        gap: "",
    };
    let review = |engine: &mut Engine, mut game: PdnGame, record: &Record| {
        let title = format!("game {}", record.number());
        bar.set_message(title.clone());
        // The bar counts the moves of all the games that have been begun.
        let (mut total, mut done) = (0, 0);
        let review = Review::of(&game, engine, budget, |progress| {
            bar.inc_length(progress.total.saturating_sub(mem::replace(&mut total, progress.total)));
            bar.inc(progress.done.saturating_sub(mem::replace(&mut done, progress.done)));
        });
        bar.suspend(|| engine::warn_of_damage(engine));
        review.annotate_in(&mut game, language)?;
        Ok((game.to_string(), (title, game, review)))
    };
    let status = rewrite.run(bytes, engines, review, |(title, game, review)| {
        let sides = players.add(&game, &review);
        let defeat = defeat(&game, &review).map(|words| format!("; {words}")).unwrap_or_default();
        bar.suspend(|| report::message(format_args!("{title}: {sides}{defeat}")));
    });
    bar.finish_and_clear();
    players.sum_up();
    status
}

fn defeat(game: &PdnGame, review: &Review) -> Option<String> {
    let defeat = review.defeat()?;
    let Cause::TurningPoint(at) = defeat.cause() else { return Some(defeat.to_string()) };
    let ply = game.plies().nth(at)?;
    Some(format!("{defeat} is {} at move {}", ply.played(), ply.number()))
}

/// By name, each player's games, inaccuracies, mistakes and blunders.
#[derive(Default)]
struct Players(BTreeMap<String, [usize; 4]>);

impl Players {
    /// Counts a game, and says how its players did.
    fn add(&mut self, game: &PdnGame, review: &Review) -> String {
        let sides = Color::ALL.map(|color| {
            let name = game
                .tag(&color.to_string())
                .map(str::trim)
                .filter(|name| !matches!(*name, "" | "?"));
            let name = name.map_or_else(|| color.to_string(), excerpt);
            let [slips, mistakes, blunders] =
                SEVERITIES.map(|severity| review.count(color, severity));
            let totals = self.0.entry(name.clone()).or_default();
            *totals =
                [totals[0] + 1, totals[1] + slips, totals[2] + mistakes, totals[3] + blunders];
            format!("{name}: inaccuracies {slips}, mistakes {mistakes}, blunders {blunders}")
        });
        sides.join("; ")
    }

    fn sum_up(&self) {
        report::message(if self.0.is_empty() {
            "no game was reviewed"
        } else {
            "games  inaccuracies (?!)  mistakes (?)  blunders (??)  player"
        });
        for (name, [games, slips, mistakes, blunders]) in &self.0 {
            report::message(format_args!(
                "{games:>5}  {slips:>17}  {mistakes:>12}  {blunders:>13}  {name}"
            ));
        }
    }
}
