import pytest

import snakeai
from tests.support import SAVED_AS, written

WALLED_OFF = "......#..\n......#..\n...#..###\n.........\n"


@pytest.mark.parametrize("save", [str.encode, *SAVED_AS.values()])
def test_food_never_appears_where_the_snake_cannot_get(save):
    game, foods = snakeai.Game(level=written("level.txt", save(WALLED_OFF)), seed=1), set()
    for _ in range(500):
        foods.add(game.food)
        game.reset()
    rows = WALLED_OFF.replace("#..\n.", "###\n.").split()
    floor = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    assert foods == floor - set(game.body)


def test_the_snake_starts_clear_of_a_rock_in_the_middle():
    game = snakeai.Game(level=written("level.txt", WALLED_OFF))
    assert not set(game.body) & set(game.rocks) and not game.kills("right")


def test_spaces_are_floor_as_dots_are():
    spaced = "########\n" + "#      #\n" * 4 + "########\n"
    games = [snakeai.Game(level=written("l.txt", spaced.replace(" ", x)), seed=1) for x in " ."]
    assert str(games[0]) == str(games[1]) and len(games[0].rocks) == 24


def test_joined_edges_open_a_walled_off_part():
    assert (7, 0) not in snakeai.Game(level=written("level.txt", WALLED_OFF), wrap=True).rocks


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("####\n" * 4, "nowhere to start"),
        ("...\n" * 9, "3x9 is out of range"),
        ("..o.\n" * 4, "'O'"),
    ],
)
def test_a_level_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(snakeai.SnakeError, match=cause):
        snakeai.Game(level=written("level.txt", text))
