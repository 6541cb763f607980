//! `draughts puzzles mine`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use draughts_pdn::{Fault, Reader, Record};
use draughts_review::Miner;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish};

use crate::{
    engine, parallel,
    pdn::{Source, describe},
    report,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The games; `-` is standard input
    file: PathBuf,
    /// The positions searched to confirm each of the solver's moves, and as many for the other moves
    #[arg(long, value_name = "N", default_value_t = Miner::DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The most puzzles of any one grade and theme [default: no limit]
    #[arg(long, value_name = "N")]
    most_of_a_kind: Option<usize>,
    /// Find puzzles of one move, for beginners
    #[arg(long)]
    beginners: bool,
    #[command(flatten)]
    engine: engine::Settings,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let Source { bytes, progress } = Source::open(&arguments.file)?;
    progress.set_draw_target(ProgressDrawTarget::hidden());
    let most = arguments.most_of_a_kind.unwrap_or(usize::MAX);
    let miner = |engine| Miner::new(engine).nodes(arguments.nodes).most_of_a_kind(most);
    let mut miners = Vec::from_iter(arguments.engine.engines(1)?.into_iter().map(miner));
    let mut chooser = miners.remove(0);
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let (mut games, mut puzzles) = (0, 0);
    let search = |miner: &mut Miner, read: Result<Record, Fault>| {
        let game = read?.replay()?;
        let leads = (!arguments.beginners).then(|| miner.leads(&game));
        leads.as_ref().map(|leads| miner.follow(leads));
        spinner.suspend(|| engine::warn_of_damage(miner.engine_mut()));
        Ok((game, leads))
    };
    parallel::in_order(miners, Reader::new(bytes), search, |leads| {
        match leads {
            Ok((game, leads)) => {
                let found = match leads {
                    Some(leads) => chooser.follow(&leads),
                    None => chooser.mine_for_beginners(&game),
                };
                for puzzle in found {
                    let json = serde_json::to_string(&puzzle)?;
                    spinner.suspend(|| writeln!(io::stdout(), "{json}"))?;
                    puzzles += 1;
                }
                games += 1;
                spinner.set_message(format!("games: {games}, puzzles: {puzzles}"));
            }
            Err(fault) => spinner.suspend(|| report::error(describe(&arguments.file, &fault))),
        }
        Ok(())
    })?;
    drop(spinner);
    report::message(format_args!("games: {games}, puzzles: {puzzles}"));
    Ok(())
}
