"""A score is of the player that was named, on the board that was named, and a seed repeats it."""

import json
import random
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import snakeai as api
from snakeai.experiments.intervals import estimate
from tests.api.functions import careful, contents, wary
from tests.support import PROJECT, SNAKEAI, posix_only, written

STRAIGHT = "def pick(game):\n    return game.heading\n"
GREEDY = """def pick(game):
    right, down = game.to_food
    nearer = {"right": right > 0, "left": right < 0, "down": down > 0, "up": down < 0}
    return max(game.allowed_moves, key=lambda move: (not game.kills(move), nearer[move]))
"""
BRIEFLY = ["--games", 5, "--board", 8, "--seed", 7, "--json"]


def scores_by_label(outcome):
    return {row["label"]: row["mean_score"] for row in outcome.json["results"]}


@pytest.mark.parametrize(
    ("helper", "agent"),
    [
        ("helper.py", "from helper import pick\ndef bot(game):\n    return pick(game)"),
        ("helper.py", "def bot(game):\n    import helper\n    return helper.pick(game)"),
        ("kit/ways.py", "import kit.ways\ndef bot(game):\n    return kit.ways.pick(game)"),
    ],
)
def test_each_folder_has_its_own_helpers_and_each_bot_its_own_label(snakeai, helper, agent):
    for folder, code in (("first", STRAIGHT), ("second", GREEDY)):
        Path(folder, helper).parent.mkdir(parents=True)
        written(f"{folder}/{helper}", code)
        written(f"{folder}/agent.py", agent)
    bots = ["--bot", "first/agent.py:bot", "--bot", "second/agent.py:bot"]
    scores = scores_by_label(snakeai("compare", *bots, "--seeds", 2, *BRIEFLY))
    assert [*scores] == ["bot first/agent.py:bot", "bot second/agent.py:bot", "random player"]
    assert scores["bot first/agent.py:bot"] < 1 and scores["bot second/agent.py:bot"] > 8


def test_a_file_that_is_named_like_a_library_hides_none(snakeai):
    written("random.py", "import random\ndef bot(game):\n    return random.choice(['up'])")
    assert snakeai("eval", "--bot", "random.py:bot", *BRIEFLY).json["moves"] == 25


def test_code_is_read_as_python_reads_it(snakeai):
    written("gbk.py", f"# -*- coding: gbk -*-\n# 一直向前\n{STRAIGHT}".encode("gbk"))
    assert snakeai("eval", "--bot", "gbk.py:pick", *BRIEFLY).json["endings"]["wall"] == 5
    written("wide.py", STRAIGHT.encode("utf-16"))
    assert snakeai("eval", "--bot", "wide.py:pick").is_refusal("Save it as UTF-8")


@pytest.mark.parametrize(
    "draw", ["random.random()", "np.random.rand()", "np.random.default_rng().random()"]
)
def test_a_seed_repeats_a_bot_that_rolls_dice(snakeai, draw):
    code = f"""import random, numpy as np
def bot(game):
    return max(game.allowed_moves, key=lambda move: {draw} - game.kills(move))"""
    written("dicey.py", code)
    command = ["eval", "--bot", "dicey.py:bot", "--games", 3, "--board", 5, "--json", "--seed"]
    first, again, other = (snakeai(*command, seed).json["moves"] for seed in (7, 7, 8))
    assert first == again != other


def test_the_callers_generators_are_left_as_they_were():
    def dicey(game):
        return random.choice(game.allowed_moves) if np.random.rand() < 0.5 else careful(game)

    def next_draws(work):
        random.seed(1), np.random.seed(1)
        work()
        return random.random(), np.random.rand()

    expected = next_draws(lambda: None)
    assert next_draws(lambda: api.evaluate(dicey, 3, board=5)) == expected
    assert next_draws(lambda: api.compare({"a": dicey}, 2, games=2, board=5)) == expected
    assert next_draws(lambda: api.animate(dicey, board=4, seed=1)) == expected
    assert next_draws(lambda: api.watch(dicey, board=5, ticks=2, speed=999)) == expected


@pytest.mark.parametrize("command", ["eval --games 2 --bot", "train --steps 9 --senses"])
def test_what_code_prints_goes_to_standard_error(snakeai, command):
    written("f.py", "print('loading')\ndef f(game):\n    print('thinking')\n    return 'up'")
    outcome = snakeai(*command.split(), "f.py:f", "--json")
    assert json.loads(outcome.out)["moves"] > 0 and "loading\nthinking\n" in outcome.err


def test_code_that_exits_is_a_failure(snakeai):
    written("f.py", "import sys\ndef f(game):\n    sys.exit()")
    outcome = snakeai("eval", "--bot", "f.py:f", "--board", 4)
    assert outcome.status == 1 and "exit() before move 1" in outcome.err and "oo>" in outcome.err
    outcome = snakeai("train", "--senses", "f.py:f", "--steps", 9)
    assert outcome.status == 1 and outcome.err.endswith("f.py, line 3: it called exit()\n")


@posix_only
@pytest.mark.parametrize("command", ["eval --bot", "compare --bot", "start --bot"])
def test_the_first_ctrl_c_stops_code_that_loops(command):
    written("f.py", "def f(game):\n    print('stuck')\n    while True: pass")
    words = [*SNAKEAI, *command.split(), "f.py:f"]
    with subprocess.Popen(words, stderr=subprocess.PIPE) as process:
        try:
            assert b"stuck\n" in process.stderr
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()


def test_a_bot_can_use_a_process_pool_whose_workers_start_afresh(snakeai):
    code = """import multiprocessing
def way(number):
    return "up"
def bot(game):
    if game.moves:
        return game.heading
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply_async(way, [1]).get(60)
"""
    written("pooled.py", code)
    assert snakeai("eval", "--bot", "pooled.py:bot", "--games", 1, "--json").json["moves"] == 9


