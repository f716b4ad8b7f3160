"""Rows from CSV text whose separator is not known, and rows into CSV text."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from io import StringIO

SEPARATORS = ",;\t|"
FORMULA = r"\s*[=+\-@＝＋－＠](?!$)"  # how one starts, in a spreadsheet. A dash alone is none


def rows_by_each_separator(name: str, text: str, tidy: Callable[[str], str]) -> Iterator[list[list[str]]]:
    """A text's rows, read with each usual separator in turn. The caller keeps the reading in which it finds its header."""
    for separator in SEPARATORS:
        reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        try:
            rows = [list(map(tidy, row)) for row in reader]
        except csv.Error as error:
            raise ValueError(
                f"{name} cannot be read ({error}). Look for a quotation mark that is not closed."
            ) from None
        yield rows


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV, for programs and spreadsheets alike. An apostrophe keeps a text from being taken for a formula."""
    text = StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and re.match(FORMULA, cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()
