import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.snake.board import name_in_best_scores
from snakeai.snake.levels import make_board
from snakeai.storage.remembered import (
    AUTOPILOT,
    PLAYER,
    BestScores,
    Choices,
    read_choices,
    remember,
)
from tests.support import any_json, written


def record(who, score, scores=None):
    scores = scores or BestScores("16x16 walls")
    scores.note(who, score)
    scores.save()
    return scores


def test_each_board_and_mode_has_its_own_records():
    record(PLAYER, 5)
    assert BestScores("16x16 walls").best == {PLAYER: 5}
    for other in (make_board((8, 8)), make_board(wrap=True), make_board(level="cross")):
        assert BestScores(name_in_best_scores(other)).best[PLAYER] == 0


def test_two_copies_keep_each_others_records():
    slower = BestScores("16x16 walls")
    record(PLAYER, 9)
    slower.note(PLAYER, 2)
    record(AUTOPILOT, 4, slower)
    assert BestScores("16x16 walls").best == {PLAYER: 9, AUTOPILOT: 4}


def test_a_damaged_file_is_set_aside(data_folder):
    record(PLAYER, 5).path.write_text('{"16x16 walls": {"pla')
    assert "could not be read" in BestScores("ladder").problem
    assert "best-scores.damaged" in record(PLAYER, 2).problem
    assert (data_folder / "best-scores.damaged").read_text() == '{"16x16 walls": {"pla'
    written(data_folder / "best-scores.json", "[")
    assert "best-scores-2.damaged" in record(PLAYER, 2).problem
    assert (data_folder / "best-scores.damaged").read_text() == '{"16x16 walls": {"pla'


@pytest.mark.parametrize(
    ("value", "read"), [("40.0", 40), ('"40"', 40), ("-1", 0), ("NaN", 0), ("[4]", 0), ("null", 0)]
)
def test_one_bad_value_costs_nothing_else(value, read):
    text = '{"16x16 walls": {"player": 57, "x": ?}, "8x8 walls": ?, "ladder": {"danger": 12}}'
    path = written(record(PLAYER, 1).path, text.replace("?", value))
    assert not record(AUTOPILOT, 3).problem and f'"8x8 walls": {value[0]}' in path.read_text()
    assert BestScores("16x16 walls").best == Counter({PLAYER: 57, AUTOPILOT: 3, "x": read})
    assert BestScores("ladder").best == {"danger": 12}


def test_one_bad_choice_costs_no_other(data_folder):
    remember(wrap=True)
    written(data_folder / "choices.json", '{"size": [1, 1], "language": "zh", "later": 1}')
    remember(speed="fast")
    assert read_choices() == Choices(language="zh", speed="fast")
    assert '"later": 1' in (data_folder / "choices.json").read_text()
    written(data_folder / "choices.json", '{"language": "z')
    remember(wrap=True)
    assert (data_folder / "choices.damaged").read_text() == '{"language": "z'


@given(st.binary(max_size=20) | any_json.map(lambda value: json.dumps({"16x16 walls": value})))
def test_no_content_stops_a_new_record(content):
    written(record(PLAYER, 1).path, content)
    record(PLAYER, 300)
    assert BestScores("16x16 walls").best[PLAYER] >= 300


def test_a_home_that_cannot_be_written_is_only_noted():
    written("data", "a file where the folder should be")
    assert "cannot be written" in record(PLAYER, 5).problem


def test_a_record_that_another_copy_wrote_over_is_put_back():
    scores = record(PLAYER, 9)
    written(scores.path, '{"8x8 walls": {"player": 4}}')  # it had read the file a moment too soon
    scores.save()
    assert BestScores("16x16 walls").best == {PLAYER: 9}
    assert BestScores("8x8 walls").best == {PLAYER: 4}
