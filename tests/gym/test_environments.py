import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env

import snakeai
from snakeai.moves import DOWN, LEFT, NAMES, RIGHT, UP
from snakeai.snake.presets import preset_named
from snakeai.ui import lettering
from tests.support import PROJECT

SNAKE, MAZE = "snakeai:snakeai/Snake-v0", "snakeai:snakeai/Maze-v0"


def wary(game):
    return {"safe": {move for move in game.allowed_moves if not game.kills(move)}, "at": game.head}


def food_offset(game):
    return np.array(game.to_food, np.int8)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [(SNAKE, {"senses": senses}) for senses in ("classic", "lanes", "grid", wary)]
    + [(SNAKE, {"senses": food_offset})]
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
    env.reset(seed=2)  # whose food lies off this circle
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


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    ("name", "options"), [(SNAKE, {}), (SNAKE, {"senses": wary}), (MAZE, {"map": "dyna"})]
)
def test_a_copy_plays_on_by_itself(name, options, duplicate):
    env = gymnasium.make(name, render_mode="rgb_array", **options)
    env.reset(seed=1)
    env.step(UP), env.render()
    twin = duplicate(env)
    assert [twin.step(UP) for _ in range(8)] == [env.step(UP) for _ in range(8)]


@pytest.mark.parametrize("senses", ["classic", "grid", wary, food_offset])
@pytest.mark.parametrize("seed", [3, [7, 7, 2**70]])
def test_the_vector_environment_is_gymnasiums_own_vector_of_single_ones(senses, seed):
    options = {"senses": senses, "board": 5, "max_episode_steps": 6}
    ours = gymnasium.make_vec(SNAKE, 3, **options)
    theirs = gymnasium.make_vec(SNAKE, 3, vectorization_mode="sync", **options)
    np.testing.assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))
    seen = set()
    for actions in np.random.default_rng(1).integers(4, size=(150, 3)):
        np.testing.assert_equal(step := ours.step(actions), theirs.step(actions))
        np.testing.assert_equal(ours.action_masks(), np.array(theirs.call("action_masks")))
        seen |= {*zip(step[2].tolist(), step[3].tolist(), step[4]["ending"], strict=True)}
    assert {(False, True, "playing"), (True, False, "wall")} <= seen
    np.testing.assert_equal(ours.reset(), theirs.reset())


def test_a_table_plays_as_a_baseline_through_the_game():
    table = snakeai.Table.load(PROJECT / "trained/lanes.json")
    env, info = gymnasium.make(SNAKE, senses="grid", board=6), {"ending": "playing"}
    env.reset(seed=1)
    game = env.unwrapped.game
    assert str(game) == str(snakeai.Game(6, seed=1)) and game._repr_png_().startswith(b"\x89PNG")
    while not game.over:
        masks = env.unwrapped.action_masks()
        assert [NAMES[action] for action in np.flatnonzero(masks)] == game.allowed_moves
        info = env.step(NAMES.index(table.choose(table.sense(game), game, explore=False)))[-1]
    assert info == {"score": 33, "ending": "won"}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(UP)


def test_own_states_get_the_same_numbers_in_another_process():
    make = f"gymnasium.make({SNAKE!r}, senses=lambda game: {{game.heading, 1}})"
    code = f"import gymnasium; env = {make}; env.reset(); print(env.step({DOWN})[0])"
    env = gymnasium.make(SNAKE, senses=lambda game: {game.heading, 1})
    numbers = [env.reset()[0], *(env.step(move)[0] for move in (UP, LEFT, DOWN))]
    there = subprocess.check_output([sys.executable, "-c", code])
    assert len(set(numbers)) == 4 and int(there) == numbers[-1]


def test_an_array_is_the_observation_itself_and_must_keep_its_shape():
    env = gymnasium.make(SNAKE, senses=food_offset)
    assert tuple(env.reset(seed=1)[0]) == env.unwrapped.game.to_food
    env = gymnasium.make(SNAKE, senses=lambda game: np.zeros(1 + game.moves, np.uint8))
    env.reset()
    with pytest.raises(snakeai.SnakeError, match="one kind of array"):
        env.step(UP)


@pytest.mark.parametrize("name", [SNAKE, MAZE])
@pytest.mark.parametrize("action", [4, -1, 1.0, "up", None])
def test_a_bad_action_is_refused(name, action):
    env = gymnasium.make(name).unwrapped
    env.reset()
    with pytest.raises(ValueError, match="from 0 to 3"):
        env.step(action)


