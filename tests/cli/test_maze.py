import pytest


@pytest.mark.parametrize(
    "keys", [b"awwddd", b"A\r\nW\r\nw, d d d\r\n", "awwddd\r\n".encode("utf-16")]
)
def test_moves_from_a_pipe(snakeai_process, keys):
    result = snakeai_process("maze", "--text", "--json", stdin=keys).json
    assert result["path"] is None
    assert result["values"]["1,1"] == {"right": 0, "down": 0, "left": -0.2, "up": -0.01}
    assert result["values"]["3,3"]["right"] == 0.5


def test_text_mode_is_plain_ascii_and_keeps_a_hidden_position_hidden(snakeai_process):
    shown = snakeai_process("maze", "--text", stdin=b"a\x1b[Anvch\t").out
    hidden = snakeai_process("maze", "--text", "--hide-position", stdin=b"aw").out
    assert (
        shown.isascii() and "Room 2,1" in shown and "#S...#" in shown and " 2  0  2  0 -1" in shown
    )
    assert "beware" in hidden and "Room" not in hidden


def test_a_stray_key_in_a_pipe_is_refused_and_the_marks_are_kept(snakeai_process, data_folder):
    result = snakeai_process("maze", "--text", stdin=b"w\nUURRR")
    assert result.status == 1 and "line 2 of the input: 'u' is not a key" in result.err
    assert len(list(data_folder.glob("tables/maze-*.json"))) == 1


def test_marks_go_on_where_they_left_off_but_only_in_their_own_cave(snakeai):
    first = snakeai("maze", "--train", 50, "--rule", "textbook", "--save", "m.json", "--json").json
    assert first["path"] in ("UURRR", "RRUUR")
    assert snakeai("maze", "--load", "m.json", "--ticks", 0, "--json").json == first
    assert "Room 1,1" in snakeai("show", "m.json").out
    assert snakeai("maze", "--load", "m.json", "--map", "dyna").is_refusal("different cave")
    assert snakeai("start", "--load", "m.json").is_refusal("a table for 'maze'")
    assert snakeai("maze", "--load", "trained/q.json").status == 1
