import csv
import json
import shlex
from pathlib import Path

import pytest
from PIL import Image

from snakeai.experiments.intervals import estimate
from tests.support import original_table, posix_only, written


def saved(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("command", "cause", "status"),
    [
        ("start --load missing.json", "no such file", 1),
        ("eval --load .", "is a directory", 1),
        ("train --save no/where.json", f"cannot write {Path('no/where.json')}", 1),
        ("train --level volcano", "cross, pillars, rooms", 1),
        ("eval --load trained/q.json --senses danger", "is a foresight table", 1),
        ("train --alpha 7", "--alpha", 2),
        ("train --epsilon nan", "--epsilon", 2),
        ("start --board 3", "4x4 to 128x128", 2),
        ("start --board big", "WIDTHxHEIGHT", 2),
        ("--senses smell", "classic, danger, parity, lanes, foresight", 2),
        ("eval --games 0", "--games", 2),
        ("train --save a --history a", "named twice", 2),
        ("maze --contest nan", "minutes", 2),
        ("maze --teams A,B", "--contest", 2),
        ("compare --csv --json", "not both", 2),
        ("dance", "dance", 2),
    ],
)
def test_bad_input_gets_one_line(snakeai, command, cause, status):
    assert snakeai(*command.split()).is_refusal(cause, status)


@pytest.mark.parametrize("command", ["train --steps 9", "start --ticks 2", "maze --train 1"])
def test_save_overwrites_only_the_loaded_file_or_by_force(snakeai, command):
    command, precious = command.split(), written("我的 table.json", "precious")
    assert snakeai(*command, "--save", precious).is_refusal("already exists")
    assert precious.read_text() == "precious"
    assert snakeai(*command, "--save", precious, "--force").status == 0
    assert snakeai(*command, "--save", precious, "--load", f"./{precious}").status == 0


@posix_only
def test_the_printed_command_resumes_the_run(snakeai, monkeypatch, tmp_path):
    monkeypatch.setenv("SNAKEAI_DATA", str(tmp_path / "it's $HOME; 数据"))
    first = snakeai("train", "--steps", 3000, "--gamma", 0.7, "--board", 6, "--json")
    resume = shlex.split(first.err.splitlines()[-1])[1:]
    second = snakeai(*resume, "--steps", 2000, "--json").json
    table = saved(first.json["saved"])
    assert "6x6" in resume and table["settings"]["gamma"] == 0.7
    assert table["progress"] == {"moves": 5000, "games": first.json["games"] + second["games"]}


@pytest.mark.parametrize(("learn", "new_files"), [([], 0), (["--learn"], 1)])
def test_start_never_writes_to_the_loaded_file(snakeai, data_folder, learn, new_files):
    snakeai("train", "--steps", 500, "--save", "t.json")
    before = Path("t.json").read_bytes()
    assert snakeai("start", "--load", "t.json", "--ticks", 20, "--speed", 2000, *learn).status == 0
    assert Path("t.json").read_bytes() == before
    assert [saved(path)["progress"]["moves"] for path in data_folder.glob("tables/*")] == [
        520
    ] * new_files


def test_the_window_learns_exactly_as_the_trainer_does(snakeai):
    snakeai("train", "--steps", 400, "--seed", 4, "--save", "headless.json")
    snakeai("start", "--ticks", 400, "--seed", 4, "--save", "window.json", "--speed", 2000)
    assert saved("window.json") == saved("headless.json")


def test_the_window_records_the_same_games_as_eval(snakeai):
    same = ["--load", "trained/classic.json", "--seed", 4]
    moves = snakeai("eval", *same, "--games", 2, "--record", "a.jsonl", "--json").json["moves"]
    snakeai("start", *same, "--record", "b.jsonl", "--ticks", moves + 1, "--speed", 2000)
    *finished, cut_short = Path("b.jsonl").read_text().splitlines()
    assert finished == Path("a.jsonl").read_text().splitlines()
    assert json.loads(cut_short)["unfinished"]


def test_a_users_own_trained_folder_comes_before_the_shipped_one(snakeai):
    assert (
        snakeai("eval", "--load", "trained/q.json", "--board", 6, "--games", 9, "--json").json[
            "won"
        ]
        == 9
    )
    Path("trained").mkdir()
    snakeai("train", "--steps", 1, "--save", "trained/q.json")
    assert snakeai("eval", "--load", "trained/q.json", "--json").json["senses"] == "classic"


@pytest.mark.parametrize("command", ["train", "start --learn"])
def test_an_originals_file_is_never_turned_into_ours(snakeai, command):
    old = written("old.json", original_table())
    result = snakeai(*command.split(), "--load", old, "--save", old, "--force")
    assert result.is_refusal("VB.NET") and old.read_text() == original_table()


