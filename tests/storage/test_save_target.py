import json
import threading
from pathlib import Path

import pytest

from snakeai.errors import SnakeError
from snakeai.storage import autosave
from snakeai.storage.save_target import SaveTarget
from tests.support import empty, written

MINE = Path("mine.json")


def after(moves):
    learner = empty("classic")
    learner.table.moves = moves
    return learner


def moves_by_file(folder=Path()):
    return {
        path.name: json.loads(path.read_text())["progress"]["moves"]
        for path in folder.glob("*.json")
    }


@pytest.mark.parametrize("was_there", [False, True])
def test_two_runs_on_one_file_keep_both_tables(was_there):
    if was_there:
        SaveTarget(MINE).save(after(100))
    first, second, third = (SaveTarget(MINE, loaded=MINE) for _ in range(3))
    for moves in (1, 2):
        first.save(after(50_000 + moves))
        second.save(after(130 + moves))
    third.save(after(7))
    assert moves_by_file() == {"mine.json": 50_002, "mine-2.json": 132, "mine-3.json": 7}
    assert not first.notice and "Something else has written mine.json" in second.notice


def test_a_file_that_was_edited_between_two_saves_is_left_alone():
    save_target = SaveTarget(MINE)
    save_target.save(after(1))
    written(MINE, "a student's edit")
    assert (
        save_target.save(after(2)) == Path("mine-2.json") and MINE.read_text() == "a student's edit"
    )


def test_the_file_of_an_earlier_runs_other_table_is_left_alone():
    SaveTarget(Path("mine-danger.json")).save(after(99))
    SaveTarget(MINE, force=True).sibling("danger").save(after(1))
    assert moves_by_file() == {"mine-danger.json": 99, "mine-danger-2.json": 1}


def test_a_table_that_starts_afresh_leaves_the_file_that_it_was_loaded_from():
    SaveTarget(MINE).save(after(100))
    save_target, learner = SaveTarget(MINE, loaded=MINE), after(200)
    save_target.save(learner)
    learner.forget()
    for learner.table.moves in (1, 2):
        save_target.keep(learner)
    assert moves_by_file() == {"mine.json": 200, "mine-afresh.json": 2}


def test_a_run_keeps_one_file_and_two_runs_keep_two(data_folder):
    for save_target in (SaveTarget(), SaveTarget()):
        for moves in (1, 2, 3):
            save_target.keep(after(moves))
    assert [*moves_by_file(data_folder / "tables").values()] == [3, 3]


def test_a_setting_changed_after_a_save_is_saved_but_earns_no_file_by_itself(data_folder):
    save_target, unsaved, learner = SaveTarget(MINE), SaveTarget(), after(5)
    unsaved.start_from(learner)
    save_target.save(learner)
    assert not save_target.is_due(learner)
    learner.adjust(gamma=0.25)
    for each in (save_target, unsaved):
        each.keep(learner)
    assert json.loads(MINE.read_text())["settings"]["gamma"] == 0.25 and not data_folder.exists()


def test_a_table_shelters_in_one_file_while_its_folder_is_away(data_folder):
    stick = Path("stick")
    stick.mkdir()
    save_target = SaveTarget(stick / MINE)
    stick.rmdir()
    for moves in (1, 2):
        with pytest.raises(SnakeError, match="The table is safe in"):
            save_target.keep(after(moves))
    assert [*moves_by_file(data_folder / "tables").values()] == [2]
    stick.mkdir()
    save_target.keep(after(2))
    assert (moves_by_file(stick), moves_by_file(data_folder / "tables")) == ({"mine.json": 2}, {})


def test_a_save_that_falls_back_to_another_folder_says_why(snakeai, monkeypatch, tmp_path):
    written("data", "a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    told = snakeai("train", "--steps", 9).err
    assert f"Saving in {tmp_path} instead: cannot write {tmp_path / 'data'}" in told


def test_autosaving_goes_on_after_a_failure_and_saves_last_whatever_happens(monkeypatch):
    monkeypatch.setattr(autosave, "SECONDS_BETWEEN_SAVES", 0.001)
    saved_twice, savers = threading.Event(), []

    def save():
        savers.append(threading.current_thread())
        if len(savers) == 1:
            raise SnakeError("the disk is busy")
        saved_twice.set()

    with pytest.raises(ZeroDivisionError), autosave.autosaving(save):
        assert saved_twice.wait(30)
        raise ZeroDivisionError
    assert savers[0] != savers[-1] == threading.current_thread()
