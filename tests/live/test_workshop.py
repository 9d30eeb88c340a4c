import json
import statistics

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.folders import hand_in_folder
from snakeai.learning.methods import METHODS
from snakeai.live.workshop.attempts import Attempt, free_place, hand_in, read_attempts
from snakeai.live.workshop.challenges import CHALLENGES
from snakeai.live.workshop.design import NOTCHES, USUAL_PRICES, Design
from snakeai.snake.presets import preset_named
from snakeai.storage.table_file import AttemptNotes, Identity
from snakeai.ui.workshop.design_panel import sample_facts
from snakeai.ui.workshop.score_panel import verdict
from tests.support import SAVED_AS


def attempt_of(scores, design=None, name="", author=""):
    design, identity = design or Design(), Identity(name, author)
    number, path = free_place(0)
    table = design.setup(0).learner().snapshot()
    table.identity, table.rewards = identity, design.rewards
    table.attempt = AttemptNotes(number, 7, (16, 16), scores, dict(design.tuning))
    attempt = Attempt(path, design, table.attempt, identity, table)
    attempt.save()
    return attempt


def test_the_first_design_is_food_alone_with_a_mixs_own_rewards():
    assert (Design().senses, Design().states) == ("food", 32)
    assert Design().rewards == preset_named("food").rewards.name


@pytest.mark.parametrize("name", ["alpha", "gamma", "lambda_", "temperature"])
def test_a_step_and_a_step_back_leave_the_usual_settings(name):
    assert Design().nudged(name, -1) != Design() == Design().nudged(name, -1).nudged(name, 1)


steps = st.sampled_from([-1, 1])
changes = st.one_of(
    st.tuples(st.just("toggled"), st.sampled_from(["food", "danger", "parity", "turn"])),
    st.tuples(st.just("repriced"), st.sampled_from([*USUAL_PRICES]), steps),
    st.tuples(st.just("nudged"), st.sampled_from([*NOTCHES]), steps),
    st.tuples(st.just("tuned"), st.just("method"), st.sampled_from([*METHODS])),
    st.tuples(st.just("tuned"), st.just("explore"), st.sampled_from(["epsilon", "softmax"])),
)


@example([("toggled", "danger"), ("toggled", "parity"), ("nudged", "alpha", 1)])
@given(st.lists(changes, max_size=12))
def test_any_design_that_the_screen_can_make_is_the_one_that_its_file_gives_back(made):
    design = Design()
    for change, *details in made:
        if change != "nudged" or design.settings.uses(details[0]):
            design = getattr(design, change)(*details)
    attempt = attempt_of([1], design)
    assert [each.design for each in read_attempts()] == [design]
    assert attempt.learner().settings == design.settings
    attempt.path.unlink()


def test_a_small_steady_lead_is_more_than_luck_though_the_intervals_overlap():
    scores = [5 + 7 * n % 60 for n in range(100)]
    old = attempt_of(scores)
    steady = attempt_of([score + n % 2 for n, score in enumerate(scores)], Design(("tail",)))
    lucky = attempt_of([score + 1 for score in reversed(scores)], Design(("tail",)))
    assert steady.score.low < old.score.high
    margin = 1.984 * statistics.stdev([0, 1] * 50) / 10
    assert steady.lead_over(old) == pytest.approx((0.5, 0.5 - margin, 0.5 + margin))
    assert verdict(steady, old)[0] == "It beats attempt 1 by 0.5. That is more than luck."
    assert verdict(old, steady)[0] == "Attempt 2 beats it by 0.5. That is more than luck."
    assert verdict(lucky, old)[0] == "Level with attempt 1: any gap could be luck."
    assert "training has luck too" in verdict(attempt_of([n + 1 for n in scores]), old)[0]


@pytest.mark.parametrize(
    ("scores", "blocks", "met"),
    [
        ([9, 10], ("food",), []),
        ([40, 40], ("food",), [0, 1]),
        ([200, 200], ("food", "danger", "escape"), [0, 1, 2]),
        ([253] * 8 + [252] * 2, ("food", "escape"), [0, 1, 2, 4]),
        ([253] * 9 + [0], ("food", "danger", "parity"), [0, 1, 2, 3]),
        ([0] * 99 + [1], ("food",), []),
        ([0, 0], ("food",), [5]),
    ],
)
def test_challenges_mark_themselves(scores, blocks, met):
    attempt = attempt_of(scores, Design(blocks))
    assert [n for n, challenge in enumerate(CHALLENGES) if challenge.is_met_by(attempt)] == met


@pytest.mark.parametrize(
    ("name", "author", "file"),
    [
        ("", "", "snake.json"),
        ("../up", "a:b?", "__up - a_b_.json"),
        ("con", "", "con_.json"),
        ("Viper.", "", "Viper_.json"),
    ],
)
def test_any_name_makes_a_file_name_that_every_system_takes(name, author, file):
    attempt = attempt_of([1], name=name, author=author)
    assert hand_in(attempt, [attempt]) == hand_in_folder() / file


def test_handing_in_again_replaces_only_a_copy_of_an_attempt_that_is_still_kept():
    first, second = attempt_of([1], name="Viper"), attempt_of([2], name="Viper")
    file = hand_in(first, [first, second])
    assert hand_in(second, [first, second]) == file
    assert file.read_bytes() == second.path.read_bytes()
    assert hand_in(first, [first]).name == "Viper 2.json"
    assert file.read_bytes() == second.path.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [{"attempt": None}, {"senses": "sonar"}, {"rewards": "x"}, {"attempt": {"number": 1}}],
)
def test_a_damaged_attempt_is_passed_over_and_never_overwritten(damage):
    path = attempt_of([1]).path
    path.write_text(text := json.dumps(json.loads(path.read_text()) | damage))
    assert [each.notes.number for each in [attempt_of([2]), *read_attempts()]] == [2, 2]
    assert path.read_text() == text


@pytest.mark.parametrize("editor", SAVED_AS)
def test_an_attempt_that_an_editor_has_saved_is_still_listed(editor):
    path = attempt_of([3]).path
    path.write_bytes(SAVED_AS[editor](path.read_text()))
    assert [each.notes.scores for each in read_attempts()] == [[3]]


def test_an_attempt_that_could_not_be_saved_is_saved_later(data_folder):
    attempt = attempt_of([1])
    attempt.unsaved = attempt.table()
    attempt.path = data_folder / "blocked" / "attempt-1.json"
    attempt.path.parent.write_text("")
    with pytest.raises(SnakeError):
        attempt.rename(Identity("Viper"))
    assert attempt.learner().identity.name == "Viper"
    attempt.path.parent.unlink()
    attempt.save()
    assert "Viper" in attempt.path.read_text()


def test_the_sample_board_sets_the_searching_blocks_apart():
    sensed = {block: sample_facts(block)[block] for block in ("danger", "path", "escape", "hunger")}
    assert sensed == {"danger": "up", "path": "left", "escape": "right", "hunger": "yes"}