@pytest.mark.parametrize(
    "command",
    [
        "eval --load",
        "eval --bot",
        "eval --record",
        "eval --level",
        "train --save",
        "start --screenshot",
        "race --against",
        "maze --map",
        "compare --plot",
    ],
)
def test_two_files_where_one_is_taken_are_a_usage_error(snakeai, command):
    command, option = command.split()
    assert snakeai(command, option, "a", f"{option}=b").is_refusal(f"{option} is given twice", 2)


def test_results_name_what_was_scored_and_where(snakeai):
    table = json.loads((PROJECT / "trained/classic.json").read_text())
    written("a.json", json.dumps(table | {"identity": {"name": "Viper"}}))
    command = ["eval", "--load", "a.json", "--games", 2, "--level", "cross", "--wrap"]
    assert snakeai(*command).out.startswith("2 games of Viper (classic, a.json) on ")
    facts = snakeai(*command, "--json").json
    assert [facts[key] for key in ("name", "file", "wrap", "level")] == [
        *("Viper", "a.json", True, "cross")
    ]
    assert facts["rocks"] == (PROJECT / "assets/levels/cross.txt").read_text().count("#")


def test_a_table_keeps_its_board_but_for_the_edges_that_are_asked_for():
    table = api.train(wary, 200, board=6, wrap=True, seed=1)
    assert api.evaluate(table, 1).place == "6x6 with joined edges"
    assert api.evaluate(table, 1, wrap=False).place == "6x6"


@pytest.mark.parametrize("victim", ["t.json", "level.txt", "mine.py"])
def test_a_record_never_replaces_an_input(victim):
    shutil.copy(PROJECT / "trained/classic.json", "t.json")
    shutil.copy(PROJECT / "assets/levels/cross.txt", "level.txt")
    before = written("mine.py", STRAIGHT).with_name(victim).read_bytes()
    for table in ("t.json", api.Table.load("t.json")):
        with pytest.raises(api.SnakeError, match="Choose another name"):
            api.evaluate(table, 1, level="level.txt", record=f"./{victim}")
        with pytest.raises(api.SnakeError, match="Choose another name"):
            api.watch(table, level="level.txt", ticks=0, screenshot=victim)
    assert Path(victim).read_bytes() == before


@given(st.lists(st.floats(1, 13), min_size=1, max_size=5))
def test_an_interval_holds_its_mean_and_stays_in_range(samples):
    mean, low, high = estimate(samples, 1, 13)
    assert 1 <= low <= mean <= high <= 13


def test_compare_keeps_every_interval_in_range(snakeai):
    command = "compare --senses danger --steps 300 --seeds 2 --games 1 --board 4 --seed 1 --json"
    row = snakeai(*command.split()).json["results"][0]
    assert max(row["mean_score_high"], *(point["high"] for point in row["curve"])) == 13
    command = "compare --map ledge --rounds 30 --seeds 2 --seed 1 --json"
    row = snakeai(*command.split()).json["results"][0]
    assert max(point["high"] for point in row["falls_curve"]) == 1
    assert min(point["low"] for point in row["curve"]) == 1


def test_files_are_compared_as_eval_scores_them_and_nothing_is_trained(snakeai):
    place = ["--load", "trained/lanes.json", "--board", 6, "--games", 4, "--json"]
    lanes, _ = snakeai("compare", *place, "--seeds", 2, "--seed", 1).json["results"]
    runs = [snakeai("eval", *place, "--seed", seed).json for seed in (1, 2)]
    assert (Path(lanes["label"]).name, lanes["win_rate"]) == ("lanes.json", 1)
    assert (lanes["steps"], lanes["method"]) == (120_000_000, None)  # as its file says
    assert lanes["mean_moves_to_win"] == sum(run["moves"] for run in runs) / 8


def test_a_file_with_senses_of_its_own_is_compared_with_them(snakeai):
    shutil.copy(PROJECT / "tests/api/functions.py", "mine.py")
    api.train(wary, 20_000, board=8, seed=1).save("t.json")
    command = ["compare", "--load", "t.json", "--seeds", 2, *BRIEFLY]
    assert snakeai(*command).is_refusal("--senses FILE.py:NAME")
    scores = scores_by_label(snakeai(*command, "--senses", "mine.py:wary"))
    assert [*scores] == ["t.json", "random player"] and scores["t.json"] > 5


def test_compare_takes_mixed_senses_and_spelled_rewards(snakeai):
    design = ["--senses", "food+danger", "--rewards", "food=1,death=-5", "--steps", 200_000]
    mine, random_player = scores_by_label(snakeai("compare", *design, *BRIEFLY)).items()
    assert mine[0].startswith("food+danger rewards=food=1") and mine[1] > 3 > random_player[1]


def test_a_seed_repeats_training_with_senses_that_use_chance(snakeai):
    def noisy(game):
        return game.heading, random.random() < 0.5

    assert contents(api.train(noisy, 500, seed=1)) == contents(api.train(noisy, 500, seed=1))
    written("noisy.py", "import random\ndef senses(game):\n    return random.random() < 0.5")
    files = [Path("a.json"), Path("b.json")]
    for file in files:
        snakeai("train", "--senses", "noisy.py:senses", "--steps", 500, "--seed", 1, "--save", file)
    assert files[0].read_bytes() == files[1].read_bytes()


def test_a_bot_called_bot_is_named_by_its_file(snakeai):
    written("mine.py", "def bot(game):\n    return 'up'")
    assert "game of bot (mine.py) on" in snakeai("eval", "--bot", "mine.py:bot", "--games", 1).out
