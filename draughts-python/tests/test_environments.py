import copy
import pickle

import italian_draughts as dama
import numpy as np
import pytest
from italian_draughts.pettingzoo import env as zoo_env
from pettingzoo.test import api_test, seed_test


def planes(position, quiet_plies, color):
    """As the manual describes them."""
    expected = np.zeros((5, 32), np.uint8)
    for square in position.pieces():
        piece = position.piece_at(square)
        plane = 2 * (piece.color != color) + (piece.role == "king")
        expected[plane, square - 1 if color == "white" else 32 - square] = 1
    expected[4] = quiet_plies
    return expected.reshape(5, 8, 4)


def test_every_game_goes_as_a_single_one_does():
    env, rules = dama.VectorEnv(37, seed=1, quiet_limit=6), dama.DrawRules(6)
    games, ends = [dama.Game(rules=rules) for _ in range(37)], set()
    observation, mask = env.reset()
    for _ in range(200):
        assert env.fens() == [game.fen(quiet_plies=True) for game in games]
        assert env.games() == [dama.Game(game.fen(), rules=rules) for game in games]
        assert list(env.turn) == [game.turn == "black" for game in games]
        for game, seen, legal in zip(games, observation, mask, strict=True):
            assert (seen == planes(game.position, game.quiet_plies, game.turn)).all()
            assert sorted(map(game.position.move_of, legal.nonzero()[0])) == game.legal_moves()
            assert (seen == game.observation()).all() and (legal == game.action_mask()).all()
        actions = env.random_actions()
        observation, mask, reward, done = env.step(actions)
        for at, game in enumerate(games):
            mover = game.turn
            game.play(game.position.move_of(actions[at]))
            assert done[at] == game.is_over()
            assert reward[at] == (game.is_over() and game.outcome().winner == mover)
            if done[at]:
                ends.add(game.outcome().winner)
                games[at] = dama.Game(rules=rules)
    assert ends == {"white", "black", None}


def test_the_seed_draws_the_starts():
    ballots = {opening.game().fen(quiet_plies=True) for opening in dama.Opening.all()}
    env = dama.VectorEnv(5000, seed=3, starts="ballots")
    first = env.fens()
    assert set(first) == ballots and first != dama.VectorEnv(5000, seed=4, starts="ballots").fens()
    env.reset()
    assert env.fens() != first
    env.reset(seed=3)
    assert env.fens() == first


def test_the_games_come_with_their_rule_and_their_count():
    start = dama.Game("W:WK31,K32:BK2:H58", rules=dama.DrawRules.TOURNAMENT)
    env = dama.VectorEnv(1, starts=[start])
    assert env.games() == [start] and env.fens() == ["W:WK31,K32:BK2:H58"]
    with pytest.raises(ValueError, match="position 0: the game has other draw rules"):
        env.reset(positions=[dama.Game()])
    with pytest.raises(ValueError, match="position 1: the game has other draw rules"):
        dama.VectorEnv(1, starts=[start, dama.Game()])
    [game] = dama.VectorEnv(1, starts=[start], quiet_limit=60).games()
    assert game.rules == dama.DrawRules.STANDARD


def test_a_position_from_an_environment_carries_its_rule_and_its_count():
    """Two kings need 33 plies to beat one from there."""
    tables, fen = dama.Tablebase(), "W:WK31,K32:BK2"
    for count, value in [(47, "win"), (48, "draw")]:
        env = dama.VectorEnv(1, starts=[f"{fen}:H{count}"], quiet_limit=80)
        [position], [game] = env.positions(), env.games()
        assert position == dama.Position(fen) and position.fen() == env.fens()[0]
        for twin in (position, pickle.loads(pickle.dumps(position))):
            assert dama.Game(twin) == game and tables.probe(twin).value == value
        assert dama.Game(position.play("31-27")).quiet_plies == count + 1
    assert tables.probe(dama.Position(f"{fen}:H58")).value == "draw"


def test_a_fen_from_an_environment_keeps_the_draw_rule_at_a_count_of_0():
    tables, too_slow = dama.Tablebase(), "W:WK25,29,K32:BK19,K27"
    [fen] = dama.VectorEnv(1, starts=[too_slow]).fens()
    assert (tables.probe(too_slow).value, tables.probe(fen).value) == ("win", "draw")


def test_given_positions_are_played_once():
    env = dama.VectorEnv(2, starts=["W:W32:B1"])
    env.reset(positions=["W:W22:B18", dama.Position("B:W22:B1")])
    _, _, reward, done = env.step([21, dama.Position("B:W22:B1").action_of("1-5")])
    assert (list(reward), list(done), env.fens()) == (
        [1, 0],
        [True, False],
        ["W:W32:B1:H0", "W:W22:B5:H0"],
    )


@pytest.mark.parametrize(
    "actions",
    [
        [20, 0],
        [20, 224],
        [20, 20 + 256],
        [20, -1],
        [20, 2**64 - 1],
        np.array([20, 2**63 + 20], np.uint64),
        [20, 2**99],
        [20],
        [[20, 20]],
        [20.0, 20.0],
        [True, True],
        [20, None],
        [[20], 20],
        "ab",
        20,
        None,
    ],
    ids=repr,
)
def test_a_bad_step_changes_nothing(actions):
    env = dama.VectorEnv(2, seed=0)
    before = copy.copy(env)
    with pytest.raises((ValueError, TypeError)):
        env.step(actions)
    assert env == before


def test_any_array_of_integers_will_do():
    unaligned = np.zeros(17, np.uint8)[1:].view(np.int64)
    unaligned[:] = 20
    strided = np.array([20, 0, 20, 0])[::2]
    for actions in (unaligned, strided, np.full(2, 20, ">i4"), np.full(2, 20, np.uint8), (20, 20)):
        env = dama.VectorEnv(2)
        env.step(actions)
        assert env.positions() == [dama.Position().play("21-17")] * 2


def test_earlier_arrays_stay_as_they_were():
    env = dama.VectorEnv(3, seed=0)
    arrays = [*env.reset(), env.step(env.random_actions())[0][1:, 0]]
    arrays.append(np.from_dlpack(env.step(env.random_actions())[0]))
    kept = copy.deepcopy(arrays)
    for _ in range(5):
        env.step(env.random_actions())
    assert all((a == b).all() for a, b in zip(arrays, kept, strict=True))


def test_each_array_that_is_held_has_memory_of_its_own():
    env = dama.VectorEnv(3, seed=0)
    held = [env.step(env.random_actions())[0] for _ in range(6)]
    assert len({array.ctypes.data for array in held}) == 6


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_s_own_tests_pass():
    api_test(zoo_env(), num_cycles=500)
    api_test(zoo_env(starts="ballots", render_mode="ansi"), num_cycles=500)
    seed_test(lambda: zoo_env(starts="ballots"))


def test_each_agent_sees_its_own_side_and_gets_its_reward():
    env = zoo_env(starts=["B:W15:BK11,1"])
    for agent in env.agents:
        assert (env.observe(agent)["observation"] == planes(env.game.position, 0, agent)).all()
    with pytest.raises(ValueError, match="not legal"):
        env.step(0)
    env.step(env.game.position.action_of("11x20"))
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"black": 1, "white": -1}


def test_pettingzoo_lets_a_truncated_agent_step_with_none():
    from italian_draughts.pettingzoo import raw_env

    env = raw_env()
    env.truncations = dict.fromkeys(env.agents, True)
    env.step(None)
    env.step(None)
    assert env.agents == []
