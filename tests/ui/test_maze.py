import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.maze.contest import Contest
from snakeai.readable import mark_text
from snakeai.ui import theme
from snakeai.ui.maze.map_view import BLUE_ROOM, GOLD_ROOM, IN_A_RING
from snakeai.ui.maze.panels import REWARDS, SLIP
from snakeai.ui.tuning import SLIDERS
from tests.maze.players import follow_the_marks
from tests.ui.driver import contest_setup, maze


def test_with_amnesia_two_rooms_look_exactly_alike(app):
    window, game = maze(app)

    def look_at(room):
        game.run.world.room = room
        app.draw()
        return pygame.image.tobytes(app.display.window.get_surface(), "RGB")

    one, other = game.run.cave.open_rooms[:2]
    assert look_at(one) != look_at(other)
    window.press("p")
    assert look_at(one) == look_at(other)
    window.press("v")
    assert look_at(one) == look_at(other)


def test_the_autopilot_carries_on_with_the_players_marks(app):
    window, game = maze(app)
    window.press(*"awwddd", "n")
    window.wait(5)
    assert (game.run.marks.table.moves, game.run.world.treasures) == (7, 1)
    window.press("tab")
    window.wait(2.1)
    assert game.run.marks.table.moves == 13


def texts(window):
    return window.app.canvas.texts


def click_on(window, text, which=0):
    canvas = window.app.canvas
    areas = [area for written, area in canvas.writings if written == text]
    window.click(canvas.point(areas[which].center))


def contest(app, teams, seconds=10, **options):
    return maze(app, contest=Contest(teams, seconds), **options)


def written(value, decimals=3):
    return f"{value:.{decimals}f}".removesuffix("0").replace("-", "−")


def with_method(app, method):
    """On the map, with U pressed until the method is up."""
    window, game = maze(app)
    window.press("v")
    while game.run.marks.settings.method != method:
        window.press("u")
    return window, game


