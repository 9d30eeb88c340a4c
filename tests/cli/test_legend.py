"""A legend goes wherever a map or a level does."""

import inspect

import pytest

import snakeai as api
from snakeai.cli import COMMANDS
from snakeai.gym.maze import MazeEnv
from snakeai.gym.snake import SnakeEnv
from tests.support import written

LEGEND = "X=rock,A=start,E=treasure,o=open"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_every_command_that_takes_a_map_takes_a_legend(command):
    flags = {flag for option in command.params for flag in option.opts}
    assert "--legend" in flags or not flags & {"--map", "--level"}


def test_every_call_that_takes_a_level_reads_it_by_the_legend():
    place = {"level": written("level.txt", "XXoooo\n" * 4), "legend": LEGEND}
    calls = [getattr(api, name) for name in api.__all__]
    for call in filter(inspect.isfunction, calls):
        names = inspect.signature(call).parameters
        assert ("legend" in names) == ("level" in names), call
    (env := SnakeEnv(**place)).reset()
    assert len(api.Game(**place).rocks) == len(env.game.rocks) == 8
    assert "8 rocks" in str(api.evaluate(api.train(steps=9, **place), 1, **place))


def test_a_cave_in_other_letters_is_played_and_compared(snakeai):
    cave = ["--map", written("cave.txt", "XAoE"), "--legend", LEGEND, "--seed", 1]
    assert "RR" in snakeai("maze", *cave, "--train", 30).out
    assert "RR (2)" in snakeai("compare", *cave, "--rounds", 30, "--seeds", 2).out
    assert MazeEnv("cave.txt", legend=LEGEND).cave.rows[1] == "##S.T#"
    assert snakeai("maze", "--legend", LEGEND).is_refusal("--map FILE", status=2)
