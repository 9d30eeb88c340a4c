import csv
import json
from pathlib import Path
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.training import TrainingWithExams, exam_board
from snakeai.prices import read_prices, spell_prices
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import Course, preset_named, rewards_named
from snakeai.snake.rewards import SPELLED_PRICES
from snakeai.snake.run import SnakeRun
from tests.support import shipped

BRIEF = Course(first_exam=50_000, between_exams=50_000, last_exam=500_000)


def mix(name, rewards=None):
    learner = Learner(preset_named(name))
    if rewards:
        learner.pay_by(rewards_named(rewards))
    return learner


def trained(learner, side=10):
    training = TrainingWithExams(learner, BRIEF, open_board((side, side)), seed=1)
    training.finish()
    return training


def scored(snakeai, file, *options):
    return snakeai("eval", "--load", file, "--games", 100, "--seed", 2, "--json", *options).json


def test_a_mix_learns_from_food_and_death_and_grows_by_a_block(snakeai):
    snakeai(*["train", "--senses", "escape+danger+food", "--seed", "1", "--save", "mine.json"])
    assert json.loads(Path("mine.json").read_text())["senses"] == "food+danger+escape"
    before = scored(snakeai, "mine.json")["mean_score"]
    assert before > 0.8 * 240
    grow = "train --load mine.json --senses food+danger+escape+hunger --seed 1 --save better.json"
    assert snakeai(*grow.split()).status == 0
    assert scored(snakeai, "better.json")["mean_score"] > 0.9 * before
    assert snakeai(*grow.replace("food+", "").split(), "--force").is_refusal("not that plus blocks")


def test_a_mix_for_joined_edges_practises_on_them(snakeai):
    report = snakeai("train", "--senses", "food+escape", "--wrap", "--seed", 1, "--json").json
    assert report["trial"]["mean_score"] > 200  # it is 68 after practice between walls


def test_a_grown_table_plays_as_it_did():
    old, board = shipped("danger"), open_board()
    new = old.grown(preset_named("food+danger+turn+room"))
    assert evaluate(board, new, 50, 1).moves == evaluate(board, old, 50, 1).moves
    assert new.rewards is new.preset.rewards
    own = mix("food", "food=2")
    own.adjust(gamma=0.5)
    grown = own.grown(preset_named("food+tail"))
    assert (grown.rewards.name, grown.settings.gamma) == ("food=2", 0.5)


@pytest.mark.parametrize("is_stopped", [False, True])
def test_the_table_that_did_best_is_kept(is_stopped):
    training = TrainingWithExams(mix("food+danger"), BRIEF, open_board(), seed=1)
    values, tables, stop = training.run.learner.table.values[:512], [], Event()
    while len(training.marks) < (8 if is_stopped else 9):
        training.go_on(1)
        tables += [values.copy()] * (len(training.marks) - len(tables))
    if is_stopped:
        stop.set()
    training.finish(stop)
    scores = [score for _moves, score in training.marks]
    assert max(scores) > scores[-1]
    assert (values == tables[scores.index(max(scores))]).all()


@pytest.mark.parametrize(
    ("rewards", "ending"),
    [("death=5", "wall"), ("move=1,death=-3", "starved"), ("food=-1,death=-3", "starved")],
)
def test_bad_ideas_run_and_teach(rewards, ending):
    learner = trained(mix("food+danger", rewards)).run.learner
    results = evaluate(open_board((10, 10)), learner, 100, 1)
    assert results.endings[ending] > 80
    assert results.mean_score < (0.1 if "food" in rewards else 3)


@pytest.mark.parametrize(("rewards", "paid"), [("food=1,death=-5", -5), ("parity", 0)])
def test_spelled_rewards_count_starving_as_a_death(rewards, paid):
    run = SnakeRun(open_board((6, 6)), mix("food", rewards), seed=1, learning=False)
    run.world.reset()
    run.game.hungry_since, run.game.food = -1000, 0
    reward, _state, ended = run.world.step(run.game.heading)
    assert (reward, ended, run.world.is_over()) == (paid, bool(paid), True)


def test_spelled_rewards_are_kept_in_the_file(snakeai):
    command = ["train", "--senses", "food", "--steps", 9, "--save", "t.json", "--rewards"]
    snakeai(*command, "Death = -5, food=1,closer=0")
    assert json.loads(Path("t.json").read_text())["rewards"] == "food=1,death=-5"
    rewards = rewards_named({"move": -0.25, "closer": 1})
    assert [reward.value for reward in rewards.by_reason] == [0, 0, 0.75, -1.25]


@given(st.dictionaries(st.sampled_from(SPELLED_PRICES), st.floats(-1e6, 1e6)))
def test_prices_read_back_as_they_were_spelled(prices):
    assert read_prices(spell_prices(prices), SPELLED_PRICES) == prices


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fod=1", "no reward called 'fod'"),
        ("food=1,food=2", "given twice"),
        ("food=nan", "must be a number"),
        ("food=0,5", "no reward called '5'"),
        ("food=", "must be a number"),
    ],
)
def test_bad_prices_are_refused(text, cause):
    with pytest.raises(SnakeError, match=cause):
        rewards_named(text)


def test_it_reports_on_the_board_that_was_named_and_claims_no_other_pass(snakeai):
    command = "train --senses parity --board 9 --seed 1 --save t.json --force"
    report, said = snakeai(*command.split(), "--json").json, snakeai(*command.split()).out
    trial, again = report["trial"], scored(snakeai, "t.json", "--board", 9)
    assert (report["passed"], trial["board"], trial["won"], again["won"]) == (False, [9, 9], 0, 0)
    assert trial["mean_score"] == pytest.approx(again["mean_score"], rel=0.25)
    assert "passed" not in said
    assert f"On 9x9 it averaged {trial['mean_score']:.1f}, and won 0 of" in said


def test_a_pass_on_a_smaller_board_is_not_claimed_for_a_huge_one(snakeai, monkeypatch):
    monkeypatch.setattr("snakeai.experiments.training.LARGEST_EXAM_SIDE", 8)
    smaller = exam_board(open_board((21, 6)))
    assert (smaller.width, smaller.height) == (7, 6)
    report = snakeai(*["train", "--load", "trained/parity.json", "--board", "12", "--json"]).json
    assert (report["moves"], report["passed"], report["trial"]["board"]) == (0, False, [12, 12])


def test_a_history_follows_a_bounded_number_of_states(snakeai, monkeypatch):
    monkeypatch.setattr("snakeai.experiments.value_history.MOST_STATES", 10)
    command = "train --senses danger --steps 5000 --seed 1 --save t.json --history h.csv"
    assert "follows only the first 10 states" in snakeai(*command.split()).err
    rows = list(csv.DictReader(Path("h.csv").read_text().splitlines()))
    last = {row["state"]: float(row["up"]) for row in rows if row["moves"] == "5000"}
    table = json.loads(Path("t.json").read_text())["table"]
    assert last == {row["state"]: table[row["state"]][0] for row in rows} and len(last) == 10


def test_a_stopped_training_says_so_and_goes_on_in_the_same_way(snakeai, monkeypatch):
    def stop_soon(training, stop, progress):
        training.go_on(1, 100)
        stop.set()

    monkeypatch.setattr("snakeai.experiments.training.Training.finish", stop_soon)
    outcome = snakeai("train", "--board", 9, "--steps", 5000)
    assert "for 100 moves" in outcome.out and outcome.out.endswith("It was stopped early.\n")
    assert "snakeai train --board 9x9 --steps 5000 --load " in outcome.err
