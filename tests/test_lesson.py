"""The answers in docs/lesson.md, under the numbers of their questions."""

import re

import numpy as np
import pytest

from snakeai.live import maze_words as words
from snakeai.live.watch.moment import feedback_of
from snakeai.maze.cave import TREASURE, cave_from
from snakeai.maze.marks import CLASSROOM
from snakeai.moves import LETTERS, MOVES, RIGHT, UP, moves_in
from snakeai.snake.levels import make_board
from snakeai.snake.presets import CLASSIC, PARITY
from snakeai.snake.rules import died, score
from snakeai.snake.run import SnakeRun
from tests.maze.players import follow_the_marks, new_contest
from tests.support import PROJECT, maze_run, shipped


def a_turn(seed, moves=240):
    game = new_contest(["Red"], seed)
    game.start_turn()
    follow_the_marks(game, seed, moves)
    return game


def debrief(seed):
    game = a_turn(seed)
    game.end_turn()
    return game


def exits_to_the_treasure(cave):
    exits = ((room, move) for room in cave.open_rooms for move in MOVES)
    return [exit for exit in exits if cave.symbols[cave.beyond(*exit)] == TREASURE]


def test_1_with_no_marks_the_autopilot_takes_any_exit():
    mazes = (maze_run(cave_from(["S.T"]), CLASSROOM, seed, epsilon=0) for seed in range(20))
    assert {maze.plan() for maze in mazes} == set(MOVES)


@pytest.mark.parametrize("seed", range(3))
def test_2_the_first_treasure_raises_only_the_last_exit(seed):
    game = a_turn(seed, moves=0)
    while not game.run.world.treasures:
        follow_the_marks(game, game.run.world.moves, moves=1)
    ((room, move),) = np.argwhere(game.values > 0).tolist()
    assert (room, move) in exits_to_the_treasure(game.run.cave) and game.values[room, move] == 0.5


def test_3_go_boldly_may_point_the_long_way_round():
    maze = maze_run(cave_from(["...", "S.T"]), CLASSROOM, 1)
    for letter in "URRD" * 20:
        maze.walk(LETTERS.index(letter))
    marks = maze.marks.of(maze.cave.start)
    assert (words.sign(marks, UP), marks[RIGHT]) == (words.Sign.GO_BOLDLY, 0)


@pytest.mark.parametrize("seed", range(3))
def test_5_and_6_blue_spreads_from_the_treasure_from_room_to_room(seed):
    game = debrief(seed)
    cave, since = game.run.cave, game.run.marks_by_round()[-1].positive_rooms()
    last_exits = exits_to_the_treasure(cave)
    assert divmod(game.values.argmax(), len(MOVES)) in last_exits and len(since) > 3
    for room in since.keys() - dict(last_exits).keys():
        assert min(since.get(cave.beyond(room, move), 999) for move in MOVES) <= since[room]


def test_8_only_the_classroom_rule_lets_the_last_mark_grow_for_ever():
    game = debrief(1)
    last = max(exits_to_the_treasure(game.run.cave), key=game.values.__getitem__)
    assert game.values[last] == 0.5 * game.run.world.treasures > 10
    game.run.marks.adjust(method="q-learning")
    game.explore(2000)
    assert game.values[last] == pytest.approx(0.5)


def test_9_and_13_what_each_snake_is_paid():
    assert [reward.value for reward in CLASSIC.rewards.by_reason] == [-10, 10, 1, -1]
    run = SnakeRun(make_board((8, 8)), shipped("parity"), seed=1, learning=True)
    paid = set()
    while score(run.game) < 4:
        paid.add(feedback_of(run, run.play_watched()).reward.value)
    while not died(run.game):
        run.plan(run.game.heading)
        last = feedback_of(run, run.play_watched())
    assert paid == {0, 1} and last.reward.value == -3 - score(run.game) / 2
    assert (PARITY.settings.method, PARITY.settings.explore) == ("q-lambda", "softmax")


def last_moves(senses, games):
    """For each game, whether any move would have been safe in place of the last."""
    run = SnakeRun(make_board((8, 8)), shipped(senses), seed=1, learning=False)
    eyes = shipped("danger").senses
    for _ in range(games):
        run.world.reset()
        while not run.world.is_over():
            seen = eyes.new_reader(run.board, run.game, False).read(run.board, run.game)
            had_a_way_out = bool(moves_in(run.world.allowed_moves() & ~(seen % 16)))
            run.play(1)
        if died(run.game):
            yield had_a_way_out


def test_10_and_12_classic_dies_beside_a_way_out_and_danger_mostly_when_it_has_none():
    classic, danger = [*last_moves("classic", 30)], [*last_moves("danger", 30)]
    assert len(classic) == len(danger) == 30 and sum(classic) > 24 and sum(danger) < 6


def test_both_languages_ask_the_same_questions_and_name_the_same_checks():
    def outline(name):
        text = (PROJECT / "docs" / name).read_text("utf-8")
        return re.findall(r"^\d+\.", text, re.MULTILINE), re.findall(r"`[^`]+`", text)

    assert outline("lesson.md") == outline("lesson.zh.md")
    assert outline("lesson.md")[0] == [f"{number}." for number in range(1, 15)]
