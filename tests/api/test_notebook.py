"""What a notebook shows, with no display."""

import ast
import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

import snakeai
from tests.api.functions import careful, wary
from tests.support import PROJECT


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-at-all")


def picture_in(data):
    return Image.open(io.BytesIO(data))


def test_the_example_notebook_runs_and_shows_its_results():
    cells = json.loads((PROJECT / "docs/assignment.ipynb").read_text("utf-8"))["cells"]
    names, shown = {}, set()
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        assert not cell["outputs"]
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        if not isinstance(last, ast.Expr):
            exec(ast.unparse(last), names)
        elif (value := eval(ast.unparse(last), names)) is not None:
            show = getattr(value, "_repr_png_", None) or value._repr_html_
            assert len(show()) > 200
            shown.add(type(value).__name__)
    assert shown == {"Game", "Table", "Results", "Animation", "Report", "Figure"}
    assert names["results"].interval[0] > 10
    assert snakeai.evaluate(names["by_hand"], 2).board == (8, 8)


def test_a_game_is_a_picture_of_its_position():
    game = snakeai.Game((8, 4), seed=1)
    before = picture_in(game._repr_png_())
    game.move("up")
    assert before.width > before.height
    assert before.tobytes() != picture_in(game._repr_png_()).tobytes()


def test_a_table_shows_its_values_and_users_text_stays_text():
    table = snakeai.Table(lambda game: "<b>")
    table.set_value(table.sense(snakeai.Game()), "down", 1.5)
    cells = "".join(f"<td>{cell}</td>" for cell in ("0.00", "1.50", "-", "0.00", "down", "0"))
    assert f"&lt;b&gt;</th>{cells}" in table._repr_html_()
    page = snakeai.Table.load(PROJECT / "trained/lanes.json")._repr_html_()
    assert page.count("<tr>") == 21 and "The 20 most visited" in page


def test_an_animation_is_the_first_game_that_evaluate_deals():
    results = snakeai.evaluate(careful, 1, board=4, seed=3)
    animation = snakeai.animate(careful, board=4, seed=3)
    animation.save("a.gif")
    assert Image.open("a.gif").n_frames == results.moves + 1
    assert base64.b64encode(Path("a.gif").read_bytes()).decode() in animation._repr_html_()
    assert f"bot careful on 4x4: score {results.scores[0]} in" in animation._repr_html_()


def test_compare_trains_and_scores_as_train_and_evaluate_do():
    mine = {"senses": wary, "steps": 2000, "gamma": 0.5, "board": 6}
    entries = {"mine": mine, "seeded": {"seed": 8}, "simple": careful}
    report = snakeai.compare(entries, seeds=2, steps=300, games=5, board=8, seed=1)

    def mean(seeds, **options):
        tables = {seed: snakeai.train(**options, seed=seed) for seed in seeds}
        return sum(snakeai.evaluate(tables[n], 5, board=8, seed=n).mean_score for n in seeds) / 2

    scores = {row["label"]: row["mean_score"] for row in report.numbers}
    assert [*scores] == ["mine", "seeded", "simple (bot)"]
    assert scores["mine"] == pytest.approx(mean([1, 2], **mine))
    assert scores["seeded"] == pytest.approx(mean([8, 9], steps=300, board=8))
    assert "8x8, 2 seeds from 1" in report._repr_html_()
    figure = report.plot("curves.png")
    assert [text.get_text() for text in figure.legends[0].texts] == [*scores]
    assert picture_in(figure._repr_png_()).format == Image.open("curves.png").format == "PNG"


def test_entries_on_different_boards_are_scored_there_and_say_so():
    report = snakeai.compare({"a": {"board": 5}, "b": {}}, seeds=2, steps=99, games=2)
    title, _, first, second = str(report).splitlines()
    assert title.startswith("5x5 and 16x16") and first.endswith("5x5") and second.endswith("16x16")


def test_a_picture_never_replaces_a_table():
    snakeai.Table().save("t.json")
    saved = Path("t.json").read_bytes()
    report = snakeai.compare({"mine": "t.json"}, seeds=2, games=1, board=4)
    for write in (snakeai.animate("t.json", board=4).save, report.plot):
        with pytest.raises(snakeai.SnakeError, match="holds a table"):
            write("t.json")
    assert Path("t.json").read_bytes() == saved
