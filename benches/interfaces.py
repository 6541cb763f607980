"""Times each feature through each interface, and prints the table of docs/programmers/benchmarks.md.

    cargo build --release -p draughts-cli -p draughts-benches && pip install . && npm ci
    python benches/interfaces.py target/release

Each figure is of a whole program, start included: the median of three alternating runs.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

NODES = 10_000
RUNS = 3
INTERFACES = ["Rust", "Command", "Python", "JavaScript", "Hub"]
PACKAGE = Path(__file__).parent.parent / "draughts-js" / "dist"


@dataclass(frozen=True)
class Feature:
    name: str
    title: str
    inputs: str
    count: int
    command: str
    python: str
    """What is done with each `item` of `items`, after `setup`."""
    setup: str = ""


ENGINE = "engine = dama.Engine()"
FEATURES = [
    Feature("moves", "Legal moves", "positions", 500_000, "moves -",
            "dama.Position(item).legal_moves()"),
    Feature("book", "The book", "positions", 500_000, "book -",
            "book.moves(item)", "book = dama.Book()"),
    Feature("probe", "Five-piece probes", "endings", 20_000, "tablebase probe -",
            "tables.probe(item)", "tables = dama.Tablebase()"),
    Feature("search", "A search", "positions", 300, f"analyse - --nodes {NODES}",
            f"engine.clear(); engine.analyse(item, nodes={NODES})", ENGINE),
    Feature("solve", "Solving", "positions", 100, f"solve - --nodes {NODES}",
            f"engine.clear(); engine.solve(item, nodes={NODES})", ENGINE),
    Feature("games", "Reading games", "games", 50_000, "pdn check -", "pass"),
    Feature("find", "Finding games", "games", 50_000, "pdn search - --opening 28",
            "pass", "items = dama.Collection(path).search(opening=28)"),
    Feature("review", "A review", "games", 6, f"review - --nodes {NODES}",
            f"engine.review(item, nodes={NODES})", ENGINE),
]  # fmt: skip


def output(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def make_inputs(folder: Path) -> dict[str, list[str]]:
    """Games of random moves, their last positions, and random placements of five pieces."""
    pdn = output(folder / "measure", "pdn-file", "50000")
    lines = output(folder / "draughts", "pdn", "convert", "-", "--to", "json", given=pdn)
    dice = random.Random(0)
    ending = "W:WK{},{},{}:BK{},{}"
    return {
        "games": [f"{game}*\n" for game in pdn.split("*\n\n")[:-1]],
        "positions": [json.loads(line)["final"] for line in lines.splitlines()] * 10,
        "endings": [ending.format(*dice.sample(range(5, 29), 5)) for _ in range(20_000)],
    }


def python_program(feature: Feature) -> str:
    items = "dama.read_games(path)" if feature.inputs == "games" else "map(str.strip, open(path))"
    head = f"import sys, italian_draughts as dama; path = sys.argv[1]; items = {items}"
    return f"{head}\n{feature.setup}\nfor item in items: {feature.python}"


def javascript_program(feature: Feature) -> str | None:
    lines = "for (const item of String(bytes).trim().split('\\n'))"
    search = f"const engine = new Engine(); {lines} await engine.analyse(item, {{nodes: {NODES}}});"
    programs = {
        "moves": ("Game", "rules", f"{lines} new Game(item).legalMoves();"),
        "search": ("Engine", "engine-node", search),
        "games": ("readGames", "pdn", "for (const game of readGames(bytes));"),
    }
    if feature.name not in programs:
        return None
    name, module, work = programs[feature.name]
    address = (PACKAGE / f"{module}.js").resolve().as_uri()
    head = f"import {{ {name} }} from '{address}'; import fs from 'node:fs';"
    return f"{head} const bytes = fs.readFileSync(process.argv[1]); {work}"


def hub_position(fen: str) -> str:
    turn, *sides = fen.split(":")
    squares = ["e"] * 32
    for side in sides:
        for piece in filter(None, side[1:].split(",")):
            squares[int(piece.lstrip("K")) - 1] = side[0] if "K" in piece else side[0].lower()
    return turn + "".join(squares)


def search_by_hub(draughts: Path, fens: list[str]) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([draughts, "hub"], stdin=pipe, stdout=pipe, text=True, bufsize=1) as hub:
        assert hub.stdin and hub.stdout
        hub.stdin.write(f"hub\ninit\nlevel nodes={NODES}\n")
        for fen in fens:
            hub.stdin.write(f"new-game\npos pos={hub_position(fen)}\ngo think\n")
            next(line for line in hub.stdout if line.startswith("done"))


def programs(
    folder: Path, feature: Feature, items: list[str], path: Path
) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each of the interfaces that have the feature, with its program."""

    def run(*command: str | Path) -> None:
        with path.open() as given:
            nowhere = subprocess.DEVNULL
            subprocess.run(command, stdin=given, stdout=nowhere, stderr=nowhere, check=True)

    path.write_text("\n".join(items) + "\n")
    yield "Rust", lambda: run(folder / "measure", "feature", feature.name, path)
    yield "Command", lambda: run(folder / "draughts", *feature.command.split())
    yield "Python", lambda: run(sys.executable, "-c", python_program(feature), path)
    if script := javascript_program(feature):
        yield "JavaScript", lambda: run("node", "--input-type=module", "--eval", script, path)
    if feature.name == "search":
        yield "Hub", lambda: search_by_hub(folder / "draughts", items)


def seconds(program: Callable[[], object]) -> float:
    start = time.perf_counter()
    program()
    return time.perf_counter() - start


def medians(folder: Path, feature: Feature, items: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as work:
        each = dict(programs(folder, feature, items, Path(work, "inputs")))
        runs = [{name: seconds(program) for name, program in each.items()} for _ in range(RUNS)]
    return {name: statistics.median(run[name] for run in runs) for name in each}


def main(folder: Path) -> None:
    inputs = make_inputs(folder)
    print("| Feature | Inputs |", " | ".join(INTERFACES), "|")
    print("|---|--:|" + "--:|" * len(INTERFACES))
    for feature in FEATURES:
        for count in (1, feature.count):
            times = medians(folder, feature, inputs[feature.inputs][:count])
            cells = [f"{1000 * times[name]:,.0f}" if name in times else "" for name in INTERFACES]
            title = feature.title if count == 1 else ""
            print(f"| {title} | {count:,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
