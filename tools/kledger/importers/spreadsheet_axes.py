"""The axes of a person's own table, and the signs that a column is none."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from kledger.formatting import listing
from kledger.hardware.axes import (
    dimensions,
    named_shape,
)
from kledger.importers.columns import setting_in
from kledger.importers.results import Setting
from kledger.importers.units import TIME_UNITS
from kledger.records.findings import InvalidRecords, quoted
from kledger.records.parsers.tables import Row, Table

YES = {"yes", "y", "true", "1", "1.0", "x", "pass", "passed", "ok", "correct", "success", "✓", "✅"}
NO = {"no", "n", "false", "0", "0.0", "fail", "failed", "wrong", "incorrect", "mismatch", "✗", "❌"}
_VERDICTS = {*YES, *NO, 0, 1}
_WORD = re.compile(r"[^\W\d]\S*")  # A remark, or a size such as 8k, is none.
_KERNEL = "implementation", "project", "version", "commit"


def read_shape(row: Row) -> list[Setting]:
    cell = "" if row.lacks("shape") else row.name("shape")
    text, sizes = cell.strip("[]()"), dimensions(cell)
    has_unclear_comma = re.search(r"^\d{1,3}(,\d{3})+$|\d,0\d|\b\d{1,3},\d{3}, ", cell)
    if has_unclear_comma and not (sizes and re.search("[xX×*]", text)):
        raise row.fault(f"shape {quoted(text)} could be one size or several; write 8x512")
    # Sheets use 8k for both 8000 and 8192, and a record is for good.
    if not re.search(r"(?i)(?<![a-wyz_\d])\d+[km](?![a-wyz_=])", text):
        with suppress(ValueError):
            axes = {f"dim{at}": size for at, size in enumerate(sizes)} or named_shape(text)
            return list(axes.items())
    raise row.fault(f"shape is {quoted(text)}; write it as 8x4096, or as M=8 N=4096")


class _Case(NamedTuple):
    line: int
    operation: str
    kernel: Hashable
    values: tuple[object, ...]
    """Of the columns that tell cases apart. An empty cell is "", and one such as n/a is None."""


class Axes:
    """Each holds numbers, or else single words. One that the user has `stated` holds anything."""

    def __init__(self, table: Table, columns: list[str], stated: Collection[str]) -> None:
        self.columns, self._table, self._stated = columns, table, stated
        self._numeric = {
            column
            for row in table
            for column in columns
            if not (row.lacks(column) or _WORD.fullmatch(row.name(column)))
        }

    def read(self, row: Row, column: str) -> list[Setting]:
        """Empty where the row has no such axis."""
        if not row.text(column) or (column in self._numeric and row.lacks(column)):
            return []
        if column in self._numeric and column not in self._stated and not row.has_number(column):
            raise row.fault(
                f"{column} is {quoted(row.text(column))}; an axis holds numbers, or else single "
                f"words. Correct the cell, or give --column {column}=ignore or {column}=axis"
            )
        return [setting_in(row, column)]

    def faults(self, conditions: list[str]) -> Iterator[InvalidRecords]:
        """`conditions` are the other columns that tell cases apart, such as the dtype."""
        names = [*self.columns, *conditions]
        cases = [
            _Case(
                row.line,
                row.name("operation").casefold(),
                tuple(row.name(column).casefold() for column in _KERNEL),
                tuple(self._value(row, name) for name in names),
            )
            for row in self._table
        ]
        for line, places in _under_merged_cells(cases):
            yield self._table.fault(
                line,
                f"no {' and no '.join(names[at] for at in places)} in this row, but one above it, "
                "as merged cells leave it; fill it in, write n/a where an axis does not apply, or "
                "leave the column out with --column NAME=ignore",
            )
        guessed = [at for at, name in enumerate(self.columns) if name not in self._stated]
        suspects = [at for at in guessed if _may_be_an_outcome(names[at], at, cases)]
        if found := [names[at] for at in _outcomes(cases, suspects)]:
            yield self._table.header_fault(
                f"{listing(found)} may be what was measured: as an axis, it would keep kernels "
                f"from being compared. Say what it is: --column {found[0]}=ignore, =axis, =latency "
                "or, if it says whether the kernel was right, =correct",
            )

    def _value(self, row: Row, column: str) -> object:
        try:
            found = self.read(row, column)
        except InvalidRecords:
            return row.text(column)
        value = found[0][1] if found else None if row.text(column) else ""
        return value.casefold() if isinstance(value, str) else value


def _under_merged_cells(cases: list[_Case]) -> Iterator[tuple[int, list[int]]]:
    """A merged cell is saved in its first row alone. Gives the lines and places of the others."""
    present = {case[1:] for case in cases}
    kernels = Counter((operation, values) for operation, _, values in present)
    written_out = {
        at
        for first, second in pairwise(cases)
        for at, value in enumerate(first.values)
        if "" != value == second.values[at]
    }
    above: tuple[object, ...] = ()
    for before, (line, operation, kernel, values) in pairwise(cases):
        above = (above or before.values) if before.operation == operation else values
        empty = [at for at, value in enumerate(values) if value == "" != above[at]]
        filled = tuple(above[at] if value == "" else value for at, value in enumerate(values))
        is_a_case_of_its_own = (
            (operation, kernel, filled) in present
            or any(over == "" != value for over, value in zip(above, values, strict=True))
            or (written_out.issuperset(empty) and kernels[operation, values] > 1)
        )
        if empty and not is_a_case_of_its_own:
            yield line, empty
        above = values if is_a_case_of_its_own else filled


def _may_be_an_outcome(name: str, at: int, cases: list[_Case]) -> bool:
    """Fractions, verdicts and times. Whole numbers and other words are taken for settings."""
    values = {case.values[at] for case in cases} - {"", None}
    is_time = any(word in TIME_UNITS for word in name.split("_") if word[1:])
    return is_time or values <= _VERDICTS or any(isinstance(value, float) for value in values)


def _outcomes(cases: list[_Case], suspects: list[int]) -> Iterator[int]:
    """A setting is the same for rival kernels, and an outcome is not."""
    groups: dict[Hashable, dict[Hashable, list[_Case]]] = defaultdict(lambda: defaultdict(list))
    skipped = set(suspects)
    for case in cases if suspects else ():
        others = (value for at, value in enumerate(case.values) if at not in skipped)
        groups[case.operation, *others][case.kernel].append(case)
    for at in suspects:
        by_kernel = (
            [{case.values[at] for case in rows} for rows in group.values()]
            for group in groups.values()
        )
        # With no rivals to go by: it is new in every row, though no two rows need it to differ.
        is_unique = 2 < len(groups) == len(cases) == len({case.values[at] for case in cases})
        if is_unique or not all(set.intersection(*values) for values in by_kernel):
            yield at
