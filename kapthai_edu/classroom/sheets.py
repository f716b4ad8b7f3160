"""Reading a class list or a sheet of marks, from CSV or from an Excel workbook."""

import csv
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from typing import Any

from .._csv_rows import SEPARATORS
from .class_files import decoded

ROWS_ABOVE_A_HEADER, MOST_ROWS, MOST_COLUMNS = 30, 100_000, 1_000
UNPACKS_TO = 10  # times its own limit, at most, for a workbook
SHEETS = (".csv", ".tsv", ".txt", ".xlsx")
OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")


class NoHeaderError(ValueError):
    """The file was read, but is not that sort of sheet."""


@dataclass(frozen=True)
class Sheet:
    """A header and its rows, with every cell just as it came."""

    name: str
    header: list[str]
    rows: list[tuple[int, list[str]]]  # those below the header that hold anything, each with its number
    separator: str = ","
    encoding: str = ""  # none, for a workbook

    @property
    def headings(self) -> list[str]:
        return list(map(heading, self.header))

    def by_heading(self) -> Iterator[tuple[int, dict[str, str]]]:
        headings = self.headings
        return ((number, dict(zip(headings, map(as_read, row)))) for number, row in self.rows)


def as_read(cell: str) -> str:
    """A cell with single spaces, and without the apostrophe that keeps a text from being taken for a formula."""
    text = re.sub("[\0\u200b\ufeff\x1a]", "", cell).encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFC", text).split()).removeprefix("'")


def heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def read_sheet(
    name: str, content: bytes, largest: int, is_header: Callable[[list[str]], bool], wanted: str
) -> Sheet:
    """Find the header in a CSV file or a workbook, and read the rows below it.

    `is_header` is given a row's `heading`s, and `wanted` says what it looks for.
    """
    if len(content) > largest:
        raise ValueError(f"{name} is larger than {largest // 10**6} MB, the limit.")
    if name.lower().endswith(OTHER_WORKBOOKS) or content.startswith(b"\xd0\xcf"):
        raise ValueError(
            f"{name} is a sort of workbook that the kit cannot read. Save it as .xlsx or CSV, with no password."
        )
    if content.startswith(b"PK\3\4"):
        encoding, readings = "", [(",", rows) for rows in _worksheets(name, content, largest * UNPACKS_TO)]
    else:
        text, encoding = decoded(content)
        readings = [(separator, _csv_rows(name, text, separator)) for separator in SEPARATORS]
    found = []
    for separator, rows in readings:
        top = list(islice(rows, ROWS_ABOVE_A_HEADER))
        found += [
            (n, top, rows, separator) for n, row in enumerate(top) if is_header(list(map(heading, row)))
        ]
    if not found:
        raise NoHeaderError(f"{name} has no row that names its columns. It needs {wanted}.")
    if not encoding and len({id(it[1]) for it in found}) > 1:
        raise ValueError(
            f"More than one worksheet of {name} has {wanted}. Save the one that you mean by itself."
        )
    place, top, rest, separator = max(found, key=lambda it: sum(map(bool, it[1][it[0]])))
    header, below = top[place], [*top[place + 1 :], *islice(rest, MOST_ROWS)]
    if len(below) >= MOST_ROWS and any(map(any, below[-ROWS_ABOVE_A_HEADER:])):
        raise ValueError(f"{name} has more than {MOST_ROWS:,} rows, the limit.")
    filled = ((number, row) for number, row in enumerate(below, place + 2) if any(map(str.strip, row)))
    return Sheet(
        name, header, [(n, row + [""] * (len(header) - len(row))) for n, row in filled], separator, encoding
    )


def _csv_rows(name: str, text: str, separator: str) -> Iterator[list[str]]:
    # A space may come before an opening quotation mark. Canvas's "    Points Possible" must keep its own.
    text = re.sub(rf'(?<={re.escape(separator)}) +(?="[^"])', "", text)
    try:
        yield from csv.reader(StringIO(text, newline=""), delimiter=separator)
    except csv.Error as error:
        raise ValueError(
            f"{name} cannot be read ({error}). Look for a quotation mark that is not closed."
        ) from None


def _worksheets(name: str, content: bytes, largest_unpacked: int) -> list[Iterator[list[str]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            is_too_large = sum(part.file_size for part in archive.infolist()) > largest_unpacked
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            sheets = (
                []
                if is_too_large
                else openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets
            )
    except Exception:  # a damaged workbook raises all sorts
        raise ValueError(f"{name} is not a whole .xlsx workbook. Save it again, as that or as CSV.") from None
    if is_too_large:
        raise ValueError(
            f"{name} unpacks to more than {largest_unpacked // 10**6} MB, the limit. Save it as CSV."
        )

    def rows_of(sheet: Any) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # some programs state them wrongly
        try:
            for row in sheet.iter_rows(values_only=True):
                yield list(map(_as_text, row[:MOST_COLUMNS]))
        except Exception:
            raise ValueError(
                f"{name} is not a whole .xlsx workbook. Save it again, as that or as CSV."
            ) from None

    return [rows_of(sheet) for sheet in sheets if sheet.sheet_state == "visible"]


def _as_text(value: object) -> str:
    return (
        "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
    )
