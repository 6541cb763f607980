//! The measurements that criterion does not make.

use std::{
    env,
    error::Error,
    hint::black_box,
    io::{self, BufWriter, Write},
    time::Instant,
};

use draughts_benches::{Work, listing_perft, pdn_games, stages, vectors, workloads};
use draughts_bot::{Bot, Level};
use draughts_core::perft;

const USAGE: &str = "usage: measure workloads | run WORKLOAD | listing-perft DEPTH FEN | \
    scalar-perft DEPTH FEN | playouts scalar|PATH GAMES | hard-times | pdn-file GAMES";

/// The guard counts the instructions under this function, by its name.
#[inline(never)]
fn guarded_work(work: &Work) -> u64 {
    black_box(work())
}

/// How long Hard takes, over the positions of random games and of its own.
fn hard_times() {
    for (level, games) in [(Level::Easy, 300), (Level::Hard, 200)] {
        let time = |game| {
            let start = Instant::now();
            black_box(Bot::new(Level::Hard, 0).choose(game));
            start.elapsed()
        };
        let stages = stages(level, games);
        let mut times: Vec<_> = stages.iter().map(time).collect();
        times.sort();
        let [median, p99, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        let positions = times.len();
        println!(
            "{positions} positions of {level} games: median {median:.2?}, 99% {p99:.2?}, worst {worst:.2?}"
        );
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["workloads"] => workloads().for_each(|(name, _)| println!("{name}")),
        ["run", wanted] => {
            let (_, prepare) = workloads().find(|(name, _)| *name == wanted).ok_or(USAGE)?;
            println!("{}", guarded_work(&prepare()));
        }
        ["listing-perft", depth, fen] => {
            println!("{}", listing_perft(&fen.parse()?, depth.parse()?));
        }
        ["scalar-perft", depth, fen] => println!("{}", perft(&fen.parse()?, depth.parse()?)),
        ["playouts", "scalar", games] => println!("{}", vectors::scalar_playouts(games.parse()?)),
        ["playouts", path, games] => {
            println!("{}", vectors::playouts(path.parse()?, games.parse()?))
        }
        ["hard-times"] => hard_times(),
        ["pdn-file", games] => {
            let mut out = BufWriter::new(io::stdout().lock());
            pdn_games().take(games.parse()?).try_for_each(|game| writeln!(out, "{game}"))?;
            out.flush()?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
