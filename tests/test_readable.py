import pytest

from snakeai.readable import count, plain


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.15, "0.15"), (-10, "−10"), (-100, "−100"), (-103.5, "−103.5"), (1000, "1000")],
)
def test_a_large_reward_is_written_in_full(value, text):
    assert plain(value) == text


@pytest.mark.parametrize(
    ("value", "text"), [(999_400, "999k"), (999_600, "1M"), (999_960_000, "1G"), (1_250, "1,250")]
)
def test_a_count_that_rounds_up_takes_the_next_unit(value, text):
    assert count(value) == text
