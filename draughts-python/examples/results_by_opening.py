"""Turns a file of games into a data frame, and plots the results by opening.

usage: python results_by_opening.py GAMES.pdn PLOT.png

It needs pandas and matplotlib.
"""

import argparse
import sys
from pathlib import Path

import italian_draughts as dama
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

RESULTS = {"1-0": "White won", "1/2-1/2": "Drawn", "0-1": "Black won"}
COLORS = {"White won": "#e9d8a6", "Drawn": "#94a3b8", "Black won": "#1e293b"}
MOST_OPENINGS = 20


def data_frame(path: Path) -> pd.DataFrame:
    """A row for each sound game, with a column for each tag."""

    def row(game: dama.GameTree) -> dict[str, object]:
        opening = game.opening
        name = f"{opening.number}: {' '.join(map(str, opening.moves))}" if opening else "other"
        return {**game.tags, "opening": name, "result": game.result, "plies": len(game.moves)}

    games = dama.read_games(path, on_error=lambda error: print(error, file=sys.stderr))
    return pd.DataFrame(map(row, games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=Path)
    parser.add_argument("plot", type=Path)
    arguments = parser.parse_args()

    games = data_frame(arguments.games)
    if games.empty or not games["result"].isin(RESULTS).any():
        raise SystemExit(f"{arguments.games} has no finished game")
    counts = pd.crosstab(games["opening"], games["result"].map(RESULTS))
    counts = counts.reindex(columns=list(RESULTS.values()), fill_value=0)
    counts = counts.loc[counts.sum(axis=1).nlargest(MOST_OPENINGS).index]
    print(counts)

    figure = Figure(figsize=(8, 6), layout="constrained")
    axes = figure.subplots()
    counts.iloc[::-1].plot.barh(stacked=True, color={**COLORS}, ax=axes)
    axes.set(title="Results of the most played openings", xlabel="Games", ylabel="")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(title=None)
    figure.savefig(arguments.plot)


if __name__ == "__main__":
    main()
