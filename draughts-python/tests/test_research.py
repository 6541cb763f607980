import io
import shlex
import sys
import threading
from pathlib import Path

import italian_draughts as dama
import numpy as np
import pytest

GAMES = Path(__file__).with_name("games.pdn")
QUITTER = """
import sys
for word in (line.split()[0] for line in sys.stdin):
    if word == "go":
        break
    print({"hub": "wait", "init": "ready", "ping": "pong"}.get(word, ""), flush=True)
"""


def first_moves(games):
    return dama.action_masks(games).argmax(1)


def test_a_batch_of_positions_is_as_the_environment_sees_and_plays_it():
    env = dama.VectorEnv(64, seed=0, quiet_limit=12, layout="8x8")
    planes, masks = env.reset()
    reasons = set()
    for _ in range(200):
        before, actions = env.positions(), env.random_actions()
        assert (dama.encode(before, "8x8") == planes).all()
        assert (dama.action_masks(env.games()) == masks).all()
        planes, masks, rewards, done = env.step(actions)
        after = dama.successors(before, actions)
        games, last, why = env.finished()
        assert games.tolist() == np.flatnonzero(done).tolist()
        assert (dama.encode(after, "8x8")[games] == last).all()
        assert np.array_equal(dama.final_values(after), np.where(done, -rewards, np.nan), True)
        assert why == [dama.Game(after[game]).outcome().reason for game in games]
        assert not dama.action_masks(after)[games].any()
        reasons.update(why)
    assert reasons == {"no_pieces", "no_move", "no_progress"}


def test_the_whole_board_has_each_square_where_the_diagram_has_it():
    planes = dama.encode(["W:W29,K4:B5"], layout="8x8")[0]
    assert np.argwhere(planes).tolist() == [[0, 7, 1], [1, 0, 6], [2, 1, 1]]
    assert dama.encode([], "8x8").shape == (0, 5, 8, 8)
    with pytest.raises(ValueError, match="'8x4' or '8x8'"):
        dama.encode([], "4x8")
    with pytest.raises(ValueError, match=r"position 1: .*33"):
        dama.encode(["W:W29:B5", "W:W33:B5"])


@pytest.mark.parametrize("kind", [dama.Game, dama.Position])
def test_games_and_positions_take_actions(kind):
    fork = kind("W:W27:B13,14,22")
    assert fork.legal_actions() == [26, 128]
    assert str(fork.move_of(128)) == "27x18x11" and fork.action_of("27x18x9") == 26
    assert fork.is_legal(26) and not fork.is_legal(27)
    (after,) = dama.successors([fork], [128])
    assert type(after) is kind and after.fen() == "B:W11:B13"
    played = fork.play(np.int64(128))
    assert (fork if kind is dama.Game else played).fen() == after.fen()
    with pytest.raises(ValueError, match="position 0: the game is over"):
        dama.successors(["B:W5:B"], [0])


def test_labels_have_numbers_for_wins_and_for_finished_games():
    corner = dama.Position("W:WK26:B25")
    labels = dama.Engine().label([corner, "B:W5:B", dama.Game()], nodes=2000)
    assert labels.action[:2].tolist() == [corner.action_of("26-29"), -1]
    assert labels.value[:2].tolist() == [1, 0] and 0.3 < labels.value[2] < 0.7
    assert labels.scores[0, labels.action[0]] == np.inf
    assert (
        ~np.isnan(labels.action_values) == dama.action_masks([corner, "B:W5:B", dama.Game()])
    ).all()


def test_a_label_depends_on_nothing_but_its_position():
    games, engine = [opening.game() for opening in dama.Opening.all()[::15]], dama.Engine()
    first = engine.label(games, nodes=2000, threads=1)
    second = engine.label(games[::-1], nodes=2000, threads=3)
    assert np.array_equal(first.scores, second.scores[::-1], equal_nan=True)


def test_an_agent_is_called_on_batches_on_this_thread():
    sizes, hard = [], dama.Bot("hard", seed=0)

    def agent(games):
        assert threading.current_thread() is threading.main_thread()
        sizes.append(len(games))
        return [hard.choose(game) for game in games]

    result = dama.play_match(agent, "easy", games=8)
    assert (result.wins, result.score, result.elo) == (8, 1, None)
    assert 1 < max(sizes) <= 8
    assert [game.tags["White"] for game in result.games[:2]] == ["agent", "easy"]
    even = dama.play_match(first_moves, dama.Bot("easy"), games=40)
    assert even.elo == pytest.approx(400 * np.log10(even.score / (1 - even.score)))
    assert even.elo_error > 0
    assert dama.play_match(first_moves, dama.Engine(hash=1), games=2, nodes=500).losses == 2


