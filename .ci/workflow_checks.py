"""Runs the Snakemake workflows with two local workers, and compares with the plain commands.

usage: workflow_checks.py SNAKEMAKE DRAUGHTS TRAINER
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

WORKFLOWS = Path(__file__).resolve().parent.parent / "workflow"


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def start(snakemake: Path, name: str, work: Path, **config: object) -> subprocess.Popen[bytes]:
    settings = [f"{key}={value}" for key, value in config.items()]
    command = [str(snakemake), "-s", str(WORKFLOWS / name), "--cores", "2", "--config", *settings]
    with (work / "log").open("wb") as log:
        return subprocess.Popen(command, cwd=work, stdout=log, stderr=log)


def finish(workflow: subprocess.Popen[bytes], work: Path) -> None:
    assert workflow.wait() == 0, (work / "log").read_text()[-4000:]


def kill_midway(workflow: subprocess.Popen[bytes], folder: Path) -> str:
    """Kills a worker that has solved some of its slices, and gives its unit."""
    while workflow.poll() is None:
        for journal in folder.glob("*.journal"):
            unit = journal.name.removesuffix(".journal")
            try:
                for worker in psutil.Process(workflow.pid).children(recursive=True):
                    if worker.name() == "draughts" and f"--unit={unit}" in worker.cmdline():
                        worker.suspend()
                        if not (folder / unit).exists() and journal.stat().st_size > 0:
                            os.kill(worker.pid, signal.SIGKILL)
                            return unit
                        worker.resume()
            except psutil.NoSuchProcess:
                pass
        time.sleep(0.002)
    raise AssertionError("no worker was caught midway")


def check_tables(snakemake: Path, draughts: Path, work: Path) -> None:
    plain, shared = work / "plain", work / "with a space"
    subprocess.run([draughts, "tablebase", "build", "--pieces=4", "--dir", plain], check=True)
    config = {"draughts": draughts, "dir": shared.name}
    finish(start(snakemake, "tables.smk", work, pieces=2, **config), work)
    first_written = (shared / "0101.value").stat().st_mtime_ns
    workflow = start(snakemake, "tables.smk", work, pieces=4, **config)
    unit = kill_midway(workflow, shared)
    finish(workflow, work)
    assert contents(shared) == contents(plain)
    assert (shared / "0101.value").stat().st_mtime_ns == first_written
    print(f"tables: the same bytes, though the worker of {unit} was killed")


def check_self_play(snakemake: Path, trainer: Path, work: Path) -> None:
    small = {"tables": work / "plain", "nodes": 20, "games": 20}
    flags = [f"--{key}={value}" for key, value in small.items()]
    subprocess.run([trainer, "play", "5..8", "--dir", work / "games", *flags], check=True)
    config = {"trainer": trainer, "dir": "one", "first_seed": 5, "seeds": 3, "epochs": 1}
    match = {"match_games": 4, "match_nodes": 20}
    finish(start(snakemake, "self-play.smk", work, **small, **config, **match), work)
    files = contents(work / "one")
    assert files.pop("verdict") in (b"accepted\n", b"rejected\n") and files.pop("new.weights")
    assert files == contents(work / "games")
    print("self-play: the same games, then weights and a verdict")


def check_book(snakemake: Path, trainer: Path, work: Path) -> None:
    first, plain = work / "first.book", work / "plain.book"
    grow = [str(trainer), "book", "grow", "--nodes=100"]
    subprocess.run([*grow, first, "--positions=1", "--rounds=1"], check=True)
    plain.write_bytes(first.read_bytes())
    subprocess.run([*grow, plain, "--positions=9999", "--rounds=2"], check=True)
    config = {"trainer": trainer, "dir": "growth", "book": first, "rounds": 2, "units": 3}
    finish(start(snakemake, "book.smk", work, nodes=100, **config), work)
    assert first.read_bytes() != (work / "growth" / "2.book").read_bytes() == plain.read_bytes()
    print("book: the same bytes after two rounds")


def main() -> None:
    snakemake, draughts, trainer = (Path(path).absolute() for path in sys.argv[1:])
    with tempfile.TemporaryDirectory() as work:
        check_tables(snakemake, draughts, Path(work))
        check_self_play(snakemake, trainer, Path(work))
        check_book(snakemake, trainer, Path(work))


if __name__ == "__main__":
    main()