def test_the_mazes_model_is_what_its_steps_do():
    env = gymnasium.make(MAZE)
    model, room, endings = env.unwrapped.P, env.reset()[0], set()
    assert [*model] == [*range(env.observation_space.n)] and env.unwrapped.action_masks().all()
    for action in np.random.default_rng(1).integers(4, size=2000):
        [expected] = model[room][action]
        room, reward, terminated, *_ = env.step(action)
        assert expected == (1, room, reward, terminated)
        if terminated:
            assert model[room][UP] == [(1, room, 0, True)]
            endings.add(reward > 0)
            room = env.reset()[0]
    assert endings == {True, False}


def test_closing_one_window_leaves_the_others_working(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    envs = [gymnasium.make(name, render_mode="human") for name in (SNAKE, SNAKE, MAZE)]
    for env in envs:
        env.reset()
    closed, dismissed, last = envs
    closed.close()
    window = dismissed.unwrapped.viewer._display.window
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=window))
    for env in (last, dismissed, last):
        env.step(UP)
    assert dismissed.unwrapped.viewer._display is None
    assert pygame.surfarray.array3d(last.unwrapped.viewer._display.window.get_surface()).std() > 10
    last.close()


def test_a_mask_restarts_some_games_as_in_gymnasiums_own_vector():
    ours, theirs = (
        gymnasium.make_vec(SNAKE, 3, vectorization_mode=mode, senses="grid", board=5)
        for mode in ("vector_entry_point", "sync")
    )
    with pytest.raises(gymnasium.error.ResetNeeded):
        ours.reset(options={"reset_mask": np.array([True, False, True])})
    ours.reset(seed=1), theirs.reset(seed=1)
    for turn, actions in enumerate(np.random.default_rng(1).integers(4, size=(60, 3))):
        np.testing.assert_equal(ours.step(actions), theirs.step(actions))
        mask, seed = np.arange(3) == turn % 7, turn if turn % 2 else None
        if mask.any():
            (grids, info), (their_grids, their_info) = (
                envs.reset(seed=seed, options={"reset_mask": mask}) for envs in (ours, theirs)
            )
            np.testing.assert_equal((grids, info["_score"]), (their_grids, their_info["_score"]))
    with pytest.raises(ValueError, match="needs 3 bools"):
        ours.reset(options={"reset_mask": [1, 0]})


@pytest.mark.parametrize("name", [SNAKE, MAZE])
def test_each_environment_has_its_own_frame_rate(name, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    changed, replaced, usual = (gymnasium.make(name, render_mode="human") for _ in range(3))
    changed.metadata["render_fps"] = 4
    replaced.unwrapped.metadata = replaced.metadata | {"render_fps": 50}
    for env in (changed, replaced, usual):
        env.reset()
        env.close()
    assert pauses == [1 / 4, 1 / 50, 1 / 12]


def test_a_package_that_is_run_as_a_module_finds_the_environments(tmp_path):
    (tmp_path / "homework").mkdir()
    (tmp_path / "homework/__init__.py").write_text("import snakeai")
    (tmp_path / "homework/run.py").write_text("import gymnasium; gymnasium.spec('snakeai/Maze-v0')")
    subprocess.run([sys.executable, "-m", "homework.run", "snakeai"], check=True)


def test_we_draw_on_after_another_library_quits_pygame(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    watched, filmed = (gymnasium.make(MAZE, render_mode=mode) for mode in ("human", "rgb_array"))
    watched.reset(), filmed.reset()
    for colour in (1, 2):
        before = filmed.render()
        pygame.display.quit()  # as Gymnasium's own environments do when they close
        pygame.quit()
        assert lettering.line("not drawn before", 20, False, (colour, 0, 0)).width > 99
        watched.step(LEFT)
        assert np.array_equal(filmed.render(), before)
        assert pygame.surfarray.array3d(
            watched.unwrapped.viewer._display.window.get_surface()
        ).any()
    pygame.quit()
    watched.close()


def test_the_users_own_pygame_outlives_our_window_and_keeps_its_events(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    pygame.init()
    screen, font = pygame.display.set_mode((50, 50)), pygame.Font(None, 20)
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    env = gymnasium.make(MAZE, render_mode="human")
    env.reset()
    env.close()
    assert screen.blit(font.render("still here", True, "red")) and pygame.event.get(
        pygame.USEREVENT
    )
    pygame.quit()


def test_a_mix_is_observed_as_a_table_of_it_senses_the_game():
    table, blocks = snakeai.Table("food+danger+escape+turn"), "turn+escape+danger+food"
    one, many = gymnasium.make(SNAKE, senses=blocks), gymnasium.make_vec(SNAKE, 2, senses=blocks)
    states = preset_named(blocks).senses.states
    assert one.reset(seed=2)[0] == many.reset(seed=1)[0][1]
    for move in (UP, UP, LEFT, DOWN, LEFT):
        state, game = one.step(move)[0], one.unwrapped.game
        assert state == many.step(np.array([DOWN, move]))[0][1]
        assert states[state] == table.sense(game)
