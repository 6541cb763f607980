"""Trains a small network by self-play until it beats Easy nine times in ten. It needs only NumPy.

usage: python self_play.py [--seed N] [--updates N]

The method is advantage actor-critic. One network plays both sides, and always sees the board from
the side to move, so the value of the next position counts against the mover.
"""

import argparse
import time
from typing import Any

import italian_draughts as dama
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

GAMES, PLIES = 256, 16
INPUTS, HIDDEN = 4 * 32, 128
DISCOUNT, TRACE, RATE, ENTROPY = 0.99, 0.9, 0.003, 0.01
TEST_GAMES = 400


class Network:
    """One hidden layer. The outputs are a logit for each action, and then the value."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(INPUTS, HIDDEN), (HIDDEN,), (HIDDEN, dama.ACTIONS + 1), (dama.ACTIONS + 1,)]
        scales = [0.2, 0.0, 0.01, 0.0]
        self.weights: list[Array] = [
            random.normal(0, scale, shape).astype(np.float32)
            for shape, scale in zip(shapes, scales, strict=True)
        ]
        self.means = [np.zeros_like(it) for it in self.weights]
        self.squares = [np.zeros_like(it) for it in self.weights]
        self.steps = 0

    def forward(self, observation: Array, mask: Array) -> tuple[Array, Array, Array, Array]:
        """The inputs, the hidden layer, the chance of each action, and the value."""
        inputs = observation[:, :4].reshape(-1, INPUTS).astype(np.float32)
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        outputs = hidden @ self.weights[2] + self.weights[3]
        odds = np.exp(np.clip(outputs[:, :-1], -30, 30)) * mask
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def learn(self, inputs: Array, hidden: Array, slopes: Array) -> None:
        """A step of Adam, given the loss's slopes in the outputs."""
        back = (slopes @ self.weights[2].T) * (hidden > 0)
        gradients = [inputs.T @ back, back.sum(axis=0), hidden.T @ slopes, slopes.sum(axis=0)]
        self.steps += 1
        rate = RATE * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for at, gradient in enumerate(gradients):
            self.means[at] += 0.1 * (gradient - self.means[at])
            self.squares[at] += 0.001 * (gradient**2 - self.squares[at])
            self.weights[at] -= rate * self.means[at] / (np.sqrt(self.squares[at]) + 1e-3)


def update(network: Network, env: dama.VectorEnv, random: np.random.Generator) -> None:
    """Plays some plies in every game, and learns from them."""
    plies = []
    observation, mask = env.observe()
    for _ in range(PLIES):
        inputs, hidden, chances, value = network.forward(observation, mask)
        sums = chances.cumsum(axis=1)
        actions = (sums > random.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)
        observation, mask, reward, done = env.step(actions)
        plies.append((inputs, hidden, chances, value, actions, reward, done))

    # TD(λ), from the last ply back.
    later = network.forward(observation, mask)[3]
    slopes = np.empty((PLIES, GAMES, dama.ACTIONS + 1), np.float32)
    for at, (_, _, chances, value, actions, reward, done) in reversed(list(enumerate(plies))):
        target = np.where(done, reward, -DISCOUNT * later)
        later = (1 - TRACE) * value + TRACE * target
        advantage, logs = target - value, np.log(chances + 1e-9)
        surprise = logs - (chances * logs).sum(axis=1, keepdims=True)
        slopes[at, :, :-1] = chances * (advantage[:, None] + ENTROPY * surprise)
        slopes[at, np.arange(GAMES), actions] -= advantage
        slopes[at, :, -1] = -advantage
    inputs, hidden = (np.concatenate([ply[at] for ply in plies]) for at in (0, 1))
    network.learn(inputs, hidden, slopes.reshape(PLIES * GAMES, -1))


def wins_against_easy(network: Network, seed: int) -> float:
    """The share of games that its likeliest moves win, with each color in turn."""
    easy, games = dama.Bot("easy", seed), [dama.Game() for _ in range(TEST_GAMES)]
    sides = [(game, ("white", "black")[at % 2]) for at, game in enumerate(games)]
    while True:
        for game, side in sides:
            if game.turn != side and (reply := easy.choose(game)):
                game.play(reply)
        ours = [game for game in games if not game.is_over()]
        if not ours:
            outcomes = [(game.outcome(), side) for game, side in sides]
            return sum(it is not None and it.winner == side for it, side in outcomes) / TEST_GAMES
        observation = np.stack([game.observation() for game in ours])
        chances = network.forward(observation, np.stack([game.action_mask() for game in ours]))[2]
        for game, action in zip(ours, chances.argmax(axis=1), strict=True):
            game.play(game.position.move_of(action))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--updates", type=int, default=20_000, help="when to give up")
    arguments = parser.parse_args()

    random, start = np.random.default_rng(arguments.seed), time.monotonic()
    network, env = Network(random), dama.VectorEnv(GAMES, seed=arguments.seed, starts="ballots")
    for number in range(1, arguments.updates + 1):
        update(network, env, random)
        if number % 100 == 0:
            wins, seconds = wins_against_easy(network, number), time.monotonic() - start
            print(f"{number * PLIES * GAMES:>11,} plies, {seconds:3.0f} s: wins {wins:.0%}")
            # A second test, so that one lucky score does not end it.
            if wins >= 0.9 and (wins := wins_against_easy(network, number + 1)) >= 0.9:
                print(f"It beats Easy in {wins:.0%} of {TEST_GAMES} new games.")
                return
    raise SystemExit("It does not yet beat Easy nine times in ten.")


if __name__ == "__main__":
    main()