def rooms_with(colour, window, game):
    surface, cave = window.app.display.window.get_surface(), game.run.cave
    pixels = pygame.surfarray.array3d(surface).transpose(1, 0, 2)
    rock_ys, rock_xs = np.nonzero(
        (pixels == theme.ROCK).all(axis=2)[60 : surface.height - 170, : surface.width // 2]
    )
    rock_ys += 60
    top, left = rock_ys.min(), rock_xs.min()
    border = np.argmax((pixels[top:, left:].diagonal().T != theme.ROCK).any(axis=1))
    is_rock = (pixels[top + 1, left:] == theme.ROCK).all(axis=1)
    inside = pixels[top + border : rock_ys.max() + 1 - border, left + border :]
    has_it = (inside[:, : is_rock.argmin() - 2 * border] == colour).all(axis=2)
    ys, xs = np.nonzero(has_it)
    rows = 1 + ys * (cave.height - 2) // has_it.shape[0]
    columns = 1 + xs * (cave.width - 2) // has_it.shape[1]
    return {cave.names[room] for room in {*(rows * cave.width + columns)} & {*cave.open_rooms}}


def test_q_learning_shows_its_sum(app):
    window, game = with_method(app, "q-learning")
    window.press(*"wwddd", *"wwdd")
    old, future = 0.1 * -0.1, 0.1 * 0.5
    new = old + 0.1 * (-0.1 + 0.9 * future - old)
    assert f"−0.01 + 0.1 × (−0.1 + 0.9 × 0.05 + 0.01) = {written(new)}" in texts(window)
    assert "Right: an empty room." in texts(window) and rooms_with(IN_A_RING, window, game) == {
        "3,2"
    }


def test_sarsa_waits_for_the_move_that_the_player_really_makes(app):
    window, game = with_method(app, "sarsa")
    window.press("w")
    assert "The update waits for the next move." in texts(window) and not rooms_with(
        IN_A_RING, window, game
    )
    game.values[game.run.world.room] = [0.8, 0, -0.4, 0]
    window.press("a")
    assert f"0 + 0.1 × (−0.1 + 0.9 × −0.40 − 0) = {written(0.1 * (-0.1 + 0.9 * -0.4))}" in texts(
        window
    )
    note = "The move before learns from −0.40, the value of the move really made."
    assert note in texts(window)
    assert rooms_with(IN_A_RING, window, game) == {"1,1"}


def test_a_trace_shows_its_blend_and_rings_the_whole_path(app):
    window, game = with_method(app, "q-lambda")
    window.press(*"wwdd")
    assert "Moves that wait for credit: 4." in texts(window)
    window.press("d")
    future = 0.1 * (0.1 * 0.5) + 0.9 * 0.5
    blend = f"0.1 × 0.05 + 0.9 × 0.50 = {written(future)}"
    assert f"5 moves get credit. One back, the future is {blend}." in texts(window)
    new = 0.1 * (-0.1 + 0.9 * future)
    assert f"0 + 0.1 × (−0.1 + 0.9 × {written(future)} − 0) = {written(new)}" in texts(window)
    assert rooms_with(IN_A_RING, window, game) == {"1,1", "2,1", "3,1", "3,2", "3,3"}


def test_dyna_q_rings_the_marks_that_its_replays_changed(app):
    window, game = with_method(app, "dyna-q")
    window.press(*"wwdd")
    before = game.values.copy()
    window.press("d")
    assert "0 + 0.1 × (0.5 + 0.9 × 0 − 0) = 0.05" in texts(window)
    assert "Nothing is known to follow, so the future is 0. Replays: 5." in texts(window)
    changed = {game.run.cave.names[room] for room in np.nonzero(before != game.values)[0]}
    assert rooms_with(IN_A_RING, window, game) == changed > {"3,3"}


def test_a_sum_stays_true_when_the_method_is_changed_after_it(app):
    window, _ = with_method(app, "dyna-q")
    window.press("a", "u")
    assert "0 + 0.1 × (−0.2 + 0.9 × 0 − 0) = −0.02" in texts(window)


def test_softmax_and_a_slider_can_be_chosen_on_the_map(app):
    window, game = maze(app)
    window.press("v", "e")
    sliders = [control for control in app.canvas.controls if control.follows_drag]
    window.click(app.canvas.point(sliders[1].area.center))
    window.press("w")
    assert game.run.marks.table.softmax
    assert "0 + 0.5 × (−0.1 + 0.9 × 0 − 0) = −0.05" in texts(window)


@pytest.mark.parametrize("view", [[], ["v"]])
def test_a_hidden_result_is_nowhere_on_screen_until_it_is_asked_for(app, view):
    window, _ = maze(app)
    window.press(*view, "g", "a", "a")
    assert "−0.20 − 0.2 = ?" in texts(window)
    assert not any("0.4" in text for text in texts(window))
    window.press("space")
    assert {"−0.20 − 0.2 = −0.40", "−0.40"} <= set(texts(window))
    window.press("b")
    assert {"0 − 0.2 = −0.20", "−0.20"} <= set(texts(window))


def test_a_reset_says_where_the_old_marks_are(app, data_folder):
    window, game = maze(app)
    window.press("a", "delete")
    (file,) = data_folder.glob("tables/*.json")
    assert f"The marks are wiped. The old ones are in {file}" in texts(window)
    assert not game.values.any()


def test_the_replay_goes_through_the_rounds_and_changes_nothing(app):
    window, game = maze(app)
    window.press(*"wwddd" * 3, "r")
    assert "Before the first round" in texts(window) and "0.50" not in texts(window)
    window.wait(0.6)
    assert {"Round 1 of 3", "0.50", "pause"} <= set(texts(window))
    assert rooms_with(IN_A_RING, window, game) == {"1,1", "2,1", "3,1", "3,2", "3,3"}
    assert rooms_with(BLUE_ROOM, window, game) == {"3,3"}
    window.press("right", "right", "right", "left")
    assert rooms_with(BLUE_ROOM, window, game) == {"3,2", "3,3"}
    assert "Blue rooms have had a mark above 0" in texts(window)
    assert not rooms_with(GOLD_ROOM, window, game)
    assert {"Round 2 of 3", "1.00", "0.026", "go on"} <= set(texts(window))
    window.press("r")
    assert {"1.50", "3", "rounds"} <= set(texts(window)) and game.run.world.moves == 15


def test_a_contest_allows_no_help_and_a_pause_leaves_the_marks_up(app):
    window, game = contest(app, ["Red", "Blue"])
    window.press("w", "space", "tab", "n", "v", "p", "b", "r", "x", "delete", *"wsadw")
    window.wait(2)
    window.press("space", "w")
    window.wait(60)
    assert (game.run.world.moves, game.position, game.contest.seconds_left) == (
        5,
        None,
        pytest.approx(8),
    )
    marks = [*map(mark_text, game.run.marks.values[game.run.world.room].tolist())]
    assert {"Paused", "Red   0:08", *marks} <= set(texts(window))
    assert (
        max(
            pygame.transform.average_color(app.display.window.get_surface(), (300, 150, 400, 300))[
                :3
            ]
        )
        > 40
    )
    window.press("space")
    window.wait(9)
    assert "Next: Blue" in texts(window)


def test_the_teacher_ends_and_redoes_turns_and_sees_each_map(app):
    window, game = contest(app, ["红队", "Blue"])
    window.press("space", "w", "space", "delete")
    assert "Next: 红队" in texts(window) and not game.contest.results
    window.press("space")
    follow_the_marks(game)
    window.press("space", "x", "space", "space", "x")
    assert {"红队 wins!", "240", "9/9", "0/9"} <= set(texts(window))
    window.press("t")
    assert {"红队", "The marks lead to the treasure from 9 of 9 rooms."} <= set(texts(window))
    window.press("t")
    assert {"Blue", "The marks lead to the treasure from 0 of 9 rooms."} <= set(texts(window))
    window.press("t")
    click_on(window, "redo", 1)
    assert "Next: Blue" in texts(window)
    click_on(window, "map")
    window.press("w", "n", "tab", "delete")
    assert "红队" in texts(window) and game.run.world.moves == 240


def test_one_slip_on_esc_does_not_end_a_contest(app):
    window, game = contest(app, ["Red"])
    window.press("space", "escape")
    assert game.is_paused and not app.stop.is_set()
    window.press("escape")
    assert app.stop.is_set()


def test_the_relay_ends_with_the_contest(app):
    window, game = contest(app, ["Red"], seconds=1, relay=True)
    window.press("space", "up", "w", "w")
    assert game.run.world.moves == 1 and "Player 2, on the arrows" in texts(window)
    window.wait(2)
    window.press("space", "up", "up")
    assert game.run.world.moves == 3


def test_a_contest_is_set_up_with_an_input_method_and_keys(app):
    window = contest_setup(app)
    window.send(pygame.TEXTEDITING, text="hong dui", start=8, length=0)
    window.press("backspace", "return", "escape", "h")
    assert "hong dui" in texts(window) and not app.stop.is_set() and not app.shows_help
    window.send(pygame.TEXTINPUT, text="红队")
    window.press("return")
    for letter in "wasd hmx":
        window.press(letter.strip() or "space")
        window.send(pygame.TEXTINPUT, text=letter)
    window.press("backspace", "tab")
    window.send(pygame.TEXTINPUT, text="a\tb\0" + "c" * 99)
    window.press("up", "up", "right", "up", "left", *["down"] * 4, "return")
    game = window.screen.live
    assert game.contest.teams == ["红队", "wasd hm", "a b" + "c" * 27, "Team 4"]
    assert (game.contest.seconds, game.relay_player) == (180, 0)
    assert (game.run.cave.width - 2, game.run.cave.height - 2) == (4, 3)


def test_a_nudged_mouse_leaves_a_typist_alone_and_a_gamepad_can_leave_the_setup(app):
    window = contest_setup(app)
    window.press("up", "down", "right")
    window.send(pygame.MOUSEMOTION, pos=app.canvas.point(app.canvas.controls[0].area.center))
    window.send(pygame.TEXTINPUT, text="Blue")
    assert "Blue" in texts(window) and "Team 2" not in texts(window)
    window.send(pygame.JOYBUTTONDOWN, button=1)
    assert "Watch it learn" in texts(window)


def test_a_contest_is_set_up_by_mouse(app):
    window = contest_setup(app)
    for text in ("◂", "◂", "Team 2"):
        click_on(window, text, -1)
    window.send(pygame.TEXTINPUT, text="Grün")
    click_on(window, "Start the contest")
    assert window.screen.live.contest.teams == ["Team 1", "Grün"] and "Next: Team 1" in texts(
        window
    )


def test_while_a_name_is_typed_the_bar_offers_f1_for_the_help(app):
    window = contest_setup(app)
    assert app.canvas.texts[-2:] == ["F1", "all keys"]
    window.press("up")
    assert app.canvas.texts[-2:] == ["H", "all keys"]


def play_turn(window, moves):
    window.press("space")
    follow_the_marks(window.screen.live, moves=moves)
    window.press("space", "x")


def named_contest(app, *teams):
    window = contest_setup(app)
    window.press("up", *["left"] * (4 - len(teams)), "up", "right", "up", "left", *["down"] * 3)
    for team in teams:
        window.send(pygame.TEXTINPUT, text=team)
        window.press("tab")
    window.press("return")
    return window


def all_of(contest):
    rounds = [result.run.marks_by_round() for result in contest.results]
    marks = [[each.values.tolist() for each in team] for team in rounds]
    return marks, [(*result[:6], result.run.cave) for result in contest.results]


def test_after_esc_and_a_restart_the_result_the_maps_and_the_teams_are_there(app):
    window = named_contest(app, "红队", "Blue")
    play_turn(window, 5)
    play_turn(window, 60)
    click_on(window, "redo", 1)
    play_turn(window, 120)
    scoreboard, played = texts(window), all_of(window.screen.live.contest)
    assert "红队 wins!" in scoreboard
    window.press("escape")

    window = contest_setup(app)
    assert {"红队", "Blue", "3:00", "yes", "Earlier contests"} <= set(texts(window))
    window.press("tab", "tab", "tab", "return")
    assert (texts(window), all_of(window.screen.live.contest)) == (scoreboard, played)
    window.press("t", "n", "k")
    assert window.screen.live.run.marks.table.moves == 121


def test_a_contest_that_was_left_goes_on_and_a_new_one_does_not_replace_it(app, data_folder):
    window = named_contest(app, "Red", "Blue")
    play_turn(window, 60)
    window.press("escape", "escape")
    window = contest_setup(app)
    click_on(window, "Start the contest")
    play_turn(window, 3)
    (data_folder / "contests/9999.json").write_text("{broken")

    window = contest_setup(app)
    window.press("tab", "tab", "tab", "left", "return")
    assert {"Next: Blue", "60"} <= set(texts(window))
    play_turn(window, 0)
    assert "Red wins!" in texts(window)


def test_esc_asks_first_if_the_result_could_not_be_kept(app, data_folder):
    data_folder.mkdir(parents=True)
    (data_folder / "contests").write_text("in the way")
    window, _ = contest(app, ["Red"])
    play_turn(window, 3)
    window.press("escape")
    assert not app.stop.is_set() and "lose the contest: " in " ".join(texts(window))


def test_the_first_screen_says_what_to_find_and_what_to_fear(app):
    assert "Find the treasure, and keep away from the spider." in texts(maze(app)[0])


def test_a_slip_is_shown_in_the_room_and_in_the_sum(app):
    window, live = maze(app)
    live.adjust(slip=1)
    window.press("w")
    way = {2: "left", 3: "right"}[live.run.world.way]
    said = " ".join(texts(window))
    assert f"You slipped {way}!" in said and f"Up, but you slipped {way}: " in said
    live.adjust(slip=0)
    window.press("w")
    assert "slipped" not in " ".join(texts(window))


def test_a_sign_is_not_left_behind_as_the_room_slides(app):
    window, live = maze(app)
    live.run.marks.values[:] = [0.5, 0.5, -0.123, 0.5]
    window.press("d")
    assert not pygame.surfarray.array3d(app.display.window.get_surface())[16:56, 200:400].any()


def drag(window, caption, share):
    """The slider under that caption."""
    canvas = window.app.canvas
    label = next(area for text, area in canvas.writings if text == caption)
    under = (label.left + 20, label.bottom + 12)
    (track,) = [each.area for each in canvas.controls if each.area.collidepoint(under)]
    window.click(canvas.point((track.left + 11 + share * (track.width - 22), under[1])))


def test_sliders_set_the_books_world_and_a_key_shows_its_true_values(app):
    window, live = maze(app)
    window.press("i")
    assert "settle." in " ".join(texts(window))
    for caption, share in [("slip", 0.2), ("a move", 0.4), ("rock", 0.4), ("a treasure", 0.658)]:
        drag(window, caption, share)
    drag(window, "the spider", 0.342)
    marks = live.run.marks
    assert (marks.rule, marks.rewards) == ("textbook", (-0.04, -0.04, 1, -1))
    assert marks.slip == pytest.approx(0.2, abs=0.011)
    live.adjust(slip=0.2, gamma=1, rewards="treasure=0.96,beast=-1.04")
    window.press("f", "w")
    assert {"→ 0.812", "→ 0.918", "↑ 0.660", "← 0.388", "Its true values"} <= set(texts(window))
    assert "0 + 1 × (−0.04 + 1 × 0 − 0) = −0.04" in texts(window)
    window.press("i")
    assert "→ 0.812" not in texts(window) and "Moves per round" in texts(window)


@given(st.sampled_from([*SLIDERS.values(), *REWARDS.values(), SLIP]), st.floats(0, 1))
def test_a_sliders_knob_stands_where_its_value_would_be_picked(slider, share):
    value = slider.value_at(share)
    assert slider.value_at(slider.share_of(value)) == value
    assert (slider.value_at(0), slider.value_at(1)) == (
        -slider.most * slider.is_signed,
        slider.most,
    )


def test_the_keys_that_tune_say_what_they_did_where_no_control_shows_it(app):
    window, _ = maze(app)
    window.press("u", "e")
    assert "It learns by q-learning, and explores by softmax" in texts(window)
