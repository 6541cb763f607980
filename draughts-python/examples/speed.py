"""Measures a `VectorEnv`'s steps a second, with observations, masks and random actions.

usage: python speed.py [GAMES]
"""

import sys
import time

import italian_draughts as dama


def main() -> None:
    env = dama.VectorEnv(int(sys.argv[1]) if len(sys.argv) > 1 else 1024, seed=0)
    steps, start = 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < 2:
        env.step(env.random_actions())
        steps += len(env)
    print(f"{steps / seconds:,.0f} steps a second")


if __name__ == "__main__":
    main()
