import pygame

from snakeai.runs.maze.contest import Contest
from tests.ui.driver import maze


def test_with_amnesia_two_rooms_look_exactly_alike(app):
    window, game = maze(app)

    def look_at(room):
        game.maze.world.room = room
        app.draw()
        return pygame.image.tobytes(app.canvas.surface, "RGB")

    one, other = game.maze.cave.open_rooms[:2]
    assert look_at(one) != look_at(other)
    window.press("p")
    assert look_at(one) == look_at(other)
    window.press("v")
    assert look_at(one) == look_at(other)


def test_the_autopilot_carries_on_with_the_players_marks(app):
    window, game = maze(app)
    window.press(*"awwddd", "n")
    window.wait(5)
    assert (game.maze.marks.table.moves, game.maze.world.treasures) == (7, 1)
    window.press("tab")
    window.wait(2.1)
    assert game.maze.marks.table.moves == 13


def test_a_contest_allows_no_help_and_stops_its_clock_for_a_pause(app):
    window, game = maze(app, contest=Contest(["Red", "Blue"], 10))
    window.press("w", "space", "tab", "n", "v", "p", *"wwddd", "space")
    window.wait(60)
    assert (game.maze.world.moves, game.position, game.countdown) == (5, None, "0:10")
    window.press("space")
    window.wait(11)
    assert (game.contest.team, game.contest.results[0].treasures) == ("Blue", 1)


def test_one_slip_on_esc_does_not_end_a_contest(app):
    window, _ = maze(app, contest=Contest(["Red"], 10))
    window.press("space", "escape")
    assert window.screen.clock.paused and not app.stop.is_set()
    window.press("escape")
    assert app.stop.is_set()


def test_the_relay_ends_with_the_contest(app):
    window, game = maze(app, contest=Contest(["Red"], 1), relay=True)
    window.press("space")
    window.wait(2)
    window.press("space", "up", "up")
    assert game.position == "3,1"
