# One generation of training: a job for each seed's games, a fit, and a match.
# See docs/programmers/clusters.md.
#
#     snakemake -s workflow/self-play.smk --cores 8 --config dir=eleven first_seed=11000000 seeds=300

from pathlib import Path

TRAINER: str = config.get("trainer", "trainer")
FOLDER: Path = Path(config["dir"])
FIRST_SEED: int = int(config.get("first_seed", 0))
SEEDS: range = range(FIRST_SEED, FIRST_SEED + int(config.get("seeds", 300)))
THREADS: int = int(config.get("threads", 1))
# With none, the games count material.
WEIGHTS: list[str] = [config["weights"]] if "weights" in config else []
TABLES: list[Path] = (
    sorted(Path(config["tables"]).iterdir()) if "tables" in config else []
)


def flags(*names: str) -> list[str]:
    """Those of these settings that are given, as the trainer's flags."""
    return [
        f"--{name.replace('_', '-')}={config[name]}" for name in names if name in config
    ]


rule accept:
    input:
        new=FOLDER / "new.weights",
        old=WEIGHTS,
    output:
        FOLDER / "verdict",
    threads: THREADS
    resources:
        mem_mb=500,
        runtime=120,
    params:
        trainer=TRAINER,
        flags=flags("match_games", "match_nodes"),
    shell:
        "{params.trainer:q} accept {input:q} {params.flags:q} --threads {threads} >{output:q}"


rule fit:
    input:
        games=[FOLDER / f"{seed}.games" for seed in SEEDS],
        old=WEIGHTS,
    output:
        FOLDER / "new.weights",
    threads: THREADS
    resources:
        mem_mb=500 + 10 * len(SEEDS),
        runtime=30 + len(SEEDS),
    params:
        trainer=TRAINER,
        folder=FOLDER,
        flags=flags("epochs", "rate", "trace") + [f"--from={old}" for old in WEIGHTS],
    shell:
        "{params.trainer:q} fit {params.folder:q} {params.flags:q} --threads {threads} --out {output:q}"


rule play:
    input:
        WEIGHTS,
        [ancient(path) for path in TABLES],
    output:
        FOLDER / "{seed}.games",
    wildcard_constraints:
        seed=r"\d+",
    retries: 2
    resources:
        mem_mb=1300 if TABLES else 200,
        runtime=30,
    params:
        trainer=TRAINER,
        folder=FOLDER,
        seeds=lambda wildcards: f"{wildcards.seed}..{int(wildcards.seed) + 1}",
        flags=flags("weights", "tables", "nodes", "games"),
    shell:
        "{params.trainer:q} play {params.seeds} --dir {params.folder:q} {params.flags:q}"
