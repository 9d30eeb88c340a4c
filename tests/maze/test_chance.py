"""Slips, rewards and true values, against the books; and a cave that changes under its marks."""

import json
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.gym.maze import MazeEnv
from snakeai.live.maze import LiveMaze
from snakeai.maze.cave import OPEN, ROCK, cave_from, redrawn
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM, TEXTBOOK, alpha_by_tries, load_marks
from snakeai.maze.paths import chance_of_treasure
from snakeai.maze.random_cave import random_cave
from snakeai.maze.true_values import gap_of, true_values
from snakeai.moves import DOWN, LEFT, MOVES, RIGHT, UP
from snakeai.storage.save_target import SaveTarget
from tests.maze.players import new_contest
from tests.support import any_json, maze_run, written

CAVE = read_cave("classroom")
FOUR_BY_THREE = "--slip 0.2 --gamma 1 --rewards move=-0.04,rock=-0.04,treasure=0.96,beast=-1.04"
RUSSELL_AND_NORVIG = {
    **{"3,1": 0.812, "3,2": 0.868, "3,3": 0.918, "2,1": 0.762, "2,3": 0.660},
    **{"1,1": 0.705, "1,2": 0.655, "1,3": 0.611, "1,4": 0.388},
}
LAKE = ["SFFF", "FHFH", "FFFH", "HFFG"]
LAKE_REWARDS = {"move": 0, "rock": 0, "treasure": 1, "beast": 0}


def maze_json(snakeai, words):
    return snakeai("maze", *words.split(), "--json").json


def best_of(values):
    return {room: max(marks.values()) for room, marks in values.items()}


def test_the_true_values_are_the_books_and_a_falling_alpha_comes_close_to_them(snakeai):
    learning = "--train 20000 --epsilon 1 --true-values --seed 1"
    falling = maze_json(snakeai, f"{FOUR_BY_THREE} {learning} --falling-alpha")
    assert best_of(falling["true_values"]) == pytest.approx(RUSSELL_AND_NORVIG, abs=0.0005)
    gaps = [
        abs(mark - RUSSELL_AND_NORVIG[room]) for room, mark in best_of(falling["values"]).items()
    ]
    assert max(gaps) < 0.03 and np.mean(gaps) < 0.01
    assert falling["largest_gap"] == pytest.approx(max(gaps), abs=0.0005)
    assert maze_json(snakeai, f"{FOUR_BY_THREE} {learning}")["mean_gap"] > 2 * falling["mean_gap"]


def test_the_table_of_true_values(snakeai):
    shown = snakeai("maze", *FOUR_BY_THREE.split(), "--train", 1, "--alpha", 0, "--true-values").out
    assert ["3,3", "0.000", "0.918", "0.918"] in [line.split() for line in shown.splitlines()]
    assert "Off by 0.918 at most, and 0.709 on average. The best move is right in 0 of 9" in shown


def test_show_says_what_marks_were_learned_under(snakeai):
    snakeai("maze", *FOUR_BY_THREE.split(), "--falling-alpha", "--train", 1, "--save", "m.json")
    shown = snakeai("show", "m.json").out
    assert "Rewards: move=-0.04,rock=-0.04,treasure=0.96,beast=-1.04\nSlip: 0.2\n" in shown
    assert "your own" not in shown