@pytest.mark.parametrize(
    ("agent", "opponent", "error", "cause"),
    [
        (lambda games: [200] * len(games), "easy", ValueError, "action 200 is not legal"),
        (lambda _: [], "easy", ValueError, "gave 0 moves"),
        (lambda _: 1 / 0, "easy", ZeroDivisionError, "division"),
        (first_moves, "no-such-level", ValueError, "neither a level nor a program"),
    ],
)
def test_a_fault_ends_the_match(agent, opponent, error, cause):
    with pytest.raises(error, match=cause):
        dama.play_match(agent, opponent, games=4)


def test_more_games_than_openings_do_not_repeat_and_a_forfeit_is_told(tmp_path):
    result = dama.play_match(
        first_moves, dama.Engine(hash=1), games=12, openings=[dama.Game()], depth=1
    )
    assert len({tuple(game.moves) for game in result.games}) > 2
    script = tmp_path / "quitter.py"
    script.write_text(QUITTER)
    with pytest.warns(RuntimeWarning, match="forfeited 2"):
        assert (
            dama.play_match(
                first_moves, shlex.join([sys.executable, str(script)]), games=2
            ).forfeits
            == 2
        )


def test_a_collection_is_searched():
    text = '[White "Rossi Nicolò"] 1. 22-18 1-0 [White "Verdi"] 1. 22-18 * [Round "3"] 1. 22-17 *'
    games = dama.Collection(io.StringIO(text))
    assert (len(games), len(games.faults)) == (2, 1)
    assert [game.tags["White"] for game in games.search(player="nicolo")] == ["Rossi Nicolò"]
    assert len(games.search(position=dama.Position().play("22-18"), result="*")) == 1
    assert [(str(move), count) for move, count in games.continuations(dama.Game())] == [
        ("22-18", 2)
    ]
    assert len(dama.Collection(GAMES).search()) == len(list(dama.read_games(GAMES)))


def test_a_faulty_game_gives_no_continuation():
    games = dama.Collection(io.StringIO('1. 22-18 * [Round "2"] 1. 22-18 1-5 *'))
    assert [count for _, count in games.continuations(dama.Game())] == [1]


def test_a_search_takes_years_and_needs_a_player_for_an_outcome():
    games = dama.Collection(io.StringIO('[Date "1999.01.01"] * [Date "2005.01.01"] *'))
    assert [game.tags["Date"][:4] for game in games.search(since=2000)] == ["2005"]
    assert [game.tags["Date"][:4] for game in games.search(until=1999)] == ["1999"]
    with pytest.raises(ValueError, match="a player's"):
        games.search(outcome="won")


def test_one_text_is_no_list_of_moves():
    with pytest.raises(ValueError, match="give a list"):
        dama.Engine().analyse(dama.Game(), nodes=10, only="22-18")


def test_puzzles_are_read_and_found():
    line = '{"id":"a","fen":"W:WK3,14:BK15,20","solution":["14-11","15x6","3x10"],"grade":1,"theme":"ending"}'
    (puzzle,) = dama.Puzzle.read(io.StringIO(line))
    (found,) = dama.Engine().mine_puzzles(dama.GameTree(puzzle.position.fen()), nodes=2000)
    assert (found.solution, found.theme) == (puzzle.solution, "ending")
    assert any(it.position == puzzle.position for it in dama.Puzzle.built_in())


def test_a_clock_adds_its_increment_and_ends_the_game():
    game, clock = dama.Game(), dama.Clock("60+2")
    clock.start("white", now=0)
    clock.play(game, "22-18", now=10)
    assert (clock.remaining("white", now=30), clock.remaining("black", now=30)) == (52, 40)
    clock.check(game, now=71)
    assert (game.outcome().winner, game.outcome().reason) == ("white", "time")


def test_an_engine_takes_a_path_for_its_tables(tmp_path):
    dama.Tablebase.build(tmp_path, 2)
    engine = dama.Engine(tables=tmp_path, small_tables=False)
    assert engine.analyse("W:WK32:BK1", depth=1).is_from_tables
    with pytest.raises(OSError):
        dama.Engine(tables=tmp_path / "missing")
