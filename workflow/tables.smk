# Builds endgame tables, a job for each unit of work. See docs/programmers/clusters.md.
#
#     snakemake -s workflow/tables.smk --cores 8 --config dir=tables pieces=7

import json
import subprocess
from pathlib import Path

DRAUGHTS: str = config.get("draughts", "draughts")
FOLDER: Path = Path(config["dir"])
THREADS: int = int(config.get("threads", 1))
SETTINGS: list[str] = [
    f"--{name.replace('_', '-')}={config[name]}"
    for name in ("pieces", "most_per_side", "quiet_limit")
    if name in config
]
# With this many times its least memory, a unit seldom decodes a slice twice.
MEMORY_FACTOR: int = 2
# Time limits allow for a machine this many times slower than the estimate's.
TIME_FACTOR: int = 4

LISTING: list[str] = [DRAUGHTS, "tablebase", "units", *SETTINGS, f"--threads={THREADS}"]
UNITS: list[dict] = [
    json.loads(line) for line in subprocess.check_output(LISTING).splitlines()
]


rule manifest:
    """Checks every file, and only then says that the folder has them."""
    input:
        [FOLDER / name for unit in UNITS for name in unit["writes"]],
    localrule: True
    params:
        draughts=DRAUGHTS,
        folder=FOLDER,
        settings=SETTINGS,
    shell:
        "{params.draughts:q} tablebase build {params.settings:q} --dir {params.folder:q}"


# A table's bytes never change, so one that is there gets no rule: Snakemake would
# build it again whenever a setting changes, or a file that it read is newer.
for unit in UNITS:
    if all((FOLDER / name).exists() for name in unit["writes"]):
        continue

    rule:
        name:
            "table_" + unit["name"].replace(".", "_")
        input:
            [FOLDER / name for name in unit["reads"]],
        output:
            [FOLDER / name for name in unit["writes"]],
        priority: unit["core_seconds"]
        retries: 2
        threads: THREADS if unit["name"].endswith(".value") else 1
        resources:
            mem_mb=min(MEMORY_FACTOR * unit["memory_mb"], max(8000, unit["memory_mb"])),
            disk_mb=unit["disk_mb"],
            runtime=10 + TIME_FACTOR * unit["core_seconds"] // 60,
        params:
            command=lambda _, name=unit["name"]: [
                DRAUGHTS,
                "tablebase",
                "build",
                *SETTINGS,
                f"--dir={FOLDER}",
                f"--unit={name}",
            ],
        shell:
            "{params.command:q} --threads {threads} --memory {resources.mem_mb}"