def test_p_is_slippery_frozen_lakes():
    ours = MazeEnv(LAKE, slip=2 / 3, rewards=LAKE_REWARDS).P
    theirs = gymnasium.make("FrozenLake-v1", is_slippery=True).unwrapped.P

    def room(state):
        return (state // 4 + 1) * 6 + state % 4 + 1

    def merged(transitions, as_room=int):
        total = Counter()
        for chance, state, reward, ended in transitions:
            total[as_room(state), reward, ended] += chance
        return total

    for state, by_action in theirs.items():
        for action, move in enumerate((LEFT, DOWN, RIGHT, UP)):
            expected = merged(by_action[action], room)
            assert merged(ours[room(state)][move]) == pytest.approx(expected)


def test_the_best_play_on_the_lake_walks_into_the_edge_and_mostly_arrives():
    cave = read_cave(LAKE)
    marks = maze_run(cave, TEXTBOOK, 1, slip=2 / 3, rewards=LAKE_REWARDS).marks
    undiscounted = true_values(cave, 2 / 3, marks.rewards, 1.0)
    assert undiscounted[cave.start].max() == pytest.approx(14 / 17)
    values = true_values(cave, 2 / 3, marks.rewards, 0.99)
    assert values[cave.start].argmax() == LEFT
    assert chance_of_treasure(cave, values, 2 / 3) == (pytest.approx(0.74, abs=0.005), 100)


def test_steps_happen_as_often_as_p_says_and_a_seed_repeats_them():
    def first_steps(seed):
        env = MazeEnv(slip=0.4, rewards={"rock": -3})
        env.reset(seed=seed)
        return [(env.reset(), env.step(UP))[1][:3] for _ in range(2000)], env

    steps, env = first_steps(1)
    shares = {step: count / len(steps) for step, count in Counter(steps).items()}
    expected = {tuple(outcome): chance for chance, *outcome in env.P[CAVE.start][UP]}
    assert shares == pytest.approx(expected, abs=0.03) and (CAVE.start, -3, False) in shares
    assert first_steps(1)[0] == steps != first_steps(2)[0]


@settings(max_examples=20)
@given(st.integers(0, 1000), st.floats(0, 1), st.floats(0, 0.95))
def test_true_values_obey_bellmans_equation_under_p(seed, slip, gamma):
    cave = random_cave(seed)
    marks = maze_run(cave, TEXTBOOK, 1, slip=slip, gamma=gamma).marks
    model = MazeEnv(cave.rows, slip=slip, rewards=marks.rewards._asdict()).P
    gap = gap_of(marks, marks.values)
    worth = gap.true_values.max(axis=1)
    for room in gap.rooms:
        expected = [
            sum(p * (r + gamma * worth[to]) for p, to, r, _ in model[room][m]) for m in MOVES
        ]
        assert gap.true_values[room] == pytest.approx(expected, abs=1e-6)


def test_there_are_no_true_values_if_a_walk_without_end_pays(snakeai):
    words = "maze --train 1 --alpha 0 --gamma 1 --rewards move=1 --true-values"
    assert "does not settle" in snakeai(*words.split()).out


def test_no_slip_changes_nothing_and_a_fraction_is_taken_as_typed(snakeai):
    def marks(words=""):
        return maze_json(snakeai, f"--train 30 --seed 7 {words}")

    assert marks() == marks("--slip 0") != marks("--slip 2/3") == marks(f"--slip {2 / 3}")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("maze --slip 3/2", "not from 0 to 1"),
        ("maze --slip 1/0", "not a number"),
        ("maze --rewards food=1", "Use move, rock, treasure, beast"),
        ("maze --rewards move=nan", "the reward for move"),
        ("maze --rewards move=1 --rule classroom", "textbook rule"),
        ("maze --alpha 0.5 --falling-alpha", "not both"),
        ("compare --slip 0.2", "--slip goes with --map"),
        ("compare --rewards food=1 --map ledge", "Use move, rock, treasure, beast"),
    ],
)
def test_refusals(snakeai, words, cause):
    assert snakeai(*words.split()).is_refusal(cause, status=2)


@pytest.mark.parametrize(
    "bad", [{"slip": 2}, {"slip": "a"}, {"rewards": {"hole": 1}}, {"rewards": {"move": None}}]
)
def test_the_environment_refuses_them_too(bad):
    with pytest.raises(SnakeError):
        MazeEnv(**bad)


def test_marks_remember_slip_rewards_and_a_falling_alpha(snakeai):
    first = maze_json(snakeai, f"{FOUR_BY_THREE} --falling-alpha --train 5 --true-values --save m")
    assert maze_json(snakeai, "--load m --ticks 0 --true-values") == first
    marks = load_marks(Path("m"))
    assert (marks.slip, marks.rewards, marks.alpha_falls) == (
        0.2,
        (-0.04, -0.04, 0.96, -1.04),
        True,
    )


@given(any_json, any_json | st.dictionaries(st.sampled_from(["move", "beast"]), any_json))
def test_marks_with_any_slip_and_rewards_open_or_are_refused(slip, rewards):
    world = {"cave": ["S.T"], "rule": "textbook", "slip": slip, "rewards": rewards}
    file = written(
        "m.json", json.dumps({"format": 2, "senses": "maze", "world": world, "table": {}})
    )
    try:
        marks = load_marks(file)
    except SnakeError as error:
        assert "m.json" in str(error)
    else:
        assert 0 <= marks.slip <= 1 and np.isfinite(marks.rewards).all()


