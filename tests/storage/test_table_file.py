import contextlib
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.learning.agent import Agent
from snakeai.learning.settings import Settings
from snakeai.storage.table_file import as_bytes, parse_table, read_document, restore, snapshot
from snakeai.usercode.learner import load_learner
from tests.support import SAVED_AS, any_json, original_table, written

FORMAT_1 = """{"format": 1,
 "senses": "classic",
 "settings": {"alpha": 0.5, "gamma": 0.8, "epsilon": 0.1, "final_alpha": 0.1, "half_life": 1024},
 "progress": {"moves": 1024, "games": 7},
 "table": {
  "food=down heading=left": [1.0, 2.0, 3.0, 0.0],
  "food=up-right heading=right": [6.1, -3.2, 0.0, 7.4]
 },
 "visits": {
  "food=down heading=left": 1000,
  "food=up-right heading=right": 24
 }}
"""


@pytest.mark.parametrize("save", [str.encode, *SAVED_AS.values()])
def test_format_1_opens_whole_and_saves_the_same(save):
    learner = load_learner(written("table.json", save(FORMAT_1)))
    assert learner.table.alpha == pytest.approx(0.3)
    assert as_bytes(learner.snapshot()).decode() == FORMAT_1.replace('"format": 1', '"format": 2')


def test_a_student_may_type_just_the_table():
    text = '{"format": 1, "senses": "classic", "table": {"food=up heading=up": [1, 0, 0, 0]}}'
    saved = load_learner(written("table.json", text)).snapshot()
    assert (saved.table, saved.settings.alpha) == ({"food=up heading=up": (1, 0, 0, 0)}, 0.15)


@given(
    st.dictionaries(st.text(), st.tuples(*[st.floats(-1e100, 1e100)] * 4).filter(any), max_size=5)
)
def test_any_names_and_values_come_back_exactly(rows):
    settings, names = Settings(0.1, 0.9, 0.2), list(rows)
    agent, again = Agent(settings), Agent(settings)
    agent.table.values[: len(rows)] = np.reshape(list(rows.values()), (-1, 4))
    path = written("table.json", as_bytes(snapshot(agent, "any", names)))
    states = {name: state for state, name in enumerate(names)}
    restore(parse_table(read_document(path), path), again, states, path)
    assert again.table.values[: len(rows)].tolist() == [list(row) for row in rows.values()]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (FORMAT_1[:250], "cut short"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
        ("[1, 2]", "not a Q-table"),
        ("[" * 200_000, "nests too deeply"),
        (FORMAT_1.replace("6.1", "NaN"), "'food=up-right heading=right' needs four finite"),
        (FORMAT_1.replace("6.1", "1e999"), "needs four finite"),
        (FORMAT_1.replace("6.1, ", ""), "needs four finite"),
        (FORMAT_1.replace("6.1", "6,1"), "needs four finite"),
        (FORMAT_1.replace("food=down", "food=north"), "'food=north heading=left' is not a classic"),
        (FORMAT_1.replace("up-right heading=right", "down heading=left"), "twice"),
        (FORMAT_1.replace('"format": 1', '"format": 3'), "Upgrade snakeai"),
        (FORMAT_1.replace('"alpha": 0.5', '"alpha": 7'), "settings.alpha"),
        (FORMAT_1.replace('"epsilon": 0.1', '"epsilon": NaN'), "settings.epsilon"),
        (FORMAT_1.replace('"settings"', '"setings"'), "setings"),
        (FORMAT_1.replace('"classic"', '"maze"'), "table for 'maze'"),
        (original_table(ActionRange=3), "ActionRange"),
        (
            original_table(Actions=[{"EnvirState": "6,\t2", "Qvalues": [0] * 4}]),
            "not a food direction",
        ),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_table_is_refused_with_its_cause(content, cause):
    with pytest.raises(SnakeError, match=cause):
        load_learner(written("table.json", content))


@given(st.sampled_from([FORMAT_1, original_table()]), st.data())
def test_any_damage_gives_a_finite_table_or_a_clear_error(text, data):
    document = json.loads(text)
    document[data.draw(st.sampled_from(list(document)))] = data.draw(any_json)
    with contextlib.suppress(SnakeError):
        assert np.isfinite(
            load_learner(written("table.json", json.dumps(document))).table.values
        ).all()


def test_the_originals_tables_open_as_classic():
    saved = load_learner(written("old.json", original_table())).snapshot()
    assert (saved.senses, saved.settings) == ("classic", Settings(0.25, 0.8, 0.07))
    assert saved.table == {
        "food=up-left heading=right": (1, 2, 3, 4),
        "food=down heading=left": (-1.5, 7, 0, 0),
    }


def test_states_are_sorted_however_many_there_are():
    agent, names = Agent(Settings(0.1, 0.9, 0.2)), [str(7919 * n % 10_007) for n in range(10_000)]
    agent.table.visits[: len(names)] = 1
    assert [*snapshot(agent, "any", names).table] == sorted(names)


@pytest.mark.parametrize("value", [np.nan, np.inf, -1e200])
def test_values_that_could_not_be_opened_again_are_not_saved(value):
    learner = load_learner(written("t.json", FORMAT_1), None)
    learner.table.values[0, 0] = value
    with pytest.raises(SnakeError, match="q-learning made values that are infinite"):
        learner.snapshot()
