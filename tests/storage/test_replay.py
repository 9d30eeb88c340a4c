import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.snake.levels import make_board
from snakeai.snake.replay import RecordFile
from snakeai.snake.rules import PLAYING
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of
from tests.support import SAVED_AS, any_json, shipped, written

GAME = {
    "board": [6, 4],
    "snake": [[3, 2], [2, 2], [1, 2]],
    "foods": [[4, 2], [0, 0]],
    "moves": "RRR",
    "ending": "wall",
}


def replay_of(**changes):
    return RecordFile(written("games.jsonl", json.dumps(GAME | changes))).game(1)


def comparable(scene):
    food = scene.food if scene.ending == PLAYING else None
    return scene.body.tolist(), scene.heading, food, scene.score, scene.moves, scene.ending


@pytest.mark.parametrize(
    ("senses", "board"),
    [
        ("classic", {"wrap": True}),
        ("danger", {"level": "rooms"}),
        ("lanes", {"size": (5, 6)}),
        ("lanes", {"size": (12, 12), "wrap": True}),
    ],
)
def test_a_replay_shows_every_moment_of_the_game(senses, board):
    lines = []
    run = SnakeRun(make_board(**board), shipped(senses), 1, False, record=lines.append)
    run.world.reset()
    scenes = [scene_of(run.game)]
    while not lines:
        run.play(1)
        scenes.append(scene_of(run.game))
    replay = RecordFile(written("games.jsonl", lines[0])).game(1)
    assert [comparable(replay.scene(scene.moves)) for scene in scenes] == list(
        map(comparable, scenes)
    )


def test_a_game_longer_than_the_logbook_is_recorded_whole():
    lines = []
    run = SnakeRun(make_board((30, 30)), shipped("lanes"), 1, False, record=lines.append)
    run.play(10**9, episodes=1)
    assert RecordFile(written("games.jsonl", lines[0])).game(1).move_count == run.game.moves > 2**16


@pytest.mark.parametrize("save", SAVED_AS.values())
def test_records_as_editors_save_them(save):
    games = RecordFile(written("games.jsonl", save(f"{json.dumps(GAME)}\n" * 2)))
    assert (len(games.lines), games.game(2).scene(3).score) == (2, 1)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": "RL"}, "game 1: move 2 reverses"),
        ({"moves": "RX"}, "move 2 is 'X'"),
        ({"moves": "RRRU"}, "move 4 comes after the end"),
        ({"ending": "won"}, "says 'won', but ends as 'wall'"),
        ({"foods": [[4, 2]]}, "move 2 has no food"),
        ({"foods": [[2, 2]]}, "move 1 has no food on a free cell"),
        ({"foods": [[6, 0]]}, "not on the floor"),
        ({"rocks": [[3, 2]]}, "not on the floor"),
        ({"snake": [[3, 2], [1, 2]]}, "not a chain"),
        ({"board": [6, 400]}, "out of range"),
    ],
)
def test_an_illegal_record_is_refused(changes, cause):
    with pytest.raises(SnakeError, match=cause):
        replay_of(**changes)


points = st.lists(st.tuples(st.integers(-1, 6), st.integers(-1, 4)), max_size=4)


@given(st.sampled_from([*GAME, "rocks", "wrap"]), any_json | points | st.text("UDLR"))
def test_any_damage_gives_a_whole_snake_or_a_clear_error(field, value):
    with contextlib.suppress(SnakeError):
        replay = replay_of(**{field: value})
        scene = replay.scene(replay.move_count)
        assert len(set(scene.body.tolist())) == len(replay.record.snake) + scene.score


def test_a_short_game_needs_no_compiler_and_is_checked_as_a_long_one_is(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("snakeai.snake.replay.native", None)
        plain = replay_of()
    monkeypatch.setattr("snakeai.snake.replay.SHORT_GAME", 0)
    assert comparable(replay_of().scene(3)) == comparable(plain.scene(3))
    with pytest.raises(SnakeError, match="move 2 reverses the snake"):
        replay_of(moves="UD")
