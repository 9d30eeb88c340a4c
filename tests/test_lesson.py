"""The answers in docs/lesson.md and docs/lesson-2.md, under the numbers of their questions."""

import re
import shutil

import numpy as np
import pytest

import snakeai as api
from snakeai.experiments.why import investigate
from snakeai.jit.compiler import in_background
from snakeai.live import maze_words as words
from snakeai.live.watch.moment import feedback_of
from snakeai.live.workshop.attempts import FULL_SCORE, hand_in
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.live.workshop.workshop import Job
from snakeai.maze.cave import TREASURE, cave_from
from snakeai.maze.marks import CLASSROOM
from snakeai.moves import LETTERS, MOVES, RIGHT, UP
from snakeai.snake.levels import make_board
from snakeai.snake.presets import CLASSIC, PARITY
from snakeai.snake.rules import died, score
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.mix import blocks_in
from snakeai.snake.why.losses import CRASHED, STARVED, TRAPPED
from snakeai.storage.table_file import Identity
from tests.maze.players import follow_the_marks, new_contest
from tests.support import PROJECT, maze_run, shipped, written
from tests.translations import AFTER_CONTEXT, translations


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
    marks = maze.marks.values[maze.cave.start].tolist()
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


def usual_loss(findings):
    return max(findings.causes, key=findings.causes.get)


@pytest.mark.parametrize(
    ("senses", "sensed", "cause"),
    [("classic", {"food", "heading"}, CRASHED), ("danger", {"food", "heading", "danger"}, TRAPPED)],
)
def test_10_and_12_each_snake_mostly_dies_of_what_it_cannot_sense(senses, sensed, cause):
    findings = investigate(make_board((16, 16)), shipped(senses), 50, 1)
    blunder = findings.blunders[0]
    assert findings.causes[cause] > 40 and blunder.fine
    assert findings.learner.senses.facts(blunder.state).keys() == sensed


def train(senses, seed=1, name="", **prices):
    """As the workshop's button does. Gives the attempt, and why it lost."""
    design, ready = Design(blocks_in(senses), USUAL_PRICES | prices), in_background(lambda: None)
    return Job(design, seed, Identity(name), 0, ready).outcome.result()


def test_second_1_and_2_food_alone_scores_about_16_and_crashes_where_two_boards_look_alike():
    attempt, findings = train("food")
    assert attempt.design == Design() and (USUAL_PRICES["food"], USUAL_PRICES["death"]) == (1, -3)
    assert 14 < attempt.score.mean < 18 and usual_loss(findings) == CRASHED and FULL_SCORE == 253
    blunder = findings.blunders[0]
    assert blunder.fine and attempt.design.states == 8 * 4
    assert findings.learner.senses.facts(blunder.state).keys() == {"food", "heading"}


def test_second_3_and_4_with_danger_it_scores_about_60_and_is_trapped():
    attempt, findings = train("food+danger")
    assert attempt.design.states == 32 * 2**3 == 256
    assert 52 < attempt.score.mean < 66 and usual_loss(findings) == TRAPPED


@pytest.mark.parametrize(("paid_for", "ending"), [("death", CRASHED), ("move", STARVED)])
def test_second_5_and_6_it_does_what_it_is_paid_for(paid_for, ending):
    attempt, findings = train("food+danger", **{paid_for: 10.0})
    assert attempt.score.mean < 3 and findings.causes[ending] > 90


def test_second_7_to_10_training_and_games_both_have_luck_in_them():
    twins = [train("food+danger", seed, name)[0] for seed, name in [(2, "Viper"), (3, "青龙")]]
    in_the_workshop = {twin.identity.name: twin.score.mean for twin in twins}
    assert len({*in_the_workshop.values()}) == 2
    [folder] = {hand_in(twin, []).parent for twin in twins}

    for entry in api.tournament(folder, seed=2).entries:
        assert 0 < abs(entry["mean_score"] - in_the_workshop[entry["name"]]) < 10

    rankings = [api.tournament(folder, games=10, seed=seed) for seed in range(10)]
    first_games = [[each.results.scores[0] for each in r.standings] for r in rankings]
    assert any(champion < other for champion, other in first_games)
    close = [ranking.entries[0] for ranking in rankings if ranking.entries[0]["close_to_next"]]
    assert {champion["name"] for champion in close} == {"Viper", "青龙"}


def test_second_11_of_two_that_always_fill_the_board_the_quicker_wins(tmp_path):
    for name in ("lanes", "q"):
        shutil.copy(PROJECT / f"trained/{name}.json", tmp_path)
    first, second = api.tournament(tmp_path, 5, seed=1).entries
    assert first["mean_score"] == second["mean_score"] == 253 and second["rank"] == 2
    assert first["mean_moves_to_win"] < second["mean_moves_to_win"]


def test_second_12_one_good_sense_beats_many():
    many, _ = train("food+danger+corners+tail+turn+hunger")
    few, _ = train("food+escape")
    assert many.design.states == 49_152 and 50 < many.score.mean < 70
    assert few.design.states == 256 and few.score.mean > 200


def test_second_broken_files_say_what_the_lesson_quotes_and_spoil_no_other(tmp_path):
    good = (PROJECT / "trained/danger.json").read_text()
    files = {"good.json": good, "copy.json": good, "empty.json": "", "cut.json": good[:500]}
    files |= {"link.lnk": "L", "code.py": "def bot(game): ...", "picture.png": "PNG"}
    for name, content in files.items():
        written(name, content)
    entries = {entry["file"]: entry for entry in api.tournament(tmp_path, 5, seed=1).entries}
    assert entries.pop("good.json")["same_as"] == "copy" and entries.pop("copy.json")["rank"] == 1
    quoted = quotes_in("lesson-2.md")
    assert entries.keys() == {"empty.json", "cut.json", "link.lnk", "code.py"}
    assert all(any(words in each["problem"] for words in quoted) for each in entries.values())


def page(name):
    return (PROJECT / "docs" / name).read_text("utf-8")


def quotes_in(name):
    """The lessons keep quotation marks for words that are on the screen."""
    return {" ".join(words.split()) for words in re.findall(r'["“]([^"”]+)["”]', page(name))}


def phrases_of(message):
    """Its parts, between sentences, colons, brackets and what is filled in."""
    parts = re.split(r"\{.*?\}|[:\uff1a。\uff08]|\. ", message.rpartition(AFTER_CONTEXT)[2])
    return {part.strip() for part in parts}


@pytest.mark.parametrize(("lesson", "questions"), [("lesson", 14), ("lesson-2", 12)])
def test_both_languages_ask_the_same_questions_and_name_the_same_checks(lesson, questions):
    def outline(name):
        return re.findall(r"^\d+\.", page(name), re.MULTILINE), re.findall(r"`[^`]+`", page(name))

    assert outline(f"{lesson}.md") == outline(f"{lesson}.zh.md")
    assert outline(f"{lesson}.md")[0] == [f"{number + 1}." for number in range(questions)]


@pytest.mark.parametrize("lesson", ["lesson", "lesson-2"])
def test_both_languages_quote_the_same_labels_as_the_window_has_them(lesson):
    english, chinese = quotes_in(f"{lesson}.md"), quotes_in(f"{lesson}.zh.md")
    found = set()
    for message, translation in translations().items():
        pair = english & phrases_of(message), chinese & phrases_of(translation)
        if all(pair):
            found.update(*pair)
    assert len(english) > 15 and (english | chinese) - found == set()
