import csv
import io

import pytest

from snakeai.storage.spreadsheet import as_csv


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\n=1"])
def test_text_that_could_be_a_formula_stays_text_and_numbers_stay_numbers(text):
    written = io.StringIO(as_csv([[text, -1]]), newline="")
    assert list(csv.reader(written)) == [[f"'{text}", "-1"]]


def test_a_carriage_return_cannot_start_a_row_with_a_formula():
    written = io.StringIO(as_csv([["Viper\r=1+1", 3]]), newline="")
    assert list(csv.reader(written)) == [["Viper\n=1+1", "3"]]
