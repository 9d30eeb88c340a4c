"""The step back, the reset and the replay."""

from pathlib import Path

import numpy as np
import pytest

from snakeai.live.maze import LiveMaze
from snakeai.maze.by_round import MOST_KEPT
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM, TEXTBOOK, Marks, load_marks
from snakeai.moves import DOWN, LEFT
from snakeai.storage.save_target import SaveTarget
from tests.support import maze_run

CAVE = read_cave("classroom")


def new_game(save_target=None, rule=CLASSROOM, **settings):
    return LiveMaze(maze_run(CAVE, rule, 1, **settings), save_target or SaveTarget())


def all_of(game):
    maze, pages = game.run, game.run.marks_by_round()
    by_round = [(page.rounds, page.values.tolist(), page.positive_since.tolist()) for page in pages]
    return maze.marks.snapshot(), maze.world.memory.tobytes(), maze.episodes, by_round


@pytest.mark.parametrize("method", Marks.methods)
def test_after_steps_back_it_goes_on_as_if_they_had_never_been_made(method):
    straight, winding = (new_game(method=method, epsilon=0.5) for _ in range(2))
    straight.explore(40)
    winding.explore(55)
    for move in (LEFT, DOWN):
        winding.push(move)
    assert all(winding.step_back() for _ in range(17))
    assert all_of(winding) == all_of(straight)
    assert winding.run.last_move == straight.run.last_move
    for game in (straight, winding):
        game.explore(300)
    assert all_of(winding) == all_of(straight)


def test_a_step_back_keeps_a_setting_that_was_changed_since():
    game = new_game(rule=TEXTBOOK)
    game.push(LEFT)
    game.run.marks.adjust(alpha=0.5)
    assert game.step_back() and not game.step_back() and not game.values.any()
    game.push(LEFT)
    assert game.values[CAVE.start, LEFT] == 0.5 * -0.2


def test_another_move_in_place_of_one_taken_back_is_saved():
    game = new_game(SaveTarget(Path("m.json")))
    game.push(LEFT)
    game.keep()
    game.step_back()
    game.push(DOWN)
    game.keep()
    assert load_marks(Path("m.json")).values[CAVE.start].tolist() == [0, -0.2, 0, 0]


def test_a_reset_saves_the_old_marks_first_and_never_writes_over_them():
    game = new_game(SaveTarget(Path("m.json")))
    for moves in (30, 20):
        game.explore(moves)
        assert load_marks(game.start_afresh()).table.moves == moves and not game.values.any()
    game.explore(10)
    game.keep()
    assert sorted(load_marks(path).table.moves for path in Path().glob("*.json")) == [10, 20, 30]


def test_the_marks_after_each_round_are_kept_however_fast_they_were_made():
    game, twin = new_game(), maze_run(CAVE, CLASSROOM, 1)
    game.explore(400)
    for rounds, page in enumerate(game.run.marks_by_round()[1:-1], start=1):
        twin.play(episodes=1)
        assert page.rounds == rounds > 0
        assert (page.values == twin.marks.table.values[: len(page.values)]).all()
    assert twin.episodes > 40


def test_few_rounds_are_kept_among_them_the_first_ones_and_the_last():
    game = new_game()
    game.explore(3_000_000)
    rounds = [page.rounds for page in game.run.marks_by_round()]
    assert (
        len(rounds) <= MOST_KEPT and rounds[:128] == [*range(128)] and rounds == sorted(set(rounds))
    )
    assert rounds[-1] >= game.run.episodes > 400_000
    assert np.diff(rounds).max() < 20_000
    assert next(iter(game.run.marks_by_round()[-1].positive_rooms())) == CAVE.names.index("3,3")
