import copy
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from snakeai.moves import DOWN, LEFT, RIGHT, UP

SNAKE, MAZE = "snakeai:snakeai/Snake-v0", "snakeai:snakeai/Maze-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [(SNAKE, {"senses": senses}) for senses in ("classic", "danger", "lanes", "foresight", "grid")]
    + [(SNAKE, {"senses": "grid", "level": "rooms", "wrap": True}), (MAZE, {"map": "dyna"})],
)
def test_gymnasium_finds_no_fault(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize("imports", ["gymnasium", "snakeai, gymnasium"])
def test_either_order_of_imports_registers_them(imports):
    code = f"import {imports}; print(gymnasium.make({MAZE!r}).reset()[1])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'room': '1,1'}\n"


def test_a_death_terminates_and_starving_truncates():
    env = gymnasium.make(SNAKE, board=8)
    env.reset(seed=1)
    assert [env.step(UP)[1:4] for _ in range(5)][-1] == (-1, True, False)
    env.reset(seed=1)
    assert [env.step(move)[1:4] for move in [UP, LEFT, DOWN, RIGHT] * 64][-1] == (0, False, True)


def test_the_grid_shows_body_head_and_food():
    grid, _ = gymnasium.make(SNAKE, senses="grid", board=(6, 4)).reset(seed=1)
    assert grid[2, :, 0].tolist() == [0, 85, 170, 255, 0, 0]
    assert np.argwhere(grid[..., 1]).tolist() == [[2, 3]]
    assert np.count_nonzero(grid, axis=(0, 1)).tolist() == [3, 1, 1, 0]


def test_the_vector_environment_plays_as_a_single_one_does_and_restarts():
    many = gymnasium.make_vec(SNAKE, 8, senses="grid", board=6, render_mode="rgb_array")
    one = gymnasium.make(SNAKE, senses="grid", board=6)
    assert type(many).__name__ == "SnakeVectorEnv"
    assert np.array_equal(many.reset(seed=3)[0][0], one.reset(seed=3)[0])
    for _ in range(3):
        together, alone = many.step(np.full(8, RIGHT)), one.step(RIGHT)
        assert all(np.array_equal(a[0], b) for a, b in zip(together[:4], alone[:4], strict=True))
    assert together[2].all()
    grids, rewards, terminated, *_ = many.step(np.full(8, UP))
    assert grids in many.observation_space and grids[:, 3, 3, 1].all()
    assert not rewards.any() and not terminated.any() and len(many.render()) == 8
    with pytest.raises(ValueError, match="from 0 to 3"):
        many.step(np.full(8, -1))


def test_the_maze_pays_the_textbook_rewards():
    env = gymnasium.make(MAZE, render_mode="rgb_array")
    env.reset()
    steps = [env.step(move) for move in (LEFT, UP, UP, RIGHT, RIGHT, RIGHT)]
    assert [step[1] for step in steps] == [-0.2, -0.1, -0.1, -0.1, -0.1, 0.5]
    assert steps[-1][2:] == (True, False, {"room": "3,4"}) and env.render().std() > 10


@pytest.mark.parametrize("name", [SNAKE, MAZE])
def test_a_copy_plays_on_by_itself(name):
    env = gymnasium.make(name)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    assert [twin.step(UP) for _ in range(9)] == [env.step(UP) for _ in range(9)]
