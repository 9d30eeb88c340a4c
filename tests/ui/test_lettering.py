import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakeai.ui import lettering, theme
from snakeai.ui.canvas import Canvas

pytestmark = pytest.mark.usefixtures("app")


def ink(text, bold=False):
    return pygame.surfarray.array_alpha(lettering.line(text, 24, bold, theme.TEXT))


def wrap(text, widest):
    """Each row's words, and where the row ends."""
    rows = [row for row in lettering.wrap(text, 16, widest) if row]
    ends = [row[-1][1] + lettering.width(row[-1][0], 16, False) for row in rows]
    return ["".join(word for word, _ in row) for row in rows], ends


def test_chinese_is_drawn_among_other_text_and_bold_is_heavier():
    assert ink("红 wins").tolist() != ink("蓝 wins").tolist()  # boxes would be alike
    assert ink("红队", bold=True).sum() > 1.15 * ink("红队").sum()
    assert (ink("红α→−")[24:] == ink("α→−")).all()


@given(
    st.lists(st.sampled_from(["走", "宝藏", "路。", "「左」", "word ", "0.25"])),
    st.integers(90, 300),
)
def test_wrapping_keeps_every_character_and_its_punctuation(words, widest):
    rows, ends = wrap("".join(words), widest)
    assert "".join(rows) == "".join(words).replace(" ", "")
    assert all(end <= widest for end in ends)
    assert not any(row.startswith(("。", "」")) or row.endswith("「") for row in rows)


def test_chinese_fills_its_lines_and_english_breaks_between_words():
    assert wrap("Q 值得往前走。可以试", 100)[0] == ["Q值得往前", "走。可以试"]
    assert lettering.wrap("go boldly ahead", 16, 100) == [
        [("go", 0), ("boldly", lettering.width("go ", 16, False))],
        [("ahead", 0)],
    ]


def test_a_frame_can_be_read_back_and_a_paragraph_stays_in_its_area():
    canvas, area = Canvas((960, 720)), pygame.FRect(10, 40, 120, 60)
    canvas.text("Score", (10, 10))
    assert area.contains(canvas.paragraph("小心有危险。" * 9, area))
    assert canvas.texts == ["Score", "小心有危险。" * 9]


@pytest.mark.parametrize("odd", ["\0", "\udcff"], ids=ascii)
def test_a_file_name_in_another_encoding_is_drawn_with_a_mark(odd):
    assert ink(f"a{odd}.txt").tolist() == ink("a\ufffd.txt").tolist()
