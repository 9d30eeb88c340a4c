import pytest

from snakeai.live import maze_words as words
from snakeai.maze.cave import cave_from
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM, TEXTBOOK
from snakeai.maze.random_cave import random_cave
from snakeai.moves import LETTERS, RIGHT, UP
from tests.support import maze_run

CAVE = read_cave("classroom")


def trained(cave, rule, rounds, seed=1, **settings):
    maze = maze_run(cave, rule, seed, **settings)
    maze.play(episodes=rounds)
    return maze.marks


def walk(push, letters):
    for letter in letters:
        push(LETTERS.index(letter))


def test_the_classroom_rule_by_hand():
    maze = maze_run(CAVE, CLASSROOM, 1)
    walk(maze.walk, "LUURRR" + "RRRU" + "UURR")
    values = maze.marks.as_json()["values"]
    assert values["1,1"] == {"right": -0.01, "down": 0, "left": -0.2, "up": -0.019}
    assert (values["3,3"]["right"], values["1,4"]["up"]) == (0.5, -0.5)
    assert words.last_sum(maze) == "−0.01 + 0.1 × (−0.1 + 0.9 × 0.50 + 0.01) = 0.026"


def test_25_rounds_find_a_shortest_path_for_1000_seeds():
    paths = {trained(CAVE, CLASSROOM, 25, seed).as_json()["path"] for seed in range(1000)}
    assert paths == {"UURRR", "RRUUR"}


def test_the_textbook_rule_converges_to_value_iteration():
    values = trained(CAVE, TEXTBOOK, 20_000).as_json()["values"]
    best = [max(values[room].values()) for room in ("3,1", "3,2", "3,3", "1,1")]
    assert best == pytest.approx([0.215, 0.35, 0.5, -0.01585])


@pytest.mark.parametrize("gamma", [0.9, 0.99, 1])
def test_a_near_beast_is_never_better_than_a_long_walk(gamma):
    maze = trained(cave_from(["BS" + "." * 40 + "T"]), TEXTBOOK, 2000, gamma=gamma)
    assert maze.best_path() == [RIGHT] * 41


@pytest.mark.parametrize("rule", [CLASSROOM, TEXTBOOK])
def test_larger_caves(rule):
    assert len(trained(read_cave("dyna"), rule, 500).best_path()) == 14
    assert all(trained(random_cave(seed, (20, 20)), rule, 3000).best_path() for seed in range(10))


def test_an_autopilot_that_cannot_learn_still_ends_its_rounds():
    maze = maze_run(CAVE, CLASSROOM, 1)
    maze.marks.table.values[CAVE.start, UP] = maze.marks.table.values[
        CAVE.start - CAVE.width, 1
    ] = 1
    maze.marks.adjust(alpha=0, epsilon=0)
    maze.play(episodes=2)
    assert (maze.world.rounds.count, maze.world.treasures) == (2, 0)


def test_signs():
    signs = [words.sign([0.5, 0.1, -0.01, -0.2], move).value for move in range(4)]
    assert signs == ["go boldly", "worth going", "may try", "beware"]
    assert words.sign([0, -1, 0, 0], UP) is words.Sign.UNTRIED
