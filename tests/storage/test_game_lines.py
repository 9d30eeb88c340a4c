import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.errors import SnakeError
from snakeai.snake.replay import RecordFile
from snakeai.storage import game_lines
from snakeai.storage.game_lines import GameLines
from tests.support import SAVED_AS, written


def game(moves):
    """A game that is cut short after that many moves round a ring."""
    start = {"board": [4, 4], "snake": [[1, 0], [0, 0]], "foods": [[3, 3]], "wrap": True}
    return json.dumps(start | {"moves": "R" * moves, "ending": "starved"})


@pytest.mark.parametrize("note", ["# my games", "My games", "// {old}", f"  # {game(9)}"])
def test_notes_are_not_counted_as_games(note):
    games = RecordFile(written("g.jsonl", f"{note}\n{game(1)}\n{note}\n{game(2)}\n{note}"))
    assert (len(games.lines), games.game(1).move_count, games.game(2).move_count) == (2, 1, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_last_line_cut_short_spoils_only_itself(encoding):
    games = RecordFile(written("g.jsonl", f"{game(1)}\n{game(2)}".encode(encoding)[:-7]))
    assert games.game(1).move_count == 1
    with pytest.raises(SnakeError, match="game 2 is cut short"):
        games.game(2)
    with pytest.raises(SnakeError, match=r"no game 3\. Its last is 2"):
        games.game(3)


def test_two_files_from_notepad_may_be_joined():
    games = RecordFile(written("g.jsonl", SAVED_AS["Notepad"](game(3) + "\n") * 2))
    assert games.game(2).move_count == 3


@given(
    st.lists(st.integers(0, 150), min_size=1, max_size=12),
    st.sampled_from([str.encode, lambda text: text.encode("utf-16-be"), *SAVED_AS.values()]),
    st.randoms(),
)
def test_any_game_is_found_in_any_order_without_reading_it_all(lengths, save, dice):
    lines = [f"{{{number}{'上' * length}}}" for number, length in enumerate(lengths, start=1)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game_lines, "PIECE", 40)
        patch.setattr(game_lines, "COUNTED_ON_OPENING", 100)
        games = GameLines(written("g.jsonl", save("\n".join(lines))))
        assert sum(lengths[: len(games) - 1]) <= 300
        for number in dice.sample(range(1, len(lines) + 1), len(lines)):
            assert games.read(number).strip() == lines[number - 1]
            assert games.is_counted or len(games) > number
    assert (len(games), games.is_counted) == (len(lines), True)


@pytest.mark.parametrize("content", [b"", b"# only a note", b"\0" * 2_000_000], ids=len)
def test_a_file_of_another_kind_is_refused(content):
    with pytest.raises(SnakeError, match="holds no games"):
        GameLines(written("g.jsonl", content))


def test_a_line_longer_than_any_game_is_refused(monkeypatch):
    monkeypatch.setattr(game_lines, "MAX_GAME_BYTES", 1_000_000)
    with pytest.raises(SnakeError, match="a line of over 1 MB"):
        GameLines(written("g.jsonl", game(1_000_000)))


def test_a_long_game_can_be_looked_at_anywhere():
    replay = RecordFile(written("g.jsonl", game(300_000))).game(1)
    for moves in [0, 1, 2, 3, 1023, 1024, 1025, 1026, 1027, 1028, 299_999, 300_000]:
        scene = replay.scene(moves)
        assert scene.body.tolist() == [(moves + 1) % 4, moves % 4]
        assert scene.last_tail == max(moves - 1, 0) % 4
