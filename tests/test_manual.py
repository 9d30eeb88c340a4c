"""The manual's links lead somewhere, its commands parse, and its examples do what it says."""

import re
import runpy
import shlex

import click
import pytest

from snakeai.cli import snakeai
from snakeai.ui.app import App
from tests.support import PROJECT
from tests.ui import driver

DOCS = PROJECT / "docs"
PAGES = [*PROJECT.glob("*.md"), *sorted(DOCS.glob("*.md"))]
TUTORIALS_MOVE = 335
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links_in(page):
    """Each as its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose_of(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands_in(page):
    """A `console` block is left out: it needs the reader's own changes to the source."""
    text = re.sub(r"```console.*?```", "", page.read_text("utf-8"), flags=re.S)
    for line in re.findall(r"(?:^ *|`|\| )snakeai ([a-z][^`>\n]*)", text, re.M):
        yield shlex.split(line, comments=True)


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in links_in(page):
        assert file.exists()
        assert not anchor or anchor in anchors_in(file)


def test_every_page_and_picture_is_linked():
    linked = {file for page in PAGES for file, _ in links_in(page)}
    assert {*DOCS.glob("*.*"), *DOCS.glob("images/*")} <= linked


def test_the_source_files_that_the_architecture_names_exist():
    names = re.findall(r"`(?:snakeai/)?(\w+/[\w/]+\.py)`", prose_of(DOCS / "architecture.md"))
    tops = PROJECT, PROJECT / "snakeai"
    missing = [name for name in names if not any((top / name).exists() for top in tops)]
    assert missing == ["learning/methods/expected_sarsa.py"]  # the reader writes that one


@each_page
def test_commands_parse(page):
    for name, *words in commands_in(page):
        try:
            snakeai.commands[name].make_context(name, [word for word in words if word != "--help"])
        except click.MissingParameter:
            assert not words  # a sentence may name just the command


def test_q_learning_in_plain_python_learns(capsys):
    runpy.run_path(str(DOCS / "q_learning.py"))
    printed = capsys.readouterr().out
    first, *_, last = map(float, re.findall(r"it averages (.*)", printed))
    assert first < 3 and last > 9
    assert float(re.search(r"mean score +(\S+)", printed)[1]) > 14


def show_the_tutorials_update(app):
    window, live = driver.snake(app)
    window.press("space", "i")
    while live.learner.table.moves < TUTORIALS_MOVE:
        driver.step(live)
    window.wait(2)


def test_the_tutorials_sums_are_those_on_the_screen():
    sums = re.findall(r"^    (.*)", prose_of(DOCS / "tutorial.md"), re.M)
    with App((1280, 720)) as app:
        show_the_tutorials_update(app)
        assert len(sums) == 3 and set(sums) <= set(app.canvas.texts)
