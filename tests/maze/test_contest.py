import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.live.maze import LEFT_HAND, RIGHT_HAND, LiveMaze
from snakeai.live.maze_words import verdict
from snakeai.maze.cave import cave_from, turned
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import CLASSROOM, Marks, load_marks
from snakeai.maze.paths import rooms_that_lead
from snakeai.maze.random_cave import contest_cave, random_cave, shortest_routes
from snakeai.moves import LEFT, RIGHT, UP
from snakeai.storage.save_target import SaveTarget
from tests.maze.players import best_learned_route, follow_the_marks, new_contest, repeat_route
from tests.support import maze_run


def play_turn(game, moves):
    game.start_turn()
    follow_the_marks(game, moves=moves)
    game.update(1000)


def test_following_the_marks_beats_the_best_route_and_leaves_marks_that_lead():
    wins = led = rooms = 0
    for seed in range(10):
        game = new_contest(["follower", "repeater"], seed)
        play_turn(game, 240)
        game.start_turn()
        repeat_route(game, best_learned_route(game.run.cave))
        follower = game.contest.results[0]
        wins += follower.treasures > game.run.world.treasures
        led, rooms = led + follower.rooms_led, rooms + len(game.run.cave.joined_rooms)
    assert wins >= 9 and led >= 0.95 * rooms


@given(st.integers(0, 2**32), st.integers(0, 7))
def test_a_turned_cave_is_just_as_hard(seed, way):
    cave = random_cave(seed)
    lengths = [[*map(len, shortest_routes(each).values())] for each in (cave, turned(cave, way))]
    assert lengths[0] == lengths[1] == sorted(lengths[0])
    assert sorted(turned(cave, way).symbols) == sorted(cave.symbols)


def test_eight_teams_get_eight_ways_round_and_starts_as_far_from_the_treasure():
    game, caves, walks = new_contest([*"ABCDEFGH"]), set(), set()
    for _ in range(8):
        game.start_turn()
        routes, lengths = shortest_routes(game.run.cave), []
        for _ in range(20):
            route = routes[game.run.world.room]
            lengths.append(len(route))
            assert all(map(game.push, route))
        caves.add(game.run.cave)
        walks.add(tuple(lengths))
        game.end_turn()
    assert caves == {turned(contest_cave(1), way) for way in range(8)} and len(caves) == 8
    assert len(walks) == 1 and len(set(lengths)) > 3
    assert verdict(game.contest) == "A draw: A, B, C, D, E, F, G, H"


def test_no_round_starts_in_a_room_that_is_shut_off():
    cave = cave_from(["S.T#.", "B####", "....."])
    assert [cave.names[room] for room in cave.joined_rooms] == ["3,2", "3,1"]


def test_a_room_counts_as_led_only_if_every_highest_mark_leads():
    marks = Marks(cave_from(["S..T"]))
    cave, values = marks.cave, marks.table.values
    near, middle, far = cave.joined_rooms
    values[near, RIGHT] = values[middle, [LEFT, RIGHT]] = values[far, RIGHT] = 1
    assert rooms_that_lead(cave, values) == [near]
    values[middle, LEFT] = 0.5
    assert rooms_that_lead(cave, values) == [near, middle, far]


def test_each_team_gets_fresh_marks_and_the_same_time():
    game = new_contest(["Red", "Blue"], seconds=60)
    for moves in (5, 200):
        assert not game.push(UP)
        game.start_turn()
        assert (game.position, game.contest.seconds_left, game.values.any()) == (None, 60, False)
        follow_the_marks(game, moves=moves)
        game.update(61)
    blue, red = game.contest.ranking()
    assert (blue.team, blue.moves, red.team, red.moves) == ("Blue", 200, "Red", 5)
    assert red.autopilot < 1 and blue.treasures / 2 < blue.autopilot < blue.treasures * 1.5
    assert (verdict(game.contest), game.run.marks.team) == ("Blue wins!", "Blue")


def test_a_score_stands_until_its_redo_is_played_and_a_redo_can_be_called_off():
    game = new_contest(["Red", "Blue"])
    play_turn(game, 100)
    play_turn(game, 50)
    game.redo_turn(0)
    assert (game.contest.team, game.contest.results[0].moves) == ("Red", 100)
    game.redo_turn(0)
    assert verdict(game.contest) == "Red wins!"
    game.redo_turn(0)
    play_turn(game, 3)
    assert [result.moves for result in game.contest.results] == [3, 50]
    assert verdict(game.contest) == "Blue wins!"


@pytest.mark.parametrize("named", [None, Path("m.json")])
def test_every_turn_is_saved_even_one_that_is_redone_or_unfinished(named, data_folder):
    game = new_contest(["红队", "Blue", "Gold"], save_target=SaveTarget(named))
    play_turn(game, 100)
    play_turn(game, 20)
    game.redo_turn()
    play_turn(game, 30)
    game.start_turn()
    follow_the_marks(game, moves=7)
    game.keep()
    files = Path().glob("m-*.json") if named else data_folder.glob("tables/*.json")
    saved = {(marks.team, marks.table.moves) for marks in map(load_marks, files)}
    assert saved == {("红队", 100), ("Blue", 20), ("Blue", 30), ("Gold", 7)}
    assert not named or json.loads(named.read_bytes())["world"]["team"] == "红队"


def test_play_after_the_contest_leaves_a_teams_marks_as_they_were(data_folder):
    game = new_contest(["Red"])
    play_turn(game, 100)
    theirs, rounds = game.values.copy(), len(game.run.marks_by_round())
    assert not game.step_back()
    game.explore(1)
    assert (game.run.values_before == theirs).all()
    game.explore(99)
    assert len(game.run.marks_by_round()) > rounds > 5
    game.keep()
    saved = {marks.team: marks for marks in map(load_marks, data_folder.glob("tables/*.json"))}
    assert (saved["Red"].table.moves, saved[""].table.moves) == (100, 200)
    game.show_team(0)
    assert (game.values == theirs).all()


def test_in_a_relay_the_players_alternate():
    game = LiveMaze(maze_run(read_cave("classroom"), CLASSROOM, 1), SaveTarget(), relay=True)
    made = [game.push(UP, player) for player in (RIGHT_HAND, LEFT_HAND, LEFT_HAND, RIGHT_HAND)]
    assert (made, game.relay_player) == ([False, True, False, True], LEFT_HAND)