def test_compare_takes_slips_and_rewards(snakeai):
    words = (
        "compare --rewards treasure=1,beast=-1 --map ledge --slip 0 --slip 1/2 --seeds 3 --seed 1"
    )
    dry, icy = snakeai(*words.split(), "--json").json["results"]
    assert (dry["treasure_chance"], dry["runs_led"], icy["runs_led"]) == (1, 3, None)
    assert icy["fall_share"] > dry["fall_share"] and icy["gap"] > 0
    assert "slip=0.5 treasure=1,beast=-1" in snakeai(*words.split()).out


def test_a_step_back_gives_the_same_slips_again_and_keeps_newer_choices():
    def new_maze():
        return LiveMaze(maze_run(CAVE, TEXTBOOK, 1, slip=0.5, alpha=alpha_by_tries), SaveTarget())

    straight, winding = new_maze(), new_maze()
    straight.explore(40)
    winding.explore(50)
    winding.adjust(slip=0, alpha=0.5, rewards="move=-5")
    assert all(winding.step_back() for _ in range(10))
    assert (winding.values == straight.values).all()
    marks = winding.run.marks
    assert (marks.slip, marks.rewards.move, marks.alpha_falls) == (0, -5, False)


def test_every_team_of_a_contest_has_the_slip():
    live = new_contest(["Red"])
    live.run.marks.adjust(slip=1)
    live.start_turn()
    assert live.push(UP) and live.run.world.way in (LEFT, RIGHT)


# Sutton and Barto's example 8.2: the gap in the wall moves from the right to the left.
OPEN_ROW = "." * 9
BLOCKING = cave_from(["........T", OPEN_ROW, OPEN_ROW, "########.", OPEN_ROW, "...S....."])
BLOCKED = redrawn(BLOCKING, {BLOCKING.names.index("3,1"): OPEN, BLOCKING.names.index("3,9"): ROCK})


@pytest.mark.parametrize(
    ("rule", "method"), [(CLASSROOM, None), (TEXTBOOK, "q-learning"), (TEXTBOOK, "dyna-q")]
)
def test_marks_recover_when_their_path_is_walled_off(rule, method):
    live = LiveMaze(maze_run(BLOCKING, rule, 1, method=method), SaveTarget())
    live.run.hurry(10**6, rounds=400)
    learned = live.values.copy()
    assert len(live.run.marks.best_path()) == 10
    live.change_cave(BLOCKED)
    assert (live.values == learned).all() and live.run.marks.best_path() is None
    assert (live.run.world.room, live.run.episodes) == (BLOCKED.start, 400)
    live.run.hurry(10**6, rounds=800)
    assert len(live.run.marks.best_path()) == 16


def test_the_marks_of_both_caves_are_saved_and_open_again():
    live = LiveMaze(
        maze_run(BLOCKING, TEXTBOOK, 1, planning=5, slip=0.1), SaveTarget(Path("m.json"))
    )
    live.explore(3000)
    learned = live.values.copy()
    assert live.change_cave(BLOCKED) == Path("m.json") and not live.step_back()
    live.keep()
    assert (load_marks(Path("m-changed.json"), BLOCKED).values == learned).all()
    live.explore(100)
    live.change_cave(cave_from(["..T", "S.."]))
    live.explore(100)
    live.keep()
    saved = sorted(map(load_marks, Path().glob("*.json")), key=lambda marks: marks.table.moves)
    assert [(marks.table.moves, marks.slip) for marks in saved] == [
        (n, 0.1) for n in (3000, 3100, 3200)
    ]
    assert (saved[0].cave, saved[1].cave) == (BLOCKING, BLOCKED) and (
        saved[0].values == learned
    ).all()


def test_in_a_cave_of_another_size_rooms_keep_the_marks_of_their_names():
    live = LiveMaze(maze_run(CAVE, CLASSROOM, 1), SaveTarget())
    live.explore(200)
    before = live.run.marks.as_json()["values"]
    live.change_cave(BLOCKING)
    after = live.run.marks.as_json()["values"]
    assert [after[name] for name in ("1,1", "2,3")] == [before["1,1"], before["2,3"]]
    assert not any(after["6,6"].values())
