"""CSV as people and spreadsheets save it. An ambiguous number is never guessed."""

import csv
import gzip
import io
import re
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import compress, islice, zip_longest
from pathlib import Path

from kledger.records import limits
from kledger.records.findings import InvalidRecords, invalid, quoted
from kledger.records.parsers.reading import decode, read_bytes

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 20
_NO_VALUE = "", "-", "–", "n/a", "#n/a", "na", "nan", "none", "null", "oom"
_GROUPING = " \u00a0\u202f'"
_NUMBER_WITH = {
    mark: re.compile(
        rf"[-+]?(?:(?:[1-9][0-9]{{0,2}}(?:[{other}{_GROUPING}][0-9]{{3}})+|[0-9]+)"
        rf"(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:[eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, other in (".,", ",.")
}
# Most cells, read quickly. Three decimals are left out, since 1.234 may be 1234.
_PLAIN_NUMBER = re.compile(r"[0-9]{1,20}(\.([0-9]{1,2}|[0-9]{4,20}))?")
_WORKBOOKS = ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"
_LEADING_NUMBER = re.compile(r"([-+]?[0-9.,]*[0-9])\s*[^\d]*")


def column_key(heading: str) -> str:
    """`Latency (µs)` is `latency_us`."""
    return re.sub("[^a-z0-9]+", "_", re.sub("[µμ]", "u", heading.lower())).strip("_")


def _readings(text: str) -> dict[str, Fraction]:
    """What `text` means under each decimal mark that can read it."""
    return {
        mark: Fraction(re.sub(rf"[^-+0-9eE{mark}]", "", text).replace(mark, "."))
        for mark, pattern in _NUMBER_WITH.items()
        if len(text) < 60 and pattern.fullmatch(text)
    }


@dataclass(frozen=True, slots=True)
class Row:
    table: "Table"
    line: int
    cells: list[str]

    def text(self, column: str) -> str:
        """The cell, trimmed; empty where the table has no such column."""
        position = self.table.columns.get(column, len(self.cells))
        return self.cells[position].strip() if position < len(self.cells) else ""

    def name(self, column: str) -> str:
        """The cell in one form, however its spaces and accents were typed."""
        return " ".join(unicodedata.normalize("NFKC", self.text(column)).split())

    def by_heading(self) -> dict[str, str]:
        """Every cell, also those of columns that are left out."""
        cells = zip_longest(self.table.headings, self.cells, fillvalue="")
        return {heading.strip(): cell.strip() for heading, cell in cells if heading.strip()}

    def lacks(self, column: str) -> bool:
        """Whether the cell is empty, or says that there is no value."""
        return self.text(column).lower() in _NO_VALUE

    def has_number(self, column: str) -> bool:
        text = self.text(column)
        return len(text) < 60 and any(form.fullmatch(text) for form in _NUMBER_WITH.values())

    def require(self, *columns: str) -> None:
        if empty := [column for column in columns if not self.text(column)]:
            raise self.fault(f"no {' and no '.join(empty)} in this row; fill it in")

    def number(self, column: str, text: str | None = None) -> Fraction:
        """The cell, or `text` taken from it, exactly."""
        text = self.text(column) if text is None else text
        if _PLAIN_NUMBER.fullmatch(text):
            return Fraction(Decimal(text))
        readings = _readings(text)
        if not readings:
            found = f"is {quoted(text)}" if text else "is empty"
            raise self.fault(f"{column} {found}; give a number")
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        mark = self.table.decimal_mark(column)
        # Commas between cells rule out a decimal comma only where the cell has no comma itself.
        if mark is None and self.table.separator == "," and "," not in text:
            mark = "."
        if mark is None:
            options = " or ".join(f"{float(value):g}" for value in sorted(readings.values()))
            raise self.fault(
                f"{column} {quoted(text)} is ambiguous: it could be {options}; "
                "write it without a thousands separator, or with one more decimal"
            )
        return readings[mark]

    def integer(self, column: str) -> int:
        value = self.number(column)
        if value.denominator != 1 or abs(value) > limits.LARGEST_INTEGER:
            raise self.fault(f"{column} is {quoted(self.text(column))}; give a whole number")
        return int(value)

    def fault(self, message: str) -> InvalidRecords:
        return self.table.fault(self.line, message, "bad-row")


class Table:
    """Columns are named by `key`, and then by `rename` if one is given.

    The header is the first row that has the `required` columns or, if none is, the fullest row.
    A `lenient` table leaves missing and repeated columns to its reader.
    """

    def __init__(
        self,
        path: Path,
        required: Collection[str],
        *,
        key: Callable[[str], str] = column_key,
        rename: Callable[[str], str] = str,
        decimal_mark: str | None = None,
        lenient: bool = False,
    ) -> None:
        self.path, self._content = path, _content(path)
        decode(self._content, path)  # Only for its message: rows are decoded as they are read.
        self._skips_long_rows = False
        self.filled: set[int] = set()
        """The positions at which `survey` found a cell that is not empty."""
        self._stated_mark = decimal_mark
        self.figures: Collection[str] = ()
        """Columns of measured values, whose decimal mark holds for the others too."""
        self._clear_marks: dict[str, set[str]] = {}

        def named(heading: str) -> str:
            return rename(key(heading))

        header = self._find_header(required, named, lenient) if required else None
        self.separator, self.header_line, self.headings = header or self._fullest_row()
        self.columns: dict[str, int] = {}
        for position, name in enumerate(map(named, self.headings)):
            if name and self.columns.setdefault(name, position) != position and not lenient:
                raise self.fault(self.header_line, f"two columns mean {quoted(name)}; keep one")

    def __iter__(self) -> Iterator[Row]:
        """The rows under the header, without empty ones and repeats of the header."""
        for row in self._body():
            if not (fault := self._overflow(row)):
                yield row
            elif not self._skips_long_rows:
                raise fault

    def survey(self) -> Iterator[InvalidRecords]:
        """Refuse too many results. Give the fault of each row that is too long, and skip it."""
        self._skips_long_rows, cells = True, 0
        for count, row in enumerate(self._body(), 1):
            filled = list(compress(range(len(row.cells)), row.cells))
            self.filled.update(filled)
            cells += len(filled)
            if count > limits.RESULTS or cells > limits.FILE_VALUES:
                most = f"{limits.RESULTS:,} rows or {limits.FILE_VALUES:,} cells"
                raise self.fault(row.line, f"over the limit of {most}; split it", "too-large")
            if fault := self._overflow(row):
                yield fault

    def _body(self) -> Iterator[Row]:
        for line, cells in self._rows(self.separator):
            if line > self.header_line and cells != self.headings:
                yield Row(self, line, cells)

    def _overflow(self, row: Row) -> InvalidRecords | None:
        width = len(self.headings)
        # An unquoted 1,234.5 pushes the last cell out, and that one may be empty.
        if not any(cell.strip() or self.separator == "," for cell in row.cells[width:]):
            return None
        advice = f"put quotes round a cell that holds {quoted(self.separator)}"
        return self.fault(row.line, f"{len(row.cells)} cells under {width} headings; {advice}")

    def decimal_mark(self, column: str) -> str | None:
        """As stated; or the only one in the clear numbers of the column, or else of `figures`."""
        marks = self._marks_in(column) or set().union(*map(self._marks_in, self.figures))
        return self._stated_mark or (min(marks) if len(marks) == 1 else None)

    def _marks_in(self, column: str) -> set[str]:
        if column not in self._clear_marks:
            numbers = (_LEADING_NUMBER.fullmatch(row.text(column)[:60]) for row in self)
            readings = (_readings(number[1]) for number in numbers if number)
            self._clear_marks[column] = {min(marks) for marks in readings if len(marks) == 1}
        return self._clear_marks[column]

    def fault(self, line: int, message: str, code: str = "bad-table") -> InvalidRecords:
        return invalid(code, self.path, line, message)

    def header_fault(self, message: str) -> InvalidRecords:
        return self.fault(self.header_line, message)

    def _rows(self, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
        line, length = 1, 0

        def too_long() -> InvalidRecords:
            most = f"{limits.ROW_CHARACTERS // limits.MIB} MiB or {limits.ROW_CELLS:,} cells"
            return self.fault(line, f"this row is over the limit of {most}", "too-large")

        def lines() -> Iterator[str]:
            nonlocal length
            file = io.TextIOWrapper(io.BytesIO(self._content), "utf-8-sig", newline="")
            while text := file.readline(limits.ROW_CHARACTERS + 1):
                if (length := length + len(text)) > limits.ROW_CHARACTERS:
                    raise too_long()
                yield text

        csv.field_size_limit(limits.RECORD_BYTES)
        reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            for cells in reader:
                if len(cells) > limits.ROW_CELLS:
                    raise too_long()
                if any(map(str.strip, cells)):
                    yield line, cells
                line, length = reader.line_num + 1, 0
        except csv.Error as fault:
            if strict:
                raise self.fault(line, f"not valid CSV: {fault}; check its quotes") from None

    def _find_header(
        self, required: Collection[str], named: Callable[[str], str], lenient: bool
    ) -> tuple[str, int, list[str]] | None:
        nearest = list(required), 1
        for separator in _SEPARATORS:
            for line, cells in islice(self._rows(separator, strict=False), _ROWS_ABOVE_HEADER + 1):
                keys = set(map(named, cells))
                missing = [column for column in required if column not in keys]
                if not missing:
                    return separator, line, cells
                if len(missing) < len(nearest[0]):
                    nearest = missing, line
        if lenient:
            return None
        message = (
            f"the header has no column {', '.join(nearest[0])}; it needs {', '.join(required)}"
        )
        raise self.fault(nearest[1], message)

    def _fullest_row(self) -> tuple[str, int, list[str]]:
        for separator in ";\t,|":  # Commas come late, since a cell may hold a shape.
            rows = list(islice(self._rows(separator, strict=False), _ROWS_ABOVE_HEADER + 2))
            if sum(len(cells) > 1 for _, cells in rows[-2:]) == 2:
                return separator, *max(rows, key=lambda row: sum(map(bool, row[1][1:])))
        raise self.fault(1, "holds no table: a header of several columns, with rows under it")


def _content(path: Path) -> bytes:
    if path.suffix.lower() in _WORKBOOKS:
        message = "a workbook, not text; save its sheet as CSV (UTF-8), and give that file"
        raise invalid("encoding", path, 1, message)
    content = read_bytes(path, limits.INPUT_FILE_BYTES)
    if path.suffix.lower() != ".gz":
        return content
    try:
        with gzip.open(io.BytesIO(content)) as file:
            content = file.read(limits.INPUT_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as fault:
        raise invalid("syntax", path, 1, f"not a valid gzip file: {fault}") from None
    if len(content) > limits.INPUT_FILE_BYTES:
        message = f"expands past the size limit of {limits.INPUT_FILE_BYTES // limits.MIB} MiB"
        raise invalid("too-large", path, 1, f"{message}; split it")
    return content