def test_show_marks_the_best_move_and_never_the_reverse(snakeai):
    lines = snakeai("show", written("old.json", original_table())).out.splitlines()
    assert "alpha 0.25, gamma 0.8, epsilon 0.07" in lines[2]
    assert " ".join(lines[-1].split()) == "1.00 2.00 - 4.00* 0 Food is up-left. Heading right."


def test_show_csv_has_a_column_for_every_fact(snakeai):
    head, *rows = csv.reader(snakeai("show", "trained/q.json", "--csv").out.splitlines())
    assert head[:3] == ["food", "heading", "safest"] and "price" in head
    assert {len(row) for row in rows} == {len(head)}


def test_a_state_name_stays_text_in_a_spreadsheet(snakeai):
    table = {"format": 1, "senses": "custom", "table": {"=1+1": [-1, 0, 2, 0]}}
    output = snakeai("show", written("t.json", json.dumps(table)), "--csv").out
    assert output.splitlines()[1] == "'=1+1,-1.0,0.0,2.0,0.0,left,0"


def test_history_runs_from_zeros_to_the_saved_values_and_changes_nothing(snakeai):
    same = ["train", "--steps", 300_000, "--seed", 1, "--save"]
    snakeai(*same, "plain.json")
    snakeai(*same, "t.json", "--history", "h.csv")
    state = "food=up heading=up"
    rows = [
        row
        for row in csv.DictReader(Path("h.csv").read_text().splitlines())
        if row["state"] == state
    ]
    assert saved("t.json") == saved("plain.json") and len(rows) == 61
    assert [float(row["up"]) for row in (rows[0], rows[-1])] == [
        0,
        saved("t.json")["table"][state][0],
    ]


def test_compare_tries_every_combination_beside_a_random_player(snakeai):
    command = (
        "compare --senses classic --senses danger --alpha 0 --alpha 0.2 --steps 20000 --seed 1"
    )
    results = snakeai(*command.split(), "--json", "--plot", "curves.png").json["results"]
    scores = {result["label"]: result["mean_score"] for result in results}
    assert scores["danger alpha=0.2"] > scores["classic alpha=0.2"] > 8
    assert scores["classic alpha=0"] == scores["danger alpha=0"] == scores["random player"] < 1
    assert results[1]["curve"][-1]["moves"] == 20_000 and Image.open("curves.png").width > 800
    rows = csv.DictReader(snakeai(*command.split(), "--csv").out.splitlines())
    assert {row["label"]: float(row["mean_score"]) for row in rows} == scores


def test_a_confidence_interval_by_hand():
    assert estimate([8, 10, 12]) == pytest.approx((10, 10 - 4.968, 10 + 4.968), abs=0.001)


def test_replay_as_a_gif_and_in_the_window(snakeai):
    moves = snakeai("eval", "--games", 1, "--seed", 1, "--record", "g.jsonl", "--json").json[
        "moves"
    ]
    assert snakeai("replay", "g.jsonl", "--gif", "g.gif").status == 0
    with Image.open("g.gif") as gif:
        assert gif.n_frames == moves + 1
    snakeai(
        "replay",
        "g.jsonl",
        "--ticks",
        9999,
        "--speed",
        2000,
        "--window",
        "800x600",
        "--screenshot",
        "s.png",
    )
    assert Image.open("s.png").size == (800, 600)
    assert snakeai("replay", "g.jsonl", "--game", 2).is_refusal("has no game 2")


@pytest.mark.parametrize(
    "command", ["start", "start --manual --ticks 5", "maze --contest 1 --ticks 5"]
)
def test_a_window_that_nobody_can_see_does_not_wait_for_keys(snakeai, command):
    assert snakeai(*command.split(), "--screenshot", "s.png").status == 0
    assert Image.open("s.png").size == (1280, 720)


def test_the_window_stops_recording_before_it_fills_the_disk(snakeai, monkeypatch):
    monkeypatch.setattr("snakeai.cli.start.MAX_WINDOW_RECORD_BYTES", 300)
    result = snakeai(
        "start", "--no-learn", "--board", 4, "--ticks", 60, "--speed", 2000, "--record", "g"
    )
    assert "later games are not in it" in result.err and 0 < Path("g").stat().st_size <= 300
    assert snakeai("replay", "g", "--ticks", 1).status == 0


def test_a_table_that_has_passed_its_exam_says_how_to_train_it_further(snakeai):
    said = snakeai("train", "--load", "trained/parity.json", "--seed", 1).out
    assert "for 0 moves" in said and "To train it further, add --steps.\n" in said


def test_one_rock_is_no_rocks(snakeai):
    Path("level.txt").write_text(".....\n.....\n....#\n.....\n")
    assert "5x4 with 1 rock in" in snakeai("train", "--level", "level.txt", "--steps", 9).out


def test_compare_takes_a_random_cave_as_the_maze_does(snakeai):
    said = snakeai("compare", "--map", "random", "--seeds", 2, "--seed", 1).out
    assert said.startswith("random, 500 rounds") and "2/2" in said
