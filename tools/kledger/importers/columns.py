"""What the user says that a table's columns are, with --column NAME=ROLE."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from kledger.importers.batch import Batch
from kledger.records.findings import quoted
from kledger.records.parsers.tables import Row, Table, column_key

AXIS, IGNORE = "axis", "ignore"


class Column(NamedTuple):
    name: str
    """Its heading, or its number from 1."""
    role: str
    option: str = "--column"


def plain_heading(heading: str) -> str:
    return " ".join(heading.casefold().split())


def positions(table: Table, name: str) -> list[int]:
    """Signs count where they tell two headings apart, as in `Triton` and `Triton+`."""
    for key in plain_heading, column_key:
        if found := [at for at, text in enumerate(table.headings) if "" != key(name) == key(text)]:
            return found
    return [at for at in range(len(table.headings)) if str(at + 1) == name.strip()]


def stated_roles(
    batch: Batch,
    table: Table,
    columns: Sequence[Column],
    known: Callable[[str], str | None] = lambda _: None,
    choices: Collection[str] = (),
) -> dict[int, str]:
    """By position. `known` gives the reader's own name for a role other than axis and ignore."""
    roles: dict[int, str] = {}
    for name, written, option in columns:
        with batch.checking():
            if not (found := positions(table, name)):
                raise table.header_fault(f"has no column {quoted(name)} for {option}")
            role = written.lower() if written.lower() in (AXIS, IGNORE) else known(written)
            if role is None:
                offered = ", ".join([*choices, f"{AXIS} or {IGNORE}"])
                raise table.header_fault(
                    f"{quoted(written)} is no role for {option}; use {offered}"
                )
            if any(roles.setdefault(at, role) != role for at in found):
                raise table.header_fault(f"the column {quoted(name)} is given two roles")
    for at in range(len(table.headings)):
        if roles.get(at, AXIS) == AXIS:
            with batch.checking():
                _require_name(table, at)
    return roles


def _require_name(table: Table, at: int) -> None:
    """A column of sizes that is passed over would put unlike cases into one table."""
    if column_key(heading := table.headings[at].strip()) or at not in table.filled:
        return
    cells = (cell for row in table if (cell := "".join(row.cells[at : at + 1]).strip()))
    first = 1 if heading == "#" else 0  # pandas numbers its rows from 0, with no heading.
    if any(cell != str(number) for number, cell in enumerate(cells, first)):
        has = f"the heading {quoted(heading)}" if heading else "no heading"
        other = f"say what it is, as in --column {at + 1}={IGNORE}"
        raise table.header_fault(f"column {at + 1} has {has}; name it in Latin letters, or {other}")


def setting_in(row: Row, column: str) -> tuple[str, int | float | str]:
    if not row.has_number(column):
        return column, row.name(column)
    number = row.number(column)
    return column, int(number) if number.denominator == 1 else float(number)
