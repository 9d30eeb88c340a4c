import pytest

from snakeai.snake.levels import open_board
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of
from snakeai.snake.why.losses import CRASHED, STARVED, TRAPPED, Loss, loss_of
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.why.lost import draw_loss, excuse_in_words, loss_in_words
from snakeai.ui.why.sensed import COLOURS, draw_facts, draw_sensed, legend
from tests.support import empty, shipped


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"cause": TRAPPED, "moves_ago": 3}, "Trapped itself 3 moves ago"),
        ({"cause": TRAPPED, "moves_ago": 1, "is_exact": False}, "Trapped itself about 1 move ago"),
        ({"cause": CRASHED, "way_out": [1, 2]}, "Crashed, with a way out open"),
        ({"cause": CRASHED, "is_exact": False}, "Crashed"),
        ({"cause": STARVED}, "Went round and round until it starved"),
    ],
)
def test_a_loss_in_words(details, words):
    assert loss_in_words(Loss(scene=None, **details)) == words


def test_exploring_and_want_of_practice_excuse_a_move():
    assert "exploring" in excuse_in_words(shipped("classic").table, 0, explored=True)
    assert "hardly practised" in excuse_in_words(empty("classic").table, 0)
    assert excuse_in_words(shipped("classic").table, 0) == ""


def drawn(board, scene, mark):
    """The colour in the middle of each cell."""
    canvas, view = Canvas((400, 400), scale=1), BoardView(board)
    view.draw(canvas, canvas.area, scene, 1.0)
    mark(canvas, view)
    picture = canvas.picture(theme.BACKGROUND)
    cells = range(board.width * board.height)
    return canvas, [picture.get_at(canvas.point(view.cell_area(n).center))[:3] for n in cells]


@pytest.mark.parametrize("wrap", [False, True])
def test_the_way_out_is_blue_and_the_way_that_it_went_is_orange(wrap):
    board = open_board((8, 8), wrap)
    run = SnakeRun(board, shipped("danger"), 1, False)
    for _game in range(10):
        run.play(episodes=1)
        loss = loss_of(board, run.game)
        _, colours = drawn(board, loss.scene, lambda *on, loss=loss: draw_loss(*on, loss))
        assert loss.way_out
        assert all(colours[cell] in (theme.GOOD, theme.BAD) for cell in loss.way_out[1:2])
        assert theme.BAD in [colours[cell] for cell in loss.doom[1:]] or len(loss.doom) < 3


def test_classic_senses_leave_only_a_head_and_an_arrow():
    board = open_board()
    run = SnakeRun(board, shipped("classic"), 1, False)
    run.play(120)
    scene, senses, state = scene_of(run.game), run.learner.senses, run.world.observe()
    canvas, colours = drawn(board, scene, lambda *on: draw_sensed(*on, scene, senses, state))
    assert canvas.texts == [f"Food is {senses.facts(state)['food']}."]
    assert max(max(colours[cell]) for cell in [*scene.body[3:], scene.food]) < 80
    assert max(colours[scene.body[0]]) > 200 and theme.FOOD in colours


def test_a_set_of_moves_marks_its_cells_and_a_new_block_is_told_in_words():
    board = open_board((8, 8))
    run = SnakeRun(board, empty("classic"), 1, False)
    run.world.reset()
    scene, facts = scene_of(run.game), {"danger": "up+right", "size": "long"}
    _, colours = drawn(board, scene, lambda *on: draw_facts(*on, scene, facts))
    crossed = [cell for cell, colour in enumerate(colours) if colour == theme.BACKGROUND]
    assert crossed == [run.game.head - 8, run.game.head + 1]
    assert legend(facts) == [
        (COLOURS["danger"], "Danger up and right."),
        (theme.MUTED, "Size: long."),
    ]
